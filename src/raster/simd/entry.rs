//! One blit as one tile sees it: which rows are worth visiting, and the byte shuffle that scales them.
//!
//! Scaling is the same for every row, so it is worked out once. A row is then a load and a shuffle for each half
//! of the tile.

use super::bit_range;
use crate::raster::sprite::PADDING;
use crate::raster::{Blit, Palette, TILE, set_bits};

const HALF: usize = TILE / 2;
/// A shuffle gives 0 for this, and for this less 16.
const OUTSIDE: u8 = 0xFF;

pub struct Entry<'a> {
    /// A bit for each row of the tile in which the blit may show.
    pub rows: u32,
    /// For each pixel, its texel's place in the window of its half: 0 to 31, or [`OUTSIDE`].
    pub shuffle: [u8; TILE],
    /// Whether the blit is shrunk, so that a half may need texels from the second 16 of its window.
    pub shrunk: bool,
    pub palette: &'a Palette,
    texels: &'a [u8],
    stride: usize,
    /// The first column of each half's window.
    window_columns: [usize; 2],
    /// The source row at the top of the tile and its step, in 16.16. Wraps round above the blit.
    top_row: u32,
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
        let rows = rows & bit_range(first_showing(opaque.0), first_showing(opaque.1));
        if rows == 0 {
            return None;
        }

        let windows = [column_at(first), column_at((HALF as u32).clamp(first, end - 1))];
        let mut shuffle = [0; TILE];
        for (x, place) in (0..TILE as u32).zip(&mut shuffle) {
            let window = if x < HALF as u32 { windows[0] } else { windows[1] };
            let outside = if (x as u8).wrapping_sub(first as u8) < (end - first) as u8 { 0 } else { OUTSIDE };
            *place = column_at(x).wrapping_sub(window) as u8 | outside;
        }
        Some(Self {
            rows,
            shuffle,
            shrunk: column_step > 1 << 16,
            palette: &blit.palette,
            texels: &blit.bitmap.padded_texels,
            stride: blit.bitmap.width(),
            window_columns: windows.map(|column| column as usize),
            top_row: blit.start[1].wrapping_add(((top - blit.rect.top) as u32).wrapping_mul(row_step)),
            row_step,
        })
    }

    /// Each row to visit, with the window of texels for each half, as two vectors of 16.
    #[inline(always)]
    pub fn windows(&self) -> impl Iterator<Item = (usize, [&'a [[u8; HALF]; 2]; 2])> + use<'a> {
        let Self { rows, texels, stride, window_columns: [left, right], top_row, row_step, .. } = *self;
        set_bits(rows).map(move |y| {
            let row = (top_row.wrapping_add((y as u32).wrapping_mul(row_step)) >> 16) as usize * stride;
            let window = |column: usize| -> &[[u8; HALF]; 2] {
                bytemuck::cast_ref(texels[row + column..].first_chunk::<PADDING>().expect("bitmaps are padded"))
            };
            (y, [window(left), window(right)])
        })
    }
}
