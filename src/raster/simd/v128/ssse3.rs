//! The operations of the 128-bit kernels, in SSSE3. `neon.rs` has the same ones.

use std::arch::x86_64::*;

use crate::raster::simd::tile_blit::{SHUFFLE_BYTES, TO_TOP_BIT};

/// 16 bytes, 8 lanes of 16 bits or 4 of 32. An operation's name says which, where it matters.
pub type Vector = __m128i;

#[inline]
#[target_feature(enable = "ssse3")]
pub fn and(one: Vector, other: Vector) -> Vector {
    _mm_and_si128(one, other)
}

#[inline]
#[target_feature(enable = "ssse3")]
pub fn or(one: Vector, other: Vector) -> Vector {
    _mm_or_si128(one, other)
}

/// `bits` without those of `mask`.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn without(bits: Vector, mask: Vector) -> Vector {
    _mm_andnot_si128(mask, bits)
}

/// The bytes of `table` at `indices`, each of which is under 16, or 0xFF for a 0.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn look_up(table: Vector, indices: Vector) -> Vector {
    _mm_shuffle_epi8(table, indices)
}

/// The same, in a table of 32.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn look_up_in_two([near, far]: [Vector; 2], indices: Vector) -> Vector {
    // A shuffle gives 0 where its index has the top bit set, so each of these picks from its own 16 alone.
    let near_indices = _mm_adds_epu8(indices, _mm_set1_epi8(TO_TOP_BIT));
    let far_indices = _mm_sub_epi8(indices, _mm_set1_epi8(SHUFFLE_BYTES as i8));
    or(look_up(near, near_indices), look_up(far, far_indices))
}

/// 0xFF for each texel that is not clear.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn opaque(texels: Vector) -> Vector {
    _mm_cmpgt_epi8(texels, _mm_setzero_si128())
}

/// All ones in each lane where the two are equal.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn equal_32(one: Vector, other: Vector) -> Vector {
    _mm_cmpeq_epi32(one, other)
}

/// A byte for each of 16 lanes that are all ones or all zeros.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn narrow_32(masks: [Vector; 4]) -> Vector {
    _mm_packs_epi16(_mm_packs_epi32(masks[0], masks[1]), _mm_packs_epi32(masks[2], masks[3]))
}

/// A bit for each of 32 bytes that are all ones or all zeros.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn bits_of([left, right]: [Vector; 2]) -> u32 {
    _mm_movemask_epi8(left) as u32 | (_mm_movemask_epi8(right) as u32) << 16
}

#[inline]
#[target_feature(enable = "ssse3")]
pub fn multiply_add_16(lanes: Vector, factors: Vector, added: Vector) -> Vector {
    _mm_add_epi16(_mm_mullo_epi16(lanes, factors), added)
}

/// Each lane's high byte, moved down.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn high_bytes_16(lanes: Vector) -> Vector {
    _mm_srli_epi16::<8>(lanes)
}

/// The bytes of `even` and `odd`, in turn.
#[inline]
#[target_feature(enable = "ssse3")]
pub fn zip_8(even: Vector, odd: Vector) -> [Vector; 2] {
    [_mm_unpacklo_epi8(even, odd), _mm_unpackhi_epi8(even, odd)]
}

#[inline]
#[target_feature(enable = "ssse3")]
pub fn zip_16(even: Vector, odd: Vector) -> [Vector; 2] {
    [_mm_unpacklo_epi16(even, odd), _mm_unpackhi_epi16(even, odd)]
}
