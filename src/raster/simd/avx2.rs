//! The compositor's inner loops in AVX2, where a row of a tile is one vector. [`Kernels`] says what each must do.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::tile_blit::{Candidates, SHUFFLE_BYTES, TO_TOP_BIT};
use super::{Ahead, Compositor, Kernels, Tile, TileBlit, TileRow, paint_spans};
use crate::raster::plane::Bin;
use crate::raster::rasterizer::Band;
use crate::raster::span::{Glass, Group};
use crate::raster::{Rgb, TILE};

/// These pick a half of each of two vectors.
const LEFT_HALVES: i32 = 0x20;
const RIGHT_HALVES: i32 = 0x31;

/// The instructions for bits came with AVX2, and shorten the work on masks.
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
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

#[inline(never)]
#[target_feature(enable = "avx2")]
fn paint(band: &mut Band<'_>, bin: &Bin, ahead: &mut Ahead) {
    let tint = |glass: Glass, pixels: &mut Group<8>, mask: &Group<8>| tint(glass, pixels, mask);
    paint_spans(band, bin, ahead, tint);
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

/// Like [`paint`], its loop needs the registers to itself.
#[inline(never)]
#[target_feature(enable = "avx2")]
fn compose(tile: &mut Tile, blit: &TileBlit<'_>, ahead: &mut Ahead) {
    let table = |channel: usize| _mm256_broadcastsi128_si256(cast(blit.palette.tables[channel]));
    let tables = [table(0), table(1), table(2)];
    let shuffle: __m256i = cast(blit.shuffle);
    if blit.shrunk {
        // A shuffle gives 0 where its control has the top bit set, so each of these picks from its own 16 alone.
        let near_shuffle = _mm256_adds_epu8(shuffle, _mm256_set1_epi8(TO_TOP_BIT));
        let far_shuffle = _mm256_sub_epi8(shuffle, _mm256_set1_epi8(SHUFFLE_BYTES as i8));
        blit.each_row(tile, ahead, |row, candidates| {
            let near = pick(candidates, 0, near_shuffle);
            let far = pick(candidates, 1, far_shuffle);
            add_behind(row, _mm256_or_si256(near, far), tables)
        });
    } else {
        blit.each_row(tile, ahead, |row, candidates| add_behind(row, pick(candidates, 0, shuffle), tables));
    }
}

/// Shuffles the first or the second 16 candidates of each half.
#[inline]
#[target_feature(enable = "avx2")]
fn pick([left, right]: [&Candidates; 2], part: usize, shuffle: __m256i) -> __m256i {
    _mm256_shuffle_epi8(_mm256_set_m128i(cast(right[part]), cast(left[part])), shuffle)
}

/// Colours the pixels of `row` that are not covered yet, from a palette's `tables`. Returns its coverage mask.
#[inline]
#[target_feature(enable = "avx2")]
fn add_behind(row: &mut TileRow, texels: __m256i, tables: [__m256i; 3]) -> u32 {
    let showing = _mm256_andnot_si256(cast(row.cover), texels);
    for (channel, table) in row.channels.iter_mut().zip(tables) {
        *channel = cast(_mm256_or_si256(cast(*channel), _mm256_shuffle_epi8(table, showing)));
    }
    let opaque = _mm256_cmpgt_epi8(texels, _mm256_setzero_si256());
    let cover = _mm256_or_si256(cast(row.cover), opaque);
    row.cover = cast(cover);
    _mm256_movemask_epi8(cover) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
fn darken(pixels: &mut [u32; TILE], mask: u32, filter: Rgb) {
    // A pixel is two 16-bit lanes. Blue and red are their low bytes, and green is a high byte.
    let [red, green, blue] = filter.channels().map(|channel| i32::from(channel) + 1);
    let red_blue_filter = _mm256_set1_epi32(red << 16 | blue);
    let green_filter = _mm256_set1_epi32(green);
    let low_bytes = _mm256_set1_epi16(0xFF);
    let bit_of_pixel = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    let mut mask = _mm256_set1_epi32(mask as i32);
    for pixels in pixels.as_chunks_mut::<8>().0 {
        // A pixel that is not picked is multiplied by 256 256ths.
        let unpicked = _mm256_cmpeq_epi32(_mm256_and_si256(mask, bit_of_pixel), _mm256_setzero_si256());
        let least_factor = _mm256_and_si256(unpicked, _mm256_set1_epi16(256));
        let red_blue_factor = _mm256_max_epi16(red_blue_filter, least_factor);
        let green_factor = _mm256_max_epi16(green_filter, least_factor);

        let lit: __m256i = cast(*pixels);
        let red_blue = _mm256_mullo_epi16(_mm256_and_si256(lit, low_bytes), red_blue_factor);
        let green = _mm256_mullo_epi16(_mm256_srli_epi16::<8>(lit), green_factor);
        *pixels = cast(_mm256_or_si256(_mm256_srli_epi16::<8>(red_blue), _mm256_andnot_si256(low_bytes, green)));
        mask = _mm256_srli_epi32::<8>(mask);
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn tint(glass: Glass, pixels: &mut Group<8>, mask: &Group<8>) {
    // Bytes are widened to 16-bit lanes, two pixels to each half of a vector.
    let zero = _mm256_setzero_si256();
    let opacity = _mm256_set1_epi16(glass.opacity.into());
    let clearness = _mm256_sub_epi16(_mm256_set1_epi16(256), opacity);
    let colour = _mm256_unpacklo_epi8(_mm256_set1_epi32(glass.colour.packed() as i32), zero);
    let added = _mm256_mullo_epi16(colour, opacity);
    let blend = |lanes| _mm256_srli_epi16::<8>(_mm256_add_epi16(_mm256_mullo_epi16(lanes, clearness), added));

    let behind: __m256i = cast(*pixels);
    let colours = _mm256_and_si256(behind, _mm256_set1_epi32(0xFF_FFFF));
    let low = blend(_mm256_unpacklo_epi8(colours, zero));
    let high = blend(_mm256_unpackhi_epi8(colours, zero));
    let tinted = _mm256_and_si256(cast(*mask), _mm256_packus_epi16(low, high));
    *pixels = cast(_mm256_or_si256(tinted, _mm256_andnot_si256(cast(*mask), behind)));
}

/// The row as pixels, with these top bytes.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave(row: &TileRow, top: [u8; TILE]) -> [__m256i; 4] {
    let [red, green, blue]: [__m256i; 3] = cast(row.channels);
    let top: __m256i = cast(top);
    let low = [_mm256_unpacklo_epi8(blue, green), _mm256_unpacklo_epi8(red, top)];
    let high = [_mm256_unpackhi_epi8(blue, green), _mm256_unpackhi_epi8(red, top)];
    // Unpacking works within halves, so each of these has four pixels of the row's left half and four of its right.
    let first = _mm256_unpacklo_epi16(low[0], low[1]);
    let second = _mm256_unpackhi_epi16(low[0], low[1]);
    let third = _mm256_unpacklo_epi16(high[0], high[1]);
    let fourth = _mm256_unpackhi_epi16(high[0], high[1]);
    [
        _mm256_permute2x128_si256::<LEFT_HALVES>(first, second),
        _mm256_permute2x128_si256::<LEFT_HALVES>(third, fourth),
        _mm256_permute2x128_si256::<RIGHT_HALVES>(first, second),
        _mm256_permute2x128_si256::<RIGHT_HALVES>(third, fourth),
    ]
}

#[inline]
#[target_feature(enable = "avx2")]
fn replace(pixels: &mut [u32; TILE], row: &TileRow) {
    *pixels = cast(interleave(row, [0; TILE]));
}

#[inline]
#[target_feature(enable = "avx2")]
fn resolve(pixels: &mut [u32; TILE], row: &TileRow) {
    for (pixels, sprite) in pixels.as_chunks_mut::<8>().0.iter_mut().zip(interleave(row, row.cover)) {
        // The cover is each pixel's top byte, so its sign chooses. A blend would be compiled to a masked store,
        // which is many times slower on AMD processors.
        let covered = _mm256_srai_epi32::<31>(sprite);
        let colour = _mm256_and_si256(sprite, _mm256_set1_epi32(0xFF_FFFF));
        *pixels = cast(_mm256_or_si256(colour, _mm256_andnot_si256(covered, cast(*pixels))));
    }
}
