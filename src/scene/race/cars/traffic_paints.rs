//! The everyday paints of the traffic, each in six tones from dark to light. They are quieter than the racing cars',
//! but none is grey, which would be lost against the road.

use crate::world::Colour;

pub const TRAFFIC_PAINTS: [[Colour; 6]; 9] = [
    // Plum, sky blue, mustard.
    tones([0x2C_1230, 0x54_2050, 0x7E_346E, 0xA8_508C, 0xCC_80AC, 0xF4_D0E4]),
    tones([0x16_2C4C, 0x28_527E, 0x3E_7CAC, 0x62_A4CE, 0x94_C8E4, 0xDC_F2FC]),
    tones([0x46_2A14, 0x7E_5218, 0xB2_7E1E, 0xDC_A82C, 0xF2_CC5C, 0xFF_F2BC]),
    // Bottle green, cream, brick.
    tones([0x0C_2622, 0x16_4636, 0x22_684A, 0x38_8C60, 0x68_B484, 0xC4_E8C8]),
    tones([0x48_3C3C, 0x84_7468, 0xB8_A88E, 0xE0_D2B2, 0xF4_EAD0, 0xFF_FCF0]),
    tones([0x30_1020, 0x5A_1C28, 0x86_2C30, 0xAE_443C, 0xD0_705C, 0xF6_C8B0]),
    // Navy, tangerine, mint.
    tones([0x10_1434, 0x1C_285C, 0x2A_4088, 0x40_5CB0, 0x6C_8AD0, 0xC4_D4F8]),
    tones([0x48_1C14, 0x86_3818, 0xBC_5820, 0xE4_7C30, 0xF8_A660, 0xFF_E2BC]),
    tones([0x1A_3A40, 0x32_686A, 0x54_9A90, 0x7E_C2B0, 0xAC_E0CC, 0xE8_FCF0]),
];

const fn tones([darkest, dark, dim, own, lit, highlight]: [u32; 6]) -> [Colour; 6] {
    [Colour(darkest), Colour(dark), Colour(dim), Colour(own), Colour(lit), Colour(highlight)]
}
