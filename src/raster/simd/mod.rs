//! The tile compositor: sprites are composed front to back, so that hidden pixels cost nothing.
//!
//! A band is cut into tiles of 32 by 32 pixels. For each, the sprites that touch it are gathered in a scratch
//! [`Tile`], nearest first, skipping the rows that are already covered. Shadows darken what is still open, and
//! the rows that were touched go over the spans. This file is the part that every instruction set shares; `avx2`
//! and `ssse3` supply the inner loops.

pub mod avx2;
mod entry;
pub mod ssse3;

use std::ops::Range;

use entry::Entry;

use super::rasterizer::Band;
use super::{Blit, Rect, Rgb, TILE, set_bits, span};

/// A row of a tile, a byte a pixel for each channel. Pixels that no sprite covers are 0 in all four.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row {
    /// Red, green and blue.
    channels: [[u8; TILE]; 3],
    /// 0xFF where a sprite is.
    cover: [u8; TILE],
}

/// The scratch tile: 4 KiB, which stays in the first-level cache. It is blank between tiles.
#[derive(Default)]
struct Tile {
    rows: [Row; TILE],
    /// For each row, a bit for each pixel that a sprite covers.
    covered: [u32; TILE],
}

/// The inner loops of one instruction set. They are closures because a closure, unlike a trait's method, may be
/// safe code that needs the instruction set of the function that makes it.
struct Kernels<OpenRows, Compose, Darken, Resolve> {
    /// Given the coverage masks and a mask of columns: a bit for each row with an uncovered pixel among them.
    open_rows: OpenRows,
    /// Adds an entry's texels to the pixels of the tile that are not covered yet.
    compose: Compose,
    /// Multiplies the pixels that a mask picks by a filter.
    darken: Darken,
    /// Puts the covered pixels of a row over the frame's.
    resolve: Resolve,
}

/// What touches one tile of the band.
#[derive(Default)]
struct Column {
    /// Back to front.
    sprites: Vec<u32>,
    /// For each row, a bit for each pixel that a shadow falls on.
    shadows: [u32; TILE],
    /// A bit for each row that has any.
    shadowed_rows: u32,
}

/// Memory that is reused from band to band.
#[derive(Default)]
pub struct Compositor {
    tile: Box<Tile>,
    columns: Vec<Column>,
}

impl<OpenRows, Compose, Darken, Resolve> Kernels<OpenRows, Compose, Darken, Resolve>
where
    OpenRows: Fn(&[u32; TILE], u32) -> u32,
    Compose: Fn(&mut Tile, &Entry<'_>),
    Darken: Fn(&mut [u32; TILE], u32, Rgb),
    Resolve: Fn(&mut [u32; TILE], &Row),
{
    /// Always inlined, like all that it calls, so that it is compiled for the caller's instruction set.
    #[inline(always)]
    fn draw(&self, mut band: Band<'_>, Compositor { tile, columns }: &mut Compositor) {
        columns.resize_with(band.width.div_ceil(TILE), Column::default);
        for plane in band.list.planes() {
            let content = &plane.bands[band.index];
            span::paint(&content.spans, band.pixels, band.width, band.top);
            if content.sprites.is_empty() && content.shadows.is_empty() {
                continue;
            }
            for &index in &content.sprites {
                let Rect { left, right, .. } = plane.sprites()[index as usize].rect;
                let touched = &mut columns[left as usize / TILE..=(right as usize - 1) / TILE];
                touched.iter_mut().for_each(|column| column.sprites.push(index));
            }
            for run in &content.shadows {
                let (y, Range { start, end }) = (usize::from(run.y) % TILE, run.columns());
                for (place, column) in columns.iter_mut().enumerate().take(end.div_ceil(TILE)).skip(start / TILE) {
                    let within = |x: usize| x.saturating_sub(place * TILE).min(TILE) as u32;
                    column.shadows[y] |= bit_range(within(start), within(end));
                    column.shadowed_rows |= 1 << y;
                }
            }
            for (left, column) in (0..).step_by(TILE).zip(columns.iter_mut()) {
                let painted = self.gather(tile, [left as i32, band.top as i32], plane.sprites(), &column.sprites);
                self.put(tile, painted, column, plane.shade(), &mut band, left);
            }
        }
    }

    /// Composes what can be seen of each sprite, nearest first. Returns a bit for each row that it touched.
    #[inline(always)]
    fn gather(&self, tile: &mut Tile, corner: [i32; 2], sprites: &[Blit], indices: &[u32]) -> u32 {
        let mut touched = 0;
        for &index in indices.iter().rev() {
            let open_rows = |columns: u32| (self.open_rows)(&tile.covered, columns);
            if let Some(entry) = Entry::new(&sprites[index as usize], corner, open_rows) {
                (self.compose)(tile, &entry);
                touched |= entry.rows;
                if touched == u32::MAX && (self.open_rows)(&tile.covered, u32::MAX) == 0 {
                    break;
                }
            }
        }
        touched
    }

    /// Puts the column's shadows and the tile's `painted` rows onto the band, and leaves both blank.
    #[inline(always)]
    fn put(&self, tile: &mut Tile, painted: u32, column: &mut Column, shade: Rgb, band: &mut Band<'_>, left: usize) {
        let visible = TILE.min(band.width - left);
        for y in set_bits(std::mem::take(&mut column.shadowed_rows)) {
            let mask = std::mem::take(&mut column.shadows[y]) & !tile.covered[y];
            if mask != 0 {
                let pixels = &mut band.pixels[y * band.width + left..][..visible];
                as_whole_row(pixels, |pixels| (self.darken)(pixels, mask, shade));
            }
        }
        for y in set_bits(painted) {
            let pixels = &mut band.pixels[y * band.width + left..][..visible];
            as_whole_row(pixels, |pixels| (self.resolve)(pixels, &tile.rows[y]));
            tile.rows[y] = Row::default();
            tile.covered[y] = 0;
        }
        column.sprites.clear();
    }
}

/// The bits from `first` up to `end`, both at most 32.
#[inline(always)]
fn bit_range(first: u32, end: u32) -> u32 {
    (((1u64 << end) - 1) & !((1u64 << first) - 1)) as u32
}

/// Lets a kernel that works on 32 pixels change a row that the frame's right edge may have cut short.
#[inline(always)]
fn as_whole_row(pixels: &mut [u32], kernel: impl Fn(&mut [u32; TILE])) {
    if let Some(whole) = pixels.first_chunk_mut() {
        kernel(whole);
    } else {
        let mut whole = [0; TILE];
        whole[..pixels.len()].copy_from_slice(pixels);
        kernel(&mut whole);
        pixels.copy_from_slice(&whole[..pixels.len()]);
    }
}
