//! A pack: content in one zip file, laid out as a user's folder is.
//!
//! ```text
//! zip ──► archive ──► entries ──► layout ──► Pack
//!         limits, links,          what each file is, and
//!         names that escape       so where it belongs
//! ```
//!
//! No folder's name in the zip becomes part of a path. A file's name in a [`Pack`] is made anew from its kind and its id.

mod archive;
mod layout;
mod names;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use super::{Files, Kind, Piece, Problem, did_you_mean, is_same_name};

pub struct Pack {
    /// Of the zip file. Messages speak of what is in it as if it were a folder.
    path: PathBuf,
    /// In the order of their kinds, and then of their ids.
    pieces: Vec<Piece>,
    files: Files,
    /// Why each file that is no content has been left out.
    passed_over: Vec<Problem>,
}

impl Pack {
    /// The most that its files may come to, unpacked.
    pub const MOST_BYTES: u64 = 200 << 20;
    pub const MOST_FILES: usize = 5000;

    /// Unpacks into memory. `path` is what messages call it.
    pub fn read(path: &Path, zip: impl Read + Seek) -> Result<Self, Problem> {
        let entries = archive::unpack(zip).map_err(|cause| Problem::in_file(path.display(), cause))?;
        layout::lay_out(path, &entries)
    }

    /// The zip file that holds `files`. It depends on nothing but their names and bytes.
    pub fn write(files: &Files) -> Result<Vec<u8>, String> {
        archive::check_limits(files.len(), files.values().map(|bytes| bytes.len() as u64).sum())?;
        archive::pack(files).map_err(|error| error.to_string())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn pieces_of(&self, kind: Kind) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.kind == kind)
    }

    pub fn passed_over(&self) -> &[Problem] {
        &self.passed_over
    }

    /// The piece that `name` spells, by its id or by its file. Of two with one id, it is that of the earlier of `kinds`.
    pub fn find(&self, name: &Path, kinds: &[Kind]) -> Result<&Piece, Problem> {
        let word = name.to_string_lossy();
        let candidates = || kinds.iter().flat_map(|&kind| self.pieces_of(kind));
        let found = candidates().find(|piece| is_same_name(&piece.id, &word) || name == Path::new(&piece.file()));
        found.ok_or_else(|| {
            let advice = did_you_mean(&word, candidates().map(|piece| piece.id.as_str()));
            Problem::in_file(self.path.display(), format_args!("it has no \"{word}\" to use here; {advice}"))
        })
    }

    /// What messages and the command line call a piece's file: `moon.zip/tracks/crater.toml`.
    pub fn path_of(&self, piece: &Piece) -> PathBuf {
        self.path.join(piece.file())
    }

    /// The paths of the pictures or palettes beside a piece's file.
    pub(super) fn paths_beside(&self, piece: &Piece) -> Vec<PathBuf> {
        if !matches!(piece.kind, Kind::Theme | Kind::Preset) {
            return Vec::new();
        }
        let folder = piece.folder() + "/";
        let names = self.files.range(folder.clone()..).map(|(name, _)| name);
        let in_folder = names.take_while(|name| name.starts_with(&folder));
        in_folder.filter(|name| names::is_companion(name)).map(|name| self.path.join(name)).collect()
    }

    pub(super) fn file_at(&self, path: &Path) -> Option<&[u8]> {
        let within = path.strip_prefix(&self.path).ok()?;
        let parts: Vec<_> = within.iter().map(|part| part.to_string_lossy()).collect();
        self.files.get(&parts.join("/")).map(|bytes| bytes.as_slice())
    }
}

/// The names alone: the bytes would run to megabytes.
impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.files.keys()).finish()
    }
}
