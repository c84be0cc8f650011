//! What the editor changes is rounded, so that the file stays easy to read, and kept within what a file can hold.

use crate::math::{Fixed, Vec2};
use crate::world::track::{Draft, rounded};

/// The parts of a metre that a length may be rounded to.
pub const DECIMETRES: i32 = 10;
pub const CENTIMETRES: i32 = 100;

/// The most metres from the origin, along any axis.
const REACH: Fixed = Fixed::ratio(Draft::REACH, 1);

/// The nearest position that a track file can hold.
pub fn within_reach(position: Vec2) -> Vec2 {
    Vec2::new(position.x.limit(REACH), position.y.limit(REACH))
}

/// The same, in whole `parts` of a metre.
pub fn rounded_position(position: Vec2, parts: i32) -> Vec2 {
    let Vec2 { x, y } = within_reach(position);
    Vec2::new(rounded(x, parts), rounded(y, parts))
}

/// The nearest height of the road that a track file can hold, in whole centimetres.
pub fn rounded_height(height: Fixed) -> Fixed {
    rounded(height, CENTIMETRES).limit(REACH)
}
