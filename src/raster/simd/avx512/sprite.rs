//! One sprite on one band, a slat at a time. A row of a slat is a load, two shuffles and a store:
//!
//! ```text
//!   candidates  a b - c d …       the texels from the first that this slat shows; - is clear
//!   texels      a a b b - - c c   one shuffle scales them
//!   open        1 1 1 0 0 1 1 1
//!   showing     1 1 1 0 0 0 1 1   open and opaque: another shuffle colours these, and they are closed
//! ```

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref};

use super::slat::{Piece, SLAT, Slat, each_piece};
use super::vector::{lanes_of, load, splat, store};
use crate::raster::cache::prefetch_line;
use crate::raster::rasterizer::Band;
use crate::raster::simd::tile_blit::TALLEST_UNTRIMMED;
use crate::raster::simd::{Ahead, bit_range};
use crate::raster::sprite::OpaqueRows;
use crate::raster::window::{window, window_mut};
use crate::raster::{Blit, Palette, TILE, set_bits};

/// The texels of one source row that a slat may show. A blit steps by less than two.
type Candidates = [u8; 2 * SLAT];

/// Puts a blit on the pixels that are still open, and closes them.
#[inline(never)]
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,bmi1,bmi2,lzcnt")]
pub fn compose(band: &mut Band<'_>, slats: &mut [Slat], blit: &Blit, ahead: &mut Ahead) {
    let colours = colours(&blit.palette);
    let rows = Rows::new(blit, band.top as i32);
    let across = Axis { first_pixel: blit.rect.left, start: blit.start[0], step: blit.step[0] };
    let bitmap = &*blit.bitmap;
    let width = band.width;
    let pixels = &mut *band.pixels;
    let all_columns = blit.rect.left as usize..blit.rect.right as usize;
    let to_the_band_below = ((blit.step[1] as usize * TILE) >> 16) * bitmap.width();
    let mut ahead_copy = *ahead;
    each_piece(slats, all_columns, width, |Piece { slat, left, columns }| {
        let open_rows = _mm512_test_epi16_mask(load(cast_ref(&slat.open)), _mm512_set1_epi16(columns as i16));
        let mut visible_rows = open_rows & rows.shown;
        if visible_rows == 0 {
            return;
        }
        let first = across.source(left as u32 + columns.trailing_zeros());
        if blit.rect.height() > TALLEST_UNTRIMMED {
            let last = across.source(left as u32 + columns.ilog2()) as usize;
            visible_rows &= rows.showing(bitmap.opaque_rows(first as usize, last));
            bitmap.prefetch_opaque_rows(last + TILE);
        }

        let shuffle = _mm512_sub_epi32(across.sources(left as u32), splat(first));
        // Only the lowest byte of a lane is its texel, and only in the blit's columns.
        let texel_bits = _mm512_maskz_set1_epi32(columns, 0xFF);
        let from_first = &bitmap.padded_texels[first as usize..];
        let from_left = &mut pixels[left..];
        for y in set_bits(visible_rows) {
            let candidates: &Candidates = window(from_first, rows.starts[y] as usize);
            let texels = _mm512_permutexvar_epi8(shuffle, _mm512_castsi256_si512(cast(*candidates)));
            let showing = _mm512_mask_test_epi32_mask(slat.open[y], texels, texel_bits);
            store(window_mut(from_left, y * width), showing, _mm512_permutexvar_epi32(texels, colours));
            slat.open[y] ^= showing;
            prefetch_line(candidates.as_ptr().addr() + to_the_band_below);
            ahead_copy.fetch();
        }
    });
    *ahead = ahead_copy;
}

/// The pixel for each texel.
#[inline]
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi")]
fn colours(palette: &Palette) -> __m512i {
    let channel = |channel: usize| _mm512_cvtepu8_epi32(cast(palette.tables[channel]));
    let red = _mm512_slli_epi32::<16>(channel(0));
    let green = _mm512_slli_epi32::<8>(channel(1));
    _mm512_or_si512(_mm512_or_si512(red, green), channel(2))
}

/// How the frame's columns, or its rows, fall on those of a blit's bitmap. Outside the blit the answers mean nothing.
struct Axis {
    /// The frame's first that the blit covers.
    first_pixel: i32,
    /// The bitmap's under that, and how far each pixel moves on, in 16.16.
    start: u32,
    step: u32,
}

impl Axis {
    #[inline(always)]
    fn position(&self, pixel: u32) -> u32 {
        let steps = pixel.wrapping_sub(self.first_pixel as u32);
        self.start.wrapping_add(steps.wrapping_mul(self.step))
    }

    /// The bitmap's column or row under `pixel`.
    #[inline(always)]
    fn source(&self, pixel: u32) -> u32 {
        self.position(pixel) >> 16
    }

    /// The same for the 16 from `pixel` on.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi")]
    fn sources(&self, pixel: u32) -> __m512i {
        let steps = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let positions = _mm512_add_epi32(splat(self.position(pixel)), _mm512_mullo_epi32(steps, splat(self.step)));
        _mm512_srli_epi32::<16>(positions)
    }
}

/// The rows of a band, as one blit sees them.
struct Rows {
    /// A bit for each that it covers.
    shown: u32,
    /// The bitmap's row under each, in 16-bit lanes.
    sources: __m512i,
    /// The index of that row's first texel.
    starts: [u32; TILE],
}

impl Rows {
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi")]
    fn new(blit: &Blit, band_top: i32) -> Self {
        let top = (blit.rect.top - band_top).max(0);
        let bottom = (blit.rect.bottom - band_top).min(TILE as i32);
        let down = Axis { first_pixel: blit.rect.top - band_top, start: blit.start[1], step: blit.step[1] };
        let upper = down.sources(0);
        let lower = down.sources(TILE as u32 / 2);
        let starts = |rows| lanes_of(_mm512_mullo_epi32(rows, splat(blit.bitmap.width() as u32)));
        let narrow_upper = _mm512_castsi256_si512(_mm512_cvtepi32_epi16(upper));
        Self {
            shown: bit_range(top as u32, bottom as u32),
            sources: _mm512_inserti64x4::<1>(narrow_upper, _mm512_cvtepi32_epi16(lower)),
            starts: cast([starts(upper), starts(lower)]),
        }
    }

    /// A bit for each row that shows one of these.
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi")]
    fn showing(&self, opaque: OpaqueRows) -> u32 {
        let from_first = _mm512_cmpge_epu16_mask(self.sources, _mm512_set1_epi16(opaque.first as i16));
        let before_end = _mm512_cmplt_epu16_mask(self.sources, _mm512_set1_epi16(opaque.end as i16));
        from_first & before_end
    }
}
