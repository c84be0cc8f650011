//! Measuring rectangles, whether of pixels or of points of the screen.

use crate::math::{Fixed, Vec2};
use crate::raster::Rect;

/// Whether `at` lies in `rect`.
pub fn holds(rect: Rect, at: Vec2) -> bool {
    (rect.left..rect.right).contains(&at.x.floor()) && (rect.top..rect.bottom).contains(&at.y.floor())
}

/// With a `margin` added all round.
pub fn widened(rect: Rect, margin: i32) -> Rect {
    Rect { left: rect.left - margin, top: rect.top - margin, right: rect.right + margin, bottom: rect.bottom + margin }
}

pub fn middle_of(rect: Rect) -> Vec2 {
    Vec2::int(rect.left + rect.right, rect.top + rect.bottom) * Fixed::HALF
}
