//! The players' engines on a split screen. Each is a little to one side, so that it can be told from the others.

use super::Engine;
use super::engine::{EngineVoice, Exhaust, HeardEngine};
use super::signal::{Stereo, pan};

pub const SPLIT_VOICES: usize = 4;
/// From −1 at the left to 1: the first and the third have the left of the screen, and the others the right.
const SIDES: [f32; SPLIT_VOICES] = [-0.55, 0.55, -0.3, 0.3];
/// Two are together about as loud as one player's alone.
const LEVEL: f32 = 0.11;
/// Past those of the rivals' voices.
const FIRST_SEED: u64 = 100;

pub struct SplitEngines([EngineVoice; SPLIT_VOICES]);

impl SplitEngines {
    pub fn new() -> Self {
        Self(std::array::from_fn(|index| EngineVoice::new(FIRST_SEED + index as u64)))
    }

    /// Adds the next block.
    pub fn add(&mut self, mix: &mut Stereo, exhaust: &Exhaust, engines: &[Option<Engine>; SPLIT_VOICES]) {
        for ((voice, engine), side) in self.0.iter_mut().zip(engines).zip(SIDES) {
            let as_heard = |engine| HeardEngine { engine, gains: pan(side).map(|gain| gain * LEVEL), doppler: 1.0 };
            voice.add(mix, exhaust, engine.map(as_heard));
        }
    }
}
