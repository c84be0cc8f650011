//! What a theme shows in open country, and beside the fork of a trip. All of it has a default.

use serde::Deserialize;

use super::{Name, RoadsideSpec, Theme};
use crate::math::{Fixed, fx};
use crate::world::track::HazardKind;
use crate::world::values::Several;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Country {
    /// What stands in the rough, and can be hit.
    pub trees: Option<Several<Name>>,
    pub rocks: Option<Several<Name>>,
    /// What closes the rough at its far side.
    pub thicket: Option<Several<Name>>,
    /// The roadside on both sides of the road from one leg to the next.
    pub fork: Option<Name>,
}

impl Country {
    /// Every picture that it uses.
    pub(super) fn pictures(&self) -> impl Iterator<Item = &Name> {
        [&self.trees, &self.rocks, &self.thicket].into_iter().flatten().flat_map(|names| &names.0)
    }
}

impl Theme {
    /// Unless it is given, it is the first that has no shore.
    pub fn fork_roadside(&self) -> &RoadsideSpec {
        let names = self.zones.0.iter().flat_map(|zone| [&zone.inside, &zone.outside]);
        let dry = names.into_iter().find(|name| self.roadside(name).shore.is_none());
        self.roadside(self.country.fork.as_ref().or(dry).unwrap_or(&self.start.inside))
    }

    /// The indices of the pictures for a kind of hazard. Unless they are given, they are the wild scenery that is of
    /// about the right height, or failing that the crash barrier.
    pub fn hazard_pictures(&self, kind: HazardKind) -> Vec<usize> {
        let (given, heights) = match kind {
            HazardKind::Tree => (&self.country.trees, fx!(5)..fx!(13)),
            HazardKind::Rock => (&self.country.rocks, Fixed::ONE..fx!(2.2)),
        };
        let index_of = |name: &Name| self.picture_index(name);
        if let Some(given) = given {
            return given.0.iter().map(index_of).collect();
        }
        let wild_rules = self.fork_roadside().rows.iter().filter(|rule| !rule.planted);
        let wild = wild_rules.flat_map(|rule| &rule.pictures.0).map(index_of);
        let fitting: Vec<usize> = wild.filter(|&index| heights.contains(&self.picture_height(index))).collect();
        if fitting.is_empty() { self.furniture.crash_barrier.0.iter().map(index_of).collect() } else { fitting }
    }
}
