//! The beam of a car's headlights: a fan of warm light on the road, with no edge.
//!
//! ```text
//!    ░ ░ ░ ░ ░ ░ ░ ░ ░     Along the road, each row has its own strength, which dies away to nothing.
//!     ░░░░▒▒▒▒▒▒▒░░░░      Across it, a row falls off in steps that are each too small to see.
//!       ░▒▒▓▓▓▓▓▒▒░        Those of odd rows lie half way between those of even ones.
//!         ░▒▓▓▓▒░
//!           car
//! ```

use crate::math::{Angle, Fixed, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::road::Row;
use crate::scene::oval::pixels_around;
use crate::scene::race::cars::CarAhead;
use crate::scene::race::chase::ChaseFrame;

/// A paler light would only turn a dark road grey.
pub const HEADLIGHT: Rgb = Rgb::new(0xFF_DC88);
/// Metres that it reaches.
const LENGTH: Fixed = fx!(52);
/// Its half width at the car, in metres, and what it gains for each metre ahead.
const HALF_WIDTH: Fixed = fx!(2);
const SPREAD: Fixed = fx!(0.62);
/// Metres ahead of the lamps at which it meets the road fully.
const DIP: Fixed = fx!(5);
/// The share of it that is lost in a tunnel, where it would wash out the pools of the lamps.
const OUTSHONE: Fixed = fx!(0.65);

/// How bright a beam is, and how finely it is drawn.
struct Quality {
    /// How much it hides of the road, where it is strongest.
    strength: Fixed,
    steps: i32,
}

/// Only the followed car's beam is bright, or a pack of cars would bleach the road.
const FOLLOWED: Quality = Quality { strength: fx!(0.44), steps: 7 };
const OTHER: Quality = Quality { strength: fx!(0.06), steps: 2 };

/// `aim` is to the right of the road's heading, and `lit` is how fully the lamps are on.
pub fn draw_beam(list: &mut DrawList, frame: &ChaseFrame<'_>, car: &CarAhead, aim: Angle, lit: Fixed) {
    let quality = if car.index == frame.moment.followed.0 { FOLLOWED } else { OTHER };
    let outshone = OUTSHONE * frame.world.tunnels.darkness(car.motion.along);
    let strongest = quality.strength * lit * aim.cos() * (Fixed::ONE - outshone);
    let start = car.depth + car.motion.footprint.half_length / 2;
    let sideways = aim.sin();
    for row in frame.rows_between(start, start + LENGTH) {
        let ahead = row.depth - start;
        let left_to_go = ahead.progress(LENGTH, Fixed::ZERO);
        let strength = strongest * ahead.progress(Fixed::ZERO, DIP).smoothstep() * left_to_go.smoothstep();
        let across = car.motion.across + sideways * ahead;
        draw_row(list, row, across, HALF_WIDTH + SPREAD * ahead, Quality { strength, ..quality });
    }
}

/// `across` and `half_width` are in metres.
fn draw_row(list: &mut DrawList, row: &Row, across: Fixed, half_width: Fixed, quality: Quality) {
    let middle = row.centre + across * row.scale;
    let share_a_step = Fixed::ONE / quality.steps;
    let mut inner = Fixed::ZERO;
    let mut outer = if row.y % 2 == 0 { share_a_step } else { share_a_step / 2 };
    let mut painted = pixels_around(middle, Fixed::ZERO);
    for _ in 0..quality.steps {
        let paint = Paint::glass(HEADLIGHT, quality.strength * (Fixed::ONE - (inner + outer) / 2).smoothstep());
        let columns = pixels_around(middle, half_width * outer * row.scale);
        list.span(row.y, columns.start, painted.start, paint);
        list.span(row.y, painted.end, columns.end, paint);
        painted = columns;
        inner = outer;
        outer += share_a_step;
    }
}
