//! The roar of burning nitro: noise through a low resonance for the flame, and a high one for the jet.

use super::signal::{Filter, Glide, Mono, Tuning, lerp, noise};
use crate::math::Random;

const FLAME: Tuning = Tuning::new(260.0, 1.0);
/// Beside an engine's pulse.
const FLAME_LEVEL: f32 = 5.5;
const JET_LEVEL: f32 = 1.5;
/// The jet rises as it is lit, and sinks as it dies.
const DYING_JET_HERTZ: f32 = 700.0;
const FULL_JET_HERTZ: f32 = 1700.0;
const JET_RESONANCE: f32 = 2.0;
const SWELL_SECONDS: f32 = 0.08;

#[derive(Default)]
pub struct Roar {
    level: Glide,
    flame: Filter,
    jet: Filter,
}

impl Roar {
    /// Adds the next block. Once it has died away it costs nothing.
    pub fn add(&mut self, block: &mut Mono, is_burning: bool, random: &mut Random) {
        if !is_burning && self.level.0 == 0.0 {
            return;
        }
        let levels = self.level.follow_smoothly(if is_burning { 1.0 } else { 0.0 }, SWELL_SECONDS);
        let jet = Tuning::new(lerp(DYING_JET_HERTZ, FULL_JET_HERTZ, self.level.0), JET_RESONANCE);
        for (sample, level) in block.iter_mut().zip(levels) {
            let gas = noise(random) * level;
            *sample += FLAME_LEVEL * self.flame.low_pass(gas, FLAME) + JET_LEVEL * self.jet.low_pass(gas, jet);
        }
    }
}
