//! Walls that are all pattern: painted mud, and blocks of ice with lamps in them.

use super::{LENGTH, Point, unfolded};
use crate::themes::models::livery::Livery;
use crate::themes::studio::{Picture, Ramp};

/// Both are this many metres tall and thick.
const HEIGHT: f32 = 0.95;
const THICKNESS: f32 = 0.45;

/// A wall of `mud` with a frieze of long triangles, which are parted by a pale zigzag.
pub fn mud(mud: Ramp, livery: Livery) -> Picture {
    unfolded(HEIGHT + THICKNESS, |point| {
        let zigzag = 0.26 + 0.48 * (4.0 * point.in_bay() / LENGTH - 1.0).abs();
        let wear = 0.25 * (point.noise(14, 0.12) - 0.5);
        let dye = if point.is_in_first_bay() { livery.main } else { livery.second };
        Some(match point.up {
            ..0.16 => mud.at(0.3 + wear),
            ..0.21 | 0.79..0.84 => livery.dark.at(0.0),
            0.84..HEIGHT => mud.at(0.6 + wear),
            HEIGHT.. => mud.at(0.85 + wear),
            up if (up - zigzag).abs() < 0.06 => livery.pale.at(0.9),
            up if up < zigzag => dye.at(0.6 + wear),
            _ => mud.at(0.66 + wear),
        })
    })
}

/// Two courses of ice under a cap of `snow`. Each bay glows from its middle, in one of the two `ices`.
pub fn lit_ice(ices: [Ramp; 2], snow: Ramp) -> Picture {
    const BLOCK: f32 = LENGTH / 4.0;
    unfolded(HEIGHT + THICKNESS, |point| {
        let ice = ices[usize::from(point.is_in_first_bay())];
        let course = 2.0 * point.up / HEIGHT;
        let in_block = (point.along / BLOCK + 0.5 * course.floor()).fract();
        let from_the_lamp = (point.in_bay() / BLOCK - 1.0).hypot((point.up - 0.35) / 0.8);
        let glow = 0.95 - 0.55 * from_the_lamp + 0.25 * (point.noise(16, 0.15) - 0.5);
        let snow_line = HEIGHT - 0.14 * Point { up: 0.0, ..point }.noise(12, 1.0);
        Some(match point.up {
            up if up > snow_line => snow.at(0.45 + 0.5 * point.noise(8, 0.3)),
            _ if in_block < 0.05 || course.fract() < 0.1 => ice.at(glow - 0.35),
            _ => ice.at(glow),
        })
    })
}
