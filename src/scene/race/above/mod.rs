//! The isometric and overhead views: parallel projections of the track as it truly lies.
//!
//! The track is laid out on a flat map (`track_map`), and a `camera` slides over it. A frame is these planes of the
//! draw list, from the bottom up, as [`AboveView::draw`] records them:
//!
//! | plane | drawn by | from |
//! |---|---|---|
//! | the land | `ground`, `specks`, `ledges` | the tiles of `land`, made of `nodes` and `planting` |
//! | the road | `tarmac`, `paintwork`, `ramps`, `skids`, `lights` | `road_parts`, `piles` |
//! | with it, all that stands on it or flies | `uprights` | `car_painter`, `obstacles` |
//! | both again, for bridges | | `crossings` |
//! | what hangs over the road | `gantries` | |
//! | the marker | `cars` | |

mod camera;
mod car_painter;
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
mod obstacles;
mod painter;
mod paintwork;
mod piles;
mod planting;
mod plots;
mod ramps;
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

pub(super) use self::shared::{AboveRegion, AboveWorld};
pub(super) use self::skids::SkidsSnapshot;
pub(super) use self::view::{AboveCamera, AboveView};
