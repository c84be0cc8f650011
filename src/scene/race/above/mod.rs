//! The isometric and overhead views: parallel projections of the real plane.
//!
//! The track is laid out on a flat map (`track_map`), and a `camera` slides over it. A frame is these planes, from the
//! bottom up, as [`AboveView::draw`] records them:
//!
//! | plane | drawn by | from |
//! |---|---|---|
//! | the land | `ground`, `specks`, `ledges` | the tiles of `land`, made of `nodes` and `planting` |
//! | the road, and all that stands on the ground | `tarmac`, `paintwork`, `skids`, `lights`, `uprights` | `road_parts` |
//! | the same again, for bridges | | `crossings` |
//! | what hangs over the road | `gantries` | |
//! | the marker | `cars` | |

mod camera;
mod cars;
mod crossings;
mod gantries;
mod grid;
mod ground;
mod interpolant;
mod land;
mod ledges;
mod lights;
mod nearby;
mod nodes;
mod noise;
mod painter;
mod paintwork;
mod planting;
mod plots;
mod road_parts;
mod shared;
mod skids;
mod specks;
mod tarmac;
#[cfg(test)]
mod tests;
mod track_map;
mod tunnel;
mod uprights;
mod view;
mod water;

pub(super) use self::shared::AboveWorld;
pub(super) use self::view::AboveView;
use super::{Moment, View, World};
use crate::raster::DrawList;
use crate::road::Constants;
use crate::sim::Seat;
use crate::sim::race::Race;

// FORWARDER: use one AboveWorld for the race, and an AboveView for each view
pub struct Above {
    shared: AboveWorld,
    view: AboveView,
}

impl Above {
    pub fn new(race: &Race, world: &World) -> Self {
        Self { shared: AboveWorld::new(race, world), view: AboveView::new(race, Seat::FIRST.into()) }
    }

    pub fn restart(&mut self, race: &Race) {
        self.shared.restart();
        self.view.restart(race);
    }

    pub fn tick(&mut self, race: &Race, _constants: &Constants) {
        self.shared.tick(race);
        self.view.tick(race);
    }

    pub fn draw(&mut self, list: &mut DrawList, view: View, world: &World, moment: Moment<'_>) {
        self.view.draw(list, self.shared.seen_from(view, moment.constants), world, moment);
    }
}
