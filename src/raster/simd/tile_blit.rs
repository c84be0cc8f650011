//! One blit as one tile sees it: which rows are worth visiting, and the byte shuffle that scales them.
//!
//! Scaling is the same for every row, so it is worked out once. A row is then a load and a shuffle for each half
//! of the tile.
//!
//! ```text
//!   candidates  a b c d e f …     the texels from the first that this half shows
//!   shuffle     - - 0 0 1 1 2 …   a sprite at twice its size, which starts at the third pixel
//!   pixels      . . a a b b c …
//! ```

use std::ops::Range;

use bytemuck::cast_ref;

use super::tile::{Corner, bit_range, hull};
use super::{Ahead, Tile, TileRow};
use crate::raster::cache::prefetch_line;
use crate::raster::window::window;
use crate::raster::{Blit, CACHE_LINE, Palette, TILE};

/// A byte shuffle picks from this many bytes, and fills as many: half a row of a tile.
pub const SHUFFLE_BYTES: usize = TILE / 2;
/// Added to an index, this sets its top bit if it is [`SHUFFLE_BYTES`] or more.
#[cfg(target_arch = "x86_64")]
pub const TO_TOP_BIT: i8 = 0x70;
/// A shuffle gives 0 for this, and for this less 16.
const OUTSIDE: u8 = 0xFF;
/// Further down than any frame goes, and small enough to add to.
const FAR_BELOW: u32 = 1 << 20;

/// In rows. To find the clear ones of so low a blit would cost more than to compose them.
pub const TALLEST_UNTRIMMED: i32 = 20;

/// The texels of one source row that a half of the tile may show, as two vectors of 16.
pub type Candidates = [[u8; SHUFFLE_BYTES]; 2];

pub struct TileBlit<'a> {
    /// The rows of the tile in which the blit may show.
    pub rows: Range<usize>,
    /// For each pixel, its texel's index among the candidates of its half: 0 to 31, or [`OUTSIDE`].
    pub shuffle: [u8; TILE],
    /// Whether the blit is shrunk, so that a half may need the second 16 of its candidates.
    pub shrunk: bool,
    pub palette: &'a Palette,
    /// For each half, the texels from its first candidate on. They are of one length, so one check serves both.
    texels: [&'a [u8]; 2],
    stride: u32,
    /// The source row under the first of `rows`, and its step, in 16.16.
    first_row: u32,
    row_step: u32,
}

impl<'a> TileBlit<'a> {
    /// `None` if the blit is clear wherever it is not hidden. The masks have a bit for each row that it may show in, and
    /// for each column that it covers.
    #[inline(always)]
    pub fn new(blit: &'a Blit, corner: Corner, unhidden_rows: u32, covered_columns: u32) -> Option<Self> {
        let first = covered_columns.trailing_zeros();
        let end = u32::BITS - covered_columns.leading_zeros();
        let columns = Columns::new(blit, corner, first..end);
        let rows = if blit.rect.height() <= TALLEST_UNTRIMMED {
            hull(unhidden_rows)?
        } else {
            hull(unhidden_rows & opaque_rows(blit, corner, &columns))?
        };

        let first_candidates = columns.first_candidates();
        let shuffle = columns.shuffle(first_candidates);
        let right_texels = &blit.bitmap.padded_texels[first_candidates[1] as usize..];
        let left_texels = &blit.bitmap.padded_texels[first_candidates[0] as usize..][..right_texels.len()];
        let row_step = blit.step[1];
        let rows_above = (corner.top + rows.start as i32 - blit.rect.top) as u32;
        Some(Self {
            shuffle,
            shrunk: columns.step > 1 << 16,
            palette: &blit.palette,
            texels: [left_texels, right_texels],
            stride: blit.bitmap.width() as u32,
            first_row: blit.start[1] + rows_above * row_step,
            row_step,
            rows,
        })
    }

    /// Has `compose` add the candidates of the two halves to each row, and return the row's coverage mask.
    #[inline(always)]
    pub fn each_row(
        &self,
        tile: &mut Tile,
        ahead: &mut Ahead,
        compose: impl Fn(&mut TileRow, [&Candidates; 2]) -> u32,
    ) {
        let [left, right] = self.texels;
        // Saying again that they are of one length lets the compiler drop a check from the loop.
        let left = &left[..right.len()];
        let mut source_row = self.first_row;
        let to_the_band_below = ((self.row_step as usize * TILE) >> 16) * self.stride as usize;
        let candidates = |texels: &'a [u8], start| cast_ref::<[u8; size_of::<Candidates>()], _>(window(texels, start));
        let mut ahead_copy = *ahead;
        for (row, covered) in tile.rows[self.rows.clone()].iter_mut().zip(&mut tile.covered[self.rows.clone()]) {
            let start = ((source_row >> 16) * self.stride) as usize;
            *covered = compose(row, [candidates(left, start), candidates(right, start)]);
            source_row += self.row_step;
            // For the tiles to the right, and the one below.
            prefetch_line(left.as_ptr().addr() + start + CACHE_LINE);
            prefetch_line(left.as_ptr().addr() + start + to_the_band_below);
            ahead_copy.fetch();
        }
        *ahead = ahead_copy;
    }
}

/// Asks for the first of what the band that starts at row `top` reads of a blit. Of a small one, that is all.
#[inline(always)]
pub fn prefetch_start(blit: &Blit, top: i32) {
    const LINES: usize = 4;
    let rows_above = (top - blit.rect.top).max(0) as u32;
    let row = (blit.start[1] + rows_above * blit.step[1]) as usize >> 16;
    let column = blit.start[0] as usize >> 16;
    let first = blit.bitmap.padded_texels.as_ptr().addr() + row * blit.bitmap.width() + column;
    for line in 0..LINES {
        prefetch_line(first + line * CACHE_LINE);
    }
    if blit.rect.height() > TALLEST_UNTRIMMED {
        blit.bitmap.prefetch_opaque_rows(column);
    }
}

/// How the columns of a tile fall on those of a bitmap.
struct Columns {
    /// The columns of the tile that the blit covers.
    shown: Range<u32>,
    /// The source column under the tile's first, in 16.16. It wraps round if the blit starts further right.
    start: u32,
    step: u32,
}

impl Columns {
    #[inline(always)]
    fn new(blit: &Blit, corner: Corner, shown: Range<u32>) -> Self {
        let step = blit.step[0];
        let columns_before = (corner.left - blit.rect.left) as u32;
        Self { shown, start: blit.start[0].wrapping_add(columns_before.wrapping_mul(step)), step }
    }

    /// The bitmap's column under the tile's column `x`.
    #[inline(always)]
    fn source(&self, x: u32) -> u32 {
        self.start.wrapping_add(x.wrapping_mul(self.step)) >> 16
    }

    /// For each half of the tile, the first of the bitmap's columns that it shows.
    #[inline(always)]
    fn first_candidates(&self) -> [u32; 2] {
        let middle = (SHUFFLE_BYTES as u32).max(self.shown.start).min(self.shown.end - 1);
        [self.source(self.shown.start), self.source(middle)]
    }

    /// It has no branch and compares bytes, so that the compiler can work out the whole row at once.
    #[inline(always)]
    fn shuffle(&self, [left_first, right_first]: [u32; 2]) -> [u8; TILE] {
        let Range { start, end } = self.shown;
        let mut shuffle = [0; TILE];
        for (x, index) in (0..TILE as u32).zip(&mut shuffle) {
            let first_candidate = if x < SHUFFLE_BYTES as u32 { left_first } else { right_first };
            let is_shown = (x as u8).wrapping_sub(start as u8) < (end - start) as u8;
            let outside = if is_shown { 0 } else { OUTSIDE };
            *index = self.source(x).wrapping_sub(first_candidate) as u8 | outside;
        }
        shuffle
    }
}

/// A bit for each row of the tile in which the blit may have an opaque texel.
#[inline(always)]
fn opaque_rows(blit: &Blit, corner: Corner, columns: &Columns) -> u32 {
    let first = columns.source(columns.shown.start) as usize;
    let last = columns.source(columns.shown.end - 1) as usize;
    let opaque = blit.bitmap.opaque_rows(first, last);
    blit.bitmap.prefetch_opaque_rows(last + TILE / 2);
    bit_range(first_row_showing(blit, corner, opaque.first), first_row_showing(blit, corner, opaque.end))
}

/// The first row of the tile that shows `source_row` or one below it.
#[inline(always)]
fn first_row_showing(blit: &Blit, corner: Corner, source_row: u16) -> u32 {
    let below_start = (u32::from(source_row) << 16).saturating_sub(blit.start[1]);
    let rows_down = below_start.div_ceil(blit.step[1].max(1)).min(FAR_BELOW);
    within_tile(blit.rect.top - corner.top + rows_down as i32)
}

#[inline(always)]
fn within_tile(pixel: i32) -> u32 {
    pixel.clamp(0, TILE as i32) as u32
}
