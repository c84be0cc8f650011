//! The compositor's inner loops in SSSE3, where a row of a tile is two vectors. [`Kernels`] says what each must do.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Candidates, Compositor, Kernels, SHUFFLE_BYTES, TO_TOP_BIT, Tile, TileBlit, TileRow};
use crate::raster::rasterizer::Band;
use crate::raster::span::{Glass, Group};
use crate::raster::{Rgb, TILE};

/// The left and the right 16 bytes of a row.
type Halves = [__m128i; 2];

#[target_feature(enable = "ssse3")]
pub fn draw(band: Band<'_>, compositor: &mut Compositor) {
    let kernels = Kernels {
        tint: |glass: Glass, pixels: &mut Group, mask: &Group| tint(glass, pixels, mask),
        open_rows: |covered: &[u32; TILE], columns: u32| open_rows(covered, columns),
        compose: |tile: &mut Tile, blit: &TileBlit<'_>| compose(tile, blit),
        darken: |pixels: &mut [u32; TILE], mask: u32, filter: Rgb| darken(pixels, mask, filter),
        resolve: |pixels: &mut [u32; TILE], row: &TileRow| resolve(pixels, row),
        replace: |pixels: &mut [u32; TILE], row: &TileRow| replace(pixels, row),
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
    let covered: [__m128i; 8] = cast(*covered);
    let columns = _mm_set1_epi32(columns as i32);
    // Whether each of four rows is full, then packed down until a row is a byte.
    let four = |group: usize| _mm_cmpeq_epi32(_mm_and_si128(covered[group], columns), columns);
    let eight = |group: usize| _mm_packs_epi32(four(group), four(group + 1));
    !mask_of([_mm_packs_epi16(eight(0), eight(2)), _mm_packs_epi16(eight(4), eight(6))])
}

#[inline]
#[target_feature(enable = "ssse3")]
fn compose(tile: &mut Tile, blit: &TileBlit<'_>) {
    let tables: [__m128i; 3] = cast(blit.palette.tables);
    let shuffle: Halves = cast(blit.shuffle);
    if blit.shrunk {
        // A shuffle gives 0 where its control has the top bit set, so each of these picks from its own 16 alone.
        let to_top_bit = _mm_set1_epi8(TO_TOP_BIT);
        let sixteen = _mm_set1_epi8(SHUFFLE_BYTES as i8);
        let near_shuffle = [_mm_adds_epu8(shuffle[0], to_top_bit), _mm_adds_epu8(shuffle[1], to_top_bit)];
        let far_shuffle = [_mm_sub_epi8(shuffle[0], sixteen), _mm_sub_epi8(shuffle[1], sixteen)];
        blit.each_row(tile, |row, candidates| {
            let near = pick(candidates, 0, near_shuffle);
            let far = pick(candidates, 1, far_shuffle);
            add_behind(row, or(near, far), tables)
        });
    } else {
        blit.each_row(tile, |row, candidates| add_behind(row, pick(candidates, 0, shuffle), tables));
    }
}

/// Shuffles the first or the second 16 candidates of each half.
#[inline]
#[target_feature(enable = "ssse3")]
fn pick([left, right]: [&Candidates; 2], part: usize, shuffle: Halves) -> Halves {
    [_mm_shuffle_epi8(cast(left[part]), shuffle[0]), _mm_shuffle_epi8(cast(right[part]), shuffle[1])]
}

/// Colours the pixels of `row` that are not covered yet, from a palette's `tables`. Returns its coverage mask.
#[inline]
#[target_feature(enable = "ssse3")]
fn add_behind(row: &mut TileRow, texels: Halves, tables: [__m128i; 3]) -> u32 {
    let covered_before: Halves = cast(row.cover);
    let showing = [_mm_andnot_si128(covered_before[0], texels[0]), _mm_andnot_si128(covered_before[1], texels[1])];
    for (channel, table) in row.channels.iter_mut().zip(tables) {
        let values = [_mm_shuffle_epi8(table, showing[0]), _mm_shuffle_epi8(table, showing[1])];
        *channel = cast(or(cast(*channel), values));
    }
    let cover = or(covered_before, [opaque(texels[0]), opaque(texels[1])]);
    row.cover = cast(cover);
    mask_of(cover)
}

#[inline]
#[target_feature(enable = "ssse3")]
fn or(one: Halves, other: Halves) -> Halves {
    [_mm_or_si128(one[0], other[0]), _mm_or_si128(one[1], other[1])]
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
    // A pixel is two 16-bit lanes. Blue and red are their low bytes, and green is a high byte.
    let [red, green, blue] = filter.channels().map(|channel| i32::from(channel) + 1);
    let red_blue_factor = _mm_set1_epi32(red << 16 | blue);
    let green_factor = _mm_set1_epi32(green);
    let low_bytes = _mm_set1_epi16(0xFF);
    let bit_of_pixel = _mm_setr_epi32(1, 2, 4, 8);
    for (group, pixels) in pixels.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let lit: __m128i = cast(*pixels);
        let red_blue = _mm_mullo_epi16(_mm_and_si128(lit, low_bytes), red_blue_factor);
        let green = _mm_mullo_epi16(_mm_srli_epi16::<8>(lit), green_factor);
        let dark = _mm_or_si128(_mm_srli_epi16::<8>(red_blue), _mm_andnot_si128(low_bytes, green));

        let group_mask = _mm_set1_epi32((mask >> (4 * group)) as i32);
        let picked = _mm_cmpeq_epi32(_mm_and_si128(group_mask, bit_of_pixel), bit_of_pixel);
        *pixels = cast(select(picked, dark, lit));
    }
}

#[inline]
#[target_feature(enable = "ssse3")]
fn tint(glass: Glass, pixels: &mut Group, mask: &Group) {
    // Bytes are widened to 16-bit lanes, two pixels to a vector.
    let zero = _mm_setzero_si128();
    let opacity = _mm_set1_epi16(glass.opacity.into());
    let clearness = _mm_sub_epi16(_mm_set1_epi16(256), opacity);
    let colour = _mm_unpacklo_epi8(_mm_set1_epi32(glass.colour.packed() as i32), zero);
    let added = _mm_mullo_epi16(colour, opacity);
    let blend = |lanes| _mm_srli_epi16::<8>(_mm_add_epi16(_mm_mullo_epi16(lanes, clearness), added));

    for (pixels, mask) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(cast::<_, Halves>(*mask)) {
        let behind: __m128i = cast(*pixels);
        let colours = _mm_and_si128(behind, _mm_set1_epi32(0xFF_FFFF));
        let low = blend(_mm_unpacklo_epi8(colours, zero));
        let high = blend(_mm_unpackhi_epi8(colours, zero));
        *pixels = cast(select(mask, _mm_packus_epi16(low, high), behind));
    }
}

/// The row as pixels, with these top bytes.
#[inline]
#[target_feature(enable = "ssse3")]
fn interleave(row: &TileRow, top: [u8; TILE]) -> [__m128i; 8] {
    let [red, green, blue]: [Halves; 3] = cast(row.channels);
    let top: Halves = cast(top);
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
fn replace(pixels: &mut [u32; TILE], row: &TileRow) {
    *pixels = cast(interleave(row, [0; TILE]));
}

#[inline]
#[target_feature(enable = "ssse3")]
fn resolve(pixels: &mut [u32; TILE], row: &TileRow) {
    for (pixels, sprite) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(interleave(row, row.cover)) {
        // The cover is each pixel's top byte, so its sign chooses.
        let colour = _mm_and_si128(sprite, _mm_set1_epi32(0xFF_FFFF));
        let covered = _mm_srai_epi32::<31>(sprite);
        *pixels = cast(_mm_or_si128(colour, _mm_andnot_si128(covered, cast(*pixels))));
    }
}
