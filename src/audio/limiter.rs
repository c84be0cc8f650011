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
    held_peak: f32,
    gain: Glide,
}

impl Limiter {
    pub fn new() -> Self {
        Self { held: SILENCE, held_peak: 0.0, gain: Glide(1.0) }
    }

    /// Takes a block, and gives the one before it.
    pub fn pass(&mut self, next: &Stereo) -> Stereo {
        let next_peak = peak_of(next);
        let allowed = CEILING / CEILING.max(self.held_peak).max(next_peak);
        self.held_peak = next_peak;
        let before = self.gain.0;
        self.gain.0 = self.gain.follow(1.0, RECOVERY_SECONDS).min(allowed);

        let mut block = std::mem::replace(&mut self.held, *next);
        for (frame, gain) in block.iter_mut().zip(ramp(before, self.gain.0)) {
            *frame = frame.map(|sample| sample * gain);
        }
        block
    }
}

/// Positive floats are in the same order as their bits, which the compiler can compare several at a time.
pub fn peak_of(block: &Stereo) -> f32 {
    let bits = block.as_flattened().iter().map(|sample| sample.abs().to_bits());
    f32::from_bits(bits.fold(0, u32::max))
}
