//! Light that can be seen. Nothing is lit by calculation: a light is a [`Glow`] of glass over what is already there.
//!
//! ```text
//!     ( * )  halo: on the screen, round a bulb                  `street`
//!       │
//!       │             ╲   beam   ╱                              `headlamps`, `beam`
//!   (   │  pool  )     ╲        ╱
//!       ┊               (o)car(o)  glare: over the cars         `glare`
//!       ┊  reflection: down the screen, on a wet road
//! ```

mod beam;
mod glare;
mod glow;
mod headlamps;
mod street;

pub use glare::draw_glare;
pub use glow::Glow;
pub use headlamps::{draw_car_lamps, lamps_on};
pub use street::{draw_street_lamps, on_car};

use crate::math::{Fixed, fx};
use crate::raster::Rgb;

pub const TAIL_LIGHT: Rgb = Rgb::new(0xFF_3020);
pub const INDICATOR: Rgb = Rgb::new(0xFF_A010);
/// Street lamps and boost pads light the road up to this many metres from the eye.
pub const REACH: Fixed = fx!(170);

/// How much is shown of a light at this `depth`, which fades over the second half of its `reach` in metres.
pub fn nearness(depth: Fixed, reach: Fixed) -> Fixed {
    (reach - depth).progress(Fixed::ZERO, reach / 2)
}
