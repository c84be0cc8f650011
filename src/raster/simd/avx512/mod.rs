//! The compositor in AVX-512, which needs no scratch tile.
//!
//! A vector holds a whole palette, or 16 whole pixels, and a store takes a mask of those to change. So sprites go
//! straight onto the frame, nearest first. All that is kept is which pixels are still open, in [`Slat`]s.

mod slat;
mod sprite;
mod vector;

use std::arch::x86_64::*;

pub use self::slat::Slat;
use self::slat::{Piece, SLAT, each_piece};
use self::sprite::compose;
use self::vector::{Lanes, load, splat, store};
use super::{Ahead, Compositor, Recolouring, groups, paint_spans, prefetch_start};
use crate::raster::plane::Bin;
use crate::raster::rasterizer::Band;
use crate::raster::span::Glass;
use crate::raster::window::window_mut;
use crate::raster::{Blit, Plane, Rgb, Run, TILE};

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,bmi1,bmi2,lzcnt")]
pub fn draw(mut band: Band<'_>, compositor: &mut Compositor) {
    if band.width < SLAT {
        return super::avx2::draw(band, compositor);
    }
    let Compositor { slats, ahead, .. } = compositor;
    ahead.turn_to(&band.ahead);
    for group in groups(band.planes, band.index) {
        let ground = &group[0].bins[band.index];
        // The sprites' texels arrive while the spans are painted.
        for blit in blits(group, band.index) {
            prefetch_start(blit, band.top as i32);
        }
        paint(&mut band, ground, ahead);

        slats.clear();
        slats.resize(band.width.div_ceil(SLAT), Slat::OPEN);
        for blit in blits(group, band.index).rev() {
            compose(&mut band, slats, blit, ahead);
        }
        darken(&mut band, slats, &ground.shadows, group[0].shade());
    }
}

/// Those that touch a band, back to front.
#[inline(always)]
fn blits(planes: &[Plane], band_index: usize) -> impl DoubleEndedIterator<Item = &Blit> {
    planes.iter().flat_map(move |plane| {
        let binned = plane.bins[band_index].sprites.iter();
        binned.map(|&index| &plane.sprites()[index as usize])
    })
}

/// Like the other two passes it is never inlined, so that its loop has the registers to itself.
#[inline(never)]
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,bmi1,bmi2,lzcnt")]
fn paint(band: &mut Band<'_>, bin: &Bin, ahead: &mut Ahead) {
    let tint = |glass: Glass, pixels: &mut Lanes, mask: &Lanes| {
        recolour(pixels, _mm512_test_epi32_mask(load(mask), load(mask)), Recolouring::glass(glass));
    };
    paint_spans(band, bin, ahead, tint);
}

/// Darkens the open pixels under `shadows`, and closes them, so that none is darkened twice.
#[inline(never)]
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,bmi1,bmi2,lzcnt")]
fn darken(band: &mut Band<'_>, slats: &mut [Slat], shadows: &[Run], shade: Rgb) {
    let filter = Recolouring::filter(shade);
    let width = band.width;
    let pixels = &mut *band.pixels;
    for run in shadows {
        let y = usize::from(run.y) % TILE;
        each_piece(slats, run.columns(), width, |Piece { slat, left, columns }| {
            recolour(window_mut(pixels, y * width + left), slat.open[y] & columns, filter);
            slat.open[y] &= !columns;
        });
    }
}

/// Recolours the `pixels` that `mask` picks.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi")]
fn recolour(pixels: &mut Lanes, mask: u16, Recolouring { red_blue, green }: Recolouring) {
    let multiply_add =
        |lanes, factors, added| _mm512_add_epi16(_mm512_mullo_epi16(lanes, splat(factors)), splat(added));
    let low_bytes = splat(0x00FF_00FF);
    let before = load(pixels);
    let red_blue = multiply_add(_mm512_and_si512(before, low_bytes), red_blue.factors, red_blue.added);
    let green = multiply_add(_mm512_srli_epi16::<8>(before), green.factors, green.added);
    store(pixels, mask, _mm512_or_si512(_mm512_srli_epi16::<8>(red_blue), _mm512_andnot_si512(low_bytes, green)));
}
