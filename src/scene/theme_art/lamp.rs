//! Where a picture's light comes from. It is found in the picture, so a theme need only give the light's colour.

use super::brightness;
use crate::math::{Fixed, Vec2};
use crate::raster::{Palette, Rgb};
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
        let lit = brightest_texels(picture, metres);
        let count = (lit.clone().count() as i32).max(1);
        let sum = lit.clone().fold(Vec2::ZERO, |sum, position| sum + position);
        let bulb = Vec2::new(sum.x / count, sum.y / count);
        let mut total_distance = Fixed::ZERO;
        for position in lit {
            total_distance += (position.x - bulb.x).abs() + (position.y - bulb.y).abs();
        }
        Self { colour, bulb, spread: total_distance / count }
    }
}

/// Where the brightest texels of a picture that is `metres` tall lie, in metres right of its foot and above it.
fn brightest_texels(picture: &Picture, metres: Fixed) -> impl Iterator<Item = Vec2> + Clone {
    let levels: Vec<u8> = picture.colours.iter().map(|&colour| brightness(colour.into())).collect();
    let least = levels.iter().max().map_or(0, |most| most.saturating_sub(AS_BRIGHT));
    let width = picture.width as i32;
    let height = picture.height() as i32;
    let metres_per_texel = metres / height;
    let is_lit = move |texel: u8| texel > 0 && levels[usize::from(texel) - 1] >= least;
    let lit = (0..).zip(&picture.texels).filter(move |&(_, &texel)| is_lit(texel));
    lit.map(move |(index, _): (i32, _)| {
        let right = index % width - width / 2;
        let up = height - index / width;
        Vec2::int(right, up) * metres_per_texel
    })
}

/// The mean colour of a picture, in which each texel counts by its brightness.
pub fn mean_light(picture: &Picture) -> Rgb {
    // Texel 0 is clear, and has no colour.
    let mut counts = [0; 1 + Palette::COLOURS];
    for &texel in &picture.texels {
        counts[usize::from(texel)] += 1;
    }
    // A running mean: each colour is mixed in by its share of the weight so far.
    let mut mean = Rgb::BLACK;
    let mut total_weight = 0;
    for (&colour, count) in picture.colours.iter().zip(&counts[1..]) {
        let weight = count * i64::from(brightness(colour.into()));
        total_weight += weight;
        mean = mean.mix(colour.into(), Fixed::ratio(weight / 256, (total_weight / 256).max(1)));
    }
    mean
}
