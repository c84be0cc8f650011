//! Saturation and contrast. Each channel is multiplied by the saturation, and raised by an amount that depends on the
//! pixel's grey.

use bytemuck::{cast_slice, cast_slice_mut};

use super::colour_space::luma;
use crate::math::Fixed;
use crate::raster::Rgb;

/// Factors are in 32nds, so that every sum fits in 16 bits, of which a vector holds the most.
const SHIFT: u32 = 5;
const ONE: i16 = 1 << SHIFT;
const MIDDLE_GREY: i16 = 128;
/// In pixels.
const BATCH: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    saturation: i16,
    contrast: i16,
}

impl Grade {
    /// Each factor is from 0 to 2.
    pub fn new(saturation: Fixed, contrast: Fixed) -> Self {
        let in_32nds = |factor: Fixed| (factor * i32::from(ONE)).round() as i16;
        Self { saturation: in_32nds(saturation), contrast: in_32nds(contrast) }
    }

    pub fn changes_nothing(self) -> bool {
        self == Self { saturation: ONE, contrast: ONE }
    }

    pub fn of(self, colour: Rgb) -> Rgb {
        let raise = self.raise_of(colour.packed());
        Rgb::from_channels(colour.channels().map(|value| self.channel(value.into(), raise) as u8))
    }

    /// Makes each pixel what [`of`](Self::of) would, in three loops that each keep to one width of number.
    #[inline(always)]
    pub fn apply(self, pixels: &mut [u32]) {
        let mut raises = [0; BATCH];
        for batch in pixels.chunks_mut(BATCH) {
            for (twice, &pixel) in raises.iter_mut().zip(&*batch) {
                let raise = u32::from(self.raise_of(pixel) as u16);
                *twice = raise << 16 | raise;
            }
            for (half, &raise) in cast_slice_mut::<u32, u16>(batch).iter_mut().zip(cast_slice::<u32, i16>(&raises)) {
                *half = self.channel(*half >> 8, raise) << 8 | self.channel(*half & 0xFF, raise);
            }
            // The byte that is no channel has been raised too.
            for pixel in batch {
                *pixel = Rgb::new(*pixel).packed();
            }
        }
    }

    /// In 32nds of a level.
    #[inline(always)]
    fn raise_of(self, pixel: u32) -> i16 {
        let of_black = i32::from(MIDDLE_GREY * (ONE - self.contrast));
        (of_black + luma(pixel) * i32::from(self.contrast - self.saturation)) as i16
    }

    #[inline(always)]
    fn channel(self, value: u16, raise: i16) -> u16 {
        ((value as i16 * self.saturation + raise) >> SHIFT).clamp(0, 0xFF) as u16
    }
}
