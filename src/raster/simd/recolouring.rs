//! Glass and shadows as the same arithmetic: each channel becomes (channel × factor + added) / 256.
//!
//! That fits in 16 bits, so a kernel takes a pixel as two 16-bit lanes, twice:
//!
//! ```text
//!   pixel      0 R G B
//!   red_blue   0 R 0 B     its low bytes
//!   green      0 0 0 G     its high bytes, moved down
//! ```

use crate::raster::Rgb;
use crate::raster::span::Glass;

/// What is done to the two lanes of a pixel. Each field has 16 bits for each.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub factors: u32,
    pub added: u32,
}

#[derive(Clone, Copy)]
pub struct Recolouring {
    pub red_blue: Lanes,
    pub green: Lanes,
}

impl Recolouring {
    /// Does what [`Glass::tint`] does.
    #[inline(always)]
    pub fn glass(glass: Glass) -> Self {
        let opacity = u32::from(glass.opacity);
        let clearness = 256 - opacity;
        let colour = glass.colour.packed();
        Self {
            red_blue: Lanes { factors: clearness << 16 | clearness, added: (colour & 0xFF_00FF) * opacity },
            green: Lanes { factors: clearness, added: (colour >> 8 & 0xFF) * opacity },
        }
    }

    /// Does what [`Rgb::multiply`] does.
    #[inline(always)]
    pub fn filter(filter: Rgb) -> Self {
        let [red, green, blue] = filter.channels().map(|channel| u32::from(channel) + 1);
        Self { red_blue: Lanes { factors: red << 16 | blue, added: 0 }, green: Lanes { factors: green, added: 0 } }
    }
}
