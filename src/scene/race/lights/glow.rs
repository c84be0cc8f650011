//! A glow: three ellipses of glass, one within another, drawn a row at a time.
//!
//! ```text
//!        ╭───────────────────╮
//!     ╭──╯  ╭─────────────╮  ╰──╮
//!   ──┼─────┼────┬───┬────┼─────┼──   One row is up to five spans, and no pixel is painted twice.
//!     │ 0.8 │1.8 │2.7│1.8 │ 0.8 │     Each has so many times the glow's strength.
//!     ╰──╮  ╰────┴───┴────╯  ╭──╯
//!        ╰───────────────────╯
//! ```
//!
//! A halo and a pool differ only in which row of the ellipse they put on each row of the screen.

use crate::math::{Fixed, Random, Vec2, fx};
use crate::raster::{DrawList, Paint, Rect, Rgb, first_pixel_from};
use crate::road::Spot;
use crate::scene::oval::pixels_around;
use crate::scene::race::chase::ChaseFrame;

/// One of the ellipses.
struct GlowStep {
    /// Against the outermost.
    radius_squared: Fixed,
    /// Times the glow's strength.
    gain: Fixed,
}

/// From the middle outward, for even rows and for odd ones. The two interlace, so the eye sees twice as many steps.
const STEPS: [[GlowStep; 3]; 2] = [
    [
        GlowStep { radius_squared: fx!(0.16), gain: fx!(2.7) },
        GlowStep { radius_squared: fx!(0.44), gain: fx!(1.8) },
        GlowStep { radius_squared: fx!(0.8), gain: fx!(0.8) },
    ],
    [
        GlowStep { radius_squared: fx!(0.29), gain: fx!(2.5) },
        GlowStep { radius_squared: fx!(0.61), gain: fx!(1.4) },
        GlowStep { radius_squared: fx!(1), gain: fx!(0.45) },
    ],
];
/// A glow that is weaker than this cannot be seen.
const FAINTEST: Fixed = fx!(0.006);
const RIPPLES_PER_METRE: i32 = 5;

/// Where one row of the screen cuts a glow.
#[derive(Clone, Copy)]
struct GlowSlice {
    y: i32,
    /// The column of the ellipse's middle, and its radius across, in pixels.
    middle: Fixed,
    radius: Fixed,
    /// From 0 through the middle to ±1 at the ellipse's ends.
    off_centre: Fixed,
}

/// Light of one colour. Each step hides a multiple of `strength` of what is below.
#[derive(Clone, Copy)]
pub struct Glow {
    pub colour: Rgb,
    pub strength: Fixed,
}

impl Glow {
    pub fn dimmed(self, share: Fixed) -> Self {
        Self { strength: self.strength * share, ..self }
    }

    fn draw_slice(self, list: &mut DrawList, slice: GlowSlice, clip: Rect) {
        if self.strength < FAINTEST {
            return;
        }
        let column = |x: Fixed| first_pixel_from(x).max(clip.left).min(clip.right);
        let off_centre_squared = slice.off_centre * slice.off_centre;
        let mut painted = 0..0;
        for step in STEPS[slice.y as usize % 2].iter().filter(|step| step.radius_squared > off_centre_squared) {
            let half_chord = slice.radius * rough_root(step.radius_squared - off_centre_squared);
            let chord = column(slice.middle - half_chord)..column(slice.middle + half_chord);
            let paint = Paint::glass(self.colour, self.strength * step.gain);
            if painted.start == painted.end {
                list.span(slice.y, chord.start, chord.end, paint);
            } else {
                list.span(slice.y, chord.start, painted.start, paint);
                list.span(slice.y, painted.end, chord.end, paint);
            }
            painted = chord;
        }
    }

    /// An ellipse on the screen.
    pub fn halo(self, list: &mut DrawList, middle: Vec2, radii: Vec2, clip: Rect) {
        let rows = pixels_around(middle.y, radii.y);
        let bottom = rows.end.min(clip.bottom).min(list.size().height.into());
        let per_row = Fixed::ONE / radii.y.max(Fixed::HALF);
        for y in rows.start.max(clip.top)..bottom {
            let off_centre = (Fixed::int(y) + Fixed::HALF - middle.y) * per_row;
            self.draw_slice(list, GlowSlice { y, middle: middle.x, radius: radii.x, off_centre }, clip);
        }
    }

    /// An ellipse on the ground, in metres across the road and ahead of the eye. It fades as it shrinks toward a
    /// single row, where it would flicker.
    pub fn pool(self, list: &mut DrawList, frame: &ChaseFrame<'_>, middle: Vec2, radii: Vec2) {
        let per_metre = Fixed::ONE / radii.y;
        for row in frame.rows_between(middle.y - radii.y, middle.y + radii.y) {
            let slice = GlowSlice {
                y: row.y,
                middle: row.centre + middle.x * row.scale,
                radius: radii.x * row.scale,
                off_centre: (row.depth - middle.y) * per_metre,
            };
            self.dimmed(Fixed::ONE - row.thickness * per_metre / 2).draw_slice(list, slice, Rect::EVERYTHING);
        }
    }

    /// The smear that a light leaves on a wet road, straight down the screen from the ground below it, unless a crest
    /// hides that ground.
    pub(super) fn reflection(self, list: &mut DrawList, frame: &ChaseFrame<'_>, spot: &Spot, smear: Smear) {
        if spot.clip.bottom != Rect::EVERYTHING.bottom {
            return;
        }
        let foot = spot.ground(smear.across);
        let half_width = smear.half_width * spot.scale;
        let per_row = Fixed::ONE / (smear.length * spot.scale).max(Fixed::ONE);
        for row in frame.rows_between(Fixed::ZERO, spot.depth).iter().rev() {
            let down = (Fixed::int(row.y) - foot.y) * per_row;
            if down >= Fixed::ONE {
                break;
            }
            // Ripples belong to the road, so they stream toward the eye with it.
            let mut ripple = Random::new(((frame.eye() + row.depth) * RIPPLES_PER_METRE).floor() as u64);
            let reach = half_width * ripple.between(fx!(0.45), fx!(1.25));
            let middle = foot.x + half_width * ripple.between(fx!(-0.25), fx!(0.25));
            // A parabola: nothing at each end, and the full strength half way.
            let opacity = self.strength * 4 * down * (Fixed::ONE - down);
            let columns = pixels_around(middle, reach);
            list.span(row.y, columns.start, columns.end, Paint::glass(self.colour, opacity));
        }
    }
}

/// The place and the size of a reflection, in metres at the depth of its light.
#[derive(Clone, Copy)]
pub(super) struct Smear {
    pub across: Fixed,
    pub half_width: Fixed,
    pub length: Fixed,
}

/// The square root of a share above 0, to 16 bits. A night takes thousands, and the exact one is much slower.
fn rough_root(share: Fixed) -> Fixed {
    // A share of exactly 1 would need a 33rd bit, so the least step is taken off.
    let fraction_bits = (share.to_bits() - 1) as u32;
    Fixed::from_bits(i64::from(fraction_bits.isqrt()) << 16)
}
