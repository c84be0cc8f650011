//! A puff of thin smoke or dust, as a cluster of discs of glass. Each is faint, and it is their overlap that makes a plume.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::oval::Oval;

/// How much a new puff's lobes each hide.
const OPACITY: Fixed = fx!(0.5);

/// One disc of a puff, in shares of the puff's size.
struct Lobe {
    offset: Vec2,
    radius: Fixed,
    /// From 0 in shadow to 1 in the light.
    light: Fixed,
}

/// From back to front.
const LOBES: [Lobe; 3] = [
    Lobe { offset: Vec2::new(fx!(0.26), fx!(0.1)), radius: fx!(0.27), light: fx!(0) },
    Lobe { offset: Vec2::new(fx!(-0.28), fx!(0.06)), radius: fx!(0.21), light: fx!(0.4) },
    Lobe { offset: Vec2::new(fx!(-0.02), fx!(-0.16)), radius: fx!(0.25), light: fx!(1) },
];

pub struct Mist {
    /// In metres.
    pub size: Fixed,
    /// From 0 when it is new to 1 when it is gone.
    pub worn: Fixed,
    /// Whether its lobes lie the other way round.
    pub is_flipped: bool,
    pub dark: Rgb,
    pub light: Rgb,
}

impl Mist {
    /// Its middle is at `at.corner`, where a metre is `at.scale` pixels.
    pub fn draw(&self, list: &mut DrawList, at: Placement) {
        let Some(clip) = at.clip.intersection(Rect::of(list.size())) else { return };
        let pixels = at.scale.x * self.size;
        let rightward = if self.is_flipped { -pixels } else { pixels };
        let opacity = OPACITY * (Fixed::ONE - self.worn);
        for lobe in &LOBES {
            let middle = at.corner + Vec2::new(lobe.offset.x * rightward, lobe.offset.y * pixels);
            let paint = Paint::glass(self.dark.mix(self.light, lobe.light), opacity);
            fill(list, Oval::circle(middle, lobe.radius * pixels), paint, clip);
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
