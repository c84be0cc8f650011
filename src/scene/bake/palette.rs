//! The 15 slots of a car's palette: six tones of paint, five neutrals, two of glass and two of tail lamp.
//!
//! The paint and the neutrals each run from dark to light, so that lighting is a position along them.

use crate::world::body::Material;

/// The slot of a texel that shows nothing.
pub const CLEAR: u8 = 0;
pub const DARKEST_TONE: u8 = 1;
pub const LIGHTEST_TONE: u8 = 6;
pub const BLACK: u8 = 7;
pub const DARK: u8 = 8;
pub const GREY: u8 = 9;
pub const CHROME: u8 = 10;
pub const WHITE: u8 = 11;
const GLASS: u8 = 12;
const GLINT: u8 = 13;
pub const LAMP: u8 = 14;
pub const FILAMENT: u8 = 15;

/// The colours of slots 1 to 15, as `0xRRGGBB`, for a paint of six tones from dark to light.
pub fn palette(paint: [u32; 6], braking: bool) -> [u32; 15] {
    std::array::from_fn(|index| match index as u8 + 1 {
        BLACK => 0x0D_0B1A,
        DARK => 0x28_263A,
        GREY => 0x62_657E,
        CHROME => 0xC0_CADC,
        WHITE => 0xFF_F8EC,
        GLASS => 0x16_284A,
        GLINT => 0x4F_8FC4,
        LAMP if braking => 0xFF_5A30,
        LAMP => 0xD8_281C,
        FILAMENT if braking => 0xFF_F4B8,
        FILAMENT => 0xFF_8438,
        tone => paint[usize::from(tone - DARKEST_TONE)],
    })
}

/// How a material picks its slots.
#[derive(Clone, Copy, Debug)]
pub enum Colouring {
    /// Among the tones of the paint, by the light.
    Paint,
    /// From grey to white, by the light.
    Metal,
    /// This slot, in any light.
    Flat(u8),
}

impl Colouring {
    pub fn of(material: Material) -> Self {
        match material {
            Material::Paint => Self::Paint,
            Material::Metal => Self::Metal,
            Material::Tone1 => Self::Flat(DARKEST_TONE),
            Material::Tone2 => Self::Flat(2),
            Material::Tone3 => Self::Flat(3),
            Material::Tone4 => Self::Flat(4),
            Material::Tone5 => Self::Flat(5),
            Material::Tone6 => Self::Flat(LIGHTEST_TONE),
            Material::Black => Self::Flat(BLACK),
            Material::Dark => Self::Flat(DARK),
            Material::Grey => Self::Flat(GREY),
            Material::Chrome => Self::Flat(CHROME),
            Material::White => Self::Flat(WHITE),
            Material::Glass => Self::Flat(GLASS),
            Material::Glint => Self::Flat(GLINT),
            Material::Lamp => Self::Flat(LAMP),
            Material::Filament => Self::Flat(FILAMENT),
        }
    }
}
