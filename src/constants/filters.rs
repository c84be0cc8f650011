//! The filters that the constants of the "screen" group ask for.

use super::Constants;
use crate::raster::{Filter, Tube};

impl Constants {
    /// Coarsens the race, and not the text over it.
    pub(crate) fn mosaic(&self) -> Filter {
        Filter::Mosaic(self.resolution.floor() as u32)
    }

    /// Colours the whole picture.
    pub(crate) fn tube(&self) -> Filter {
        Filter::Tube(Tube {
            bits: self.colour_depth.floor() as u32,
            dithering: self.dithering,
            lines: self.crt_lines,
            saturation: self.saturation,
            tint: [self.tint_red, self.tint_green, self.tint_blue],
        })
    }
}
