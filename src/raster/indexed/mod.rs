//! Turns RGBA pixels into indexed colour: a byte a texel, 0 for clear, and at most 15 colours.

mod median_cut;

use super::{Palette, Rgb};

/// A pixel with less alpha than this is clear.
const LEAST_ALPHA: u8 = 128;
/// The texel of a clear pixel.
const CLEAR: u8 = 0;

/// Red, green, blue and alpha.
type Rgba = [u8; 4];

pub struct Indexed {
    /// One for each pixel: 0 is clear, and n is `colours[n - 1]`.
    pub texels: Vec<u8>,
    pub colours: Vec<Rgb>,
}

impl Indexed {
    /// Pixels under half opacity become clear, and more than 15 colours are reduced to 15.
    pub fn new(pixels: &[Rgba]) -> Self {
        with_exact_colours(pixels).unwrap_or_else(|| median_cut::reduce(pixels))
    }
}

fn opaque_colour(&[red, green, blue, alpha]: &Rgba) -> Option<Rgb> {
    (alpha >= LEAST_ALPHA).then_some(Rgb::from_channels([red, green, blue]))
}

/// The pixels with their colours in the order that they first appear, unless there are too many.
fn with_exact_colours(pixels: &[Rgba]) -> Option<Indexed> {
    const HASH_BITS: u32 = 10;
    /// 2³² over the golden ratio, for Fibonacci hashing.
    const SCATTER: u32 = 0x9E37_79B9;
    let mut texels = vec![CLEAR; pixels.len()];
    let mut colours = Vec::new();
    // Nearly every pixel has been met before, and needs no search. One that is all zeros is clear.
    let mut met = [(0, CLEAR); 1 << HASH_BITS];
    for (texel, pixel) in texels.iter_mut().zip(pixels) {
        let packed = u32::from_le_bytes(*pixel);
        let (known_pixel, known_texel) = &mut met[(packed.wrapping_mul(SCATTER) >> (u32::BITS - HASH_BITS)) as usize];
        if *known_pixel != packed {
            *known_texel = match opaque_colour(pixel) {
                Some(colour) => find_or_add(&mut colours, colour)?,
                None => CLEAR,
            };
            *known_pixel = packed;
        }
        *texel = *known_texel;
    }
    Some(Indexed { texels, colours })
}

/// The texel for `colour`, unless it is new and there is no room for it.
fn find_or_add(colours: &mut Vec<Rgb>, colour: Rgb) -> Option<u8> {
    let index = colours.iter().position(|&known| known == colour).unwrap_or(colours.len());
    if index == colours.len() {
        colours.push(colour);
    }
    (index < Palette::COLOURS).then_some(index as u8 + 1)
}
