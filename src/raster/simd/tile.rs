//! The scratch tile in which sprites are composed, and the pixels of the frame that it goes onto.

use std::ops::Range;

use crate::raster::TILE;
use crate::raster::rasterizer::Band;
use crate::raster::window::window_mut;

/// A row of a tile, a byte a pixel for each channel. Pixels that no sprite covers are 0 in all four.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct TileRow {
    /// Red, green and blue.
    pub channels: [[u8; TILE]; 3],
    /// 0xFF where a sprite is.
    pub cover: [u8; TILE],
}

/// The scratch tile: 4 KiB, which stays in the first-level cache. It is blank between tiles.
#[derive(Default)]
pub struct Tile {
    pub rows: [TileRow; TILE],
    /// For each row, a bit for each pixel that a sprite covers.
    pub covered: [u32; TILE],
}

/// The top left pixel of a tile, in the frame.
#[derive(Clone, Copy)]
pub struct Corner {
    pub left: i32,
    pub top: i32,
}

/// The pixels of the frame under a tile.
pub struct Target<'a> {
    /// From the tile's corner on.
    pixels: &'a mut [u32],
    /// The distance between rows.
    stride: usize,
}

impl Target<'_> {
    #[inline(always)]
    pub fn row(&mut self, y: usize) -> &mut [u32; TILE] {
        window_mut(self.pixels, y * self.stride)
    }
}

/// Calls `draw` with the band's pixels from column `left` on. Where the frame's right edge cuts the tile short, it
/// gets a copy that is a whole tile wide.
#[inline(always)]
pub fn as_whole_tile(band: &mut Band<'_>, left: usize, mut draw: impl FnMut(Target<'_>)) {
    let visible = band.width - left;
    if visible >= TILE {
        return draw(Target { pixels: &mut band.pixels[left..], stride: band.width });
    }
    let mut copy = [[0; TILE]; TILE];
    for (copy, row) in copy.iter_mut().zip(band.pixels.chunks(band.width)) {
        copy[..visible].copy_from_slice(&row[left..]);
    }
    draw(Target { pixels: copy.as_flattened_mut(), stride: TILE });
    for (copy, row) in copy.iter().zip(band.pixels.chunks_mut(band.width)) {
        row[left..].copy_from_slice(&copy[..visible]);
    }
}

/// The bits from `first` up to `end`, both at most 32.
#[inline(always)]
pub fn bit_range(first: u32, end: u32) -> u32 {
    let below_end = (1u64 << end) - 1;
    let below_first = (1u64 << first) - 1;
    (below_end & !below_first) as u32
}

/// From the lowest set bit to the highest, if there is any.
#[inline(always)]
pub fn hull(bits: u32) -> Option<Range<usize>> {
    (bits != 0).then(|| bits.trailing_zeros() as usize..(u32::BITS - bits.leading_zeros()) as usize)
}
