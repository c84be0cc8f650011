//! The 15 slots of a car's palette: six tones of paint, five neutrals, two of glass and two of tail lamp.
//!
//! The paint and the neutrals each run from dark to light, so that lighting is a position along them.

use crate::world::body::Material;

pub const LIGHTEST_TONE: u8 = 6;
const BLACK: u8 = 7;
const DARK: u8 = 8;
pub const GREY: u8 = 9;
pub const CHROME: u8 = 10;
pub const WHITE: u8 = 11;
const GLASS: u8 = 12;
const GLINT: u8 = 13;
pub const LAMP: u8 = 14;
pub const FILAMENT: u8 = 15;

/// From `BLACK` to `GLINT`.
const FIXED_COLOURS: [u32; 7] = [0x0d0b1a, 0x28263a, 0x62657e, 0xc0cadc, 0xfff8ec, 0x16284a, 0x4f8fc4];
const LAMPS_COASTING: [u32; 2] = [0xd8281c, 0xff8438];
const LAMPS_BRAKING: [u32; 2] = [0xff5a30, 0xfff4b8];

/// The colours of slots 1 to 15, as `0xRRGGBB`, for a paint of six tones from dark to light.
pub fn palette(paint: [u32; 6], braking: bool) -> [u32; 15] {
    let lamps = if braking { LAMPS_BRAKING } else { LAMPS_COASTING };
    let mut colours = [0; 15];
    colours.iter_mut().zip(paint.into_iter().chain(FIXED_COLOURS).chain(lamps)).for_each(|(slot, rgb)| *slot = rgb);
    colours
}

/// How a material picks its slots.
#[derive(Clone, Copy, Debug)]
pub enum Colouring {
    Paint,
    Metal,
    Flat(u8),
}

impl Colouring {
    pub fn of(material: Material) -> Self {
        Self::Flat(match material {
            Material::Paint => return Self::Paint,
            Material::Metal => return Self::Metal,
            Material::Tone1 => 1,
            Material::Tone2 => 2,
            Material::Tone3 => 3,
            Material::Tone4 => 4,
            Material::Tone5 => 5,
            Material::Tone6 => LIGHTEST_TONE,
            Material::Black => BLACK,
            Material::Dark => DARK,
            Material::Grey => GREY,
            Material::Chrome => CHROME,
            Material::White => WHITE,
            Material::Glass => GLASS,
            Material::Glint => GLINT,
            Material::Lamp => LAMP,
            Material::Filament => FILAMENT,
        })
    }
}
