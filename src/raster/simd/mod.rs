//! The tile compositor: sprites are composed front to back, so that hidden pixels cost nothing.
//!
//! A band is cut into tiles of 32 by 32 pixels. For each, the sprites that touch it are gathered in a scratch
//! [`Tile`], nearest first, skipping the rows that are already covered. Shadows darken what is still open, and
//! the rows that were touched go over the spans. This file is the part that every instruction set shares; `avx2`
//! and `ssse3` supply the inner loops.

mod ahead;
pub mod avx2;
mod entry;
pub mod ssse3;

use std::ops::Range;

use ahead::Ahead;
use entry::{Entry, Window};

use super::plane::BinnedSprite;
use super::rasterizer::Band;
use super::{Plane, Rgb, Run, TILE, set_bits, span};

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
    ahead: Ahead,
}

/// The inner loops of one instruction set. They are closures because a closure, unlike a trait's method, may be
/// safe code that needs the instruction set of the function that makes it.
struct Kernels<OpenRows, Compose, Darken, Resolve, Replace, Fetch> {
    /// Given the coverage masks and a mask of columns: a bit for each row with an uncovered pixel among them.
    open_rows: OpenRows,
    /// Adds an entry's texels to the pixels of the tile that are not covered yet.
    compose: Compose,
    /// Multiplies the pixels that a mask picks by a filter.
    darken: Darken,
    /// Puts the covered pixels of a row over the frame's.
    resolve: Resolve,
    /// Does the same for a row that is covered all over, without reading the frame.
    replace: Replace,
    /// [`Ahead::fetch`].
    fetch: Fetch,
}

/// What touches one tile of the band.
#[derive(Default)]
struct Column {
    /// Back to front, each as its plane and its place in that.
    sprites: Vec<[u32; 2]>,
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

impl<OpenRows, Compose, Darken, Resolve, Replace, Fetch> Kernels<OpenRows, Compose, Darken, Resolve, Replace, Fetch>
where
    OpenRows: Fn(&[u32; TILE], u32) -> u32,
    Compose: Fn(&mut Tile, &Entry<'_>),
    Darken: Fn(&mut [u32; TILE], u32, Rgb),
    Resolve: Fn(&mut [u32; TILE], &Row),
    Replace: Fn(&mut [u32; TILE], &Row),
    Fetch: Fn(&mut Ahead),
{
    /// Always inlined, like all that it calls, so that it is compiled for the caller's instruction set.
    #[inline(always)]
    fn draw(&self, mut band: Band<'_>, Compositor { tile, columns }: &mut Compositor) {
        columns.resize_with(band.width.div_ceil(TILE), || Column {
            sprites: Vec::with_capacity(256),
            ..Column::default()
        });
        tile.ahead.turn_to(&band.ahead);
        let planes = band.planes;
        // A plane that has only sprites here joins the one behind, so that they can hide that one's sprites too.
        let index = band.index;
        let joins = |plane: &Plane| plane.bins[index].spans.is_empty() && plane.bins[index].shadows.is_empty();
        for group in planes.chunk_by(|_, plane| joins(plane)) {
            let content = &group[0].bins[band.index];
            span::paint(&content.spans, band.pixels, band.width, band.top);
            sort_shadows(&content.shadows, columns);
            sort_sprites(group, band.index, columns);
            for (left, column) in (0..).step_by(TILE).zip(columns.iter_mut()) {
                let painted = self.gather(tile, [left as i32, band.top as i32], group, &column.sprites);
                column.sprites.clear();
                if painted | column.shadowed_rows != 0 {
                    as_whole_tile(
                        &mut band,
                        left,
                        #[inline(always)]
                        |pixels, width| self.put(tile, painted, column, group[0].shade(), pixels, width),
                    );
                }
            }
        }
    }

    /// Composes what can be seen of each sprite, nearest first. Returns a bit for each row that it touched.
    #[inline(always)]
    fn gather(&self, tile: &mut Tile, corner: [i32; 2], planes: &[Plane], sprites: &[[u32; 2]]) -> u32 {
        let mut touched = 0;
        for &[plane, index] in sprites.iter().rev() {
            let open_rows = |columns: u32| (self.open_rows)(&tile.covered, columns);
            if let Some(entry) = Entry::new(&planes[plane as usize].sprites()[index as usize], corner, open_rows) {
                (self.compose)(tile, &entry);
                touched |= bit_range(entry.rows.start as u32, entry.rows.end as u32);
                if (self.open_rows)(&tile.covered, u32::MAX) == 0 {
                    break;
                }
            }
        }
        touched
    }

    /// Puts the column's shadows and the tile's `painted` rows onto `pixels`, and leaves both blank.
    #[inline(always)]
    fn put(&self, tile: &mut Tile, painted: u32, column: &mut Column, shade: Rgb, pixels: &mut [u32], width: usize) {
        for y in set_bits(std::mem::take(&mut column.shadowed_rows)) {
            let mask = std::mem::take(&mut column.shadows[y]) & !tile.covered[y];
            if mask != 0 {
                (self.darken)(tile_row(pixels, y * width), mask, shade);
            }
        }
        let (open, mut ahead) = ((self.open_rows)(&tile.covered, u32::MAX), tile.ahead);
        for y in set_bits(!open) {
            (self.replace)(tile_row(pixels, y * width), &tile.rows[y]);
            (self.fetch)(&mut ahead);
            tile.rows[y] = Row::default();
        }
        for y in set_bits(painted & open) {
            (self.resolve)(tile_row(pixels, y * width), &tile.rows[y]);
            (self.fetch)(&mut ahead);
            tile.rows[y] = Row::default();
        }
        (tile.covered, tile.ahead) = ([0; TILE], ahead);
    }
}

#[inline(always)]
fn tile_row(pixels: &mut [u32], start: usize) -> &mut [u32; TILE] {
    (&mut pixels[start..start + TILE]).try_into().expect("the slice is a tile wide")
}

#[inline(always)]
fn sort_sprites(planes: &[Plane], band: usize, columns: &mut [Column]) {
    for (number, plane) in (0..).zip(planes) {
        for BinnedSprite { index: sprite, tiles } in &plane.bins[band].sprites {
            for column in &mut columns[tiles.start.into()..tiles.end.into()] {
                column.sprites.push([number, *sprite]);
            }
        }
    }
}

#[inline(always)]
fn sort_shadows(shadows: &[Run], columns: &mut [Column]) {
    for run in shadows {
        let (y, first, last) = (usize::from(run.y) % TILE, usize::from(run.left), usize::from(run.right) - 1);
        let mut add = |column: usize, mask: u32| {
            columns[column].shadows[y] |= mask;
            columns[column].shadowed_rows |= 1 << y;
        };
        let mut mask = u32::MAX << (first % TILE);
        for column in first / TILE..last / TILE {
            add(column, std::mem::replace(&mut mask, u32::MAX));
        }
        add(last / TILE, mask & u32::MAX >> (TILE - 1 - last % TILE));
    }
}

/// The bits from `first` up to `end`, both at most 32.
#[inline(always)]
fn bit_range(first: u32, end: u32) -> u32 {
    (((1u64 << end) - 1) & !((1u64 << first) - 1)) as u32
}

/// From the lowest set bit to the highest, if there is any.
#[inline(always)]
fn hull(bits: u32) -> Option<Range<usize>> {
    (bits != 0).then(|| bits.trailing_zeros() as usize..(u32::BITS - bits.leading_zeros()) as usize)
}

/// Calls `draw` with the band's pixels from column `left` on, and the distance between their rows. Where the
/// frame's right edge cuts the tile short, it gets a copy that is a whole tile wide.
#[inline(always)]
fn as_whole_tile(band: &mut Band<'_>, left: usize, mut draw: impl FnMut(&mut [u32], usize)) {
    let visible = band.width - left;
    if visible >= TILE {
        return draw(&mut band.pixels[left..], band.width);
    }
    let mut copy = [[0; TILE]; TILE];
    for (copy, row) in copy.iter_mut().zip(band.pixels.chunks(band.width)) {
        copy[..visible].copy_from_slice(&row[left..]);
    }
    draw(copy.as_flattened_mut(), TILE);
    for (copy, row) in copy.iter().zip(band.pixels.chunks_mut(band.width)) {
        row[left..].copy_from_slice(&copy[..visible]);
    }
}
