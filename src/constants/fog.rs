//! How thick the fog is at each depth.

use super::Constants;
use crate::math::{Fixed, fx};

/// Beyond this many times `fog_depth` the fog grows no thicker, so that the series cannot overflow.
const THICKEST: Fixed = fx!(20);

impl Constants {
    /// How much of a colour the fog replaces at `depth`, from 0 to 1.
    pub fn fog(&self, depth: Fixed) -> Fixed {
        if depth <= self.fog_start {
            return Fixed::ZERO;
        }
        // The Beer–Lambert law: density × (1 − e⁻ˣ), with eˣ taken as 1 + x + x²/2 + x³/6.
        let x = ((depth - self.fog_start) / self.fog_depth).min(THICKEST);
        let exponential = Fixed::ONE + x * (Fixed::ONE + x * (Fixed::HALF + x / 6));
        self.fog_density - self.fog_density / exponential
    }
}
