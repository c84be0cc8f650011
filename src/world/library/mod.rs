//! All the content that has an id: the files under `assets/`, embedded, and those that a user has installed.
//!
//! Both go through the same loaders. A user's file with the id of a built-in one takes its place, unless it
//! is broken.

mod built_in;
mod listing;
mod load;
mod preload;
mod stand_in;
mod warnings;

use std::path::PathBuf;
use std::sync::Arc;

use toml::Spanned;

use self::built_in::{SHELVES, Shelf};
use self::listing::{Listing, Origin, ReadFile};
use self::preload::Preloaded;
use self::stand_in::StandIns;
use self::warnings::Warnings;
use super::names::folded;
use super::values::Word;
use super::{Kind, Problem, Source, did_you_mean};

/// All the content that can be named by an id. Ids ignore letter case, and whether accents are composed. The default
/// holds what is built in.
#[derive(Clone, Debug)]
pub struct Library {
    /// In the order of the menus.
    listings: Vec<Listing>,
    /// The user's files that are in memory. Clones share them.
    preloaded: Arc<Preloaded>,
    /// Whether a file may refer to something that is not here, and gets the first of its kind instead.
    forgiving: bool,
    stand_ins: StandIns,
    warnings: Warnings,
}

impl Default for Library {
    fn default() -> Self {
        let listings = SHELVES.iter().flat_map(Shelf::listings).collect();
        Self {
            listings,
            preloaded: Arc::default(),
            forgiving: false,
            stand_ins: StandIns::ForAny,
            warnings: Warnings::default(),
        }
    }
}

impl Library {
    /// The names of the folders that content is installed in.
    pub fn folders() -> impl Iterator<Item = &'static str> {
        SHELVES.iter().map(|shelf| shelf.name)
    }

    /// Has `tell` called with each warning as it arises: of a broken file that has a stand-in, or of ids that clash.
    pub fn warning_with(mut self, tell: fn(&Problem)) -> Self {
        self.warnings.tell = Some(tell);
        self
    }

    /// The same content, whose warnings reach nobody.
    pub fn silent(&self) -> Self {
        Self { warnings: Warnings::default(), ..self.clone() }
    }

    /// Gives a warning about `subject`, unless it is the same as the last about that.
    pub fn warn_once(&self, subject: &str, warning: Problem) {
        self.warnings.note(subject.as_ref(), warning);
    }

    /// The file of something that the user has installed.
    pub fn path_of(&self, kind: Kind, name: &str) -> Option<&std::path::Path> {
        self.listing(kind, name).ok().filter(|listing| !listing.is_built_in()).map(|listing| listing.path.as_path())
    }

    /// The warnings since the last call, for the screen.
    pub fn take_warnings(&self) -> Vec<Problem> {
        self.warnings.take()
    }

    /// Takes the place of an `earlier` library, and does not repeat its warnings.
    pub fn carry_on_from(&self, earlier: &Self) {
        self.warnings.carry_on_from(&earlier.warnings);
    }

    /// Adds a user's content. `list` gives the paths of what is in one of their folders, such as `tracks` or
    /// `themes/moon`.
    ///
    /// No file is read until it is asked for, or the library is [`preloaded`](Self::preloaded).
    pub fn install(&mut self, list: impl Fn(&str) -> Vec<PathBuf>, read_file: ReadFile) {
        for shelf in SHELVES {
            let paths = list(shelf.name);
            for listing in Listing::all(shelf.kind, paths.iter().map(PathBuf::as_path), Origin::Installed(read_file)) {
                if shelf.kind == Kind::Theme {
                    let folder = listing.named_path().file_name().unwrap_or_default();
                    let files = list(&format!("{}/{}", shelf.name, folder.display()));
                    self.add(listing.with_files(files));
                } else {
                    self.add(listing);
                }
            }
        }
    }

    fn add(&mut self, listing: Listing) {
        let Some(known) = self.listings.iter_mut().find(|known| known.has_id_of(&listing)) else {
            self.listings.push(listing);
            return;
        };
        if !known.is_built_in() {
            let used = listing.named_path().display();
            let clash = format!("this is passed over, as {used} has the same id, \"{}\"; rename one", listing.id);
            self.warnings.note(&known.path, Problem::in_file(known.named_path().display(), clash));
        }
        *known = listing;
    }

    /// Reads the user's files now, on this thread, so that asking for one later does not touch the disk.
    pub fn preloaded(self) -> Self {
        Self { preloaded: Arc::new(Preloaded::of(&self.listings)), ..self }
    }

    /// For what a replay carries. It should play without its maker's theme or car body.
    pub fn forgiving(&self) -> Self {
        Self { forgiving: true, ..self.clone() }
    }

    /// In the order of the menus. The first is the default.
    pub fn ids(&self, kind: Kind) -> Vec<&str> {
        self.listings_of(kind).map(|listing| listing.id.as_str()).collect()
    }

    /// The id that `name` spells, or why there is none.
    pub fn find(&self, kind: Kind, name: &str) -> Result<&str, String> {
        self.listing(kind, name).map(|listing| listing.id.as_str())
    }

    /// The id that `name` spells, or else the first of its kind.
    pub fn find_or_first(&self, kind: Kind, name: &str) -> &str {
        self.find(kind, name).unwrap_or_else(|_| self.ids(kind)[0])
    }

    /// The id that a word in `source` refers to.
    pub(super) fn referred_to(&self, kind: Kind, word: &Spanned<Word>, source: &Source) -> Result<String, Problem> {
        let Word(name) = word.get_ref();
        if self.forgiving {
            return Ok(self.find_or_first(kind, name).to_owned());
        }
        let id = self.find(kind, name).map_err(|message| source.problem_at(word.span().start, message))?;
        Ok(id.to_owned())
    }

    fn listings_of(&self, kind: Kind) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(move |listing| listing.kind == kind)
    }

    fn listing(&self, kind: Kind, name: &str) -> Result<&Listing, String> {
        let id = folded(name.trim());
        let unknown = || format!("there is no {} \"{name}\"; {}", kind.noun(), did_you_mean(name, self.ids(kind)));
        self.listings_of(kind).find(|listing| listing.folded_id == id).ok_or_else(unknown)
    }
}

#[cfg(test)]
mod tests;
