//! The colours of the mountains. Snow is blue in the shade and warm in the sun, and made things are red to show
//! against it.

use crate::themes::models::cabin::Materials;
use crate::themes::models::evergreen::Fir;
use crate::themes::models::foliage::Foliage;
use crate::themes::models::livery::Livery;
use crate::themes::studio::{Grain, Ramp};

pub const SNOW: Ramp = Ramp(&[0x6078c0, 0x849cdc, 0xa8c0f0, 0xd0e0fc, 0xf0f4ff, 0xfffff8]);
/// Four of the snow's colours, for pictures that spend most of theirs on something else.
const WHITE: Ramp = Ramp(&[0x849cdc, 0xa8c0f0, 0xf0f4ff, 0xfffff8]);
pub const FROST: Ramp = Ramp(&[0xa8c0f0, 0xf0f4ff, 0xfffff8]);
pub const ICE: Ramp = Ramp(&[0x142c70, 0x1850a0, 0x207cc4, 0x38a8dc, 0x68d0ec, 0xa0ecf4, 0xd8fcfc]);
pub const SLATE: Ramp = Ramp(&[0x141838, 0x242850, 0x383c68, 0x50507c, 0x74688c, 0x9c849c, 0xc8a8a8]);
pub const SHORT_SLATE: Ramp = Ramp(&[0x202448, 0x383c68, 0x686084, 0xa890a0]);
pub const SHORT_ICE: Ramp = Ramp(&[0x1850a0, 0x2890d0, 0x68d0ec, 0xa0ecf4, 0xd8fcfc]);
pub const WOOD: Ramp = Ramp(&[0x281830, 0x583038, 0x985838, 0xd89850]);
const NEEDLES: Ramp = Ramp(&[0x0c1430, 0x10283c, 0x144048, 0x1c5c50, 0x3c8058, 0x78a860]);

pub const LADEN_FIR: Fir = Fir { needles: NEEDLES, bark: Ramp(&[0x281830, 0x583038, 0x985838]), snow: Some(SNOW) };
pub const JUNIPER: Foliage = Foliage { leaves: NEEDLES, petals: SNOW, bloom: 0.0 };
pub const DEAD_GRASS: Foliage = Foliage { leaves: Ramp(&[0x584858, 0x886858, 0xb89468, 0xe0c488]), ..JUNIPER };

const NAVY: Ramp = Ramp(&[0x141834, 0x383c68]);
const RED: Ramp = Ramp(&[0x881840, 0xd82030, 0xfc4038]);
const BLUE: Ramp = Ramp(&[0x182878, 0x1850c0, 0x2c80f0]);
const ORANGE: Ramp = Ramp(&[0xc04818, 0xff8c18, 0xffc030]);

pub const RESCUE: Livery = Livery { pale: WHITE, dark: NAVY, main: RED, second: BLUE, trim: ORANGE };
pub const PISTE: Livery = Livery { main: BLUE, second: RED, ..RESCUE };
pub const WARNING: Livery = Livery { main: ORANGE, trim: RED, ..RESCUE };
pub const CROWD: Livery = Livery { trim: Ramp(&[0x8c5038, 0xe09c68, 0xffd4a0]), ..PISTE };
pub const RED_CROWD: Livery = Livery { main: RED, second: BLUE, ..CROWD };
/// With a short ramp of wood for a trim, to leave room for lamps.
pub const LODGE: Livery = Livery {
    pale: Ramp(&[0xa8c0f0, 0xd0e0fc, 0xfffff8]),
    trim: Ramp(&[0x383c68, 0x985838, 0xd89850]),
    main: Ramp(&[0x881840, 0xd82030]),
    ..RESCUE
};
pub const BLUE_LODGE: Livery = Livery { main: BLUE, ..LODGE };

pub const CHALET: Materials = Materials {
    wood: WOOD,
    masonry: Ramp(&[0x8880a8, 0xb8acc0, 0xf8e8cc]),
    masonry_grain: Grain::Plaster,
    roof: WHITE,
    snowy: true,
    lamplight: Ramp(&[0xffb038, 0xffec98]),
    shutters: Ramp(&[0x881840, 0xd82030]),
};
pub const GREEN_CHALET: Materials = Materials { shutters: Ramp(&[0x144048, 0x2c8860]), ..CHALET };

pub const VAPOUR: Ramp = Ramp(&[0x88a8e8, 0xa4c0f0, 0xc8d8f8, 0xe8eefc, 0xffffff]);
pub const FAR_ROCK: Ramp = Ramp(&[0x3850a4, 0x4860b0, 0x5c74c0, 0x7c88c8, 0xa0a0d0]);
pub const FAR_SNOW: Ramp = Ramp(&[0x6488dc, 0x789ce4, 0x90b0f0, 0xb4c8f4, 0xdce0f8, 0xfcf0f0, 0xffffff]);
pub const HAZE: Ramp = Ramp(&[0xa8c4f0, 0xb8d0f4, 0xc8dcf8]);
pub const FAR_FIRS: Ramp = Ramp(&[0x34548c, 0x3c6494, 0x4c7ca0, 0x6898ac, 0xa8c8dc]);
pub const FAR_TIMBER: Ramp = Ramp(&[0x786080, 0xb88870]);
