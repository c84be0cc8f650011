//! Adds content to what is built in: a folder of it, a single file, or a pack. What is added hides what had its id.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Library;
use super::built_in::{SHELVES, Shelf};
use super::listing::{Listing, Origin, ReadFile};
use crate::world::{Kind, Pack, Piece, Problem, is_palette_file};

/// Gives the paths of what is in a folder such as `tracks` or `themes/moon`.
type ListFolder<'a> = &'a dyn Fn(&str) -> Vec<PathBuf>;

impl Library {
    /// Adds a user's content. `list` gives the paths of what is in one of their folders, such as `tracks` or
    /// `themes/moon`.
    ///
    /// No file is read until it is asked for, or the library is [`preloaded`](Self::preloaded).
    pub fn install(&mut self, list: impl Fn(&str) -> Vec<PathBuf>, read_file: ReadFile) {
        for listing in self.listings_in(&list, read_file) {
            self.add(listing);
        }
    }

    /// Adds a piece whose file may lie anywhere. `beside` is what else is in its folder.
    pub fn add_file(&mut self, piece: &Piece, path: &Path, beside: Vec<PathBuf>, read_file: ReadFile) {
        self.add(Listing::of_piece(piece, path.to_owned(), beside, Origin::Installed(read_file)));
    }

    /// Takes note of pieces that are not added, so that a slip in the name of one can be told what was meant.
    pub(crate) fn note_nearby(&mut self, pieces: Vec<Piece>) {
        self.nearby.extend(pieces);
    }

    pub fn add_pack(&mut self, pack: &Arc<Pack>) {
        for piece in pack.pieces() {
            self.add(Listing::of_piece(piece, pack.path_of(piece), pack.paths_beside(piece), Origin::Packed));
        }
        self.packs.push(Arc::clone(pack));
    }

    /// The paths of the pictures that are not built in, with all else that is in their themes' folders.
    pub fn picture_files(&self) -> Vec<PathBuf> {
        let of_themes = self.listings_of(Kind::Theme).flat_map(|theme| &theme.files);
        of_themes.chain(self.listings_of(Kind::Picture).map(|picture| &picture.path)).cloned().collect()
    }

    /// The piece of a pack that a path such as `moon.zip/tracks/crater.toml` stands for.
    pub fn packed_at(&self, path: &Path) -> Option<Piece> {
        let is_there = |listing: &&Listing| matches!(listing.origin, Origin::Packed) && listing.path == path;
        self.listings.iter().find(is_there).map(Listing::piece)
    }

    fn add(&mut self, listing: Listing) {
        match self.listings.iter_mut().find(|known| known.has_id_of(&listing)) {
            Some(known) => *known = listing,
            None => self.listings.push(listing),
        }
    }

    fn listings_in(&self, list: ListFolder<'_>, read_file: ReadFile) -> Vec<Listing> {
        SHELVES.iter().flat_map(|shelf| self.without_clashes(listings_on(shelf, list, read_file))).collect()
    }

    /// Keeps the last of those that have one id. They are in order, so such are neighbours.
    fn without_clashes(&self, listings: Vec<Listing>) -> Vec<Listing> {
        let mut kept: Vec<Listing> = Vec::new();
        for listing in listings {
            if let Some(twin) = kept.pop_if(|last| last.has_id_of(&listing)) {
                let used = listing.named_path().display();
                let clash = format!("this is passed over, as {used} has the same id, \"{}\"; rename one", listing.id);
                self.warnings.note(&twin.path, Problem::in_file(twin.named_path().display(), clash));
            }
            kept.push(listing);
        }
        kept
    }
}

fn listings_on(shelf: &Shelf, list: ListFolder<'_>, read_file: ReadFile) -> Vec<Listing> {
    let paths = list(shelf.name);
    let listings = Listing::all(shelf.kind, paths.iter().map(PathBuf::as_path), Origin::Installed(read_file));
    let with_its_files = |listing: Listing| match listing.kind {
        Kind::Theme => {
            let folder = listing.named_path().file_name().unwrap_or_default();
            let files = list(&format!("{}/{}", shelf.name, folder.display()));
            listing.with_files(files)
        }
        Kind::Preset => {
            Listing { files: paths.iter().filter(|path| is_palette_file(path)).cloned().collect(), ..listing }
        }
        _ => listing,
    };
    listings.into_iter().map(with_its_files).collect()
}
