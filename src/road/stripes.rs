//! Marks that repeat along the road, as a row sees them: a box filter over the depths that the row spans.

use super::Row;
use crate::math::Fixed;

/// A row is taken to span at least this many periods, so that there is something to divide by.
const FEWEST_CYCLES: Fixed = Fixed::ratio(1, 1 << 20);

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
    pub(super) fn pattern(&self, along: Fixed, periods_per_metre: Fixed) -> Pattern {
        let cycles = (self.thickness * periods_per_metre).max(FEWEST_CYCLES);
        let middle = along * periods_per_metre;
        // The fade starts at four rows to a period and ends at two, the Nyquist limit.
        let blur = (cycles * 4 - Fixed::ONE).clamp(Fixed::ZERO, Fixed::ONE);
        Pattern { start: (middle - cycles / 2).fract(), cycles, blur }
    }
}

/// The part of a repeating pattern that a row spans, in periods.
pub struct Pattern {
    /// From 0 up to 1.
    start: Fixed,
    cycles: Fixed,
    /// How far it has faded to its mean.
    pub blur: Fixed,
}

impl Pattern {
    /// See [`Row::coverage`].
    #[inline]
    pub fn coverage(&self, duty: Fixed) -> Fixed {
        let end = self.start + self.cycles;
        // Most rows lie wholly on a mark or off it, and need no division.
        let share = if end <= duty {
            Fixed::ONE
        } else if self.start >= duty && end <= Fixed::ONE {
            Fixed::ZERO
        } else {
            let marked_up_to_the_end = duty * end.floor() + end.fract().min(duty);
            (marked_up_to_the_end - self.start.min(duty)) / self.cycles
        };
        share.lerp(duty, self.blur)
    }
}
