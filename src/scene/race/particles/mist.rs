//! A puff of thin smoke or dust, as a ragged oval of glass. Each is faint, and it is their overlap that makes a plume.
//!
//! Glass lies under the sprites of its plane, so a plume hides no car.

use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::oval::pixels_around;

/// How much a new puff hides.
const OPACITY: Fixed = fx!(0.4);
/// An old puff is the largest, and is not worth drawing once it hides less than this.
const FAINTEST: Fixed = fx!(0.05);
const PARTS_OF_A_PIXEL: i32 = 2;
/// In pixels, so that its square in parts cannot overflow.
const LARGEST_RADIUS: Fixed = fx!(10000);
/// Half a puff's height, as a share of its size, and how many times as wide as high it is.
const HALF_HEIGHT: Fixed = fx!(0.3);
const FLATNESS: Fixed = fx!(1.9);
/// It is this many wisps, one above another. Each reaches at least this share of the way to the oval's edge.
const WISPS: i32 = 9;
const SHORTEST_WISP: Fixed = fx!(0.35);

pub struct Mist {
    /// In metres.
    pub size: Fixed,
    /// From 0 when it is new to 1 when it is gone.
    pub worn: Fixed,
    /// Gives it wisps of its own.
    pub seed: u64,
    pub dark: Rgb,
    pub light: Rgb,
}

impl Mist {
    /// Its middle is at `at.corner`, where a metre is `at.scale` pixels.
    pub fn draw(&self, list: &mut DrawList, at: Placement) {
        let Some(clip) = at.clip.intersection(Rect::of(list.size())) else { return };
        let opacity = OPACITY * (Fixed::ONE - self.worn);
        if opacity >= FAINTEST {
            let paint = Paint::glass(self.light.mix(self.dark, self.worn), opacity);
            fill_oval(list, at.corner, at.scale.x * self.size * HALF_HEIGHT, self.seed, paint, clip);
        }
    }
}

/// A frame may hold thousands of these rows, so their half chords are worked out in small whole numbers.
fn fill_oval(list: &mut DrawList, middle: Vec2, radius: Fixed, seed: u64, paint: Paint, clip: Rect) {
    let in_parts = |pixels: Fixed| (pixels * PARTS_OF_A_PIXEL).floor().unsigned_abs();
    let radius = radius.min(LARGEST_RADIUS);
    let radius_squared = in_parts(radius).pow(2);
    let rows = pixels_around(middle.y, radius);
    for y in rows.start.max(clip.top)..rows.end.min(clip.bottom) {
        let down = in_parts(Fixed::int(y) + Fixed::HALF - middle.y);
        let half_chord = radius_squared.saturating_sub(down * down).isqrt();
        let reach = FLATNESS * half_chord as i32 / PARTS_OF_A_PIXEL;
        let wisp = (y - rows.start) * WISPS / rows.len() as i32;
        let mut random = Random::new(seed * WISPS as u64 + wisp as u64);
        let left = (middle.x - reach * random.between(SHORTEST_WISP, Fixed::ONE)).round();
        let right = (middle.x + reach * random.between(SHORTEST_WISP, Fixed::ONE)).round();
        list.span(y, left.max(clip.left), right.min(clip.right), paint);
    }
}
