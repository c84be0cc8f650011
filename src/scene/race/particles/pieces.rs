//! The sprites of solid things that turn as they fly. As with a puff, texel 0 is clear, and 1 to 3 run from shadow to
//! light. A `point` is measured from the middle, with the edge of the sprite at 1.

use crate::math::{Angle, Fixed, Vec2, fx};

const CLEAR: u8 = 0;
const SHADOW: u8 = 1;
const MIDDLE: u8 = 2;
const LIGHT: u8 = 3;

/// A point of the picture, on a thing that has turned by `turn`.
fn on_the_piece(point: Vec2, turn: Angle) -> Vec2 {
    let along = turn.direction();
    Vec2::new(point.dot(along), point.dot(along.right()))
}

/// A flat thing also flips over as it turns: this is how much of its breadth shows.
fn breadth(turn: Angle) -> Fixed {
    fx!(0.3).lerp(Fixed::ONE, turn.cos().abs())
}

/// A board with one splintered end.
pub fn plank(point: Vec2, turn: Angle) -> u8 {
    let Vec2 { x, y } = on_the_piece(point, turn);
    let half_width = fx!(0.19) * breadth(turn);
    let splinters = (y * 9).fract() * fx!(0.25);
    if x < fx!(-0.95) || x > fx!(0.95) - splinters || y.abs() > half_width {
        return CLEAR;
    }
    if y < -half_width / 3 {
        SHADOW
    } else if y < half_width / 4 {
        MIDDLE
    } else {
        LIGHT
    }
}

/// A box that shows three of its faces.
pub fn block(point: Vec2, turn: Angle) -> u8 {
    let Vec2 { x, y } = on_the_piece(point, turn);
    if x.abs() > fx!(0.75) || y.abs() > fx!(0.58) || (x - y).abs() > fx!(1.05) {
        return CLEAR;
    }
    let past_the_top = y - fx!(0.28);
    let past_the_side = x - fx!(0.45);
    if past_the_top.max(past_the_side) < Fixed::ZERO {
        MIDDLE
    } else if past_the_top > past_the_side {
        LIGHT
    } else {
        SHADOW
    }
}

/// A sliver of a panel, with a crease along it.
pub fn shard(point: Vec2, turn: Angle) -> u8 {
    let Vec2 { x, y } = on_the_piece(point, turn);
    let half_width = (fx!(0.9) - x) * fx!(0.33) * breadth(turn);
    if x < y / 2 - fx!(0.55) || y.abs() > half_width {
        return CLEAR;
    }
    if y * turn.cos() > Fixed::ZERO { LIGHT } else { SHADOW }
}

pub fn tyre(point: Vec2, turn: Angle) -> u8 {
    let Vec2 { x, y } = on_the_piece(point, turn);
    let from_the_hub = Vec2::new(x, y / breadth(turn).sqrt()).length();
    let from_the_hole = Vec2::new(x, y / breadth(turn)).length();
    if from_the_hub > Fixed::ONE || from_the_hole < fx!(0.46) {
        return CLEAR;
    }
    let is_lit = point.x + point.y < Fixed::ZERO;
    let is_sidewall = from_the_hole < fx!(0.8);
    SHADOW + u8::from(is_sidewall) + u8::from(is_sidewall && is_lit)
}

/// A spark of four points: an astroid, with a hot middle.
pub fn star(point: Vec2, turn: Angle) -> u8 {
    let Vec2 { x, y } = on_the_piece(point, turn);
    let outwardness = x.abs().sqrt() + y.abs().sqrt();
    [fx!(1.12), fx!(0.8), fx!(0.62)].into_iter().filter(|&outline| outwardness < outline).count() as u8
}
