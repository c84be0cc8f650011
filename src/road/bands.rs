//! Short bands across the road and the ground, which are what makes them rush.
//!
//! A theme's two looks differ as its painter would shade that surface: snow toward blue, sand toward brown. A band
//! goes further along that same line, so it needs no colours of its own.
//!
//! ```text
//!   stripes   │     first     │    second     │     first     │
//!   bands     │ light │ dark  │ light │ dark  │ light │ dark  │      along the road ►
//! ```

use super::{Constants, Row};
use crate::math::{Fixed, fx};
use crate::raster::Rgb;

/// A light and a dark band take 6 m. A pattern seems to run backward once it moves half its period in a frame, and
/// this one does not below 320 km/h, even at 30 frames a second.
const PERIODS_PER_METRE: Fixed = Fixed::ratio(1, 6);
/// A band is lighter or darker by this share of the difference between the two looks.
const GAIN: Fixed = fx!(0.8);
/// No more of that difference counts than this many levels, since a pair may be two quite different colours.
const WIDEST_DIFFERENCE: i32 = 14;

/// The band that one row lies on: how many 256ths of the difference between two looks it goes toward the first.
#[derive(Clone, Copy)]
pub struct CrossBand(i32);

impl CrossBand {
    /// `along` is the row's own distance along the road.
    #[inline]
    pub fn of(row: &Row, along: Fixed, constants: &Constants) -> Self {
        let darkness = row.pattern(along, PERIODS_PER_METRE).coverage(Fixed::HALF);
        let lightness = Fixed::ONE - darkness * 2;
        Self((lightness * GAIN * constants.cross_bands * 256).round())
    }

    /// `colour`, which lies between these two looks, as it is on this band.
    #[inline]
    pub fn shade(self, colour: Rgb, looks: [Rgb; 2]) -> Rgb {
        let [first, second] = looks.map(Rgb::channels);
        let plain = colour.channels();
        Rgb::from_channels(std::array::from_fn(|channel| {
            let difference = i32::from(first[channel]) - i32::from(second[channel]);
            let change = difference.clamp(-WIDEST_DIFFERENCE, WIDEST_DIFFERENCE) * self.0 / 256;
            (i32::from(plain[channel]) + change).clamp(0, 255) as u8
        }))
    }
}
