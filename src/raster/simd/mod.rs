//! The tile compositor: sprites are composed front to back, so that hidden pixels cost nothing.
//!
//! A band is cut into tiles of 32 by 32 pixels. For each, the sprites that touch it are gathered in a scratch
//! [`Tile`], nearest first, skipping the rows that are already covered. Shadows darken what is still open, and
//! the rows that were touched go over the spans. This file is the part that the instruction sets share; `avx2`
//! and `v128` supply the inner loops. Only `avx512` goes its own way, as it can do without the scratch tile.

mod ahead;
#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
mod recolouring;
mod tile;
mod tile_blit;
pub mod v128;

use std::ops::Range;

use self::ahead::Ahead;
use self::recolouring::Recolouring;
use self::tile::{Corner, Target, Tile, TileRow, as_whole_tile, bit_range};
use self::tile_blit::{TileBlit, prefetch_start};
use super::plane::{Bin, ROOM_FOR_SPRITES};
use super::rasterizer::Band;
use super::span::{Glass, Group};
use super::{Plane, Rgb, Run, TILE, room, set_bits};

/// A mask of the columns of a tile.
const ALL_COLUMNS: u32 = u32::MAX;

/// The inner loops of one instruction set. They are closures because a closure, unlike a trait's method, may be
/// safe code that needs the instruction set of the function that makes it.
struct Kernels<PaintSpans, OpenRows, Compose, Darken, Resolve, Replace> {
    /// [`paint_spans`]. It is never inlined, so that its loop has the registers to itself.
    paint: PaintSpans,
    /// Given the coverage masks and a mask of columns: a bit for each row with an uncovered pixel among them.
    open_rows: OpenRows,
    /// Adds a blit's texels to the pixels of the tile that are not covered yet.
    compose: Compose,
    /// Multiplies the pixels that a mask picks by a filter.
    darken: Darken,
    /// Puts the covered pixels of a row over the frame's.
    resolve: Resolve,
    /// Does the same for a row that is covered all over, without reading the frame.
    replace: Replace,
}

/// What touches one tile of the band.
struct TileBin {
    /// Back to front.
    sprites: Vec<TileSprite>,
    /// For each row, a bit for each pixel that a shadow falls on.
    shadows: [u32; TILE],
    /// A bit for each row that has any.
    shadowed_rows: u32,
}

impl TileBin {
    fn new() -> Self {
        Self { sprites: Vec::with_capacity(ROOM_FOR_SPRITES), shadows: [0; TILE], shadowed_rows: 0 }
    }

    #[inline(always)]
    fn add_shadow(&mut self, y: usize, columns: u32) {
        self.shadows[y] |= columns;
        self.shadowed_rows |= 1 << y;
    }
}

/// A sprite of a group of planes, as one tile has it.
#[derive(Clone, Copy)]
struct TileSprite {
    plane: u32,
    sprite: u32,
    /// A bit for each row of the tile that it may touch, and for each column.
    rows: u32,
    columns: u32,
}

/// Memory that is reused from band to band.
#[derive(Default)]
pub struct Compositor {
    tile: Box<Tile>,
    /// From left to right.
    bins: Vec<TileBin>,
    /// What AVX-512 has in place of those two.
    #[cfg(target_arch = "x86_64")]
    slats: Vec<avx512::Slat>,
    ahead: Ahead,
}

impl<PaintSpans, OpenRows, Compose, Darken, Resolve, Replace>
    Kernels<PaintSpans, OpenRows, Compose, Darken, Resolve, Replace>
where
    PaintSpans: Fn(&mut Band<'_>, &Bin, &mut Ahead),
    OpenRows: Fn(&[u32; TILE], u32) -> u32,
    Compose: Fn(&mut Tile, &TileBlit<'_>, &mut Ahead),
    Darken: Fn(&mut [u32; TILE], u32, Rgb),
    Resolve: Fn(&mut [u32; TILE], &TileRow),
    Replace: Fn(&mut [u32; TILE], &TileRow),
{
    /// Always inlined, like all that it calls, so that it is compiled for the caller's instruction set.
    #[inline(always)]
    fn draw(&self, mut band: Band<'_>, compositor: &mut Compositor) {
        compositor.bins.resize_with(band.width.div_ceil(TILE), TileBin::new);
        compositor.ahead.turn_to(&band.ahead);
        for group in groups(band.planes, band.index) {
            self.draw_group(&mut band, group, compositor);
        }
    }

    /// Draws planes of which only the first has spans or shadows in this band.
    #[inline(always)]
    fn draw_group(&self, band: &mut Band<'_>, group: &[Plane], compositor: &mut Compositor) {
        let Compositor { tile, bins, ahead, .. } = compositor;
        let ground = &group[0].bins[band.index];
        // The sprites' texels arrive while the spans are painted.
        sort_sprites(group, band.index, bins);
        (self.paint)(band, ground, ahead);
        sort_shadows(&ground.shadows, bins);
        for (left, bin) in (0..).step_by(TILE).zip(bins.iter_mut()) {
            let corner = Corner { left: left as i32, top: band.top as i32 };
            let touched_rows = self.gather(tile, corner, group, &bin.sprites, ahead);
            bin.sprites.clear();
            if touched_rows | bin.shadowed_rows != 0 {
                as_whole_tile(
                    band,
                    left,
                    #[inline(always)]
                    |mut target| {
                        self.put_shadows(bin, tile, group[0].shade(), &mut target);
                        self.put_sprites(tile, touched_rows, &mut target, ahead);
                    },
                );
            }
        }
    }

    /// Composes what can be seen of each sprite, nearest first. Returns a bit for each row that it touched.
    #[inline(always)]
    fn gather(
        &self,
        tile: &mut Tile,
        corner: Corner,
        group: &[Plane],
        sprites: &[TileSprite],
        ahead: &mut Ahead,
    ) -> u32 {
        let mut touched_rows = 0;
        for sprite in sprites.iter().rev() {
            let unhidden_rows = sprite.rows & (self.open_rows)(&tile.covered, sprite.columns);
            if unhidden_rows == 0 {
                let is_full = (self.open_rows)(&tile.covered, ALL_COLUMNS) == 0;
                if is_full {
                    break;
                }
                continue;
            }
            let blit = &group[sprite.plane as usize].sprites()[sprite.sprite as usize];
            if let Some(blit) = TileBlit::new(blit, corner, unhidden_rows, sprite.columns) {
                (self.compose)(tile, &blit, ahead);
                touched_rows |= bit_range(blit.rows.start as u32, blit.rows.end as u32);
            }
        }
        touched_rows
    }

    /// Darkens the shadowed pixels that no sprite covers, and leaves the bin without shadows.
    #[inline(always)]
    fn put_shadows(&self, bin: &mut TileBin, tile: &Tile, shade: Rgb, target: &mut Target<'_>) {
        for y in set_bits(std::mem::take(&mut bin.shadowed_rows)) {
            let mask = std::mem::take(&mut bin.shadows[y]) & !tile.covered[y];
            if mask != 0 {
                (self.darken)(target.row(y), mask, shade);
            }
        }
    }

    /// Puts the tile over the frame, and leaves it blank.
    #[inline(always)]
    fn put_sprites(&self, tile: &mut Tile, touched_rows: u32, target: &mut Target<'_>, ahead: &mut Ahead) {
        let open_rows = (self.open_rows)(&tile.covered, ALL_COLUMNS);
        let mut ahead_copy = *ahead;
        for y in set_bits(!open_rows) {
            (self.replace)(target.row(y), &tile.rows[y]);
            ahead_copy.fetch();
            tile.rows[y] = TileRow::default();
        }
        for y in set_bits(touched_rows & open_rows) {
            (self.resolve)(target.row(y), &tile.rows[y]);
            ahead_copy.fetch();
            tile.rows[y] = TileRow::default();
        }
        *ahead = ahead_copy;
        tile.covered = [0; TILE];
    }
}

/// A plane that has only sprites in a band joins the one behind, so that they can hide that one's sprites too.
#[inline(always)]
fn groups(planes: &[Plane], band_index: usize) -> impl Iterator<Item = &[Plane]> {
    let has_only_sprites = |bin: &Bin| bin.strips.is_empty() && bin.spans.is_empty() && bin.shadows.is_empty();
    planes.chunk_by(move |_, plane| has_only_sprites(&plane.bins[band_index]))
}

/// Paints the spans of `bin`, and meanwhile fetches some of the next band. `tint` does what [`Glass::tint`] does.
#[inline(always)]
fn paint_spans<const GROUP: usize>(
    band: &mut Band<'_>,
    bin: &Bin,
    ahead: &mut Ahead,
    tint: impl Fn(Glass, &mut Group<GROUP>, &Group<GROUP>),
) {
    let mut ahead_copy = *ahead;
    bin.paint(band.pixels, band.width, tint, || ahead_copy.fetch());
    *ahead = ahead_copy;
}

#[inline(always)]
fn sort_sprites(group: &[Plane], band_index: usize, bins: &mut [TileBin]) {
    let top = (band_index * TILE) as i32;
    for (plane_index, plane) in (0..).zip(group) {
        for &index in &plane.bins[band_index].sprites {
            let blit = &plane.sprites()[index as usize];
            prefetch_start(blit, top);
            let rows = bit_range((blit.rect.top - top).max(0) as u32, (blit.rect.bottom - top).min(TILE as i32) as u32);
            each_tile(bins, blit.rect.left as usize..blit.rect.right as usize, |bin, columns| {
                room::push(&mut bin.sprites, TileSprite { plane: plane_index, sprite: index, rows, columns });
            });
        }
    }
}

#[inline(always)]
fn sort_shadows(shadows: &[Run], bins: &mut [TileBin]) {
    for run in shadows {
        let y = usize::from(run.y) % TILE;
        each_tile(bins, run.columns(), |bin, columns| bin.add_shadow(y, columns));
    }
}

/// Visits each tile that some `columns` of the frame touch, with a bit for each of them that it holds.
#[inline(always)]
fn each_tile(bins: &mut [TileBin], columns: Range<usize>, mut visit: impl FnMut(&mut TileBin, u32)) {
    let last = columns.end - 1;
    // Only the first tile and the last are touched in part.
    let mut mask = ALL_COLUMNS << (columns.start % TILE);
    for bin in &mut bins[columns.start / TILE..last / TILE] {
        visit(bin, mask);
        mask = ALL_COLUMNS;
    }
    let up_to_last = ALL_COLUMNS >> (TILE - 1 - last % TILE);
    visit(&mut bins[last / TILE], mask & up_to_last);
}
