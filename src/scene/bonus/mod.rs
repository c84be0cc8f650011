//! What the pictures of Roll and Draw share: the ball, the sky, the exit and sparks.
//!
//! Their art is worked out from formulas when a view is made. It moves by its palettes, which costs a frame nothing.

mod ball;
mod pattern;
mod shapes;
mod sky;
mod sparks;
mod text;

pub use ball::{BallArt, Glide};
pub use pattern::{Noise, VORTEX_COLOURS, dither, picture, pulse, ramp, vortex_phase, wave};
pub use shapes::{Lens, disc, disc_rows, ring};
pub use sky::{Mood, Planet, stars};
pub use sparks::Sparks;
pub use text::{Edge, MARGIN, TITLE_TIME, has_room, notice};

#[cfg(test)]
mod tests;
