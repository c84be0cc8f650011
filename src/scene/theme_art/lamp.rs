//! Where a picture's light comes from. It is found in the picture, so a theme need only give the light's colour.

use super::brightness;
use crate::math::{Fixed, Vec2};
use crate::raster::Rgb;
use crate::world::Picture;

/// Colours within this much of a picture's brightest, out of 255, are its light.
const AS_BRIGHT: u8 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub colour: Rgb,
    /// The middle of the brightest texels, in metres right of the foot and above it.
    pub bulb: Vec2,
    /// Their mean distance from that middle, across and up together, in metres.
    pub spread: Fixed,
}

impl Lamp {
    /// The lamp of a picture that is `metres` tall.
    pub(super) fn of(picture: &Picture, metres: Fixed, colour: Rgb) -> Self {
        let levels: Vec<u8> = picture.colours.iter().map(|&colour| brightness(colour.into())).collect();
        let least = levels.iter().max().map_or(0, |most| most.saturating_sub(AS_BRIGHT));
        let (width, height) = (picture.width as i32, picture.height() as i32);
        let texel = metres / height;
        let lit =
            (0..).zip(&picture.texels).filter(|(_, texel)| **texel > 0 && levels[usize::from(**texel) - 1] >= least);
        let places = lit.map(|(at, _)| Vec2::int(at % width - width / 2, height - at / width) * texel);
        let count = (places.clone().count() as i32).max(1);
        let sum = places.clone().fold(Vec2::default(), |sum, place| sum + place);
        let bulb = Vec2::new(sum.x / count, sum.y / count);
        let apart = places.fold(Fixed::ZERO, |sum, place| sum + (place.x - bulb.x).abs() + (place.y - bulb.y).abs());
        Self { colour, bulb, spread: apart / count }
    }
}

/// The mean colour of a picture, in which each texel counts by its brightness.
pub fn mean_light(picture: &Picture) -> Rgb {
    let mut counts = [0; 16];
    picture.texels.iter().for_each(|&texel| counts[usize::from(texel)] += 1);
    let mut total = 0;
    picture.colours.iter().zip(&counts[1..]).fold(Rgb::BLACK, |mean, (&colour, count)| {
        let weight = count * i64::from(brightness(colour.into()));
        total += weight;
        mean.mix(colour.into(), Fixed::ratio(weight / 256, (total / 256).max(1)))
    })
}
