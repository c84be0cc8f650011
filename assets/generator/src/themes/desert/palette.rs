//! The colours of the desert. Rock runs from plum in the shade to apricot in the sun, and paint is turquoise.

use super::sandstone::Stone;
use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

pub const RED_ROCK: Ramp = Ramp(&[0x481c48, 0x702850, 0x983848, 0xbc4c38, 0xdc6834, 0xf08c44, 0xffb468]);
const PALE_BEDS: Ramp = Ramp(&[0x80406c, 0xb86870, 0xeca070, 0xfcc888, 0xffe8b8]);
pub const SANDSTONE: Stone = Stone { red: RED_ROCK, pale: PALE_BEDS, scrub: Some(FAR_SAGE) };

pub const CACTUS: Ramp = Ramp(&[0x142030, 0x183c3c, 0x205c44, 0x387c44, 0x609c48, 0x98bc54, 0xd4dc78]);
pub const SPIKES: Ramp = Ramp(&[0x1c2830, 0x2c4838, 0x50703c, 0x84983c, 0xbcc054, 0xece488]);
const SAGE: Ramp = Ramp(&[0x342c44, 0x44505c, 0x5c7468, 0x849878, 0xb0bc8c, 0xdce0ac]);
const STRAW: Ramp = Ramp(&[0x7c4438, 0xa46840, 0xc8944c, 0xe4bc64, 0xf8dc88, 0xfff4c0]);
pub const MAGENTA: Ramp = Ramp(&[0x781848, 0xc82860, 0xff6080]);
pub const GOLD: Ramp = Ramp(&[0xb86818, 0xf8b820, 0xffe858]);
pub const WOOD: Ramp = Ramp(&[0x341c2c, 0x603838, 0x986444, 0xd0a068]);

pub const SAGEBRUSH: Foliage = Foliage { leaves: SAGE, petals: GOLD, bloom: 0.0 };
pub const DRY_GRASS: Foliage = Foliage { leaves: STRAW, petals: MAGENTA, bloom: 0.0 };
/// Three colours only, for the ledges of cliffs.
const FAR_SAGE: Foliage = Foliage { leaves: Ramp(&[0x2c383c, 0x587048, 0x9cac60]), ..SAGEBRUSH };

pub const CREAM: Ramp = Ramp(&[0x8c7090, 0xc4a8b0, 0xf0e0cc, 0xfffcec]);
const SOOT: Ramp = Ramp(&[0x20142c, 0x443854]);
const TURQUOISE: Ramp = Ramp(&[0x10506c, 0x0c98a4, 0x38d4c8]);
const CHILLI: Ramp = Ramp(&[0x801830, 0xd82c2c, 0xff5840]);

pub const DINER: Livery = Livery { pale: CREAM, dark: SOOT, main: CHILLI, second: TURQUOISE, trim: GOLD };
pub const MOTEL: Livery = Livery { main: TURQUOISE, second: CHILLI, ..DINER };
pub const NIGHT_BLUE: Livery = Livery { main: Ramp(&[0x102848, 0x104878, 0x186494]), ..DINER };
pub const WARNING: Livery = Livery { main: GOLD, ..DINER };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x8c5038, 0xe09c68, 0xffd4a0]), ..MOTEL };
/// The wood has four colours, so what is built in these leaves the second colour out.
pub const RANCH: Livery = Livery { trim: WOOD, ..MOTEL };
pub const RED_RANCH: Livery = Livery { trim: WOOD, ..DINER };
pub const ADOBE: Livery = Livery { pale: Ramp(&[0x7c4450, 0xb06c60, 0xe0986c, 0xf4b880, 0xffd8a0]), ..RANCH };
/// Two pale colours only, to leave room for the lamps.
pub const START: Livery = Livery { pale: Ramp(&[0xc4a8b0, 0xfffcec]), ..RANCH };

pub const CIRRUS: Ramp = Ramp(&[0x58b4d8, 0x90d0e4, 0xc8e8e8, 0xfffcec]);
pub const FAR_SCARLET: Ramp = Ramp(&[0xa03868, 0xe84850, 0xff7860]);
pub const FAR_GOLD: Ramp = Ramp(&[0xc88860, 0xf8c048, 0xffec88]);
pub const FAR_IVORY: Ramp = Ramp(&[0x90d0e4, 0xfffcec, 0xfffcec]);
pub const FAR_VIOLET: Ramp = Ramp(&[0x483880, 0x7848b0, 0xa870d8]);
pub const FAR_STONE: Stone = Stone {
    red: Ramp(&[0xa890b4, 0xb094b4, 0xbc9cb4, 0xd4a8ac, 0xe8b4a8, 0xf4c4ac]),
    pale: Ramp(&[0xb8a0bc, 0xc8acbc, 0xecc4b4, 0xfcd8bc]),
    scrub: None,
};
pub const MIDDLE_STONE: Stone = Stone {
    red: Ramp(&[0x784c78, 0x88547c, 0xa06078, 0xc4706c, 0xe0886c, 0xf0a078, 0xfcb888]),
    pale: Ramp(&[0x986888, 0xb47c88, 0xe8a484, 0xfcc498, 0xffd8a8]),
    scrub: None,
};
