//! Colours, and the 15-colour palettes of sprites.

use std::hint;

use crate::math::Fixed;

/// A colour, stored as the framebuffer stores it: `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(u32);

impl Rgb {
    /// No light.
    pub const BLACK: Self = Self(0);
    /// Full light. Multiplying by it changes nothing.
    pub const WHITE: Self = Self(0xFF_FFFF);

    /// The colour `0xRRGGBB`. Higher bits are dropped.
    pub const fn new(packed: u32) -> Self {
        Self(packed & Self::WHITE.0)
    }

    /// The colour with this red, green and blue.
    pub const fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// As `0x00RRGGBB`.
    pub const fn packed(self) -> u32 {
        self.0
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` of the way to `other`; the share is held between 0 and 1.
    #[inline]
    pub fn mix(self, other: Self, share: Fixed) -> Self {
        self.blend(other, weight(share))
    }

    /// The colour `weight` 256ths of the way to `other`.
    #[inline]
    pub(crate) fn blend(self, other: Self, weight: u32) -> Self {
        // Red and blue lie 16 bits apart, so one multiplication serves both.
        const RED_AND_BLUE: u32 = 0xFF_00FF;
        const GREEN: u32 = 0x00_FF00;
        let blended = |mask: u32| {
            let sum = (self.0 & mask) * (256 - weight) + (other.0 & mask) * weight;
            (sum >> 8) & mask
        };
        Self(blended(RED_AND_BLUE) | blended(GREEN))
    }

    /// This colour seen through a `filter`, channel by channel.
    #[inline]
    pub fn multiply(self, filter: Self) -> Self {
        let channel = |shift: u32| {
            let value = self.0 >> shift & 0xFF;
            // In 256ths, so that 255 lets all the light through.
            let factor = (filter.0 >> shift & 0xFF) + 1;
            (value * factor) >> 8 << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

/// A share as 256ths, from 0 to 256.
#[inline]
pub(crate) fn weight(share: Fixed) -> u32 {
    (share.clamp(Fixed::ZERO, Fixed::ONE) * 256).round() as u32
}

/// The colours of texels 1 to 15. Texel 0 is clear.
///
/// Each channel is a 16-byte table, which makes a look-up one byte shuffle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Palette {
    /// Red, green and blue. Entry 0 of each is 0, so that a clear texel adds nothing to a tile.
    pub(super) tables: [[u8; 16]; 3],
}

impl Palette {
    /// How many colours a palette holds.
    pub const COLOURS: usize = 15;

    /// A palette of the first 15 of `colours`; any that are missing are black.
    pub fn new(colours: impl IntoIterator<Item = Rgb>) -> Self {
        let mut tables = [[0; 16]; 3];
        for (texel, colour) in (1..=Self::COLOURS).zip(colours) {
            for (table, value) in tables.iter_mut().zip(colour.channels()) {
                table[texel] = value;
            }
        }
        Self { tables }
    }

    /// The colour of a texel.
    #[inline]
    pub fn colour(&self, texel: u8) -> Rgb {
        let texel = usize::from(texel & 15);
        Rgb::from_channels([self.tables[0][texel], self.tables[1][texel], self.tables[2][texel]])
    }

    /// This palette with every colour `share` of the way to `fog`.
    #[inline(always)]
    pub fn fogged(&self, fog: Rgb, share: Fixed) -> Self {
        let weight = weight(share) as u16;
        self.scaled_and_raised(256 - weight, fog.channels().map(|fog| u16::from(fog) * weight))
    }

    /// This palette with every channel multiplied by `kept`, and then raised by its own `added`. Both are in 256ths.
    ///
    /// Inlined into a large function, it may not be turned into vector instructions.
    #[inline(never)]
    pub(super) fn scaled_and_raised(&self, kept: u16, added: [u16; 3]) -> Self {
        const ALL_BUT_CLEAR: [u8; 16] = (u128::MAX << u8::BITS).to_le_bytes();
        // If it can see that the first entry stays 0, the compiler treats the other fifteen in odd lots.
        let masks = hint::black_box(&ALL_BUT_CLEAR);
        let mut tables = self.tables;
        for (table, added) in tables.iter_mut().zip(added) {
            for (value, mask) in table.iter_mut().zip(masks) {
                let sum = u16::from(*value) * kept + added;
                *value = (sum >> 8) as u8 & mask;
            }
        }
        Self { tables }
    }

    /// This palette as [`Rgb::multiply`] would make it, but for the texels that are `spared`.
    #[inline]
    pub(crate) fn filtered(&self, filter: Rgb, spared: &[bool; 16]) -> Self {
        let mut tables = self.tables;
        for (table, filter) in tables.iter_mut().zip(filter.channels()) {
            for (value, &is_spared) in table.iter_mut().zip(spared) {
                let factor = if is_spared { 256 } else { u16::from(filter) + 1 };
                *value = ((u16::from(*value) * factor) >> 8) as u8;
            }
        }
        Self { tables }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_reaches_both_ends_and_the_middle() {
        let from = Rgb::new(0xFF_0010);
        let to = Rgb::new(0x01_FF30);
        assert_eq!(from.mix(to, Fixed::ZERO), from);
        assert_eq!(from.mix(to, Fixed::int(3)), to);
        assert_eq!(from.mix(to, Fixed::HALF), Rgb::new(0x80_7F20));
    }

    #[test]
    fn a_white_filter_changes_nothing() {
        assert_eq!(Rgb::new(0xFF_8001).multiply(Rgb::WHITE), Rgb::new(0xFF_8001));
    }

    #[test]
    fn fog_tints_a_palette_as_it_tints_the_ground() {
        let leaf = Rgb::new(0x2A_8A3C);
        let fog = Rgb::new(0xB4_E0F4);
        let share = Fixed::ratio(3, 8);
        let fogged = Palette::new([leaf]).fogged(fog, share);
        assert_eq!(fogged.colour(0), Rgb::BLACK);
        assert_eq!(fogged.colour(1), leaf.mix(fog, share));
    }
}
