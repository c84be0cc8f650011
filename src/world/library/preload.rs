//! Reads a user's files ahead of their use, so that the thread which asks for one does not wait for the disk.
//!
//! One picture may be 160 MB and there may be any number, so this stops at a budget, which bounds both the memory and
//! the time. All the text comes before any picture. A file beyond the budget is read when it is asked for.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use super::listing::{Listing, Origin};
use crate::world::{Kind, PaletteKey, Problem, Source, Theme};

/// In bytes. It is room for over a hundred themes like the built-in ones.
const BUDGET: usize = 64 << 20;
/// Opening a file takes time however small it is, so it counts as at least this many bytes.
const LEAST_COST: usize = 4 << 10;

/// What reading each file gave: its bytes, or the problem to report whenever it is asked for.
#[derive(Default)]
pub struct Preloaded {
    files: BTreeMap<PathBuf, Result<Vec<u8>, Problem>>,
    /// The cost of the files that have been read, in bytes.
    spent: usize,
}

impl Preloaded {
    pub fn of(listings: &[Listing]) -> Self {
        let mut preloaded = Self::default();
        for listing in listings.iter().filter(|listing| listing.kind != Kind::Picture) {
            preloaded.read(listing.origin, &listing.path, Source::CONTENT_LIMIT);
        }
        for preset in listings.iter().filter(|listing| listing.kind == Kind::Preset) {
            if let Some(name) = preloaded.text_of(preset).as_ref().and_then(PaletteKey::file_named_by) {
                preloaded.read(preset.origin, &preset.picture(&name), Source::CONTENT_LIMIT);
            }
        }
        for theme in listings.iter().filter(|listing| listing.kind == Kind::Theme) {
            for name in preloaded.pictures_of(theme) {
                preloaded.read(theme.origin, &theme.picture(&name), Source::PICTURE_LIMIT);
            }
        }
        for picture in listings.iter().filter(|listing| listing.kind == Kind::Picture) {
            preloaded.read(picture.origin, &picture.path, Source::PICTURE_LIMIT);
        }
        preloaded
    }

    /// `None` if the file has not been read.
    pub fn get(&self, path: &Path) -> Option<Result<&[u8], &Problem>> {
        self.files.get(path).map(Result::as_deref)
    }

    fn read(&mut self, origin: Origin, path: &Path, limit: u64) {
        let Origin::Installed(read_file) = origin else { return };
        if self.spent > BUDGET || self.files.contains_key(path) {
            return;
        }
        let result = read_file(path, limit);
        let length = result.as_ref().map_or(0, Vec::len);
        self.spent += length.max(LEAST_COST);
        if self.spent <= BUDGET {
            self.files.insert(path.to_owned(), result);
        }
    }

    /// The names of the picture files of a theme whose text has been read.
    fn pictures_of(&self, theme: &Listing) -> Vec<String> {
        self.text_of(theme).as_ref().map(Theme::files_needed).unwrap_or_default()
    }

    fn text_of(&self, listing: &Listing) -> Option<Source> {
        Source::new(listing.path.display(), self.get(&listing.path)?.ok()?).ok()
    }
}

/// The paths alone: the bytes would run to megabytes.
impl fmt::Debug for Preloaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.files.keys()).finish()
    }
}
