//! A puff of thin smoke or dust, as a cluster of discs of glass. Each is faint, and it is their overlap that makes a plume.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Placement, Rect, Rgb};
use crate::scene::oval::pixels_around;

/// How much a new puff's lobes each hide.
const OPACITY: Fixed = fx!(0.5);
/// An old puff is the largest, and is not worth drawing once it hides less than this.
const FAINTEST: Fixed = fx!(0.08);
const PARTS_OF_A_PIXEL: i32 = 2;
/// In pixels, so that its square in parts cannot overflow.
const LARGEST_RADIUS: Fixed = fx!(10000);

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
        if opacity < FAINTEST {
            return;
        }
        for lobe in &LOBES {
            let middle = at.corner + Vec2::new(lobe.offset.x * rightward, lobe.offset.y * pixels);
            let paint = Paint::glass(self.dark.mix(self.light, lobe.light), opacity);
            fill_disc(list, middle, lobe.radius * pixels, paint, clip);
        }
    }
}

/// A frame may hold thousands of these rows, so their half chords are worked out in small whole numbers.
fn fill_disc(list: &mut DrawList, middle: Vec2, radius: Fixed, paint: Paint, clip: Rect) {
    let in_parts = |pixels: Fixed| (pixels * PARTS_OF_A_PIXEL).floor().unsigned_abs();
    let radius = radius.min(LARGEST_RADIUS);
    let radius_squared = in_parts(radius).pow(2);
    let rows = pixels_around(middle.y, radius);
    for y in rows.start.max(clip.top)..rows.end.min(clip.bottom) {
        let down = in_parts(Fixed::int(y) + Fixed::HALF - middle.y);
        let half_chord = radius_squared.saturating_sub(down * down).isqrt();
        let columns = pixels_around(middle.x, Fixed::int(half_chord as i32) / PARTS_OF_A_PIXEL);
        list.span(y, columns.start.max(clip.left), columns.end.min(clip.right), paint);
    }
}
