//! The turntable under a car in the garage. It glows in the car's paint.

use std::ops::Range;

use super::exhibit::Exhibit;
use super::hall::{DARK, ProjectedPoint};
use crate::math::{Angle, Fixed, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::oval::{half_chord, pixels_around};

/// In metres.
pub const RADIUS: Fixed = fx!(2.65);
const HEIGHT: Fixed = fx!(0.16);
const CASING: Rgb = Rgb::new(0x2C_2A4C);
const SHADED_CASING: Rgb = Rgb::new(0x1C_1A34);
const BRIGHT_EDGE: Rgb = Rgb::new(0x98_9CC0);
/// The polished top brightens in rings, from the rim to the middle.
const TOP_AT_RIM: Rgb = Rgb::new(0x4A_4A72);
const TOP_AT_MIDDLE: Rgb = Rgb::new(0x68_6A94);
const TOP_RINGS: i32 = 4;
const LAMPS: i32 = 24;
/// The lamps lie between these shares of the radius, and each takes this share of the way to the next.
const LAMP_INNER: Fixed = fx!(0.925);
const LAMP_OUTER: Fixed = fx!(0.97);
const LAMP_LENGTH: Fixed = fx!(0.4);

/// The columns of row `y` that reflect, on the turntable whose top has this `middle`.
pub fn mirror_columns(middle: &ProjectedPoint, y: i32) -> Range<i32> {
    let metres_nearer = (Fixed::int(y) + Fixed::HALF - middle.pixel.y) / (middle.scale * middle.squash);
    pixels_around(middle.pixel.x, half_chord(RADIUS * fx!(0.93), metres_nearer) * middle.scale)
}

pub fn draw(list: &mut DrawList, exhibit: &Exhibit<'_>) {
    let top = exhibit.foot;
    let glow = Rgb::from(exhibit.tones[3]);
    let lit = |colour: Rgb| Paint::Solid(DARK.mix(colour, exhibit.light));

    for reach in [fx!(1.26), fx!(1.16), fx!(1.07)] {
        top.lowered(HEIGHT).draw_disc(list, RADIUS * reach, Paint::glass(glow, exhibit.light * fx!(0.1)));
    }
    // The drum is a pile of discs, from the floor up, of which only the near rims show.
    for (layer, colour) in (0..).zip([DARK, glow, SHADED_CASING, CASING, BRIGHT_EDGE]) {
        top.lowered(HEIGHT * (4 - layer) / 4).draw_disc(list, RADIUS, lit(colour));
    }
    top.draw_disc(list, RADIUS * fx!(0.985), lit(CASING));
    for ring in 0..TOP_RINGS {
        let colour = TOP_AT_RIM.mix(TOP_AT_MIDDLE, Fixed::int(ring) / (TOP_RINGS - 1));
        top.draw_disc(list, RADIUS * (fx!(0.91) - fx!(0.11) * ring), lit(colour));
    }

    for lamp in 0..LAMPS {
        let start = (exhibit.yaw + Angle::from_turns(Fixed::int(lamp) / LAMPS)).direction();
        let end = (exhibit.yaw + Angle::from_turns((Fixed::int(lamp) + LAMP_LENGTH) / LAMPS)).direction();
        let (inner, outer) = (RADIUS * LAMP_INNER, RADIUS * LAMP_OUTER);
        let corners = [start * inner, start * outer, end * outer, end * inner].map(|metres| top.offset(metres));
        // They take the paint's two brightest tones in turn.
        list.polygon(&corners, lit(exhibit.tones[4 + lamp as usize % 2].into()));
    }
}
