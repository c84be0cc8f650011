//! The colours of the savanna: gold, olive and red earth, with plum in the shadows.

use crate::themes::models::foliage::Foliage;
use crate::themes::models::land::Cover;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

const STRAW: Ramp = Ramp(&[0x6c3c24, 0xa06424, 0xcc9028, 0xecb838, 0xfcdc68, 0xfff4a8]);
const RED_OAT: Ramp = Ramp(&[0x642c28, 0x984828, 0xc46c2c, 0xe49840, 0xf8c878]);
const OLIVE: Ramp = Ramp(&[0x1c2024, 0x283824, 0x405424, 0x647828, 0x94a030, 0xd0cc4c]);
const LIME: Ramp = Ramp(&[0x1c342c, 0x2c542c, 0x48802c, 0x78a834, 0xb0cc48, 0xe4ec78]);
pub const BARK: Ramp = Ramp(&[0x281420, 0x482428, 0x743c2c, 0xb06c3c]);
pub const YELLOW_BARK: Ramp = Ramp(&[0x544c28, 0x908830, 0xccc048, 0xf8ec88]);
pub const BAOBAB: Ramp = Ramp(&[0x38202c, 0x583440, 0x805050, 0xac745c, 0xd49c70, 0xf4cc94]);
pub const GRANITE: Ramp = Ramp(&[0x2c2034, 0x483850, 0x6c5468, 0x987878, 0xc4a088, 0xf0d0a0]);
pub const RED_EARTH: Ramp = Ramp(&[0x481c24, 0x742c24, 0xa44424, 0xcc682c, 0xec9848]);
pub const THATCH: Ramp = Ramp(&[0x381c20, 0x6c4028, 0xa87030, 0xe0ac50]);

pub const GRASS: Foliage = Foliage { leaves: STRAW, petals: STRAW, bloom: 0.0 };
pub const OAT_GRASS: Foliage = Foliage { leaves: RED_OAT, ..GRASS };
pub const THORN: Foliage = Foliage { leaves: OLIVE, ..GRASS };
/// Few enough colours to share a picture with a lion.
pub const SCRUB: Foliage = Foliage { leaves: Ramp(&[0x283824, 0x405424, 0x647828, 0x94a030]), ..GRASS };
pub const FRESH_LEAVES: Foliage = Foliage { leaves: LIME, ..GRASS };
pub const FLAME: Foliage =
    Foliage { leaves: OLIVE, petals: Ramp(&[0x7c1824, 0xc02820, 0xf04c24, 0xff8c40]), bloom: 0.95 };
pub const JACARANDA: Foliage = Foliage {
    leaves: Ramp(&[0x241c44, 0x38286c, 0x543c98]),
    petals: Ramp(&[0x543c98, 0x7858c4, 0xa07ce0, 0xd0b0f8]),
    bloom: 1.0,
};

/// Patches are the dark end of a coat, and what lies between them the light end.
pub const GIRAFFE: Ramp = Ramp(&[0x341820, 0x682c20, 0x9c4820, 0xc46828, 0xc09868, 0xe8c890, 0xfff0c0]);
pub const ELEPHANT: Ramp = Ramp(&[0x241c2c, 0x403448, 0x605464, 0x847478, 0xac988c, 0xd4bca0]);
pub const HIPPO: Ramp = Ramp(&[0x2c1c34, 0x4c3450, 0x74506c, 0xa07484, 0xd0a4a0]);
pub const TAWNY: Ramp = Ramp(&[0x5c2c20, 0x944c24, 0xc87830, 0xeca848, 0xfcd478]);
pub const PINK: Ramp = Ramp(&[0xa02858, 0xdc4478, 0xfc7098, 0xffa4b8, 0xffdcdc]);

const CHALK: Ramp = Ramp(&[0x846c84, 0xbca0a0, 0xecd8bc, 0xfffce8]);
const CHARCOAL: Ramp = Ramp(&[0x1c1420, 0x3c2c38]);
const SCARLET: Ramp = Ramp(&[0x781828, 0xc02428, 0xf04830]);
const TURQUOISE: Ramp = Ramp(&[0x104458, 0x10808c, 0x28b8b0]);
const SAFFRON: Ramp = Ramp(&[0xb06018, 0xf0a018, 0xffd838]);
const INDIGO: Ramp = Ramp(&[0x201c58, 0x30389c, 0x5064d8]);
const LEAF_GREEN: Ramp = Ramp(&[0x14442c, 0x207c38, 0x50b444]);

pub const BEADS: Livery = Livery { pale: CHALK, dark: CHARCOAL, main: SCARLET, second: TURQUOISE, trim: SAFFRON };
pub const DYES: Livery = Livery { main: INDIGO, second: SCARLET, ..BEADS };
pub const LAGOON: Livery = Livery { main: TURQUOISE, second: INDIGO, ..BEADS };
pub const MEADOW: Livery = Livery { main: LEAF_GREEN, second: SCARLET, ..BEADS };
pub const WARNING: Livery = Livery { dark: Ramp(&[0xfffce8]), ..BEADS };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x4c2820, 0x84482c, 0xc08050]), ..BEADS };
/// For buildings, `trim` is thatch and timber, and `second` a wall of mud.
pub const LODGE: Livery = Livery {
    pale: Ramp(&[0xbca0a0, 0xfff4d8]),
    dark: Ramp(&[0x1c1420]),
    main: TURQUOISE,
    second: Ramp(&[0x742c24, 0xa44424, 0xcc682c, 0xec9848]),
    trim: THATCH,
};
pub const WHITE_LODGE: Livery = Livery { main: SCARLET, second: CHALK, ..LODGE };
/// Leaves room for the four colours of the start lamps.
pub const GATE: Livery = Livery { main: Ramp(&[0x104458, 0x10808c]), second: Ramp(&[0x742c24, 0xcc682c]), ..LODGE };

pub const SUN_DISC: Ramp = Ramp(&[0xffd858, 0xffe478, 0xffee9c, 0xfff6c0, 0xfffcdc, 0xfffff0]);
pub const HIGH_CLOUD: Ramp = Ramp(&[0x842c30, 0xa03830, 0xc8502c, 0xf07c2c, 0xffb444]);
pub const LOW_CLOUD: Ramp = Ramp(&[0xdc6c30, 0xf08c34, 0xffb444, 0xffd868, 0xfff0a8]);
pub const FAR_ROCK: Ramp = Ramp(&[0x644478, 0x785080, 0x946084, 0xb47884, 0xd49484]);
pub const FAR_SNOW: Ramp = Ramp(&[0xa890c0, 0xd0b0cc, 0xf8dcd0, 0xfffcec]);
pub const FAR_DUST: Ramp = Ramp(&[0xf4b468, 0xe4a070, 0xcc8c78, 0xb47884]);
pub const ESCARPMENT: Cover = Cover {
    rock: Ramp(&[0xb47884, 0xcc8c78, 0xe4a070]),
    growth: Ramp(&[0xb47884, 0xcc8c78, 0xe4a070]),
    tree_line: 0.5,
    shore: Ramp(&[0xe4a070, 0xf4b468]),
    shore_height: 7.0,
};
pub const PLAIN: Cover = Cover {
    rock: Ramp(&[0x945434, 0xb87434]),
    growth: Ramp(&[0xa86434, 0xc88434, 0xe0a43c, 0xf0c050]),
    tree_line: 0.9,
    shore: Ramp(&[0xe0a43c]),
    shore_height: 0.5,
};
pub const FAR_SHADOW: Ramp = Ramp(&[0xc07c48]);
pub const NEAR_SHADOW: Ramp = Ramp(&[0x6c3430]);
