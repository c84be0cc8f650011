//! The compositor's inner loops in AVX2, where a row of a tile is one vector. [`Kernels`] says what each must do.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Ahead, Compositor, Entry, Kernels, Row, Tile, Window};
use crate::raster::rasterizer::Band;
use crate::raster::{Rgb, TILE};

#[target_feature(enable = "avx2")]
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

#[inline]
#[target_feature(enable = "avx2")]
fn open_rows(covered: &[u32; TILE], columns: u32) -> u32 {
    let columns = _mm256_set1_epi32(columns as i32);
    let mut full = 0;
    for (group, masks) in cast::<_, [__m256i; 4]>(*covered).into_iter().enumerate() {
        let is_full = _mm256_cmpeq_epi32(_mm256_and_si256(masks, columns), columns);
        full |= (_mm256_movemask_ps(_mm256_castsi256_ps(is_full)) as u32) << (8 * group);
    }
    !full
}

#[inline]
#[target_feature(enable = "avx2")]
fn compose(tile: &mut Tile, entry: &Entry<'_>) {
    let table = |channel: usize| _mm256_broadcastsi128_si256(cast(entry.palette.tables[channel]));
    let (tables, shuffle): (_, __m256i) = ([table(0), table(1), table(2)], cast(entry.shuffle));
    let load = |[left, right]: [&Window; 2], part: usize| _mm256_set_m128i(cast(right[part]), cast(left[part]));
    let add = |row: &mut Row, texels: __m256i| {
        let new = _mm256_andnot_si256(cast(row.cover), texels);
        for (channel, table) in row.channels.iter_mut().zip(tables) {
            *channel = cast(_mm256_or_si256(cast(*channel), _mm256_shuffle_epi8(table, new)));
        }
        let cover = _mm256_or_si256(cast(row.cover), _mm256_cmpgt_epi8(texels, _mm256_setzero_si256()));
        row.cover = cast(cover);
        _mm256_movemask_epi8(cover) as u32
    };
    let fetch = |ahead: &mut Ahead| ahead.fetch();
    if entry.shrunk {
        // A shuffle gives 0 where its control has the top bit set, so each of these picks from its own 16 alone.
        let near = _mm256_adds_epu8(shuffle, _mm256_set1_epi8(0x70));
        let far = _mm256_sub_epi8(shuffle, _mm256_set1_epi8(16));
        entry.each_row(tile, fetch, |row, windows| {
            let (near, far) = (_mm256_shuffle_epi8(load(windows, 0), near), _mm256_shuffle_epi8(load(windows, 1), far));
            add(row, _mm256_or_si256(near, far))
        });
    } else {
        entry.each_row(tile, fetch, |row, windows| add(row, _mm256_shuffle_epi8(load(windows, 0), shuffle)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn darken(pixels: &mut [u32; TILE], mask: u32, filter: Rgb) {
    let [red, green, blue] = filter.channels().map(|channel| i32::from(channel) + 1);
    let (red_blue, green) = (_mm256_set1_epi32(red << 16 | blue), _mm256_set1_epi32(green));
    let (low_bytes, bits) = (_mm256_set1_epi16(0xFF), _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128));
    let mut mask = _mm256_set1_epi32(mask as i32);
    for pixels in pixels.as_chunks_mut::<8>().0 {
        let lit: __m256i = cast(*pixels);
        // A pixel that is not picked is multiplied by 256 256ths.
        let unpicked = _mm256_cmpeq_epi32(_mm256_and_si256(mask, bits), _mm256_setzero_si256());
        let by = |filter: __m256i| _mm256_max_epi16(filter, _mm256_and_si256(unpicked, _mm256_set1_epi16(256)));
        *pixels = cast(_mm256_or_si256(
            _mm256_srli_epi16::<8>(_mm256_mullo_epi16(_mm256_and_si256(lit, low_bytes), by(red_blue))),
            _mm256_andnot_si256(low_bytes, _mm256_mullo_epi16(_mm256_srli_epi16::<8>(lit), by(green))),
        ));
        mask = _mm256_srli_epi32::<8>(mask);
    }
}

/// The row as pixels, with these top bytes.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave(row: &Row, top: [u8; TILE]) -> [__m256i; 4] {
    // Unpacking works within halves. Dealing out groups of four pixels first makes each result eight neighbours.
    let deal = |bytes: [u8; TILE]| _mm256_permutevar8x32_epi32(cast(bytes), _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
    let (red, green, blue, top) = (deal(row.channels[0]), deal(row.channels[1]), deal(row.channels[2]), deal(top));
    let low = [_mm256_unpacklo_epi8(blue, green), _mm256_unpacklo_epi8(red, top)];
    let high = [_mm256_unpackhi_epi8(blue, green), _mm256_unpackhi_epi8(red, top)];
    [
        _mm256_unpacklo_epi16(low[0], low[1]),
        _mm256_unpackhi_epi16(low[0], low[1]),
        _mm256_unpacklo_epi16(high[0], high[1]),
        _mm256_unpackhi_epi16(high[0], high[1]),
    ]
}

#[inline]
#[target_feature(enable = "avx2")]
fn replace(pixels: &mut [u32; TILE], row: &Row) {
    *pixels = cast(interleave(row, [0; TILE]));
}

#[inline]
#[target_feature(enable = "avx2")]
fn resolve(pixels: &mut [u32; TILE], row: &Row) {
    for (pixels, sprite) in pixels.as_chunks_mut::<8>().0.iter_mut().zip(interleave(row, row.cover)) {
        // The cover is each pixel's top byte, so its sign chooses. A blend would be compiled to a masked store,
        // which is many times slower on AMD processors.
        let (colour, covered) =
            (_mm256_and_si256(sprite, _mm256_set1_epi32(0xFF_FFFF)), _mm256_srai_epi32::<31>(sprite));
        *pixels = cast(_mm256_or_si256(colour, _mm256_andnot_si256(covered, cast(*pixels))));
    }
}
