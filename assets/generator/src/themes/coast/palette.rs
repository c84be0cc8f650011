//! The colours of the coast. Every ramp runs from a violet or navy shadow to a yellow light.

use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::models::villa::Materials;
use crate::themes::studio::Ramp;

pub const LUSH: Ramp = Ramp(&[0x0a2434, 0x0e4240, 0x146440, 0x2a8a3c, 0x58b038, 0x98d440, 0xdcf070]);
pub const OLIVE: Ramp = Ramp(&[0x0c2030, 0x123c40, 0x1a583e, 0x387a38, 0x68a034, 0xa4c440, 0xe0e070]);
const GRASS: Ramp = Ramp(&[0x1c7040, 0x2a8a3c, 0x48a438, 0x74c43c, 0x98d440, 0xdcf070]);
const STRAW: Ramp = Ramp(&[0x5c6848, 0x7c8848, 0xa0a450, 0xc4b860, 0xe0cc7c, 0xfff4c0]);
const GARDEN: Ramp = Ramp(&[0x14483c, 0x38883c, 0x88c840]);
pub const AGAVE: Ramp = Ramp(&[0x10283c, 0x184c54, 0x28746c, 0x449c84, 0x74c09c, 0xb0e4b8]);
pub const AGAVE_MARGIN: Ramp = Ramp(&[0x487848, 0xa8c060, 0xf0f090]);
pub const BARK: Ramp = Ramp(&[0x38243c, 0x68403c, 0x9c6c48, 0xcc9c60, 0xf0d090]);
const PINK_PETALS: Ramp = Ramp(&[0x781860, 0xc42880, 0xf858a0, 0xffa8cc]);
const YELLOW_PETALS: Ramp = Ramp(&[0xa05820, 0xe8a020, 0xffd030, 0xfff080]);

pub const SANDSTONE: Ramp = Ramp(&[0x34284c, 0x5a4268, 0x8a6274, 0xbc8070, 0xdca478, 0xf0c890, 0xffecb8]);
pub const SEA_ROCK: Ramp = Ramp(&[0x34284c, 0x5a4268, 0x8a6274, 0xbc8070, 0xe4b080, 0xffe8a0]);
pub const LIMESTONE: Ramp = Ramp(&[0x686088, 0x9088a8, 0xb8acb8, 0xdcccbc, 0xf4e8d0, 0xfffcf0]);

pub const WHITE: Ramp = Ramp(&[0x7880b0, 0xb0b8dc, 0xe4e4f0, 0xfffcf4]);
pub const NAVY: Ramp = Ramp(&[0x1c1c38, 0x3c4068]);
pub const RED: Ramp = Ramp(&[0x902048, 0xd82830, 0xf84838]);
const BLUE: Ramp = Ramp(&[0x1c2c80, 0x1848b8, 0x2470e4]);
const TEAL: Ramp = Ramp(&[0x14587c, 0x109ca8, 0x38d4c8]);
const CORAL: Ramp = Ramp(&[0xb83070, 0xf85070, 0xff8c6c]);
const YELLOW: Ramp = Ramp(&[0xc06c28, 0xffbc20, 0xffdc48]);
const TIMBER: Ramp = Ramp(&[0x70484c, 0xc08850, 0xf4cc84]);
const SKIN: Ramp = Ramp(&[0x8c5038, 0xe09c68, 0xffd4a0]);
pub const IRON: Ramp = Ramp(&[0x141c38, 0x1c4464, 0x3c84a0]);

pub const PINK_SHRUB: Foliage = Foliage { leaves: LUSH, petals: PINK_PETALS, bloom: 0.0 };
pub const YELLOW_SHRUB: Foliage = Foliage { petals: YELLOW_PETALS, ..PINK_SHRUB };
pub const SCRUB: Foliage = Foliage { leaves: OLIVE, ..PINK_SHRUB };
pub const PINK_MEADOW: Foliage = Foliage { leaves: GRASS, ..PINK_SHRUB };
pub const YELLOW_MEADOW: Foliage = Foliage { leaves: GRASS, ..YELLOW_SHRUB };
pub const DAISY_MEADOW: Foliage = Foliage { petals: WHITE, ..PINK_MEADOW };
pub const MARRAM: Foliage = Foliage { leaves: STRAW, ..PINK_SHRUB };
/// Five colours only, for sprites that spend most of theirs on something else.
pub const BOUGAINVILLEA: Foliage = Foliage { leaves: GARDEN, petals: Ramp(&[0xb82878, 0xff68ac]), bloom: 0.25 };

pub const RACING: Livery = Livery { pale: WHITE, dark: NAVY, main: RED, second: BLUE, trim: YELLOW };
pub const MARINE: Livery = Livery { main: BLUE, second: RED, ..RACING };
pub const HOLIDAY: Livery = Livery { main: CORAL, ..RACING };
pub const PARLOUR: Livery = Livery { second: TEAL, ..HOLIDAY };
pub const SUNNY: Livery = Livery { main: YELLOW, second: RED, ..RACING };
pub const CROWD: Livery = Livery { trim: SKIN, ..RACING };
pub const RED_BEACH: Livery = Livery { second: TEAL, trim: TIMBER, ..RACING };
pub const BLUE_BEACH: Livery = Livery { main: BLUE, second: YELLOW, ..RED_BEACH };

pub const WHITE_VILLA: Materials = Materials {
    wall: Ramp(&[0x8480b0, 0xb4b0d0, 0xf4ecdc, 0xfffcf0]),
    roof: Ramp(&[0x8c3034, 0xd45c34, 0xf89450]),
    dark: Ramp(&[0x1c2040]),
    shutter: Ramp(&[0x1c5c80, 0x3498b8]),
    garden: BOUGAINVILLEA,
};
pub const PEACH_VILLA: Materials = Materials { wall: Ramp(&[0x905c74, 0xc4847c, 0xfcc090, 0xffe4b8]), ..WHITE_VILLA };
pub const OCHRE_VILLA: Materials = Materials {
    wall: Ramp(&[0x886478, 0xc09c78, 0xf8d884, 0xfff0b4]),
    shutter: Ramp(&[0x185850, 0x30946c]),
    ..WHITE_VILLA
};

pub const VAPOUR: Ramp = Ramp(&[0x8cb8ee, 0xa4c8f4, 0xc4daf8, 0xe8eefc, 0xffffff]);
pub const FAR_ROCK: Ramp = Ramp(&[0x5888d4, 0x6494dc, 0x74a4e0, 0x88b4e4, 0xa4c4e8, 0xc4d8ec]);
pub const FAR_FOREST: Ramp = Ramp(&[0x5c90d4, 0x68a0d8, 0x78b0d8, 0x88bcd8, 0x98c8d8]);
pub const HAZE: Ramp = Ramp(&[0x84b4e4, 0x94c4ec, 0xa4d2f0]);
pub const HEADLAND_ROCK: Ramp = Ramp(&[0x5868a8, 0x8488b4, 0xc8b8b0, 0xecdcc0]);
pub const HEADLAND_GREEN: Ramp = Ramp(&[0x2c6490, 0x34788c, 0x44908c, 0x60a884, 0x8cc484]);
pub const SURF: Ramp = Ramp(&[0xecdcc0, 0xfffcf4]);
pub const FAR_WHITEWASH: Ramp = Ramp(&[0xa8b4dc, 0xfffcf4]);
pub const FAR_RED: Ramp = Ramp(&[0xa84c78, 0xec705c]);
