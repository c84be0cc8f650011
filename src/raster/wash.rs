//! A wash: several fades of a palette in a row, such as haze and then fog, made into one.
//!
//! A fade keeps a share of a colour and adds a little of its own. So do any number of them together: they keep the
//! product of their shares, and add what black would become. That costs one colour's arithmetic for each, not fifteen.

use super::{Palette, Rgb, weight};
use crate::math::Fixed;

const WHOLE: u32 = 256;

#[derive(Clone, Copy)]
pub struct Wash {
    /// In 256ths.
    kept: u32,
    added: Rgb,
}

impl Wash {
    /// It changes nothing.
    pub const NONE: Self = Self { kept: WHOLE, added: Rgb::BLACK };

    /// This wash, and then `share` of the way to `colour`.
    #[inline(always)]
    pub fn toward(self, colour: Rgb, share: Fixed) -> Self {
        let weight = weight(share);
        Self { kept: self.kept * (WHOLE - weight) / WHOLE, added: self.added.blend(colour, weight) }
    }

    #[inline(always)]
    pub fn over(self, palette: &Palette) -> Palette {
        palette.scaled_and_raised(self.kept as u16, self.added.channels().map(|added| u16::from(added) << 8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wash_is_within_three_levels_of_its_fades_one_after_another() {
        let colours = [0xFF_FFFF, 0x00_0000, 0x2A_8A3C, 0xF0_10C8].map(Rgb::new);
        let palette = Palette::new(colours);
        let shares = || (0..=7).map(|sevenths| Fixed::ratio(sevenths, 7));
        for (haze, fog) in shares().flat_map(|haze| shares().map(move |fog| (haze, fog))) {
            let washed = Wash::NONE.toward(colours[2], haze).toward(Rgb::WHITE, fog).over(&palette);
            assert_eq!(washed.colour(0), Rgb::BLACK);
            for (texel, colour) in (1..).zip(colours) {
                let faded = colour.mix(colours[2], haze).mix(Rgb::WHITE, fog);
                let mut channels = washed.colour(texel).channels().into_iter().zip(faded.channels());
                assert!(channels.all(|(one, other)| one.abs_diff(other) <= 3), "{colour:?} by {haze} and {fog}");
            }
        }
    }
}
