//! The colours of the moor: purple, moss and slate, with a watery gold in the lights.

use crate::themes::models::foliage::Foliage;
use crate::themes::models::land::Cover;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

pub const HEATHER: Ramp = Ramp(&[0x2c1c44, 0x4c2864, 0x743488, 0x9c48a8, 0xc46cc4, 0xe8a0dc]);
pub const LING: Ramp = Ramp(&[0x34203c, 0x5c2c54, 0x884074, 0xb05c90, 0xd488b0, 0xf0bcd0]);
pub const MOSS: Ramp = Ramp(&[0x142830, 0x1c4438, 0x30683c, 0x548c3c, 0x84b040, 0xc0d458]);
pub const PINE: Ramp = Ramp(&[0x0c1830, 0x103440, 0x145048, 0x20704c, 0x489454, 0x80b85c, 0xc4dc78]);
pub const BIRCH: Ramp = Ramp(&[0x402830, 0x784028, 0xb86824, 0xe49c28, 0xf8cc40, 0xfff088]);
pub const BRACKEN: Ramp = Ramp(&[0x38202c, 0x64302c, 0x94482c, 0xc06c30, 0xe09c44, 0xf4cc70]);
const SEDGE: Ramp = Ramp(&[0x34442c, 0x546034, 0x7c803c, 0xa49c4c, 0xc8b864, 0xe8d890]);
pub const RED_BARK: Ramp = Ramp(&[0x281c2c, 0x4c2c34, 0x804438, 0xb86c44, 0xe0a068]);
pub const BIRCH_BARK: Ramp = Ramp(&[0x302850, 0x686090, 0xb8a8b8, 0xf0e0d0, 0xfffcec]);
pub const SLATE: Ramp = Ramp(&[0x1c2040, 0x303860, 0x4c547c, 0x707494, 0x9c989c, 0xccc0a8, 0xf0e4c0]);
pub const DARK_SLATE: Ramp = Ramp(&[0x1c2034, 0x30384c, 0x4c5468, 0x6c7484, 0xa0a4a4]);
pub const WET_STONE: Ramp = Ramp(&[0x14183c, 0x202850, 0x343c68, 0x4c547c, 0x6c708c, 0x9894a0, 0xd0c4ac]);
pub const LICHEN: Ramp = Ramp(&[0x445438, 0x7c8c44, 0xc0c068]);
pub const WOOL: Ramp = Ramp(&[0x585470, 0x888494, 0xb8b0ac, 0xdcd4c4, 0xf8f4e0]);
pub const HAY: Ramp = Ramp(&[0x54402c, 0x886834, 0xbc9844, 0xe4c868, 0xf8e8a0]);

const LIME: Ramp = Ramp(&[0x747c98, 0xa8b0c0, 0xdce0dc, 0xfcfcec]);
const SOOT: Ramp = Ramp(&[0x141828, 0x343850]);
const ROYAL: Ramp = Ramp(&[0x182868, 0x204ca8, 0x3874d8]);
const SCARLET: Ramp = Ramp(&[0x701c30, 0xb82830, 0xe84c3c]);
const BOTTLE: Ramp = Ramp(&[0x103830, 0x1c6444, 0x409458]);
const LAMPLIGHT: Ramp = Ramp(&[0xb06c28, 0xf0b038, 0xffe080]);
const ROOF_SLATE: Ramp = Ramp(&[0x282c48, 0x404868, 0x68749c]);
const RUBBLE: Ramp = Ramp(&[0x2c2838, 0x504858, 0x887870, 0xb8a084, 0xe4d0a4]);

pub const GORSE: Foliage =
    Foliage { leaves: MOSS, petals: Ramp(&[0x987018, 0xd8a418, 0xf8d028, 0xfff070]), bloom: 0.9 };
pub const JUNIPER: Foliage = Foliage { leaves: PINE, bloom: 0.0, ..GORSE };
pub const BIRCH_LEAVES: Foliage = Foliage { leaves: BIRCH, ..JUNIPER };
pub const ROWAN: Foliage = Foliage { leaves: MOSS, petals: SCARLET, bloom: 0.2 };
pub const HEATH: Foliage =
    Foliage { leaves: MOSS, petals: Ramp(&[0x4c2864, 0x743488, 0x9c48a8, 0xc46cc4]), bloom: 0.5 };
pub const RUSHES: Foliage = Foliage { leaves: SEDGE, petals: LIME, bloom: 0.0 };
pub const THISTLE: Foliage = Foliage { leaves: MOSS, petals: HEATHER, bloom: 0.3 };

pub const CLAN: Livery = Livery { pale: LIME, dark: SOOT, main: ROYAL, second: BOTTLE, trim: LAMPLIGHT };
pub const POST: Livery = Livery { main: SCARLET, second: ROYAL, ..CLAN };
/// Signs are in the colours that show best through rain and fog.
pub const SIGNS: Livery = Livery { pale: Ramp(&[0x141828]), main: Ramp(&[0xf8d028, 0xffe860]), ..CLAN };
pub const WARNING: Livery = Livery { dark: Ramp(&[0xfcfcec]), ..POST };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x9c6048, 0xe0a080, 0xffd8b8]), second: SCARLET, ..CLAN };
/// For buildings, `pale` is the wall, `main` the paintwork, `second` the roof and `trim` a lit window.
pub const CROFT: Livery = Livery { main: SCARLET, second: ROOF_SLATE, ..CLAN };
pub const TIN_CROFT: Livery = Livery { main: BOTTLE, second: Ramp(&[0x682430, 0xa03c30, 0xd06840]), ..CLAN };
pub const CASTLE: Livery = Livery { pale: RUBBLE, trim: Ramp(&[0xffd060]), ..CROFT };
pub const RAILWAY: Livery = Livery { second: BOTTLE, ..CASTLE };
/// Leaves room for the four colours of the start lamps.
pub const START: Livery = Livery {
    pale: Ramp(&[0x545468, 0x787480, 0xa09890, 0xf4f0dc]),
    main: Ramp(&[0x182868, 0x204ca8]),
    second: Ramp(&[0x1c6444]),
    trim: Ramp(&[0xffd060]),
    ..CLAN
};

pub const BRAE: Cover = Cover {
    rock: Ramp(&[0x2c3048, 0x484c64, 0x6c7080, 0x9c9c9c]),
    growth: Ramp(&[0x34284c, 0x50346c, 0x704484, 0x905c94, 0xb07ca4]),
    tree_line: 1.25,
    shore: Ramp(&[0x486040, 0x587040, 0x688040]),
    shore_height: 9.0,
};
pub const GREEN_BRAE: Cover = Cover { growth: Ramp(&[0x283c40, 0x38543c, 0x546c3c, 0x7c8844, 0xa8a454]), ..BRAE };
pub const BENS: Cover = Cover {
    rock: Ramp(&[0x202878, 0x303890, 0x4850a4, 0x7870b8, 0xc898b8, 0xffd8b8]),
    growth: Ramp(&[0x30287c, 0x4c3890, 0x784ca0, 0xb070a8, 0xe8a8a0]),
    tree_line: 0.8,
    shore: Ramp(&[0x7878bc, 0x9890c8, 0xc0b0d0]),
    shore_height: 17.0,
};
pub const MOORS: Cover = Cover {
    rock: Ramp(&[0x2c2050, 0x442c68, 0x643c80, 0x885494]),
    growth: Ramp(&[0x203444, 0x304c44, 0x486840, 0x708844, 0xa0a850]),
    tree_line: 0.42,
    shore: Ramp(&[0x203444, 0x949ca8]),
    shore_height: 2.5,
};
pub const FAR_WHITE: Livery = Livery { pale: Ramp(&[0xb0b8c4, 0xe4e8e4]), main: Ramp(&[0xe4e8e4]), ..CLAN };
pub const OVERCAST: Ramp = Ramp(&[0x242c68, 0x343c84, 0x4c54a0, 0x7070b8, 0xa08cc8, 0xd8a8c4, 0xfcd0b0, 0xfff4c8]);
pub const RAINBOW: Ramp = Ramp(&[0x9070e0, 0x58b0f0, 0x78e890, 0xfff070, 0xff8070]);
