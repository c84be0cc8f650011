//! One blit as one tile sees it: which rows are worth visiting, and the byte shuffle that scales them.
//!
//! Scaling is the same for every row, so it is worked out once. A row is then a load and a shuffle for each half
//! of the tile.

use std::ops::Range;

use super::{Ahead, Row, Tile, bit_range, hull};
use crate::raster::{Blit, Palette, TILE};

const HALF: usize = TILE / 2;
/// A shuffle gives 0 for this, and for this less 16.
const OUTSIDE: u8 = 0xFF;

/// The texels of one source row that a half of the tile may show, as two vectors of 16.
pub type Window = [[u8; HALF]; 2];

pub struct Entry<'a> {
    /// The rows of the tile in which the blit may show.
    pub rows: Range<usize>,
    /// For each pixel, its texel's place in the window of its half: 0 to 31, or [`OUTSIDE`].
    pub shuffle: [u8; TILE],
    /// Whether the blit is shrunk, so that a half may need texels from the second 16 of its window.
    pub shrunk: bool,
    pub palette: &'a Palette,
    /// For each half, the texels from its window's first column on. They are of one length, so one check serves both.
    texels: [&'a [u8]; 2],
    stride: u32,
    /// The source row under the first of `rows`, and its step, in 16.16.
    first_row: u32,
    row_step: u32,
}

impl<'a> Entry<'a> {
    /// `None` if the blit is clear or hidden all over the tile whose top left pixel is `corner`. `open_rows` says
    /// which rows have an uncovered pixel among a mask of columns.
    #[inline(always)]
    pub fn new(blit: &'a Blit, [left, top]: [i32; 2], open_rows: impl Fn(u32) -> u32) -> Option<Self> {
        let within = |pixel: i32| pixel.clamp(0, TILE as i32) as u32;
        let (first, end) = (within(blit.rect.left - left), within(blit.rect.right - left));
        let rows =
            bit_range(within(blit.rect.top - top), within(blit.rect.bottom - top)) & open_rows(bit_range(first, end));
        if rows == 0 {
            return None;
        }

        let [column_step, row_step] = blit.step;
        let left_column = blit.start[0].wrapping_add(((left - blit.rect.left) as u32).wrapping_mul(column_step));
        let column_at = |x: u32| left_column.wrapping_add(x.wrapping_mul(column_step)) >> 16;
        let opaque = blit.bitmap.opaque_rows(column_at(first) as usize, column_at(end - 1) as usize);
        let first_showing = |source_row: u16| {
            let below_start = (u32::from(source_row) << 16).saturating_sub(blit.start[1]);
            within(blit.rect.top - top + below_start.div_ceil(row_step.max(1)).min(1 << 20) as i32)
        };
        let rows = hull(rows & bit_range(first_showing(opaque.0), first_showing(opaque.1)))?;

        let windows = [column_at(first), column_at((HALF as u32).max(first).min(end - 1))];
        let mut shuffle = [0; TILE];
        for (x, place) in (0..TILE as u32).zip(&mut shuffle) {
            let window = if x < HALF as u32 { windows[0] } else { windows[1] };
            let outside = if (x as u8).wrapping_sub(first as u8) < (end - first) as u8 { 0 } else { OUTSIDE };
            *place = column_at(x).wrapping_sub(window) as u8 | outside;
        }
        let right = &blit.bitmap.padded_texels[windows[1] as usize..];
        Some(Self {
            shuffle,
            shrunk: column_step > 1 << 16,
            palette: &blit.palette,
            texels: [&blit.bitmap.padded_texels[windows[0] as usize..][..right.len()], right],
            stride: blit.bitmap.width() as u32,
            first_row: blit.start[1] + (top + rows.start as i32 - blit.rect.top) as u32 * row_step,
            row_step,
            rows,
        })
    }

    /// Has `compose` add the windows of the two halves to each row, and return the row's coverage mask.
    #[inline(always)]
    pub fn each_row(
        &self,
        tile: &mut Tile,
        fetch: impl Fn(&mut Ahead),
        compose: impl Fn(&mut Row, [&Window; 2]) -> u32,
    ) {
        let (mut source_row, [left, right]) = (self.first_row, self.texels);
        let (left, mut ahead) = (&left[..right.len()], tile.ahead);
        for (row, covered) in tile.rows[self.rows.clone()].iter_mut().zip(&mut tile.covered[self.rows.clone()]) {
            let start = ((source_row >> 16) * self.stride) as usize;
            let window = |texels: &'a [u8]| bytemuck::from_bytes(&texels[start..start + size_of::<Window>()]);
            *covered = compose(row, [window(left), window(right)]);
            source_row += self.row_step;
            fetch(&mut ahead);
        }
        tile.ahead = ahead;
    }
}
