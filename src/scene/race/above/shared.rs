//! What all the views from above share, whichever car each follows.

use std::sync::Arc;

use super::plots::Plots;
use super::skids::Skids;
use super::track_map::{TrackMap, ViewAngle};
use crate::road::Constants;
use crate::scene::race::{View, World};
use crate::sim::race::Race;
use crate::world::Track;

pub struct AboveWorld {
    track: Arc<Track>,
    plots: Plots,
    skids: Skids,
    /// Each is laid out when it is first wanted, and again if a constant changes its angle.
    isometric: Option<TrackMap>,
    overhead: Option<TrackMap>,
}

/// The shared world, as it is seen from one angle.
#[derive(Clone, Copy)]
pub struct ProjectedWorld<'a> {
    pub(super) map: &'a TrackMap,
    pub(super) plots: &'a Plots,
    pub(super) skids: &'a Skids,
}

impl AboveWorld {
    pub fn new(race: &Race, world: &World) -> Self {
        Self {
            track: race.setup().track.clone(),
            plots: Plots::new(race.track(), world),
            skids: Skids::new(race),
            isometric: None,
            overhead: None,
        }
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
        let kept = if view == View::Overhead { &mut self.overhead } else { &mut self.isometric };
        if kept.as_ref().is_some_and(|map| map.angle != angle) {
            *kept = None;
        }
        let map = kept.get_or_insert_with(|| TrackMap::new(self.track.clone(), angle));
        ProjectedWorld { map, plots: &self.plots, skids: &self.skids }
    }
}
