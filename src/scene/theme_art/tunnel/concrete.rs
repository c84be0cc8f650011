//! A rib of concrete: bolted segments with a lip that catches the light, and warning stripes at the foot.

use super::profile::{HEIGHT, Profile, middle_of_texel};
use super::{Rib, WARNING, from_the_middle, tone};
use crate::math::{Fixed, fx};
use crate::raster::Palette;

/// Metres that it stands proud of the wall, at the ground and at the roof.
const DEPTH_AT_FOOT: Fixed = fx!(0.42);
const DEPTH_AT_ROOF: Fixed = fx!(0.7);
/// Shares of the way from the wall to its edge: where the wall's shadow ends, where the bolts are, and the lip.
const SHADOW_ENDS: Fixed = fx!(0.2);
const BOLTS: std::ops::Range<Fixed> = fx!(0.4)..fx!(0.6);
const LIP_STARTS: Fixed = fx!(0.78);
/// In texels.
const SEGMENT: i32 = 30;
const STRIPED_UP_TO: i32 = 28;
const STRIPE: i32 = 6;

pub fn rib(profile: &Profile, palette: &Palette) -> Rib {
    profile.rib(Fixed::ZERO, palette, |right, up| texel(profile, from_the_middle(right), up))
}

fn texel(profile: &Profile, out: i32, up: i32) -> u8 {
    let point = middle_of_texel(out, up);
    let proud = -profile.distance_outside(point) / DEPTH_AT_FOOT.lerp(DEPTH_AT_ROOF, point.y / HEIGHT);
    if !(Fixed::ZERO..Fixed::ONE).contains(&proud) {
        return 0;
    }
    if up < STRIPED_UP_TO {
        return if (up + out) / STRIPE % 2 == 0 { WARNING } else { tone(Fixed::ZERO) };
    }
    // Joints lie level in the walls, and stand upright in the roof.
    let is_roof = point.y > HEIGHT * fx!(0.7);
    let past_a_joint = if is_roof { out + SEGMENT / 2 } else { up } % SEGMENT;
    let is_by_a_joint = matches!(past_a_joint.min(SEGMENT - past_a_joint), 4 | 5);
    let lightness = if past_a_joint == 0 || proud < SHADOW_ENDS {
        fx!(0.15)
    } else if proud >= LIP_STARTS {
        Fixed::ONE
    } else if is_by_a_joint && BOLTS.contains(&proud) {
        fx!(0.25)
    } else {
        fx!(0.65)
    };
    tone(lightness)
}
