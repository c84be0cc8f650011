//! A race as a picture.
//!
//! ```text
//!   Race ──► RaceScene ──┬──► Follower of one entrant ──► draw list
//!            art,        └──► Follower of another     ──► draw list
//!            scenery,         cameras, HUD, ghost
//!            particles
//! ```
//!
//! What eases or lingers (a camera, smoke) is stepped once a tick, like the race, and drawn between ticks. So a
//! moment of a race looks the same at any frame rate. A tick goes from left to right: the race, the scene, and then
//! each follower. A [`RaceView`] is a scene with just one follower, and a [`SplitView`] has one for each seat.

mod above;
mod backdrop;
mod cars;
mod chase;
mod crane;
mod follower;
mod grain;
mod hud;
mod jolt;
mod jumps;
mod lights;
mod markings;
mod mirror;
mod moment;
mod name_tags;
mod obstacles;
mod particles;
mod patches;
mod precipitation;
mod regions;
mod rig;
mod road_views;
mod scenery;
mod shared;
mod sky;
mod snapshot;
mod speed_streaks;
mod split;
mod streak;
mod terrain;
mod tunnels;
mod walls;

pub use follower::Follower;
pub use hud::{FORK_NOTICE, LOW_TIME, medal_look};
pub use scenery::Density;
pub use shared::RaceScene;
pub use snapshot::ViewSnapshot;
pub use split::{Panes, SplitView};
pub use walls::WallCache;

use self::moment::Moment;
use self::shared::{Reflection, World};
use super::Art;
use crate::math::Fixed;
use crate::raster::DrawList;
use crate::road::Constants;
use crate::sim::race::{EntrantId, Race};
use crate::world::{Library, Problem};

/// The cameras that can follow the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// From behind the car, on the scanline road
    #[default]
    Chase,
    /// From above, at a fixed angle
    Isometric,
    /// From straight above, north up
    Overhead,
    /// From low in the car, with a rear-view mirror
    Bumper,
}

impl View {
    /// The one that the key for the camera changes it to.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Chase => Self::Isometric,
            Self::Isometric => Self::Overhead,
            Self::Overhead => Self::Bumper,
            Self::Bumper => Self::Chase,
        }
    }
}

/// A race seen through one view.
pub struct RaceView {
    pub scene: RaceScene,
    pub follower: Follower,
}

impl RaceView {
    pub fn following(
        followed: impl Into<EntrantId>,
        race: &Race,
        density: Density,
        art: &mut Art,
        library: &Library,
    ) -> Result<Self, Problem> {
        let scene = RaceScene::new(race, density, art, library)?;
        let follower = Follower::new(&scene, race, followed.into());
        Ok(Self { scene, follower })
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.scene.restart();
        self.follower.restart(race);
    }

    /// Follows the tick that the race has just made.
    pub fn tick(&mut self, race: &Race, constants: &Constants) {
        self.scene.tick(race, &[self.follower.followed()]);
        self.follower.tick(&self.scene, race, constants);
    }

    /// Records the world, `blend` of the way from the tick before to the latest.
    pub fn draw(&mut self, list: &mut DrawList, race: &Race, blend: Fixed, constants: &Constants) {
        self.follower.draw(list, &mut self.scene, race, blend, constants);
    }
}

#[cfg(test)]
mod tests;
