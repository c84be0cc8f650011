//! Saturation and contrast.

use super::colour_space::luma;
use crate::math::Fixed;
use crate::raster::Rgb;

/// Factors are in 64ths, so that every product fits in 16 bits, of which a vector holds the most.
const SHIFT: u32 = 6;
const ONE: i16 = 1 << SHIFT;
const MIDDLE_GREY: i16 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    saturation: i16,
    contrast: i16,
}

impl Grade {
    /// Each factor is from 0 to 2.
    pub fn new(saturation: Fixed, contrast: Fixed) -> Self {
        let in_64ths = |factor: Fixed| (factor * i32::from(ONE)).round() as i16;
        Self { saturation: in_64ths(saturation), contrast: in_64ths(contrast) }
    }

    pub fn changes_nothing(self) -> bool {
        self == Self { saturation: ONE, contrast: ONE }
    }

    #[inline(always)]
    pub fn of(self, colour: Rgb) -> Rgb {
        let packed = colour.packed();
        let channels = [(packed >> 16) as u8, (packed >> 8) as u8, packed as u8];
        let grey = i16::from(luma(channels));
        let new_grey = MIDDLE_GREY + (((grey - MIDDLE_GREY) * self.contrast) >> SHIFT);
        let graded = |value: u8| {
            let from_grey = ((i16::from(value) - grey) * self.saturation) >> SHIFT;
            (new_grey + from_grey).clamp(0, 255) as u32
        };
        Rgb::new(graded(channels[0]) << 16 | graded(channels[1]) << 8 | graded(channels[2]))
    }

    pub fn apply(self, pixels: &mut [u32]) {
        for pixel in pixels {
            *pixel = self.of(Rgb::new(*pixel)).packed();
        }
    }
}
