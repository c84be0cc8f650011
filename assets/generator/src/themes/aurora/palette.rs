//! The colours of the polar night. Snow runs from navy up to the green that the sky throws on it, and only ice and
//! lamps are bright.

use crate::themes::models::cabin::Materials;
use crate::themes::models::foliage::Foliage;
use crate::themes::models::land::Cover;
use crate::themes::models::livery::Livery;
use crate::themes::studio::{Grain, Ramp};

pub const SNOW: Ramp = Ramp(&[0x18204c, 0x243870, 0x2c508c, 0x386ca0, 0x4c94b4, 0x78c8c8]);
/// For pictures that have little room for it.
pub const ROOF_SNOW: Ramp = Ramp(&[0x243870, 0x386ca0, 0x4c94b4, 0x78c8c8]);
pub const ROCK: Ramp = Ramp(&[0x080c20, 0x121830, 0x1c2844, 0x2c4058, 0x406470]);
pub const NEEDLES: Ramp = Ramp(&[0x060c1c, 0x0a1c2c, 0x0e3438, 0x185448]);
pub const TAR: Ramp = Ramp(&[0x180e1c, 0x3c202c, 0x703c2c, 0xb06c38]);
pub const DRIFTWOOD: Ramp = Ramp(&[0x14142c, 0x30304c, 0x586074, 0x8ca4a4]);
pub const FISH: Ramp = Ramp(&[0x4c3c44, 0x907058, 0xd0ac78, 0xf4e0b0]);
pub const FUR: Ramp = Ramp(&[0x20182c, 0x443440, 0x705858, 0xa08878, 0xd0c0a4]);
pub const WHALE: Ramp = Ramp(&[0x0c1028, 0x182448, 0x28446c, 0x407090, 0x70b4b8]);
pub const FOAM: Ramp = Ramp(&[0x3890b8, 0x70d8e0, 0xd0fff4]);

pub const BLUE_ICE: Ramp = Ramp(&[0x102468, 0x18449c, 0x2074c8, 0x30ace4, 0x70e0f8, 0xd0fff8]);
pub const GREEN_ICE: Ramp = Ramp(&[0x0c3050, 0x106064, 0x18987c, 0x38d498, 0x90f8bc, 0xe0ffe8]);
pub const VIOLET_ICE: Ramp = Ramp(&[0x201860, 0x3c2c98, 0x6448cc, 0x9470ec, 0xc4a4fc, 0xf0e4ff]);
pub const LAMPLIGHT: Ramp = Ramp(&[0xe88030, 0xffc050, 0xfff0b0]);
pub const LIT_CANVAS: Ramp = Ramp(&[0x4c2430, 0x8c3c2c, 0xc8642c, 0xf09838, 0xffc860, 0xfff0b0]);

pub const HOARFROST: Foliage = Foliage {
    leaves: Ramp(&[0x1c1c54, 0x303078, 0x4c50a0, 0x7078c4, 0x98b0e0, 0xc8ecf0]),
    petals: LAMPLIGHT,
    bloom: 0.0,
};

const WHITEWASH: Ramp = Ramp(&[0x485888, 0x8498b8, 0xc0d8dc, 0xf0fff8]);
const PITCH: Ramp = Ramp(&[0x0a0c20, 0x242844]);
const RED: Ramp = Ramp(&[0x581428, 0x9c2028, 0xd83c30]);
const OCHRE: Ramp = Ramp(&[0x6c4028, 0xb87828, 0xe8b040]);
const SPRUCE: Ramp = Ramp(&[0x0c3c48, 0x107464, 0x20b484]);
const VIOLET: Ramp = Ramp(&[0x302078, 0x5838b8, 0x8860e8]);

pub const PENNANTS: Livery = Livery { pale: WHITEWASH, dark: PITCH, main: RED, second: SPRUCE, trim: LAMPLIGHT };
pub const SKY_COLOURS: Livery = Livery { main: SPRUCE, second: VIOLET, ..PENNANTS };
pub const SIGNS: Livery = Livery { main: Ramp(&[0x5838b8, 0x6c48d8]), ..PENNANTS };
pub const WARNING: Livery = Livery { dark: Ramp(&[0xf0fff8]), main: Ramp(&[0xd83c30, 0xf05840]), ..PENNANTS };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x70404c, 0xb87c6c, 0xe8b494]), ..PENNANTS };
/// For buildings, `main` is the boards, `pale` the frames, `second` the snow and `trim` a lit window.
pub const RED_HOUSE: Livery = Livery { pale: Ramp(&[0x8498b8, 0xd8ece4]), second: ROOF_SNOW, ..PENNANTS };
pub const OCHRE_HOUSE: Livery = Livery { main: OCHRE, ..RED_HOUSE };
pub const TARRED: Livery = Livery { main: TAR, ..RED_HOUSE };
/// For the gates, `second` is ice. It leaves room for the four colours of the start lamps.
pub const GATE: Livery = Livery {
    pale: Ramp(&[0xd0fff8]),
    dark: PITCH,
    main: Ramp(&[0x581428, 0xb82c2c]),
    second: Ramp(&[0x18449c, 0x2074c8, 0x30ace4, 0x70e0f8, 0xd0fff8]),
    trim: Ramp(&[0x18449c, 0x2074c8, 0x30ace4, 0x70e0f8]),
};

/// What `Materials` needs to lay a roof of snow on boards of the livery's frames.
pub const fn roofing(livery: Livery) -> Materials {
    Materials {
        wood: livery.pale,
        masonry: livery.dark,
        masonry_grain: Grain::Smooth,
        roof: livery.second,
        snowy: true,
        lamplight: livery.trim,
        shutters: livery.main,
    }
}

/// The two lights of the sky, each from the faintest, which is nearly the night's own colour.
pub const GREEN_LIGHT: Ramp =
    Ramp(&[0x0a2840, 0x0c3c4c, 0x0e5858, 0x127c64, 0x1ca470, 0x34cc80, 0x60ec98, 0xa0fcb8, 0xdcffdc]);
pub const VIOLET_LIGHT: Ramp = Ramp(&[0x121444, 0x201c5c, 0x342478, 0x502c94, 0x7838b0, 0xa850c8]);
pub const PEAKS: Cover = Cover {
    rock: Ramp(&[0x0c1434, 0x142044, 0x1c3454, 0x284c64]),
    growth: Ramp(&[0x1c2c60, 0x28447c, 0x346490, 0x488ca4, 0x70c0b8]),
    tree_line: 1.55,
    shore: Ramp(&[0x1c4060, 0x1c4c64]),
    shore_height: 7.0,
};
pub const SKERRIES: Cover = Cover {
    rock: Ramp(&[0x080c24, 0x101c38]),
    growth: Ramp(&[0x18285c, 0x244074, 0x34648c]),
    tree_line: 0.7,
    shore: Ramp(&[0x080c24]),
    shore_height: 2.0,
};
