//! Plays a tune through once, alone and with no limiter, to find out how loud it gets.

use super::sequencer::{Sequencer, step_frames};
use crate::audio::limiter::peak_of;
use crate::audio::signal::{BLOCK_FRAMES, SILENCE};
use crate::world::Tune;

pub struct Rehearsal {
    /// The largest sample, where 1 is full scale.
    pub peak: f32,
    pub step_of_peak: u32,
}

impl Rehearsal {
    pub fn of(tune: &Tune) -> Self {
        let step_frames = step_frames(tune);
        let mut sequencer = Sequencer::new();
        sequencer.start(tune);
        let mut loudest = Self { peak: 0.0, step_of_peak: 0 };
        for frame in (0..tune.repeat.end * step_frames).step_by(BLOCK_FRAMES) {
            let mut block = SILENCE;
            sequencer.add(&mut block, tune);
            let peak = peak_of(&block);
            if peak > loudest.peak {
                loudest = Self { peak, step_of_peak: frame / step_frames };
            }
        }
        loudest
    }
}
