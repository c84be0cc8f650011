//! The compositor's inner loops in SSSE3, where a row of a tile is two vectors. [`Kernels`] says what each must do.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Ahead, Compositor, Entry, Kernels, Row, Tile, Window};
use crate::raster::rasterizer::Band;
use crate::raster::{Rgb, TILE};

/// The left and the right 16 bytes of a row.
type Halves = [__m128i; 2];

#[target_feature(enable = "ssse3")]
pub fn draw(band: Band<'_>, compositor: &mut Compositor) {
    let kernels = Kernels {
        open_rows: |covered: &[u32; TILE], columns: u32| open_rows(covered, columns),
        compose: |tile: &mut Tile, entry: &Entry<'_>| compose(tile, entry),
        darken: |pixels: &mut [u32; TILE], mask: u32, filter: Rgb| darken(pixels, mask, filter),
        resolve: |pixels: &mut [u32; TILE], row: &Row| resolve(pixels, row),
        replace: |pixels: &mut [u32; TILE], row: &Row| replace(pixels, row),
        fetch: |ahead: &mut Ahead| ahead.fetch(),
    };
    kernels.draw(band, compositor);
}

/// The top bit of each byte.
#[inline]
#[target_feature(enable = "ssse3")]
fn mask_of([left, right]: Halves) -> u32 {
    _mm_movemask_epi8(left) as u32 | (_mm_movemask_epi8(right) as u32) << 16
}

/// 0xFF for each texel that is not clear.
#[inline]
#[target_feature(enable = "ssse3")]
fn opaque(texels: __m128i) -> __m128i {
    _mm_cmpgt_epi8(texels, _mm_setzero_si128())
}

#[inline]
#[target_feature(enable = "ssse3")]
fn open_rows(covered: &[u32; TILE], columns: u32) -> u32 {
    let (covered, columns): ([__m128i; 8], _) = (cast(*covered), _mm_set1_epi32(columns as i32));
    let four = |group: usize| _mm_cmpeq_epi32(_mm_and_si128(covered[group], columns), columns);
    let eight = |group: usize| _mm_packs_epi32(four(group), four(group + 1));
    !mask_of([_mm_packs_epi16(eight(0), eight(2)), _mm_packs_epi16(eight(4), eight(6))])
}

#[inline]
#[target_feature(enable = "ssse3")]
fn compose(tile: &mut Tile, entry: &Entry<'_>) {
    let (tables, shuffle): ([__m128i; 3], Halves) = (cast(entry.palette.tables), cast(entry.shuffle));
    let add = |row: &mut Row, texels: Halves| {
        let cover: Halves = cast(row.cover);
        let new = [_mm_andnot_si128(cover[0], texels[0]), _mm_andnot_si128(cover[1], texels[1])];
        for (channel, table) in row.channels.iter_mut().zip(tables) {
            let old: Halves = cast(*channel);
            let add = |half: usize| _mm_or_si128(old[half], _mm_shuffle_epi8(table, new[half]));
            *channel = cast([add(0), add(1)]);
        }
        let cover = [_mm_or_si128(cover[0], opaque(texels[0])), _mm_or_si128(cover[1], opaque(texels[1]))];
        row.cover = cast(cover);
        mask_of(cover)
    };
    let pick = |window: &Window, part: usize, shuffle: __m128i| _mm_shuffle_epi8(cast(window[part]), shuffle);
    let fetch = |ahead: &mut Ahead| ahead.fetch();
    if entry.shrunk {
        // A shuffle gives 0 where its control has the top bit set, so each of these picks from its own 16 alone.
        let near = [_mm_adds_epu8(shuffle[0], _mm_set1_epi8(0x70)), _mm_adds_epu8(shuffle[1], _mm_set1_epi8(0x70))];
        let far = [_mm_sub_epi8(shuffle[0], _mm_set1_epi8(16)), _mm_sub_epi8(shuffle[1], _mm_set1_epi8(16))];
        entry.each_row(tile, fetch, |row, windows| {
            let scale =
                |half: usize| _mm_or_si128(pick(windows[half], 0, near[half]), pick(windows[half], 1, far[half]));
            add(row, [scale(0), scale(1)])
        });
    } else {
        entry.each_row(tile, fetch, |row, [left, right]| {
            add(row, [pick(left, 0, shuffle[0]), pick(right, 0, shuffle[1])])
        });
    }
}

/// `chosen` where `mask` is set, and `other` elsewhere.
#[inline]
#[target_feature(enable = "ssse3")]
fn select(mask: __m128i, chosen: __m128i, other: __m128i) -> __m128i {
    _mm_or_si128(_mm_and_si128(mask, chosen), _mm_andnot_si128(mask, other))
}

#[inline]
#[target_feature(enable = "ssse3")]
fn darken(pixels: &mut [u32; TILE], mask: u32, filter: Rgb) {
    let [red, green, blue] = filter.channels().map(|channel| i32::from(channel) + 1);
    let (red_blue, green) = (_mm_set1_epi32(red << 16 | blue), _mm_set1_epi32(green));
    let (low_bytes, bits) = (_mm_set1_epi16(0xFF), _mm_setr_epi32(1, 2, 4, 8));
    for (group, pixels) in pixels.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let lit: __m128i = cast(*pixels);
        let dark = _mm_or_si128(
            _mm_srli_epi16::<8>(_mm_mullo_epi16(_mm_and_si128(lit, low_bytes), red_blue)),
            _mm_andnot_si128(low_bytes, _mm_mullo_epi16(_mm_srli_epi16::<8>(lit), green)),
        );
        let picked = _mm_cmpeq_epi32(_mm_and_si128(_mm_set1_epi32((mask >> (4 * group)) as i32), bits), bits);
        *pixels = cast(select(picked, dark, lit));
    }
}

/// The row as pixels, with these top bytes.
#[inline]
#[target_feature(enable = "ssse3")]
fn interleave(row: &Row, top: [u8; TILE]) -> [__m128i; 8] {
    let ([red, green, blue], top): ([Halves; 3], Halves) = (cast(row.channels), cast(top));
    let half = |half: usize| {
        let low = [_mm_unpacklo_epi8(blue[half], green[half]), _mm_unpacklo_epi8(red[half], top[half])];
        let high = [_mm_unpackhi_epi8(blue[half], green[half]), _mm_unpackhi_epi8(red[half], top[half])];
        [
            _mm_unpacklo_epi16(low[0], low[1]),
            _mm_unpackhi_epi16(low[0], low[1]),
            _mm_unpacklo_epi16(high[0], high[1]),
            _mm_unpackhi_epi16(high[0], high[1]),
        ]
    };
    cast([half(0), half(1)])
}

#[inline]
#[target_feature(enable = "ssse3")]
fn replace(pixels: &mut [u32; TILE], row: &Row) {
    *pixels = cast(interleave(row, [0; TILE]));
}

#[inline]
#[target_feature(enable = "ssse3")]
fn resolve(pixels: &mut [u32; TILE], row: &Row) {
    for (pixels, sprite) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(interleave(row, row.cover)) {
        // The cover is each pixel's top byte, so its sign chooses.
        let colour = _mm_and_si128(sprite, _mm_set1_epi32(0xFF_FFFF));
        *pixels = cast(_mm_or_si128(colour, _mm_andnot_si128(_mm_srai_epi32::<31>(sprite), cast(*pixels))));
    }
}
