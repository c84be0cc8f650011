//! Measuring rectangles, whether of pixels or of points of the screen.

use crate::math::{Fixed, Vec2};
use crate::raster::Rect;

/// Whether `at` lies in `rect`.
pub fn holds(rect: Rect, at: Vec2) -> bool {
    rect.holds([at.x.floor(), at.y.floor()])
}

pub fn middle_of(rect: Rect) -> Vec2 {
    Vec2::int(rect.left + rect.right, rect.top + rect.bottom) * Fixed::HALF
}
