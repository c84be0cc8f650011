//! What all the views from above share, whichever car each follows.

use std::ops::Range;
use std::sync::Arc;

use super::plots::Plots;
use super::skids::Skids;
use super::track_map::{TrackMap, ViewAngle};
use crate::road::Constants;
use crate::scene::race::View;
use crate::scene::race::terrain::Terrain;
use crate::sim::race::Race;
use crate::world::{Theme, Track};

pub struct AboveWorld {
    pub region: AboveRegion,
    pub skids: Skids,
}

/// As much of that as belongs to one region.
pub struct AboveRegion {
    track: Arc<Track>,
    plots: Plots,
    /// Each is laid out when it is first wanted, and again if a constant changes its angle.
    isometric: Option<TrackMap>,
    overhead: Option<TrackMap>,
}

impl AboveRegion {
    pub fn new(track: &Arc<Track>, terrain: &Terrain, theme: &Theme) -> Self {
        Self { track: track.clone(), plots: Plots::new(track, terrain, theme), isometric: None, overhead: None }
    }

    /// Takes the land beside these sections from another part of the same road, whose theme's pictures `borrow`
    /// gives indices in its own.
    pub fn take_sections(&mut self, other: &Self, sections: Range<i32>, borrow: impl FnMut(usize) -> usize) {
        self.plots.take_sections(&other.plots, sections, borrow);
    }

    /// Gives the land beside a section the colours that it has changed to.
    pub fn recolour(&mut self, section: i32, terrain: &Terrain, theme: &Theme) {
        self.plots.recolour(section, terrain, theme);
    }
}

/// The shared world, as it is seen from one angle.
#[derive(Clone, Copy)]
pub struct ProjectedWorld<'a> {
    pub(super) map: &'a TrackMap,
    pub(super) plots: &'a Plots,
    pub(super) skids: &'a Skids,
}

impl AboveWorld {
    pub fn new(race: &Race, region: AboveRegion) -> Self {
        Self { region, skids: Skids::new(race) }
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self) {
        self.skids.clear();
    }

    /// Follows the tick that the race has just made, whether or not it is being seen from above.
    pub fn tick(&mut self, race: &Race) {
        self.skids.tick(race);
    }

    pub fn seen_from(&mut self, view: View, constants: &Constants) -> ProjectedWorld<'_> {
        let angle = ViewAngle::of(view, constants);
        let AboveRegion { track, plots, isometric, overhead } = &mut self.region;
        let kept = if view == View::Overhead { overhead } else { isometric };
        if kept.as_ref().is_some_and(|map| map.angle != angle) {
            *kept = None;
        }
        let map = kept.get_or_insert_with(|| TrackMap::new(track.clone(), angle));
        ProjectedWorld { map, plots, skids: &self.skids }
    }
}
