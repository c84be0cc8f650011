//! All the content that has an id: the files under `assets/`, embedded, those that a user has installed, and any that a
//! command is given.
//!
//! All go through the same loaders. A user's file with the id of a built-in one takes its place, unless it
//! is broken.

mod adding;
mod built_in;
mod listing;
mod load;
mod preload;
mod stand_in;
mod usage;
mod warnings;

use std::sync::Arc;

use toml::Spanned;

use self::built_in::{SHELVES, Shelf};
use self::listing::Listing;
use self::preload::Preloaded;
use self::stand_in::StandIns;
use self::usage::UsageLog;
use self::warnings::Warnings;
use super::names::folded;
use super::values::Word;
use super::{Kind, Pack, Piece, Problem, Source, did_you_mean};

/// All the content that can be named by an id. Ids ignore letter case, and whether accents are composed. The default
/// holds what is built in.
#[derive(Clone, Debug)]
pub struct Library {
    /// In the order of the menus.
    listings: Vec<Listing>,
    /// The user's files that are in memory. Clones share them.
    preloaded: Arc<Preloaded>,
    packs: Vec<Arc<Pack>>,
    /// What lies near a given file, and would be here if that named it. It serves only to suggest a name.
    nearby: Vec<Piece>,
    /// Whether a file may refer to something that is not here, and gets the first of its kind instead.
    forgiving: bool,
    stand_ins: StandIns,
    warnings: Warnings,
    usage: UsageLog,
}

impl Default for Library {
    fn default() -> Self {
        let listings = SHELVES.iter().flat_map(Shelf::listings).collect();
        Self {
            listings,
            preloaded: Arc::default(),
            packs: Vec::new(),
            nearby: Vec::new(),
            forgiving: false,
            stand_ins: StandIns::ForAny,
            warnings: Warnings::default(),
            usage: UsageLog::default(),
        }
    }
}

impl Library {
    /// The names of the folders that content is installed in.
    pub fn folders() -> impl Iterator<Item = &'static str> {
        SHELVES.iter().map(|shelf| shelf.name)
    }

    /// Each kind that has a folder, with that folder's name.
    pub fn shelves() -> impl Iterator<Item = (Kind, &'static str)> {
        SHELVES.iter().map(|shelf| (shelf.kind, shelf.name))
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

    /// Warns that something other than what a file asks for is used.
    pub fn note_substitution(&self, warning: Problem) {
        self.warnings.note_substitution(warning);
    }

    /// The warnings since the last call, for the screen.
    pub fn take_warnings(&self) -> Vec<Problem> {
        self.warnings.take()
    }

    /// The warnings of the files that are still passed over.
    pub(crate) fn standing_warnings(&self) -> Vec<Problem> {
        self.warnings.standing()
    }

    /// Takes the place of an `earlier` library, and does not repeat its warnings.
    pub fn carry_on_from(&self, earlier: &Self) {
        self.warnings.carry_on_from(&earlier.warnings);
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

    /// The ids that a file could name: those that are here, and those of the files near it.
    pub(super) fn ids_with_nearby(&self, kind: Kind) -> Vec<&str> {
        let mut ids = self.ids(kind);
        for piece in self.nearby.iter().filter(|piece| piece.kind == kind) {
            if !ids.contains(&piece.id.as_str()) {
                ids.push(&piece.id);
            }
        }
        ids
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
        match self.find(kind, name) {
            Ok(id) => Ok(id.to_owned()),
            Err(_) if self.forgiving => {
                let first = self.ids(kind)[0];
                let warning = format!("there is no {} \"{name}\" here, so \"{first}\" is used instead", kind.noun());
                self.note_substitution(Problem::in_file(source.name(), warning));
                Ok(first.to_owned())
            }
            Err(message) => Err(source.problem_at(word.span().start, message)),
        }
    }

    fn listings_of(&self, kind: Kind) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(move |listing| listing.kind == kind)
    }

    fn listing(&self, kind: Kind, name: &str) -> Result<&Listing, String> {
        let id = folded(name.trim());
        let unknown = || {
            let stem = id.strip_suffix(&format!(".{}", kind.extension())).unwrap_or(&id);
            let others = self.ids_with_nearby(kind).into_iter().filter(|other| folded(other) != id);
            format!("there is no {} \"{name}\"; {}", kind.noun(), did_you_mean(stem, others))
        };
        let listing = self.listings_of(kind).find(|listing| listing.folded_id == id).ok_or_else(unknown)?;
        self.usage.note_named(listing);
        Ok(listing)
    }
}

#[cfg(test)]
mod tests;
