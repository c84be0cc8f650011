//! A puff of thin smoke or dust, as ovals of glass. Each is faint, and it is their overlap that makes a plume.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::oval::Oval;

/// A puff is this much wider than its size, and this much lower, as it spreads over the road.
const SPREAD: Vec2 = Vec2::new(fx!(1.25), fx!(0.8));
/// How much a new puff's body hides, and its core.
const BODY_OPACITY: Fixed = fx!(0.26);
const CORE_OPACITY: Fixed = fx!(0.5);
/// The core is this share of the body's size. It lies toward the light by this share, and is gone at this much wear.
const CORE_SIZE: Fixed = fx!(0.58);
const CORE_SHIFT: Vec2 = Vec2::new(fx!(-0.16), fx!(-0.2));
const CORE_GONE: Fixed = fx!(0.7);

pub struct Mist {
    /// In metres.
    pub size: Fixed,
    /// From 0 when it is new to 1 when it is gone.
    pub worn: Fixed,
    pub body: Rgb,
    pub core: Rgb,
}

impl Mist {
    /// Its middle is at `at.corner`, where a metre is `at.scale` pixels.
    pub fn draw(&self, list: &mut DrawList, at: Placement) {
        let Some(clip) = at.clip.intersection(Rect::of(list.size())) else { return };
        let radius = at.scale.x * self.size / 2;
        let radii = SPREAD * radius;
        let body = Paint::glass(self.body, BODY_OPACITY * (Fixed::ONE - self.worn));
        fill(list, Oval::new(at.corner, radii), body, clip);

        let freshness = self.worn.progress(CORE_GONE, Fixed::ZERO);
        if freshness > Fixed::ZERO {
            let core = Oval::new(at.corner + CORE_SHIFT * radius, radii * CORE_SIZE);
            fill(list, core, Paint::glass(self.core, CORE_OPACITY * freshness), clip);
        }
    }
}

fn fill(list: &mut DrawList, oval: Oval, paint: Paint, clip: Rect) {
    let rows = oval.rows();
    for y in rows.start.max(clip.top)..rows.end.min(clip.bottom) {
        let columns = oval.columns(y);
        list.span(y, columns.start.max(clip.left), columns.end.min(clip.right), paint);
    }
}
