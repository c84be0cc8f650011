//! The kinds of file that commands write, and how each is known again: by what it holds, never by its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::platform::files;
use crate::sim::Replay;
use crate::world::{Document, Kind, Source};

#[derive(Clone, Copy)]
pub enum OutputKind {
    Png,
    Gif,
    Wav,
    Trace,
    Replay,
    Track,
    Trip,
    Body,
    Car,
    Pack,
}

impl OutputKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF",
            Self::Wav => "a WAV sound",
            Self::Trace => "a trace",
            Self::Replay => "a replay",
            Self::Track => "a track",
            Self::Trip => "a trip",
            Self::Body => "a body",
            Self::Car => "a car",
            Self::Pack => "a pack",
        }
    }

    /// Whether `path` has no file, an empty one, or one of this kind.
    pub fn may_replace(self, path: &Path) -> bool {
        let has_contents = path.metadata().is_ok_and(|file| file.len() > 0);
        if !has_contents {
            return true;
        }
        match self {
            Self::Png => starts_with(path, b"\x89PNG\r\n\x1A\n"),
            Self::Gif => starts_with(path, b"GIF8"),
            // The four bytes between the two words are the length.
            Self::Wav => {
                matches!(first_bytes(path), Some([b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E']))
            }
            Self::Trace => starts_with(path, b"tick,x,y,speed"),
            Self::Replay => kind_of_toml(path, Replay::FILE_LIMIT) == Some(Kind::Replay),
            Self::Track => kind_of_toml(path, Source::CONTENT_LIMIT) == Some(Kind::Track),
            Self::Trip => kind_of_toml(path, Source::CONTENT_LIMIT) == Some(Kind::Trip),
            Self::Body => kind_of_toml(path, Source::CONTENT_LIMIT) == Some(Kind::Body),
            Self::Car => kind_of_toml(path, Source::CONTENT_LIMIT) == Some(Kind::Car),
            // Many documents are zip files too.
            Self::Pack => files::sources::read_pack(path).is_ok(),
        }
    }
}

fn starts_with<const COUNT: usize>(path: &Path, signature: &[u8; COUNT]) -> bool {
    first_bytes(path) == Some(*signature)
}

fn first_bytes<const COUNT: usize>(path: &Path) -> Option<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    File::open(path).ok()?.read_exact(&mut bytes).ok()?;
    Some(bytes)
}

fn kind_of_toml(path: &Path, limit: u64) -> Option<Kind> {
    let source = files::read_source(path, limit).ok()?;
    Some(Document::parse(&source).ok()?.kind())
}
