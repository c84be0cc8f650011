//! The flames of nitro. Each is a row of discs that taper from an exhaust, in three layers from blue to white.
//!
//! They are sprites so that they take their turn among the cars, and a nearer one hides them.

use crate::math::{Angle, Fixed, Vec2, Vec3, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Rgb, Sprite};

/// From the outside to the core.
pub const NITRO_FLAME: [Rgb; 3] = [Rgb::new(0x28_50FF), Rgb::new(0x48_D0FF), Rgb::new(0xF8_FFFF)];
/// Of each of those layers, against the whole flame.
const LAYER_SIZES: [Fixed; 3] = [fx!(1), fx!(0.74), fx!(0.46)];
/// In metres.
const LENGTH: Fixed = fx!(2.1);
const RADIUS: Fixed = fx!(0.2);
/// Metres that a flame moves outward for each metre back, and for each that its exhaust is off centre. From behind,
/// a straight one would be a dot.
const SPLAY: Fixed = fx!(0.42);
/// It is widest at this share of its length, and leaves the pipe at this share of that width.
const WIDEST_AT: Fixed = fx!(0.18);
const NECK: Fixed = fx!(0.5);
/// It narrows toward a point this far along. That is past its end, or its last discs would part like beads.
const TAPERS_TO: Fixed = fx!(1.1);
/// Its length wavers by this share, this many times a second.
const FLICKER: Fixed = fx!(0.13);
const FLICKER_RATE: i32 = 17;
/// The most discs in a layer. A flame that is fewer pixels long has fewer.
const MOST_DISCS: i32 = 40;
/// Texels across the disc.
const SIDE: i32 = 32;

/// One car's exhausts, as the picture has them.
pub struct Exhausts<'a, F: Fn(Vec3) -> Vec2> {
    pub mouths: &'a [Vec3],
    /// Where a point of the car comes on the screen.
    pub pixel_of: F,
    pub pixels_per_metre: Fixed,
    pub clip: Rect,
}

pub struct Flames {
    disc: Sprite,
}

impl Default for Flames {
    fn default() -> Self {
        let is_inside = |x: i32, y: i32| (2 * x + 1 - SIDE).pow(2) + (2 * y + 1 - SIDE).pow(2) < SIDE * SIDE;
        let texels: Vec<u8> = (0..SIDE * SIDE).map(|index| is_inside(index % SIDE, index / SIDE).into()).collect();
        Self { disc: Sprite::new(SIDE as usize, &texels, &Palette::new([Rgb::WHITE])) }
    }
}

impl Flames {
    /// `strength` is from 0 to 1, and `time` in seconds.
    pub fn draw(&self, list: &mut DrawList, from: &Exhausts<'_, impl Fn(Vec3) -> Vec2>, strength: Fixed, time: Fixed) {
        for (colour, size) in NITRO_FLAME.into_iter().zip(LAYER_SIZES) {
            let palette = Palette::new([colour]);
            for &mouth in from.mouths {
                let flicker = Angle::from_turns(time * FLICKER_RATE + mouth.x).sin() * FLICKER;
                let length = LENGTH * size * strength * (Fixed::ONE + flicker);
                let root = (from.pixel_of)(mouth);
                let tip = (from.pixel_of)(mouth + Vec3::new(mouth.x * SPLAY, Fixed::ZERO, -Fixed::ONE) * length);
                let widest = RADIUS * size * strength.sqrt() * from.pixels_per_metre;
                let discs = (tip - root).length().ceil().clamp(2, MOST_DISCS);
                for share in (0..discs).map(|disc| Fixed::int(disc) / discs) {
                    let radius = widest * girth(share);
                    let corner = root.lerp(tip, share) - Vec2::new(radius, radius);
                    let placement = Placement::new(corner, radius * 2 / SIDE);
                    list.sprite(&self.disc, &palette, &Placement { clip: from.clip, ..placement });
                }
            }
        }
    }
}

/// A flame's width against its widest, at this `share` of its length.
fn girth(share: Fixed) -> Fixed {
    let swelling = NECK.lerp(Fixed::ONE, share.progress(Fixed::ZERO, WIDEST_AT));
    swelling.min(share.progress(TAPERS_TO, WIDEST_AT))
}
