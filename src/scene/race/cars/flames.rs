//! The flames of nitro and of a boost. Each is a row of discs that taper from an exhaust, in layers from its rim to a
//! white core.
//!
//! They are sprites so that they take their turn among the cars, and a nearer one hides them.

use super::Motion;
use crate::math::{Angle, Fixed, Random, Vec2, Vec3, fx};
use crate::raster::{DrawList, Palette, Placement, Rect, Rgb, Sprite};
use crate::scene::ramp::colours;

/// From the rim to the core.
pub const NITRO_FLAME: [Rgb; LAYERS.len()] = colours([0x28_50FF, 0x20_98FF, 0x80_ECFF, 0xFF_FFFF]);
pub const BOOST_FLAME: [Rgb; LAYERS.len()] = colours([0xF0_3818, 0xFF_8C18, 0xFF_E060, 0xFF_FFFF]);
const LAYERS: [Layer; 4] = [
    Layer { length: fx!(1), width: fx!(1) },
    Layer { length: fx!(0.84), width: fx!(0.8) },
    Layer { length: fx!(0.68), width: fx!(0.6) },
    Layer { length: fx!(0.5), width: fx!(0.4) },
];
/// Of nitro's, in metres. A boost's is this share of that size.
const LENGTH: Fixed = fx!(2.1);
const RADIUS: Fixed = fx!(0.15);
const BOOST_SIZE: Fixed = fx!(0.85);
/// Metres that a flame moves outward for each metre back, and for each that its exhaust is off centre. From behind,
/// a straight one would be a dot.
const SPLAY: Fixed = fx!(0.4);
/// Seen from the side, a flame looks no longer than this share of its length, so that the two of a turned car match.
const LONGEST_LOOK: Fixed = fx!(0.42);
/// Metres that it rises for each metre back, which keeps the followed car's in the picture.
const RISE: Fixed = fx!(0.07);
/// It is widest at this share of its length, and leaves the pipe at this share of that width.
const WIDEST_AT: Fixed = fx!(0.22);
const NECK: Fixed = fx!(0.5);
/// Its length changes at random by up to this share, this many times a second.
const FLICKER: Fixed = fx!(0.2);
const FLICKER_RATE: i32 = 40;
/// This many ripples run down it, this many times a second, and swell it by this share.
const RIPPLES: i32 = 3;
const RIPPLE_RATE: i32 = 19;
const RIPPLE_DEPTH: Fixed = fx!(0.14);
/// The most discs in a layer, and the fewest.
const MOST_DISCS: i32 = 40;
const FEWEST_DISCS: i32 = 4;
/// Texels across the disc.
const SIDE: i32 = 32;

/// Against the whole flame.
struct Layer {
    length: Fixed,
    width: Fixed,
}

/// One car's exhausts, as the picture has them.
pub struct Exhausts<'a, F: Fn(Vec3) -> Vec2> {
    pub mouths: &'a [Vec3],
    /// Where a point of the car comes on the screen.
    pub pixel_of: F,
    pub pixels_per_metre: Fixed,
    pub clip: Rect,
}

/// One layer of one flame, in pixels.
struct Tongue {
    root: Vec2,
    tip: Vec2,
    /// Where it is widest.
    radius: Fixed,
    /// How many ripples have left its root.
    rippled: Fixed,
    clip: Rect,
}

pub struct Flames {
    disc: Sprite,
}

impl Default for Flames {
    fn default() -> Self {
        let is_inside = |x: i32, y: i32| (2 * x + 1 - SIDE).pow(2) + (2 * y + 1 - SIDE).pow(2) < SIDE * SIDE;
        let texels: Vec<u8> = (0..SIDE * SIDE).map(|index| u8::from(is_inside(index % SIDE, index / SIDE))).collect();
        Self { disc: Sprite::new(SIDE as usize, &texels, &Palette::new([Rgb::WHITE])) }
    }
}

impl Flames {
    /// Records those of a car, if it has any. `time` is in seconds.
    pub fn draw(&self, list: &mut DrawList, from: &Exhausts<'_, impl Fn(Vec3) -> Vec2>, car: &Motion, time: Fixed) {
        let size = car.nitro.max(car.boost * BOOST_SIZE);
        if size == Fixed::ZERO {
            return;
        }
        let colours = if car.nitro > Fixed::ZERO { NITRO_FLAME } else { BOOST_FLAME };
        let radius = RADIUS * size.sqrt() * from.pixels_per_metre;
        for (colour, layer) in colours.into_iter().zip(LAYERS) {
            let palette = Palette::new([colour]);
            // Each layer makes the same draws, and so keeps inside the one before.
            let mut random = Random::new((time * FLICKER_RATE).floor() as u64);
            for &mouth in from.mouths {
                let length = LENGTH * size * layer.length * (Fixed::ONE + random.between(-FLICKER, FLICKER));
                let way = Vec3::new(mouth.x * SPLAY, RISE, -Fixed::ONE);
                let root = (from.pixel_of)(mouth);
                let reach = (from.pixel_of)(mouth + way * length) - root;
                let most_pixels = length * LONGEST_LOOK * from.pixels_per_metre;
                let tongue = Tongue {
                    root,
                    tip: root + reach * (most_pixels / reach.length()).min(Fixed::ONE),
                    radius: radius * layer.width,
                    rippled: time * RIPPLE_RATE + mouth.x,
                    clip: from.clip,
                };
                self.draw_tongue(list, &tongue, &palette);
            }
        }
    }

    fn draw_tongue(&self, list: &mut DrawList, tongue: &Tongue, palette: &Palette) {
        let share_per_pixel = (tongue.tip - tongue.root).length().recip().min(Fixed::int(MOST_DISCS));
        let mut share = Fixed::ZERO;
        while share < Fixed::ONE {
            let ripple = Angle::from_turns(share * RIPPLES - tongue.rippled).rough_sin() * RIPPLE_DEPTH;
            let radius = tongue.radius * girth(share) * (Fixed::ONE + ripple);
            let corner = tongue.root.lerp(tongue.tip, share) - Vec2::new(radius, radius);
            let placement = Placement::new(corner, radius * 2 / SIDE);
            list.sprite(&self.disc, palette, &Placement { clip: tongue.clip, ..placement });
            // Between discs of radius r that are s apart, the edge dips by s² / 8r: here an eighth of a pixel.
            let spacing = radius.rough_sqrt() * share_per_pixel;
            share += spacing.clamp(Fixed::ONE / MOST_DISCS, Fixed::ONE / FEWEST_DISCS);
        }
    }
}

/// A flame's width against its widest, at this `share` of its length.
fn girth(share: Fixed) -> Fixed {
    let swelling = NECK.lerp(Fixed::ONE, share * WIDEST_AT.recip());
    let tapering = (Fixed::ONE - share) * (Fixed::ONE - WIDEST_AT).recip();
    swelling.min(tapering)
}
