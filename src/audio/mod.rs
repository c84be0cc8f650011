//! The synthesiser: plain descriptions of what sounds go in, stereo samples come out.
//!
//! It computes in `f32`, but only adds, subtracts, multiplies and divides. IEEE 754 defines those to the bit, so the
//! same calls give the same samples on every machine. Nothing allocates once a [`Mixer`] is made.
//!
//! ```text
//! Soundscape ─┬─► music ───────────────────► music volume ──────────────────┐
//!             ├─► the player's engine ─┬─► engines volume ─┐                ├─► limiter ─► tape ─► samples
//!             ├─► the rivals' engines ─┘                   ├─► tunnel echo ─┘
//!             └─► noises ──────────────┬─► effects volume ─┘
//! Cue ─► score ─► cue player ──────────┘
//! ```

mod car_sound;
mod cue;
mod cue_player;
mod echo;
mod engine;
mod gearbox;
mod horn;
mod limiter;
mod mixer;
mod music;
mod noises;
mod rivals;
mod roar;
mod scores;
mod signal;
mod soundscape;
mod split;
mod tape;

#[cfg(test)]
mod measure;
#[cfg(test)]
mod spectrum;
#[cfg(test)]
mod tests;

pub use car_sound::CarSound;
pub use cue::Cue;
pub use horn::Horn;
pub use mixer::{Mixer, Volumes};
pub use music::Rehearsal;
pub use rivals::CUE_EARSHOT_METRES;
pub use soundscape::{Engine, Passing, RIVAL_VOICES, Running, Soundscape};
pub use tape::TapeMotion;

/// Frames a second. A frame is a left and a right sample.
pub const SAMPLE_RATE: u32 = 48_000;
