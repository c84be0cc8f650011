//! The colours of each kind of tile, and the palette that they make for its [face](super::faces).

use std::iter::once;

use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb};
use crate::scene::bonus::{EXIT_GREEN, Mood, VORTEX_COLOURS, wave};
use crate::scene::ramp::{colours, ramp};
use crate::scene::ui::NIGHT;
use crate::world::roll::Tile;

pub const FIRE: Rgb = Rgb::new(0xFF_2838);
/// A lamp that is off. It still glimmers.
pub const UNLIT_LAMP: Rgb = UNLIT[1];
const UNLIT: [Rgb; 4] = colours([0x38_3050, 0x40_3858, 0x58_4860, 0xA0_8060]);
const GREEN: [Rgb; 4] = colours([0x10_7848, 0x20_B860, 0x58_F080, 0xE8_FFE0]);
/// For a face that has no well.
const NO_WELL: Rgb = Rgb::BLACK;
const FRAME_TONES: i32 = 5;

/// Each ramp goes from dark to light.
pub struct TileColours {
    frame: [Rgb; 4],
    /// The flat hollow inside the frame.
    pub well: Rgb,
    glow: [Rgb; 4],
}

impl TileColours {
    /// The lamps of a checkpoint or a lap tile are off.
    pub fn of(tile: Tile, mood: &Mood) -> Self {
        match tile {
            Tile::Push(_) => Self {
                frame: colours([0x14_2C40, 0x20_6070, 0x48_A8A0, 0xC8_FFE8]),
                well: NO_WELL,
                glow: colours([0x0C_1C30, 0x0C_2838, 0x18_A880, 0xB0_FFC0]),
            },
            Tile::Boost => Self {
                frame: colours([0x58_1820, 0xC8_5010, 0xFF_B028, 0xFF_FCD0]),
                well: NO_WELL,
                glow: colours([0x70_1020, 0xB8_2018, 0xFF_7018, 0xFF_E050]),
            },
            Tile::Ice => Self {
                frame: colours([0x38_68B8, 0x70_B8E8, 0xB0_E8FC, 0xF8_FFFF]),
                well: NO_WELL,
                glow: colours([0x60_A0E0, 0x80_C0F0, 0xD8_F4FF, 0xFF_FFFF]),
            },
            Tile::Glass => Self {
                frame: colours([0x18_4870, 0x30_88B8, 0x70_D0F0, 0xE8_FFFF]),
                well: NO_WELL,
                glow: colours([0x48_98C8, 0x58_A8D8, 0x88_D8F8, 0xF0_FFFF]),
            },
            Tile::Beam => Self {
                frame: colours([0x30_2438, 0x80_5828, 0xE8_B020, 0xFF_F0B0]),
                well: Rgb::new(0x60_1028),
                glow: UNLIT,
            },
            Tile::Reverse => Self {
                frame: colours([0x30_1458, 0x70_30B0, 0xB8_70F0, 0xFF_E8FF]),
                well: NO_WELL,
                glow: colours([0x20_0C40, 0x30_1058, 0x60_2098, 0xC0_40D8]),
            },
            Tile::Info => Self {
                frame: colours([0x14_2058, 0x28_58C0, 0x60_A0F8, 0xF0_FAFF]),
                well: Rgb::new(0x10_2880),
                glow: colours([0x14_3090, 0x18_38A0, 0x28_58D0, 0x60_B0FF]),
            },
            Tile::Checkpoint => Self {
                frame: colours([0x38_2830, 0x98_6838, 0xE0_B060, 0xFF_F8D8]),
                well: Rgb::new(0x90_2838),
                glow: UNLIT,
            },
            Tile::Exit => Self {
                frame: colours([0x40_2818, 0xB0_7818, 0xF8_C838, 0xFF_FFF0]),
                well: NO_WELL,
                glow: VORTEX_COLOURS,
            },
            Tile::Lap(_) => Self { frame: mood.steel, well: Rgb::new(0x30_2858), glow: UNLIT },
            Tile::Floor | Tile::Hole => {
                Self { frame: mood.steel, well: NO_WELL, glow: colours([0x30_3050, 0x30_4868, 0x40_A0C0, 0xA0_F8FF]) }
            }
        }
    }

    /// The lamps of a checkpoint or a lap tile are on.
    pub fn lit(tile: Tile, mood: &Mood) -> Self {
        match tile {
            Tile::Checkpoint => Self {
                frame: colours([0x10_3830, 0x20_8850, 0x58_D878, 0xE8_FFE0]),
                well: Rgb::new(0x10_6040),
                glow: GREEN,
            },
            Tile::Lap(_) => Self { frame: mood.steel, well: Rgb::new(0x10_8048), glow: GREEN },
            _ => Self::of(tile, mood),
        }
    }

    /// The palette once the glow has gone round so many `cycles`.
    pub fn palette(&self, cycles: Fixed) -> Palette {
        self.palette_with(self.well, wave(&self.glow, cycles))
    }

    /// The palette of its frame with another well and glow.
    pub fn palette_with(&self, well: Rgb, glow: impl Iterator<Item = Rgb>) -> Palette {
        let frame = (0..FRAME_TONES).map(|tone| ramp(&self.frame, Fixed::int(tone) / (FRAME_TONES - 1)));
        Palette::new(once(NIGHT).chain(frame).chain(once(well)).chain(glow))
    }
}

/// The colour that stands for a tile on a map.
pub fn map_colour(tile: Tile, mood: &Mood) -> Rgb {
    match tile {
        Tile::Beam => FIRE,
        Tile::Exit => EXIT_GREEN,
        Tile::Lap(_) => Rgb::WHITE,
        Tile::Checkpoint => Rgb::new(0xFF_F078),
        Tile::Ice => ramp(&TileColours::of(tile, mood).frame, fx!(0.8)),
        _ => ramp(&TileColours::of(tile, mood).frame, fx!(0.45)),
    }
}
