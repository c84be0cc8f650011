//! The colours of spring. Shadows are plum or teal, and lights are cream.

use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

pub const PINK: Ramp = Ramp(&[0x8c3c78, 0xb85494, 0xdc74ac, 0xf498c0, 0xffbcd4, 0xffdce4, 0xfff4f0]);
pub const ROSE: Ramp = Ramp(&[0x702868, 0xa03480, 0xcc4894, 0xec68a8, 0xff90bc, 0xffb8d0, 0xffe0e4]);
pub const IVORY: Ramp = Ramp(&[0x8c5c94, 0xb080b0, 0xd0a0c8, 0xecc0dc, 0xfcdce8, 0xfff0f0, 0xfffffc]);
pub const FRESH: Ramp = Ramp(&[0x143c48, 0x1c5c50, 0x2c8450, 0x50a84c, 0x84c850, 0xb8e464, 0xe8f898]);
pub const EVERGREEN: Ramp = Ramp(&[0x102438, 0x143c48, 0x1c5850, 0x2c7858, 0x489c5c, 0x78bc68, 0xb8dc88]);
const MEADOW: Ramp = Ramp(&[0x2c8450, 0x48a04c, 0x68b84c, 0x90d054, 0xb8e464, 0xe8f898]);
pub const MOSS: Ramp = Ramp(&[0x286048, 0x58a044, 0xa8d858]);
pub const CANE: Ramp = Ramp(&[0x184c48, 0x307c48, 0x68ac48, 0xa8d060, 0xe8f0a0]);
pub const BARK: Ramp = Ramp(&[0x241830, 0x40243c, 0x643c48, 0x946460]);
pub const STRAW: Ramp = Ramp(&[0x5c4048, 0x94704c, 0xc8a460, 0xf0d890]);
pub const GRANITE: Ramp = Ramp(&[0x403460, 0x645884, 0x9084a4, 0xbcb0bc, 0xe0d4d0, 0xfff8e8]);
pub const WATER: Ramp = Ramp(&[0x88b8dc, 0xb8dcf4, 0xf8e8f4]);

const PAPER: Ramp = Ramp(&[0x9888b4, 0xc8b8d4, 0xf4e8e4, 0xfffcf0]);
const INK: Ramp = Ramp(&[0x201830, 0x443858]);
const VERMILION: Ramp = Ramp(&[0x801838, 0xcc282c, 0xf84c30]);
const SLATE: Ramp = Ramp(&[0x2c3458, 0x4c5c88, 0x8498bc]);
const COPPER: Ramp = Ramp(&[0x1c4c5c, 0x348480, 0x74c4a4]);
const GOLD: Ramp = Ramp(&[0xa86428, 0xf0b030, 0xffe878]);
const CEDAR: Ramp = Ramp(&[0x482838, 0x7c4840, 0xb4784c]);
const THATCH: Ramp = Ramp(&[0x6c5050, 0xa88858, 0xdcbc78]);
const INDIGO: Ramp = Ramp(&[0x242874, 0x3450b8, 0x5c8ce8]);
const CERISE: Ramp = Ramp(&[0x982868, 0xe0448c, 0xff74ac]);

const MAGENTA: Ramp = Ramp(&[0x80206c, 0xc43090, 0xf45cb0, 0xffa8d8]);
const MUSTARD: Ramp = Ramp(&[0xa88820, 0xe8c020, 0xffe438, 0xfff890]);
const VIOLET: Ramp = Ramp(&[0x44309c, 0x6c50d0, 0x9c80f0, 0xd0bcff]);

pub const LEAVES: Foliage = Foliage { leaves: FRESH, petals: MAGENTA, bloom: 0.0 };
pub const NEEDLES: Foliage = Foliage { leaves: EVERGREEN, ..LEAVES };
pub const WHITE_AZALEA: Foliage = Foliage { petals: PAPER, bloom: 0.7, ..LEAVES };
pub const GRASS: Foliage = Foliage { leaves: MEADOW, petals: PINK, bloom: 0.0 };
pub const RAPE: Foliage = Foliage { petals: MUSTARD, bloom: 0.6, ..GRASS };
pub const IRIS: Foliage = Foliage { petals: VIOLET, bloom: 0.3, ..GRASS };

/// For buildings, `main` is the timber and `second` the roof.
pub const SHRINE: Livery = Livery { pale: PAPER, dark: INK, main: VERMILION, second: SLATE, trim: GOLD };
pub const TEMPLE: Livery = Livery { second: COPPER, ..SHRINE };
pub const TOWN: Livery = Livery { main: CEDAR, trim: VERMILION, ..SHRINE };
pub const FARM: Livery = Livery { second: THATCH, trim: INDIGO, ..TOWN };
pub const FESTIVAL: Livery = Livery { main: CERISE, second: INDIGO, ..SHRINE };
pub const CARP: Livery = Livery { second: INDIGO, ..SHRINE };
pub const WARNING: Livery = Livery { main: Ramp(&[0xffbcd4, 0xffdce4]), ..SHRINE };
pub const SIGNS: Livery = Livery { main: INDIGO, ..SHRINE };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x9c6044, 0xe8b080, 0xffdcb0]), ..FESTIVAL };
/// Leaves room for the four colours of the start lamps.
pub const START: Livery = Livery { pale: Ramp(&[0xc8b8d4, 0xfffcf0]), trim: Ramp(&[0xffd858]), ..SHRINE };

/// The trees of a wooded hill, five colours each.
pub const WOODS: [Ramp; 3] = [
    Ramp(&[0x1c4454, 0x245c58, 0x34785c, 0x509864, 0x80b870]),
    Ramp(&[0x286858, 0x408c54, 0x68b054, 0x98d060, 0xccec84]),
    Ramp(&[0x985490, 0xc874a8, 0xec9cc4, 0xffc4d8, 0xffe8ec]),
];
pub const FAR_WOODS: [Ramp; 3] = [
    Ramp(&[0x5880a0, 0x6494a4, 0x78a8a4, 0x94bca8]),
    Ramp(&[0x6c9ca4, 0x84b4a0, 0xa4cca0, 0xc4e0a8]),
    Ramp(&[0xb494c0, 0xd8a8cc, 0xf4c4dc, 0xffe0e8]),
];
pub const FAR_SHRINE: Livery = Livery {
    pale: Ramp(&[0xffe0e8]),
    dark: Ramp(&[0x586890]),
    main: Ramp(&[0xe87878]),
    second: Ramp(&[0x586890]),
    trim: Ramp(&[0x586890]),
};
pub const FAR_ROCK: Ramp = Ramp(&[0x5060c0, 0x6070cc, 0x7880d4, 0x9494dc, 0xb4a8e4]);
pub const SNOW: Ramp = Ramp(&[0xa8ace4, 0xc0c0f0, 0xe4d8f4, 0xfff0f4, 0xffffff]);
pub const MIST: Ramp = Ramp(&[0xa8a8e0, 0xbcb4e4, 0xd0c0e8, 0xe4cce8, 0xf4dcec]);
pub const VAPOUR: Ramp = Ramp(&[0xc4c4f0, 0xdcccf0, 0xf4dcf0, 0xffecf0, 0xfffcf8]);
pub const SUN_DISC: Ramp = Ramp(&[0xffb4b4, 0xffd0b8, 0xffe8c4, 0xfff8dc]);
pub const WISPS: Ramp = Ramp(&[0xa0b8f8, 0xd0c4f8, 0xfcd0ec, 0xfff0f0]);
