//! The operations of the 128-bit kernels, in NEON. `ssse3.rs` has the same ones, and says what each does.

use std::arch::aarch64::*;

use bytemuck::cast;

pub type Vector = uint8x16_t;

#[inline]
#[target_feature(enable = "neon")]
pub fn and(one: Vector, other: Vector) -> Vector {
    vandq_u8(one, other)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn or(one: Vector, other: Vector) -> Vector {
    vorrq_u8(one, other)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn without(bits: Vector, mask: Vector) -> Vector {
    vbicq_u8(bits, mask)
}

/// Any index past the table gives 0.
#[inline]
#[target_feature(enable = "neon")]
pub fn look_up(table: Vector, indices: Vector) -> Vector {
    vqtbl1q_u8(table, indices)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn look_up_in_two([near, far]: [Vector; 2], indices: Vector) -> Vector {
    vqtbl2q_u8(uint8x16x2_t(near, far), indices)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn opaque(texels: Vector) -> Vector {
    vtstq_u8(texels, texels)
}

#[inline]
#[target_feature(enable = "neon")]
pub fn equal_32(one: Vector, other: Vector) -> Vector {
    cast(vceqq_u32(cast(one), cast(other)))
}

/// Keeps every other byte, twice.
#[inline]
#[target_feature(enable = "neon")]
pub fn narrow_32(masks: [Vector; 4]) -> Vector {
    vuzp1q_u8(vuzp1q_u8(masks[0], masks[1]), vuzp1q_u8(masks[2], masks[3]))
}

/// NEON has no instruction for this. Each byte keeps the bit of its place among eight, and adding neighbours three
/// times brings those eight into one byte.
#[inline]
#[target_feature(enable = "neon")]
pub fn bits_of([left, right]: [Vector; 2]) -> u32 {
    let places: Vector = cast([[1u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
    let twos = vpaddq_u8(and(left, places), and(right, places));
    let fours = vpaddq_u8(twos, twos);
    let eights = vpaddq_u8(fours, fours);
    vgetq_lane_u32::<0>(cast(eights))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn multiply_add_16(lanes: Vector, factors: Vector, added: Vector) -> Vector {
    cast(vmlaq_u16(cast(added), cast(lanes), cast(factors)))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn high_bytes_16(lanes: Vector) -> Vector {
    cast(vshrq_n_u16::<8>(cast(lanes)))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn zip_8(even: Vector, odd: Vector) -> [Vector; 2] {
    [vzip1q_u8(even, odd), vzip2q_u8(even, odd)]
}

#[inline]
#[target_feature(enable = "neon")]
pub fn zip_16(even: Vector, odd: Vector) -> [Vector; 2] {
    cast([vzip1q_u16(cast(even), cast(odd)), vzip2q_u16(cast(even), cast(odd))])
}
