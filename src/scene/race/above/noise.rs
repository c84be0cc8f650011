//! Chance that depends only on a position, so that the land looks the same whenever and however it is reached.

use crate::math::{Fixed, Random, Vec2};

/// What random numbers are drawn for. Each use has its own, even at the same point.
#[derive(Clone, Copy)]
pub enum Chance {
    WildProp = 1,
    Specks,
    IceEdge,
    IceStreak,
}

impl Chance {
    /// The random numbers that belong to a point of a lattice.
    pub fn at(self, x: i32, y: i32) -> Random {
        seeded(x, y, self as i32)
    }
}

fn seeded(x: i32, y: i32, pattern: i32) -> Random {
    Random::new(((i64::from(x) << 40) + (i64::from(y) << 16) + i64::from(pattern)) as u64)
}

/// Value noise from −1 to 1, with features `size` metres apart. Each size has its own pattern.
pub fn noise(point: Vec2, size: i32) -> Fixed {
    let (x, y) = (point.x / size, point.y / size);
    let corner = |right: i32, down: i32| seeded(x.floor() + right, y.floor() + down, size).share();
    let across = x.fract().smoothstep();
    let top = corner(0, 0).lerp(corner(1, 0), across);
    let bottom = corner(0, 1).lerp(corner(1, 1), across);
    top.lerp(bottom, y.fract().smoothstep()) * 2 - Fixed::ONE
}
