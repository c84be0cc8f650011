//! The way from a level's pixels to the frame's, and back.

use crate::math::{Fixed, Vec2};
use crate::raster::Rect;

/// Where a level lies in the frame, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    /// Where the level's top left lies.
    pub origin: Vec2,
    /// The frame's pixels to one of the level's.
    pub scale: Fixed,
}

impl Framing {
    pub fn project(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn unproject(self, pixel: Vec2) -> Vec2 {
        let offset = pixel - self.origin;
        Vec2::new(offset.x / self.scale, offset.y / self.scale)
    }
}

/// A square of whole pixels round a point of the frame.
pub fn square_at(middle: Vec2, side: i32) -> Rect {
    Rect::new(middle.x.round() - side / 2, middle.y.round() - side / 2, side, side)
}
