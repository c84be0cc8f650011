//! Fewer bits for each of red, green and blue, with dithering between the levels that are left.

use bytemuck::cast_slice_mut;

use super::pattern::{PERIOD, Pattern};
use super::{Block, in_byte_order};
use crate::math::Fixed;
use crate::raster::rasterizer::Band;

/// The pattern is at least this strong, out of 255, so that it shows at any depth of colour.
const LEAST_DITHER: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// From 1 to 8.
    pub bits: u32,
    /// From 0 to 1.
    pub dithering: Fixed,
    pub block: Block,
}

impl Levels {
    pub fn changes_nothing(&self) -> bool {
        self.bits == u8::BITS && self.dithering == Fixed::ZERO
    }

    #[inline(always)]
    pub fn apply(&self, band: &mut Band<'_>) {
        let top_level: u16 = (1 << self.bits) - 1;
        // In 256ths.
        let step = (255 << 8) / top_level;
        let strength = self.dithering * i32::from(255 / top_level).max(LEAST_DITHER);
        // The offsets' mean is 0. The byte that is no channel has none, and so stays 0.
        let offsets = Pattern::new(self.block, |threshold| {
            let offset = (strength * (2 * i32::from(threshold) - 15) / 32).round() as i16;
            in_byte_order([offset; 3], 0)
        });
        for (y, row) in band.numbered_rows() {
            for pixels in row.chunks_mut(PERIOD) {
                for (value, offset) in cast_slice_mut::<u32, u8>(pixels).iter_mut().zip(offsets.row(y).as_flattened()) {
                    let dithered = (i16::from(*value) + offset).clamp(0, 255) as u16;
                    let level = (dithered * top_level + 127) / 255;
                    *value = ((level * step + 128) >> 8) as u8;
                }
            }
        }
    }
}
