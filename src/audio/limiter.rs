//! Turns the mix down just ahead of a peak, so that it never clips and no wave is flattened.
//!
//! It holds one block back. The gain ramps across that block, and at both ends is low enough for the block's peak, so
//! it is low enough all the way.

use super::signal::{Glide, SILENCE, Stereo, ramp};

/// 1 dB short of full scale, which leaves room for a device's resampling to overshoot.
const CEILING: f32 = 0.89;
/// Longer than the slowest engine's period, or the gain would follow the wave and distort it.
const RECOVERY_SECONDS: f32 = 0.15;

pub struct Limiter {
    held: Stereo,
    gain: Glide,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: SILENCE, gain: Glide(1.0) }
    }

    /// Takes a block, and gives the one before it.
    pub fn pass(&mut self, next: &Stereo) -> Stereo {
        let samples = self.held.as_flattened().iter().chain(next.as_flattened());
        let peak = samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let allowed = CEILING / peak;
        let before = self.gain.0;
        self.gain.0 = self.gain.follow(1.0, RECOVERY_SECONDS).min(allowed);

        let mut block = std::mem::replace(&mut self.held, *next);
        for (frame, gain) in block.iter_mut().zip(ramp(before, self.gain.0)) {
            *frame = frame.map(|sample| sample * gain);
        }
        block
    }
}
