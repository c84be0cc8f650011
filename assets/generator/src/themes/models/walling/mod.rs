//! The pictures of continuous walls and rails. Each shows one unfolded, with its top above its side, and its ends join.
//!
//! The game looks along a wall, which shortens all its detail, and a car passes a metre of it in a frame. So stones
//! are long, and nothing repeats in less than a few metres, or it would seem to run backward.

pub mod built;
pub mod grown;
pub mod painted;
pub mod rails;

use crate::themes::studio::{Colour, Picture, lerp, noise};

/// Metres before a picture repeats.
const LENGTH: f32 = 8.0;
const COLUMNS: i32 = 256;
const ROWS_PER_METRE: f32 = 64.0;

/// A point of a wall, in metres.
#[derive(Clone, Copy)]
struct Point {
    along: f32,
    /// Up the side, and then on over the top.
    up: f32,
}

impl Point {
    /// Smooth noise from 0 to 1, with `count` features in the wall's length, each `height` metres tall.
    fn noise(self, count: i32, height: f32) -> f32 {
        let across = self.along / LENGTH * count as f32;
        let column = |step: i32| noise((across.floor() as i32 + step).rem_euclid(count) as f32, self.up / height);
        let share = across - across.floor();
        lerp(column(0), column(1), share * share * (3.0 - 2.0 * share))
    }

    /// Metres into one of the wall's two bays.
    fn in_bay(self) -> f32 {
        self.along.rem_euclid(LENGTH / 2.0)
    }

    fn is_in_first_bay(self) -> bool {
        self.along.rem_euclid(LENGTH) < LENGTH / 2.0
    }
}

/// The picture of a wall whose side and top together are `metres` tall.
fn unfolded(metres: f32, colour: impl Fn(Point) -> Option<Colour>) -> Picture {
    let rows = (metres * ROWS_PER_METRE).round() as i32;
    let point = |x: i32, y: i32| Point {
        along: (x as f32 + 0.5) * LENGTH / COLUMNS as f32,
        up: (y as f32 + 0.5) * metres / rows as f32,
    };
    let mut picture = Picture::from_fn(COLUMNS, rows, |x, y| colour(point(x, y)));
    picture.metres = Some(metres);
    picture
}

/// The tone at a `share` of the way up something round that is lit from above.
fn rounded(share: f32) -> f32 {
    match share {
        ..0.16 => 0.05,
        ..0.4 => 0.35,
        ..0.74 => 0.6,
        _ => 0.9,
    }
}
