//! The mosaic, which makes pixels into larger blocks.

use crate::raster::TILE;
use crate::raster::rasterizer::Band;

/// The pixels of the frame that make one pixel of an old machine. Each side is a power of two, and divides a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub across: usize,
    pub down: usize,
}

impl Block {
    pub const PIXEL: Self = Self { across: 1, down: 1 };

    /// The largest that is no larger than these sides.
    pub fn near(sides: [u32; 2]) -> Self {
        let [across, down] = sides.map(|side| 1 << side.clamp(1, TILE as u32).ilog2());
        Self { across, down }
    }
}

/// Gives each block the colour of its middle.
#[inline(always)]
pub fn apply(block: Block, band: &mut Band<'_>) {
    let width = band.width;
    for rows in band.pixels.chunks_mut(width * block.down) {
        let middle = rows.len() / width / 2 * width;
        widen(&mut rows[middle..middle + width], block.across);
        for start in (0..rows.len()).step_by(width).filter(|&start| start != middle) {
            rows.copy_within(middle..middle + width, start);
        }
    }
}

#[inline(always)]
fn widen(row: &mut [u32], across: usize) {
    // Narrow blocks have loops of their own, which become vector code.
    let rest = match across {
        1 => return,
        2 => widen_whole_blocks::<2>(row),
        4 => widen_whole_blocks::<4>(row),
        _ => row,
    };
    for block in rest.chunks_mut(across) {
        block.fill(block[block.len() / 2]);
    }
}

/// Returns the pixels that are left over.
#[inline(always)]
fn widen_whole_blocks<const ACROSS: usize>(row: &mut [u32]) -> &mut [u32] {
    let (blocks, rest) = row.as_chunks_mut::<ACROSS>();
    for block in blocks {
        *block = [block[ACROSS / 2]; ACROSS];
    }
    rest
}
