//! Which depth each screen row sees.
//!
//! Lines are taken near to far, and a line fills only the rows above all nearer ones. That one rule is what makes a
//! hill hide the road behind it.

use super::Road;
use crate::math::Fixed;

/// The road as one row of the screen sees it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The row.
    pub y: i32,
    /// Metres ahead of the eye, at the row's centre.
    pub depth: Fixed,
    /// Metres of road between the row's bottom and its top.
    pub thickness: Fixed,
    /// Where the road's centre lies, in pixels.
    pub centre: Fixed,
    /// Pixels a metre.
    pub scale: Fixed,
}

impl Road {
    /// The rows that show ground, from the bottom of the screen up, with none missing.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn assign_rows(&mut self) {
        let mut top = i32::from(self.camera.size.height);
        for (index, pair) in self.lines.windows(2).enumerate() {
            let (near, far) = (pair[0], pair[1]);
            if far.crest >= top || far.y >= near.y {
                continue;
            }
            // On a flat piece of road the scale, unlike the depth, changes evenly from row to row.
            let scale_per_row = (near.scale - far.scale) / (near.y - far.y);
            for y in (far.crest..top).rev() {
                let scale = far.scale + scale_per_row * (Fixed::int(y) + Fixed::HALF - far.y).max(Fixed::ZERO);
                let depth = self.camera.focal_length / scale;
                let offset = self.offset(index, near.share_toward(&far, depth));
                let thickness = depth * (scale_per_row / scale).min(Fixed::ONE);
                self.rows.push(Row { y, depth, thickness, centre: self.screen_x(offset, scale), scale });
            }
            top = far.crest;
        }
    }
}

impl Row {
    /// How much of the row, from 0 to 1, lies on a mark that repeats every `period` metres and fills the first
    /// `duty`, a share, of it. `along` is the row's own distance along the road.
    ///
    /// This averages over the row's thickness, and fades to the mean as the marks grow thinner than a row or two.
    /// Sampling them at one depth would make the distance shimmer.
    pub fn coverage(&self, along: Fixed, period: Fixed, duty: Fixed) -> Fixed {
        self.pattern(along, Fixed::ONE / period).coverage(duty)
    }

    #[inline]
    pub(super) fn pattern(&self, along: Fixed, per_metre: Fixed) -> Pattern {
        let cycles = (self.thickness * per_metre).max(Fixed::from_bits(1 << 12));
        let blur = (cycles * 4 - Fixed::ONE).clamp(Fixed::ZERO, Fixed::ONE);
        Pattern { start: (along * per_metre).fract() - cycles / 2, cycles, blur }
    }
}

/// The part of a repeating pattern that a row spans, in periods.
pub(super) struct Pattern {
    start: Fixed,
    cycles: Fixed,
    /// How far it has faded to its mean.
    pub blur: Fixed,
}

impl Pattern {
    /// See [`Row::coverage`].
    #[inline]
    pub fn coverage(&self, duty: Fixed) -> Fixed {
        let marked_up_to = |cycles: Fixed| duty * cycles.floor() + cycles.fract().min(duty);
        // Most rows lie wholly on a mark or off it, and need no division.
        let share = match marked_up_to(self.start + self.cycles) - marked_up_to(self.start) {
            Fixed::ZERO => Fixed::ZERO,
            marked if marked == self.cycles => Fixed::ONE,
            marked => marked / self.cycles,
        };
        share.lerp(duty, self.blur)
    }
}
