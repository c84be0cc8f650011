//! A region is a road with the world that stands round it. A race has one, and a trip has one for each leg.
//!
//! ```text
//!   ── leg ──┬─ approach ─┬──────┬──── arm ────┬─ entry ─┬── next leg ──
//!                        nose  handover       gate
//!   ═════════ shown ═════════════╡ ─ ─ ─ ─ ─ ─ ┘                           the leg's region
//!            └ ─ ─ ─ ─ ─ ─ ─ ─ ─ ╞═════════════ shown ═════════════════    the next leg's
//! ```
//!
//! Two regions hold the link between them alike, and so one takes over from the other unseen. Until the handover
//! the eye sees no further than the gate; from there on the world changes.
//!
//! | file | job |
//! |---|---|
//! | `leg` | makes the regions of one leg, one for each arm that it can be left by |
//! | `signs` | paints and puts up the signs of a fork |
//! | `change` | blends one world into the next |
//! | `store` | has the next region made on another thread, and forgets those that have been left |

mod change;
mod leg;
mod signs;
mod store;

use std::sync::Arc;

pub use change::{WorldChange, sight_from};
pub use store::RegionStore;

use super::Reflection;
use super::above::AboveRegion;
use super::scenery::{Density, Scenery};
use super::terrain::Terrain;
use super::tunnels::Tunnels;
use super::walls::{WallCache, Walls};
use crate::math::Angle;
use crate::scene::theme_art::ThemeArt;
use crate::world::Track;

pub struct Region {
    pub track: Arc<Track>,
    /// In the track's weather.
    pub art: Arc<ThemeArt>,
    pub tunnels: Tunnels,
    pub terrain: Terrain,
    pub walls: Walls,
    pub scenery: Scenery,
    /// What the bearings of the sun and the stars are measured from.
    pub start_heading: Angle,
    pub above: AboveRegion,
    /// It is made when it is first wanted.
    pub reflection: Option<Reflection>,
    /// If it is come to from another.
    pub change: Option<WorldChange>,
}

impl Region {
    pub fn new(track: &Arc<Track>, art: Arc<ThemeArt>, density: Density, wall_cache: &mut WallCache) -> Self {
        let tunnels = Tunnels::new(track, &art);
        let terrain = Terrain::new(track, &art.theme, tunnels.walls);
        let walls = if density == Density(0) { Walls::none(track) } else { Walls::new(track, &art, wall_cache) };
        let start = track.way_in().map(|link| link.start).unwrap_or_default();
        Self {
            track: track.clone(),
            scenery: Scenery::new(track, &terrain, &walls, &art, density),
            start_heading: track.road_at(start).heading,
            above: AboveRegion::new(track, &terrain, &art.theme),
            reflection: None,
            change: None,
            art,
            tunnels,
            terrain,
            walls,
        }
    }
}
