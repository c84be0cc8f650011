//! The colours of the forest. Every ramp runs from an indigo shadow to the gold of the low sun.

use crate::themes::models::cabin::{Materials, RUBBLE};
use crate::themes::models::evergreen::Fir;
use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

const NEEDLES: Ramp = Ramp(&[0x100e26, 0x161a36, 0x182c46, 0x1c4450, 0x38604a, 0x78803c, 0xd09c3c, 0xffd078]);
const RUST: Ramp = Ramp(&[0x24122e, 0x4c1838, 0x84243c, 0xc03c34, 0xec6c2c, 0xfca438, 0xffdc78]);
const AMBER: Ramp = Ramp(&[0x20162e, 0x44283a, 0x74443a, 0xac6830, 0xe09828, 0xfcc840, 0xfff098]);
const CRIMSON: Ramp = Ramp(&[0x1c1030, 0x38143c, 0x641844, 0x9c2044, 0xd83840, 0xfc7048, 0xffb870]);
pub const MOSS: Ramp = Ramp(&[0x161a36, 0x1c3844, 0x38584a, 0x687440, 0xb09040, 0xf0c060]);
pub const BRACKEN: Ramp = Ramp(&[0x381c34, 0x6c2c38, 0xa44c34, 0xd87830, 0xf8ac48, 0xffdc78]);
const BERRIES: Ramp = Ramp(&[0x84243c, 0xc03c34, 0xec6c2c, 0xfca438]);
pub const BARK: Ramp = Ramp(&[0x1c1028, 0x40203c, 0x803c3c, 0xd87c48]);
pub const BIRCH_BARK: Ramp = Ramp(&[0x241834, 0x6c5888, 0xa888a8, 0xf0c0a8, 0xfff0d0]);
pub const GRANITE: Ramp = Ramp(&[0x1c1834, 0x2c2850, 0x443c68, 0x6c5078, 0xa86c78, 0xe89878, 0xffcc98]);
pub const DUSKY_STONE: Ramp = Ramp(&[0x1c1834, 0x2c2850, 0x443c68, 0x5c4870, 0x806078, 0xc88878]);
pub const WOOD: Ramp = Ramp(&[0x1c1028, 0x44243c, 0x7c403c, 0xc87444]);
pub const LAMPLIGHT: Ramp = Ramp(&[0xffa830, 0xffec90]);

pub const FIR: Fir = Fir { needles: NEEDLES, bark: BARK, snow: None };
/// Its darkest colours are those of the ink, so that it can share a picture with a building.
pub const PLAIN_FIR: Fir = Fir {
    needles: Ramp(&[0x181028, 0x161a36, 0x182c46, 0x1c4450, 0x38604a, 0x78803c, 0xd09c3c]),
    bark: INK,
    snow: None,
};
/// The one conifer that turns gold.
pub const LARCH: Fir = Fir { needles: AMBER, ..FIR };
pub const UNDERGROWTH: Foliage = Foliage { leaves: MOSS, petals: BERRIES, bloom: 0.0 };
pub const MAPLE: Foliage = Foliage { leaves: RUST, ..UNDERGROWTH };
pub const ASPEN: Foliage = Foliage { leaves: AMBER, ..UNDERGROWTH };
pub const ROWAN: Foliage = Foliage { leaves: CRIMSON, ..UNDERGROWTH };
pub const DRY_GRASS: Foliage = Foliage { leaves: BRACKEN, ..UNDERGROWTH };

const IVORY: Ramp = Ramp(&[0x685888, 0xa888a8, 0xf8d0b8, 0xfff0d0]);
const INK: Ramp = Ramp(&[0x181028, 0x403058]);
const BARN_RED: Ramp = Ramp(&[0x501838, 0x9c2838, 0xd8483c]);
const PINE_GREEN: Ramp = Ramp(&[0x142838, 0x1c5450, 0x488860]);
const YELLOW: Ramp = Ramp(&[0xb86820, 0xf8b020, 0xffd040]);

pub const RANGER: Livery = Livery { pale: IVORY, dark: INK, main: PINE_GREEN, second: BARN_RED, trim: YELLOW };
pub const BARN: Livery = Livery { main: BARN_RED, second: PINE_GREEN, ..RANGER };
pub const WARNING: Livery = Livery { main: YELLOW, ..RANGER };
/// Dark chevrons on yellow.
pub const CHEVRONS: Livery = Livery { pale: Ramp(&[0xa888a8, 0x403058, 0x181028]), ..WARNING };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x743c3c, 0xd08460, 0xffc490]), ..BARN };
/// With wood for a trim and few pale colours, to leave room for lamps.
pub const LODGE: Livery = Livery { pale: Ramp(&[0xf8d0b8, 0xfff0d0]), trim: WOOD, ..RANGER };
pub const RED_LODGE: Livery = Livery { main: BARN_RED, ..LODGE };

pub const LOG_HOUSE: Materials = Materials {
    wood: WOOD,
    masonry: Ramp(&[0x2c2850, 0x544470, 0x886080, 0xe89878]),
    masonry_grain: RUBBLE,
    roof: Ramp(&[0x161a36, 0x284450, 0x687048]),
    snowy: false,
    lamplight: LAMPLIGHT,
    shutters: Ramp(&[0x84243c, 0xd84438]),
};
pub const RED_ROOFED: Materials = Materials { roof: BARN_RED, shutters: Ramp(&[0x1c4450, 0x488860]), ..LOG_HOUSE };

pub const SUN_DISC: Ramp = Ramp(&[0xffdc88, 0xfff0b8, 0xfffadc]);
pub const HIGH_CLOUD: Ramp = Ramp(&[0x482878, 0x6c3084, 0xa84088, 0xf06c78, 0xffa870]);
pub const MIDDLE_CLOUD: Ramp = Ramp(&[0x6c3084, 0x903c88, 0xd85880, 0xff9068, 0xffc880]);
pub const LOW_CLOUD: Ramp = Ramp(&[0xd85880, 0xf06c78, 0xff9068, 0xffc880, 0xfff0b0]);
pub const FAR_ROCK: Ramp = Ramp(&[0x54408c, 0x644890, 0x785494, 0xa06490, 0xc87888, 0xe88c84]);
pub const FAR_SNOW: Ramp = Ramp(&[0x7c68b8, 0x9878bc, 0xc090c4, 0xf0b0b0, 0xffd0b0, 0xfff0d0]);
pub const HAZE: Ramp = Ramp(&[0x905c94, 0xac6894, 0xc87490]);
pub const FAR_FIRS: Ramp = Ramp(&[0x3c2c64, 0x44306c, 0x503870, 0x644074, 0x7c4c78]);
pub const FAR_AUTUMN: Ramp = Ramp(&[0x583c74, 0x844070, 0xb0506c, 0xd87068]);
