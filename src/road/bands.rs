//! Short bands across the road and the ground, which are what makes them rush.
//!
//! A theme's two looks differ as its painter would shade that surface: snow toward blue, sand toward brown. A band
//! goes further along that same line, so it needs no colours of its own.
//!
//! ```text
//!   stripes   │     first     │    second     │     first     │
//!   bands     │ light │ dark  │ light │ dark  │ light │ dark  │      along the road ►
//!   unevenness│  │    │    │  │ │     │   │   │     │ │  │    │
//! ```

use super::{Constants, Row};
use crate::math::{Fixed, Random, fx};
use crate::raster::Rgb;

/// A light and a dark band take 6 m. A pattern seems to run backward once it moves half its period in a frame, and
/// this one does not below 320 km/h, even at 30 frames a second.
const PERIODS_PER_METRE: Fixed = Fixed::ratio(1, 6);
/// A band is lighter or darker by this many times the difference between the two looks.
const GAIN: Fixed = fx!(1.45);
/// Each band is split at random into a lighter and a darker part, which differ from it by up to this share of that.
const UNEVENNESS: Fixed = fx!(0.42);
/// Those parts fade away between these metres of road in a row, before they are too thin to be drawn steadily.
const UNEVEN_UP_TO: Fixed = fx!(0.25);
const EVEN_FROM: Fixed = fx!(0.75);
/// No more of that difference counts than this many levels, since a pair may be two quite different colours.
const WIDEST_DIFFERENCE: i16 = 11;
/// In 256ths: past what the constants can ask for, and small enough to multiply that by.
const STRONGEST: i32 = 2048;

/// The band that one row lies on: how many 256ths of the difference between two looks it goes toward the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CrossBand(i16);

impl CrossBand {
    /// `along` is the row's own distance along the road.
    #[inline]
    pub fn of(row: &Row, along: Fixed, constants: &Constants) -> Self {
        let darkness = row.pattern(along, PERIODS_PER_METRE).coverage(Fixed::HALF);
        let lightness = Fixed::ONE - darkness * 2 + unevenness(row, along);
        Self((lightness * GAIN * constants.cross_bands * 256).round().clamp(-STRONGEST, STRONGEST) as i16)
    }

    /// For each of four surfaces, the colour that is `second_look` 256ths of the way between its two looks, as it is on
    /// this band. Their channels are worked out side by side, at little more than the cost of one.
    #[inline(never)]
    pub fn shade(self, firsts: &[Rgb; 4], seconds: &[Rgb; 4], second_look: u32) -> [Rgb; 4] {
        let bytes = |colours: &[Rgb; 4]| bytemuck::cast::<_, [u8; 16]>(colours.map(Rgb::packed));
        let second_look = second_look as u16;
        let mut shaded = bytes(firsts);
        for (first, second) in shaded.iter_mut().zip(bytes(seconds)) {
            let plain = (u16::from(*first) * (256 - second_look) + u16::from(second) * second_look) >> 8;
            let difference = (i16::from(*first) - i16::from(second)).clamp(-WIDEST_DIFFERENCE, WIDEST_DIFFERENCE);
            let change = difference * self.0 / 256;
            *first = (plain as i16 + change).clamp(0, 255) as u8;
        }
        bytemuck::cast::<_, [u32; 4]>(shaded).map(Rgb::new)
    }
}

/// What a row's lightness gains from the part of its band that it lies on.
#[inline]
fn unevenness(row: &Row, along: Fixed) -> Fixed {
    if row.thickness >= EVEN_FROM {
        return Fixed::ZERO;
    }
    let bands = along * PERIODS_PER_METRE * 2;
    let mut random = Random::new(bands.floor() as u64);
    let split = random.between(fx!(0.2), fx!(0.8));
    let step = random.between(-UNEVENNESS, UNEVENNESS) * row.thickness.progress(EVEN_FROM, UNEVEN_UP_TO);
    if bands.fract() < split { step } else { -step }
}
