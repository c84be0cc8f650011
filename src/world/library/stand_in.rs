//! Keeps a user's broken file from costing more than itself: something built in is loaded instead, with a warning.

use super::Library;
use super::built_in::{SHELVES, Shelf};
use super::listing::Listing;
use crate::world::{Kind, Problem};

/// Which broken files may have a stand-in.
#[derive(Clone, Copy, Debug)]
pub(super) enum StandIns {
    ForAny,
    /// For those that have had one already.
    ForKnown,
    Never,
}

impl Library {
    /// For what a user asks for by name. If that is broken, nothing else will do.
    pub fn strict(&self) -> Self {
        Self { stand_ins: StandIns::Never, ..self.clone() }
    }

    /// For loading again what is in use. A file that has only now broken is an error, so that its last good version
    /// can stay.
    pub fn without_new_stand_ins(&self) -> Self {
        Self { stand_ins: StandIns::ForKnown, ..self.clone() }
    }

    /// Loads what `name` spells with `load`, or else its stand-in.
    pub(super) fn load<T>(
        &self,
        kind: Kind,
        name: &str,
        load: impl Fn(&Listing) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let listing = self.listing(kind, name).map_err(Problem::new)?;
        let problem = match load(listing) {
            Ok(loaded) => {
                self.warnings.forget(&listing.path);
                return Ok(loaded);
            }
            Err(problem) => problem,
        };
        let Some(stand_in) = self.stand_in_for(listing) else { return Err(problem) };
        let remedy = format!("the built-in {} \"{}\" is used instead", kind.noun(), stand_in.id);
        self.warnings.note(&listing.path, problem.followed_by(remedy));
        load(&stand_in)
    }

    /// The built-in file that `broken` hides. A body or a tune that hides none has the first, as any will do.
    fn stand_in_for(&self, broken: &Listing) -> Option<Listing> {
        let is_allowed = match self.stand_ins {
            StandIns::ForAny => true,
            StandIns::ForKnown => self.warnings.has_passed_over(&broken.path),
            StandIns::Never => false,
        };
        if !is_allowed {
            return None;
        }
        let built_in = SHELVES.iter().find(|shelf| shelf.kind == broken.kind).map(Shelf::listings)?;
        let hidden = built_in.iter().find(|listing| listing.has_id_of(broken));
        let first = built_in.first().filter(|_| matches!(broken.kind, Kind::Body | Kind::Tune));
        hidden.or(first).cloned()
    }
}
