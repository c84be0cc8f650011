//! The ball of a replay that the player is out to beat: a ring of glass, which touches nothing.

use std::sync::Arc;

use super::Framing;
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::oval::{disc, ring};

const GLASS: Rgb = Rgb::new(0xC8_E8FF);

/// Where it was at each tick, in the level's pixels.
pub struct GhostBall(pub Arc<[Vec2]>);

impl GhostBall {
    /// It stays where it ended. `radius` is in the frame's pixels.
    pub fn draw(&self, list: &mut DrawList, framing: Framing, clock: Ticks, radius: Fixed) {
        let Some(&position) = self.0.get(clock.0 as usize).or(self.0.last()) else { return };
        let middle = framing.project(position);
        disc(list, middle, radius, Paint::glass(GLASS, fx!(0.35)));
        ring(list, middle, radius, (radius / 6).max(Fixed::ONE), Paint::glass(GLASS, fx!(0.85)));
    }
}
