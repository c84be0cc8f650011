//! One piece of content as the library lists it: its id, and where its file is.

use std::path::{Path, PathBuf};

use super::built_in::Shelf;
use crate::world::names::folded;
use crate::world::{Kind, Piece, Problem, Theme, spelling_among};

/// Gives the bytes of a file, unless there are more than a limit.
pub type ReadFile = fn(&Path, u64) -> Result<Vec<u8>, Problem>;

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    BuiltIn(&'static Shelf),
    Installed(ReadFile),
    /// In one of the library's packs.
    Packed,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub kind: Kind,
    /// Its file's name in lower case. Its accents stay as the file has them, because records are stored under it.
    pub id: String,
    /// The id in the form that is compared, which has no space at either end.
    pub folded_id: String,
    /// The file that has its text.
    pub path: PathBuf,
    pub origin: Origin,
    /// What it may read from beside itself: a user's theme its pictures, and a preset its palette.
    pub files: Vec<PathBuf>,
}

impl Listing {
    /// The content among the `paths` of a folder, in natural order: `level-9` comes before `level-10`.
    pub fn all<'a>(kind: Kind, paths: impl Iterator<Item = &'a Path>, origin: Origin) -> Vec<Self> {
        let mut listings: Vec<Self> = paths.filter_map(|path| Self::new(kind, path, origin)).collect();
        listings.sort_by_cached_key(|Self { folded_id: id, path, .. }| {
            let without_number = id.trim_end_matches(|character: char| character.is_ascii_digit());
            (without_number.to_owned(), id.len(), id.clone(), path.clone())
        });
        listings
    }

    /// A theme is a folder, and all other content is a file with the extension of its kind. Anything else,
    /// or hidden, is passed over.
    fn new(kind: Kind, path: &Path, origin: Origin) -> Option<Self> {
        let is_theme = kind == Kind::Theme;
        let is_content = if is_theme { path.extension().is_none() } else { kind.has_extension_of(path) };
        let name = path.file_stem()?.to_str()?;
        if !is_content || name.starts_with('.') {
            return None;
        }
        let path = if is_theme { path.join(Theme::FILE) } else { path.to_owned() };
        Some(Self { kind, id: name.to_lowercase(), folded_id: folded(name.trim()), path, origin, files: Vec::new() })
    }

    /// One whose file may have any name, with the `files` that lie beside it.
    pub fn of_piece(piece: &Piece, path: PathBuf, files: Vec<PathBuf>, origin: Origin) -> Self {
        Self { kind: piece.kind, id: piece.id.clone(), folded_id: folded(piece.id.trim()), path, origin, files }
    }

    pub fn piece(&self) -> Piece {
        Piece { kind: self.kind, id: self.id.clone() }
    }

    /// A theme that knows the `files` in its folder.
    pub fn with_files(self, files: Vec<PathBuf>) -> Self {
        let path = self.path.with_file_name(spelling_among(Theme::FILE, &files));
        Self { path, files, ..self }
    }

    /// The file or the folder that gives it its id.
    pub fn named_path(&self) -> &Path {
        self.path.parent().filter(|_| self.kind == Kind::Theme).unwrap_or(&self.path)
    }

    /// The path of one of a theme's pictures.
    pub fn picture(&self, file_name: &str) -> PathBuf {
        self.path.with_file_name(spelling_among(file_name, &self.files))
    }

    pub fn has_id_of(&self, other: &Self) -> bool {
        self.kind == other.kind && self.folded_id == other.folded_id
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.origin, Origin::BuiltIn(_))
    }
}
