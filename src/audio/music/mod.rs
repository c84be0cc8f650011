//! The music: plays a [`Tune`], and fades from one to the next.
//!
//! ```text
//! tune (timed notes) ─► sequencer ─► voices, each with the timbre of its instrument ─► echo
//! ```
//!
//! A tune arrives with all its notes written out, so that changing it allocates nothing.

mod rehearsal;
mod sequencer;
mod timbres;
mod voice;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::rehearsal::Rehearsal;
use self::sequencer::Sequencer;
use super::signal::{BLOCK_SECONDS, Glide, SILENCE, Stereo, add_scaled, lerp, ramp};
use crate::world::Tune;

const FADE_OUT_SECONDS: f32 = 0.35;
/// The level of music that stands back: −10 dB.
const DUCKED_LEVEL: f32 = 0.32;
const DUCK_SECONDS: f32 = 0.1;

pub struct Music {
    playing: Option<Arc<Tune>>,
    sequencer: Sequencer,
    /// Falls from 1 to 0 when the tune that is playing is no longer wanted.
    presence: f32,
    level: Glide,
}

impl Music {
    pub fn new() -> Self {
        Self { playing: None, sequencer: Sequencer::new(), presence: 0.0, level: Glide(1.0) }
    }

    /// Adds the next block. `ducking` is from 0 to 1.
    pub fn add(&mut self, mix: &mut Stereo, wanted: Option<&Arc<Tune>>, ducking: f32) {
        let level = lerp(1.0, DUCKED_LEVEL, ducking);
        if self.presence == 0.0 {
            self.playing = wanted.cloned();
            let Some(tune) = wanted else { return };
            // A tune starts from silence, so it needs no fade.
            self.sequencer.start(tune);
            self.presence = 1.0;
            self.level = Glide(level);
        }
        let Some(tune) = &self.playing else { return };

        let before = self.gain();
        let step = BLOCK_SECONDS / FADE_OUT_SECONDS;
        let is_wanted = wanted.is_some_and(|wanted| Arc::ptr_eq(wanted, tune));
        let change = if is_wanted { step } else { -step };
        self.presence = (self.presence + change).clamp(0.0, 1.0);
        self.level.follow(level, DUCK_SECONDS);

        let mut block = SILENCE;
        self.sequencer.add(&mut block, tune);
        add_scaled(mix, &block, ramp(before, self.gain()));
    }

    fn gain(&self) -> f32 {
        self.presence * self.presence * self.level.0
    }
}
