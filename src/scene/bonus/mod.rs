//! What the pictures of Roll and Draw share: the ball, the sky, the exit and sparks.
//!
//! Their art is worked out from formulas when a view is made. It moves by its palettes, which costs a frame nothing.

mod ball;
mod framing;
mod ghost;
mod glide;
mod mood;
mod noise;
mod notice;
mod pattern;
mod sky;
mod sparks;

pub use ball::{BallArt, Tint};
pub use framing::{Framing, square_at};
pub use ghost::GhostBall;
pub use glide::Glide;
pub use mood::Mood;
pub use noise::Noise;
pub use notice::{Anchor, MARGIN, Notice, TITLE_TIME};
pub use pattern::{
    EXIT_GREEN, PHASES, VORTEX_COLOURS, dither, pixel_centre, pulse, sprite_from_fn, vortex_phase, wave,
};
pub use sky::{Planet, draw_cross, draw_stars};
pub use sparks::Sparks;

#[cfg(test)]
mod tests;
