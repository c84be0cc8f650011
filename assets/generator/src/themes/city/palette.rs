//! The colours of the city. Walls run from the night's navy up to the colour that the street throws on them.

use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::studio::Ramp;

pub const PLUM: Ramp = Ramp(&[0x0e0c26, 0x1e1640, 0x342058, 0x54306c, 0x84447c]);
pub const BRICK: Ramp = Ramp(&[0x120c24, 0x281634, 0x462244, 0x703450, 0xa45458]);
pub const SLATE: Ramp = Ramp(&[0x0a0e28, 0x141c44, 0x20305e, 0x2e4c7c, 0x44749c]);
pub const STEEL: Ramp = Ramp(&[0x10102c, 0x282850, 0x484878, 0x8078a4]);
pub const CONCRETE: Ramp = Ramp(&[0x1c1a3c, 0x34305a, 0x524a78, 0x786c98, 0xa898b4]);
pub const RUST: Ramp = Ramp(&[0x301430, 0x6c2438, 0xb84438, 0xf08848]);

/// Lit windows, from a curtained one to a bright one.
pub const WARM: Ramp = Ramp(&[0x8c5048, 0xe8a050, 0xffe4a0]);
pub const COOL: Ramp = Ramp(&[0x30588c, 0x60b0dc, 0xc8f4ff]);

/// A neon tube: the light that it spills, its glass, and its core.
pub const PINK: Ramp = Ramp(&[0x701c64, 0xff3ca4, 0xffd0ec]);
pub const CYAN: Ramp = Ramp(&[0x105078, 0x20d8f8, 0xd8ffff]);
pub const AMBER: Ramp = Ramp(&[0x784028, 0xffac28, 0xfff4c0]);
pub const RED: Ramp = Ramp(&[0x701830, 0xff4040, 0xffd0b8]);
pub const LIME: Ramp = Ramp(&[0x185844, 0x58f068, 0xe8ffd0]);
pub const VIOLET: Ramp = Ramp(&[0x3c2488, 0x9c64ff, 0xecdcff]);

pub const LEAVES: Ramp = Ramp(&[0x080c24, 0x0a1c34, 0x0e3444, 0x145050, 0x28745c, 0x5c9c64]);
pub const BARK: Ramp = Ramp(&[0x140e28, 0x30203c, 0x583c50, 0x8c6060]);
pub const SHRUB: Foliage = Foliage { leaves: LEAVES, petals: Ramp(&[0x58205c, 0xa83884, 0xe870b0]), bloom: 0.3 };

pub const PALE: Ramp = Ramp(&[0x484478, 0x8480b0, 0xc0bcdc, 0xf8f4ff]);
pub const DARK: Ramp = Ramp(&[0x0c0c24, 0x28284c]);
pub const YELLOW: Ramp = Ramp(&[0x8c5028, 0xf0ac28, 0xffd848]);
pub const BLUE: Ramp = Ramp(&[0x182068, 0x1c58c8, 0x2884f0]);
pub const MAGENTA: Ramp = Ramp(&[0x601858, 0xc82488, 0xf040a0]);
pub const TEAL: Ramp = Ramp(&[0x0e2c48, 0x14687c, 0x28b0b0]);
pub const SKIN: Ramp = Ramp(&[0x603848, 0xb07868, 0xe8b090]);

pub const NIGHT_RACE: Livery = Livery { pale: PALE, dark: DARK, main: MAGENTA, second: TEAL, trim: YELLOW };
