//! Moves 16 numbers into an AVX-512 vector, and out of it.

use std::arch::x86_64::*;

/// What a vector holds.
pub type Lanes = [u32; 16];

#[inline]
#[target_feature(enable = "avx512f")]
pub fn splat(lane: u32) -> __m512i {
    _mm512_set1_epi32(lane as i32)
}

#[inline]
#[target_feature(enable = "avx512f")]
#[expect(unsafe_code, reason = "the instruction takes a pointer")]
pub fn load(lanes: &Lanes) -> __m512i {
    // SAFETY: the array is the size of a vector, and the instruction needs no alignment.
    unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) }
}

/// Writes the `lanes` that `mask` picks. It does not read the others, so it need not wait for them.
#[inline]
#[target_feature(enable = "avx512f")]
#[expect(unsafe_code, reason = "the instruction takes a pointer")]
pub fn store(lanes: &mut Lanes, mask: u16, values: __m512i) {
    // SAFETY: as for `load`.
    unsafe { _mm512_mask_storeu_epi32(lanes.as_mut_ptr().cast(), mask, values) }
}

/// All 16 of them.
#[inline]
#[target_feature(enable = "avx512f")]
pub fn lanes_of(vector: __m512i) -> Lanes {
    let mut lanes = Lanes::default();
    store(&mut lanes, u16::MAX, vector);
    lanes
}
