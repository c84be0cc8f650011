//! The pattern of ordered dithering. It is fixed to the frame, and a pixel depends on no other, so it cannot crawl.

use std::array;

use super::Block;
use crate::raster::TILE;
use crate::raster::rasterizer::Band;

/// Bayer's thresholds, out of 16.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// The pattern repeats after this many pixels, even with the widest block.
pub const PERIOD: usize = BAYER.len() * TILE;
/// A palette mixes its colours in so many parts.
pub const PARTS: usize = 8;
/// A mark lies in the byte above a pixel's colour. Whatever paints over the pixel clears it.
pub const MARK_SHIFT: u32 = 24;

/// The rows of the pattern for one size of block, with a value in place of each threshold.
pub struct Pattern<T> {
    rows: [[T; PERIOD]; BAYER.len()],
    down: usize,
}

impl<T: Copy> Pattern<T> {
    pub fn new(block: Block, value_of: impl Fn(u8) -> T) -> Self {
        let row = |thresholds: [u8; 4]| {
            let values = thresholds.map(&value_of);
            array::from_fn(|x| values[(x >> block.across.ilog2()) % values.len()])
        };
        Self { rows: BAYER.map(row), down: block.down }
    }

    pub fn row(&self, y: usize) -> &[T; PERIOD] {
        &self.rows[y / self.down % BAYER.len()]
    }
}

/// Marks each pixel with the part of a mix that it is to show, from 1 to [`PARTS`].
#[inline(always)]
pub fn mark(block: Block, band: &mut Band<'_>) {
    let marks = Pattern::new(block, |threshold| (1 + u32::from(threshold) * PARTS as u32 / 16) << MARK_SHIFT);
    for (y, row) in band.numbered_rows() {
        for pixels in row.chunks_mut(PERIOD) {
            for (pixel, mark) in pixels.iter_mut().zip(marks.row(y)) {
                *pixel |= mark;
            }
        }
    }
}
