//! The compositor's inner loops for 128-bit vectors, where a row of a tile is two. [`Kernels`] says what each must do.
//!
//! They are written once, over a dozen operations that `ssse3` supplies on x86 and `neon` on ARM.

#[cfg_attr(target_arch = "x86_64", path = "ssse3.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
mod operations;

use bytemuck::cast;

use self::operations::*;
use super::{Ahead, Compositor, Kernels, Recolouring, Tile, TileBlit, TileRow, paint_spans};
use crate::raster::plane::Bin;
use crate::raster::rasterizer::Band;
use crate::raster::span::{Glass, Group};
use crate::raster::{Rgb, TILE};

/// The left and the right 16 bytes of a row.
type Halves = [Vector; 2];

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
pub fn draw(band: Band<'_>, compositor: &mut Compositor) {
    let kernels = Kernels {
        paint: |band: &mut Band<'_>, bin: &Bin, ahead: &mut Ahead| paint(band, bin, ahead),
        open_rows: |covered: &[u32; TILE], columns: u32| open_rows(covered, columns),
        compose: |tile: &mut Tile, blit: &TileBlit<'_>, ahead: &mut Ahead| compose(tile, blit, ahead),
        darken: |pixels: &mut [u32; TILE], mask: u32, filter: Rgb| darken(pixels, mask, filter),
        resolve: |pixels: &mut [u32; TILE], row: &TileRow| resolve(pixels, row),
        replace: |pixels: &mut [u32; TILE], row: &TileRow| replace(pixels, row),
    };
    kernels.draw(band, compositor);
}

#[inline(always)]
fn splat_32(lane: u32) -> Vector {
    cast([lane; 4])
}

#[inline(never)]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn paint(band: &mut Band<'_>, bin: &Bin, ahead: &mut Ahead) {
    let tint = |glass: Glass, pixels: &mut Group<8>, mask: &Group<8>| tint(glass, pixels, mask);
    paint_spans(band, bin, ahead, tint);
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn open_rows(covered: &[u32; TILE], columns: u32) -> u32 {
    let columns = splat_32(columns);
    let is_full = |four_rows: Vector| equal_32(and(four_rows, columns), columns);
    let sixteen =
        |rows: [Vector; 4]| narrow_32([is_full(rows[0]), is_full(rows[1]), is_full(rows[2]), is_full(rows[3])]);
    let [upper, lower] = cast(*covered);
    !bits_of([sixteen(upper), sixteen(lower)])
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn compose(tile: &mut Tile, blit: &TileBlit<'_>, ahead: &mut Ahead) {
    let tables: [Vector; 3] = cast(blit.palette.tables);
    let shuffle: Halves = cast(blit.shuffle);
    if blit.shrunk {
        blit.each_row(tile, ahead, |row, [left, right]| {
            let texels = [look_up_in_two(cast(*left), shuffle[0]), look_up_in_two(cast(*right), shuffle[1])];
            add_behind(row, texels, tables)
        });
    } else {
        blit.each_row(tile, ahead, |row, [left, right]| {
            let texels = [look_up(cast(left[0]), shuffle[0]), look_up(cast(right[0]), shuffle[1])];
            add_behind(row, texels, tables)
        });
    }
}

/// Colours the pixels of `row` that are not covered yet, from a palette's `tables`. Returns its coverage mask.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn add_behind(row: &mut TileRow, texels: Halves, tables: [Vector; 3]) -> u32 {
    let covered_before: Halves = cast(row.cover);
    let showing = [without(texels[0], covered_before[0]), without(texels[1], covered_before[1])];
    for (channel, table) in row.channels.iter_mut().zip(tables) {
        let [left, right]: Halves = cast(*channel);
        *channel = cast([or(left, look_up(table, showing[0])), or(right, look_up(table, showing[1]))]);
    }
    let cover = [or(covered_before[0], opaque(texels[0])), or(covered_before[1], opaque(texels[1]))];
    row.cover = cast(cover);
    bits_of(cover)
}

/// Recolours those of four `pixels` that `mask` picks.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn recolour(pixels: &mut [u32; 4], mask: Vector, Recolouring { red_blue, green }: Recolouring) {
    let low_bytes = splat_32(0x00FF_00FF);
    let before: Vector = cast(*pixels);
    let red_blue = multiply_add_16(and(before, low_bytes), splat_32(red_blue.factors), splat_32(red_blue.added));
    let green = multiply_add_16(high_bytes_16(before), splat_32(green.factors), splat_32(green.added));
    let after = or(high_bytes_16(red_blue), without(green, low_bytes));
    *pixels = cast(or(and(after, mask), without(before, mask)));
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn darken(pixels: &mut [u32; TILE], mask: u32, filter: Rgb) {
    let mask = splat_32(mask);
    for (group, pixels) in pixels.as_chunks_mut().0.iter_mut().enumerate() {
        let bit_of_pixel: Vector = cast([1u32, 2, 4, 8].map(|bit| bit << (4 * group)));
        recolour(pixels, equal_32(and(mask, bit_of_pixel), bit_of_pixel), Recolouring::filter(filter));
    }
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn tint(glass: Glass, pixels: &mut Group<8>, mask: &Group<8>) {
    for (pixels, mask) in pixels.as_chunks_mut().0.iter_mut().zip(cast::<_, Halves>(*mask)) {
        recolour(pixels, mask, Recolouring::glass(glass));
    }
}

/// A row's pixels, from a row of each of their bytes, lowest first.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn interleave(bytes: [[u8; TILE]; 4]) -> [Vector; 8] {
    let [first, second, third, fourth]: [Halves; 4] = cast(bytes);
    let half = |half: usize| {
        let low = zip_8(first[half], second[half]);
        let high = zip_8(third[half], fourth[half]);
        [zip_16(low[0], high[0]), zip_16(low[1], high[1])]
    };
    cast([half(0), half(1)])
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn replace(pixels: &mut [u32; TILE], row: &TileRow) {
    let [red, green, blue] = row.channels;
    *pixels = cast(interleave([blue, green, red, [0; TILE]]));
}

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "ssse3"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
fn resolve(pixels: &mut [u32; TILE], row: &TileRow) {
    let [red, green, blue] = row.channels;
    let colours = interleave([blue, green, red, [0; TILE]]);
    let covered = interleave([row.cover; 4]);
    for (group, pixels) in pixels.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        *pixels = cast(or(colours[group], without(cast(*pixels), covered[group])));
    }
}
