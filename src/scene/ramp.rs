//! Colour ramps: a list of evenly spaced stops, and the colours between them.

use crate::math::Fixed;
use crate::raster::Rgb;

/// The colour that lies `share` of the way through `stops`. The share is held between 0 and 1.
#[inline]
pub fn ramp<Stop: Copy + Into<Rgb>>(stops: &[Stop], share: Fixed) -> Rgb {
    let position = share.clamp(Fixed::ZERO, Fixed::ONE) * (stops.len() as i32 - 1);
    let before: Rgb = stops[position.floor() as usize].into();
    let after: Rgb = stops[position.ceil() as usize].into();
    before.mix(after, position.fract())
}

/// One colour with the light of another added, as if both were thrown on a screen. No channel can overflow.
#[inline]
pub fn screened(colour: Rgb, light: Rgb) -> Rgb {
    let inverse = |colour: Rgb| Rgb::new(!colour.packed());
    inverse(inverse(colour).multiply(inverse(light)))
}

/// A constant list of colours, each written `0xRRGGBB`.
pub const fn colours<const N: usize>(packed: [u32; N]) -> [Rgb; N] {
    let mut colours = [Rgb::BLACK; N];
    let mut index = 0;
    while index < N {
        colours[index] = Rgb::new(packed[index]);
        index += 1;
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::fx;

    const STOPS: [Rgb; 3] = colours([0x00_0000, 0x80_4020, 0x80_C0FF]);

    #[test]
    fn a_ramp_passes_through_each_stop_and_mixes_between_them() {
        assert_eq!(ramp(&STOPS, fx!(0.25)), Rgb::new(0x40_2010));
        assert_eq!(ramp(&STOPS, fx!(0.5)), Rgb::new(0x80_4020));
        assert_eq!(ramp(&STOPS, fx!(1)), Rgb::new(0x80_C0FF));
    }

    #[test]
    fn beyond_its_ends_a_ramp_keeps_their_colours() {
        assert_eq!(ramp(&STOPS, fx!(-2)), Rgb::BLACK);
        assert_eq!(ramp(&STOPS, fx!(3)), Rgb::new(0x80_C0FF));
        assert_eq!(ramp(&[Rgb::WHITE], fx!(0.7)), Rgb::WHITE);
    }
}
