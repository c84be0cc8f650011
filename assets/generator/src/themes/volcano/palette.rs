//! The colours of the volcano. Shadows are black and violet, and what the lava lights turns to ember.

use crate::themes::models::foliage::Foliage;
use crate::themes::models::land::Cover;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

pub const BASALT: Ramp = Ramp(&[0x0c0818, 0x181028, 0x241a3c, 0x342650, 0x483460, 0x703858, 0xb84438, 0xf87430]);
pub const LAVA: Ramp = Ramp(&[0x781418, 0xb82410, 0xe84c0c, 0xff8014, 0xffbc30, 0xfff090]);
pub const CHAR: Ramp = Ramp(&[0x08060c, 0x140c18, 0x241828, 0x442430, 0x843830]);
pub const STEAM: Ramp = Ramp(&[0x483450, 0x684860, 0x906070, 0xc08480, 0xecb498]);
pub const SULPHUR: Ramp = Ramp(&[0x282038, 0x504030, 0x887028, 0xc8a828, 0xf8e050]);
pub const ICE_CRYSTAL: Ramp = Ramp(&[0x14143c, 0x182468, 0x1c4490, 0x2070b0, 0x38a8c8, 0x90e8e8]);
pub const AMETHYST: Ramp = Ramp(&[0x200c3c, 0x401468, 0x6c1c8c, 0xa030a0, 0xdc58a8, 0xffa8c0]);
pub const SILVER_LEAF: Ramp = Ramp(&[0x181830, 0x243048, 0x385064, 0x587c84, 0x90b0a8]);
pub const EMBER: Ramp = Ramp(&[0x782838, 0xd04834, 0xff9040]);
pub const DRY_GRASS: Foliage = Foliage {
    leaves: Ramp(&[0x181224, 0x30202c, 0x543034, 0x84443c, 0xb86444]),
    petals: Ramp(&[0xff8014, 0xffbc30]),
    bloom: 0.0,
};

const STEEL: Ramp = Ramp(&[0x242038, 0x403858, 0x70546c, 0xc08878]);
const SOOT: Ramp = Ramp(&[0x0c0814, 0x201830]);
const HAZARD: Ramp = Ramp(&[0x885018, 0xe8a418, 0xffd838]);
const TEAL: Ramp = Ramp(&[0x102c44, 0x186074, 0x38a0a0]);
const COLD_LIGHT: Ramp = Ramp(&[0x20a0c8, 0x70ecf8, 0xf0ffff]);

/// For the works, `pale` is steel and concrete, `main` a warning, `second` paint and `trim` a lamp.
pub const WORKS: Livery = Livery { pale: STEEL, dark: SOOT, main: HAZARD, second: TEAL, trim: COLD_LIGHT };
/// Leaves room for steam.
pub const PLANT: Livery =
    Livery { main: Ramp(&[0xe84c28]), second: Ramp(&[0x102c44, 0x186074]), trim: Ramp(&[0x88f4fc]), ..WORKS };
/// Leaves room for the four colours of the start lamps.
pub const START: Livery =
    Livery { main: Ramp(&[0xffc428]), second: Ramp(&[0x186074]), trim: Ramp(&[0x70ecf8, 0xf0ffff]), ..WORKS };
pub const SIGNS: Livery =
    Livery { pale: Ramp(&[0x484060, 0x886878, 0x70f4ff]), main: Ramp(&[0x101830, 0x182848]), ..WORKS };
pub const CROWD: Livery = Livery {
    pale: Ramp(&[0x282440, 0x584c70, 0x988098, 0xf0d0b8]),
    main: EMBER,
    trim: Ramp(&[0x683838, 0xb87058, 0xf0a878]),
    ..WORKS
};

pub const ASH: Ramp = Ramp(&[0x180c38, 0x2c1448, 0x4c1858, 0x782058, 0xb03048, 0xf05830, 0xffb040]);
pub const FAR_ROCK: Ramp = Ramp(&[0x24122c, 0x301834, 0x401c38, 0x58243c, 0x7c303c]);
pub const FAR_LAVA: Ramp = Ramp(&[0xa82c24, 0xe84c14, 0xff9020, 0xffe070]);
pub const PLUME: Ramp = Ramp(&[0x24122c, 0x401c38, 0x58243c, 0x7c303c, 0xb04434, 0xe87038]);
pub const RANGE: Cover = Cover {
    rock: FAR_ROCK,
    growth: FAR_ROCK,
    tree_line: 0.0,
    shore: Ramp(&[0x58243c, 0x7c303c, 0xb04434]),
    shore_height: 14.0,
};
pub const RIM: Cover = Cover {
    rock: Ramp(&[0x140c1c, 0x1c1024, 0x2c162c, 0x481c30, 0x782c2c]),
    growth: Ramp(&[0x140c1c, 0x1c1024, 0x2c162c]),
    tree_line: 0.4,
    shore: Ramp(&[0x782c2c, 0xd04818, 0xffa828]),
    shore_height: 4.0,
};
