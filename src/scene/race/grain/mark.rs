//! One mark on the ground, as a span of glass in each row that sees it.
//!
//! ```text
//!   ───────────────────────────    A row that the mark only partly crosses shows it that much fainter, and so
//!          ▁▂▃▃▂▁                  does a pixel that it only partly fills. That is a box filter: a mark keeps
//!   ─────▕████████▏────────────    its weight as it slides from row to row, and fades as it shrinks.
//!         ▔▀████▀▔
//!   ───────────────────────────
//! ```

use super::Plot;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Glass, Rgb};
use crate::scene::oval::pixels_around;

/// Glass that hides less than this cannot be seen.
pub const FAINTEST: Fixed = fx!(0.04);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// As wide from end to end.
    Block,
    /// Pointed at both ends.
    Lens,
    /// Blades that stand up from the ground.
    Tuft,
    /// A dome that stands up from it.
    Stone,
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub shape: Shape,
    /// The middle of its near end, in metres right of the road's centre and ahead of the eye.
    pub start: Vec2,
    /// Metres across, and along the road. For a shape that stands, the second is its height.
    pub size: Vec2,
    /// Metres that it moves right for each metre ahead.
    pub slant: Fixed,
    pub colour: Rgb,
    pub opacity: Fixed,
}

/// One blade of a tuft, in shares of the tuft's width and height.
struct Blade {
    root: Fixed,
    tip: Vec2,
}

const BLADES: [Blade; 3] = [
    Blade { root: fx!(-0.2), tip: Vec2::new(fx!(-0.55), fx!(0.7)) },
    Blade { root: fx!(0), tip: Vec2::new(fx!(0.05), fx!(1)) },
    Blade { root: fx!(0.2), tip: Vec2::new(fx!(0.55), fx!(0.6)) },
];
/// Of a blade at its root, as a share of the tuft's width.
const BLADE_HALF_WIDTH: Fixed = fx!(0.13);
/// A stone's underside is this much darker than its top, and so is the root of a blade than its tip.
const FOOT_SHADE: Fixed = fx!(0.3);

impl Plot<'_> {
    #[inline]
    pub(super) fn draw(&mut self, mark: &Mark) {
        if mark.opacity < FAINTEST {
            return;
        }
        let first = self.rows[..self.own_rows].partition_point(|row| row.far_side() <= mark.start.y);
        match mark.shape {
            Shape::Block | Shape::Lens => self.lay(mark, first),
            Shape::Tuft | Shape::Stone => self.stand(mark, first),
        }
    }

    /// `first` is the index of the first row that may see it.
    fn lay(&mut self, mark: &Mark, first: usize) {
        let length = mark.size.y;
        if mark.start.y + length < self.rows[0].near_side() {
            return;
        }
        let half_width = mark.size.x / 2;
        // A pointed mark is a parabola: it loses this much of its half width, times the square of twice the metres
        // from its middle.
        let tapering = if mark.shape == Shape::Lens { half_width * (length * length).recip() } else { Fixed::ZERO };
        for row in &self.rows[first..] {
            // The part of the mark that lies under this row, in metres from its near end.
            let near_side = row.near_side() - mark.start.y;
            if near_side >= length {
                break;
            }
            let from = near_side.max(Fixed::ZERO);
            let to = (near_side + row.thickness).min(length);
            let crossed = to - from;
            if crossed <= Fixed::ZERO {
                continue;
            }
            let opacity =
                if crossed < row.thickness { mark.opacity * crossed * row.thickness.recip() } else { mark.opacity };

            let off_centre = from + to - length;
            let mut reach = half_width - tapering * (off_centre * off_centre);
            let mut across = mark.start.x;
            if mark.slant != Fixed::ZERO {
                reach += mark.slant.abs() / 2 * crossed;
                across += mark.slant / 2 * (from + to);
            }
            self.dab(row.y, row.centre + across * row.scale, reach * row.scale, mark.colour, opacity);
        }
    }

    #[inline(never)]
    fn stand(&mut self, mark: &Mark, first: usize) {
        // Its foot may be below the picture, or behind a crest.
        let Some(row) = self.rows.get(first).filter(|row| row.near_side() - row.thickness <= mark.start.y) else {
            return;
        };
        let foot = row.centre + mark.start.x * row.scale;
        let pixels = mark.size * row.scale;
        let is_in_the_picture = -pixels.x < foot && foot - pixels.x < Fixed::int(self.list.size().width.into());
        if !is_in_the_picture {
            return;
        }
        let per_row = pixels.y.recip();
        for rows_up in 0..pixels.y.ceil() {
            let y = row.y - rows_up;
            let rise = per_row * rows_up;
            let opacity = mark.opacity * (pixels.y - Fixed::int(rows_up)).min(Fixed::ONE);
            let colour = mark.colour.mix(Rgb::BLACK, FOOT_SHADE * (Fixed::ONE - rise * 2));
            if mark.shape == Shape::Stone {
                self.dab(y, foot, pixels.x * (Fixed::ONE - rise * rise) / 2, colour, opacity);
                continue;
            }
            for blade in BLADES.iter().filter(|blade| rise < blade.tip.y) {
                let middle = foot + pixels.x * blade.root.lerp(blade.tip.x, rise);
                self.dab(y, middle, pixels.x * BLADE_HALF_WIDTH * (Fixed::ONE - rise), colour, opacity);
            }
        }
    }

    /// Records the glass within `reach` pixels of `middle`, in row `y`.
    #[inline(always)]
    fn dab(&mut self, y: i32, middle: Fixed, reach: Fixed, colour: Rgb, opacity: Fixed) {
        let opacity = opacity * (reach * 2).min(Fixed::ONE);
        if opacity >= FAINTEST {
            let columns = pixels_around(middle, reach.max(Fixed::HALF));
            self.list.glass(y, columns, Glass::new(colour, opacity));
        }
    }
}
