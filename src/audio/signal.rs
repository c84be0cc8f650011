//! The parts that every voice is built from: blocks, glides, oscillators, noise and a filter.
//!
//! Voices work a block at a time. Controls move once a block, and gains ramp across it, so nothing ever steps.

use super::SAMPLE_RATE;
use crate::math::{Fixed, Random};

/// 1.3 ms: short enough that a pitch which moves once a block is heard as a slide.
pub const BLOCK_FRAMES: usize = 64;
pub const FRAME_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;
pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 * FRAME_SECONDS;

/// How quickly a level follows the game: fast enough to feel instant, slow enough to hide the steps between frames.
const FADE_SECONDS: f32 = 0.02;
/// A glide this near its target (−80 dB) arrives. That gives exact silence, and keeps clear of denormal numbers.
const ARRIVED: f32 = 1e-4;
/// Steps in the unit of a [`Fixed`], and in one turn of an [`Oscillator`].
const STEPS_PER_UNIT: f32 = (1u64 << 32) as f32;

pub type Mono = [f32; BLOCK_FRAMES];
pub type Stereo = [[f32; 2]; BLOCK_FRAMES];

pub const SILENCE: Stereo = [[0.0; 2]; BLOCK_FRAMES];

pub fn real(number: Fixed) -> f32 {
    number.to_bits() as f32 / STEPS_PER_UNIT
}

/// A level held between 0 and 1.
pub fn share(level: Fixed) -> f32 {
    real(level).clamp(0.0, 1.0)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A value for each frame of a block, in a straight line that ends on `to`.
pub fn ramp(from: f32, to: f32) -> Mono {
    std::array::from_fn(|frame| lerp(from, to, (frame as i32 + 1) as f32 / BLOCK_FRAMES as f32))
}

/// Adds `block` to `mix`, with a gain for each frame.
pub fn add_scaled(mix: &mut Stereo, block: &Stereo, gains: Mono) {
    for ((frame, [left, right]), gain) in mix.iter_mut().zip(block).zip(gains) {
        frame[0] += left * gain;
        frame[1] += right * gain;
    }
}

/// The left and right gains of a position from −1 to 1. They are the cosine and sine of one angle, so the power is the
/// same everywhere.
pub fn pan(rightward: f32) -> [f32; 2] {
    [1.0 - rightward, 1.0 + rightward].map(|eighth_turns| sine(eighth_turns / 8.0))
}

/// The sine of an angle in turns, to within 10⁻⁵.
pub fn sine(turns: f32) -> f32 {
    // A sum this large has no room for a fraction. Unlike a cast, such rounding can be done four at a time.
    const ROUNDER: f32 = (3 << 22) as f32;
    // Fold onto −1..1 quarter turns, where a fitted odd polynomial is enough.
    let shifted = turns + 0.25;
    let nearest_whole = (shifted + ROUNDER) - ROUNDER;
    let x = 4.0 * (shifted - nearest_whole).abs() - 1.0;
    let square = x * x;
    x * (1.570_791 + square * (-0.645_892_8 + square * (0.079_434_34 - square * 0.004_333_095)))
}

/// White noise, from −1 up to 1.
pub fn noise(random: &mut Random) -> f32 {
    random.bits() as i32 as f32 * (2.0 / STEPS_PER_UNIT)
}

/// A control that eases toward its target, a step each block.
#[derive(Clone, Copy, Default)]
pub struct Glide(pub f32);

impl Glide {
    /// Takes one block's step, such that 63% of the way is covered in `seconds`, and gives the new value.
    pub fn follow(&mut self, target: f32, seconds: f32) -> f32 {
        let has_arrived = (target - self.0).abs() < ARRIVED;
        self.0 = if has_arrived { target } else { lerp(self.0, target, BLOCK_SECONDS / seconds) };
        self.0
    }

    /// Takes the same step, and gives the value at each frame of the block.
    pub fn follow_smoothly(&mut self, target: f32, seconds: f32) -> Mono {
        let before = self.0;
        ramp(before, self.follow(target, seconds))
    }

    /// The same, at the pace of a gain.
    pub fn fade(&mut self, target: f32) -> Mono {
        self.follow_smoothly(target, FADE_SECONDS)
    }
}

/// The left and right gains of one voice.
#[derive(Clone, Copy, Default)]
pub struct Fader([Glide; 2]);

impl Fader {
    pub fn is_closed(&self) -> bool {
        self.0.iter().all(|gain| gain.0 == 0.0)
    }

    /// Adds a voice to the mix, fading toward `gains`. A voice that cannot be heard is not computed.
    pub fn add(&mut self, mix: &mut Stereo, gains: [f32; 2], voice: impl FnOnce() -> Mono) {
        if self.is_closed() && gains == [0.0; 2] {
            return;
        }
        let samples = voice();
        let left = self.0[0].fade(gains[0]);
        let right = self.0[1].fade(gains[1]);
        for (index, frame) in mix.iter_mut().enumerate() {
            frame[0] += samples[index] * left[index];
            frame[1] += samples[index] * right[index];
        }
    }
}

/// A phase that wraps round by overflow, so it is as exact after an hour as at the start.
#[derive(Clone, Copy, Default)]
pub struct Oscillator(u32);

impl Oscillator {
    /// Moves on by a frame, and gives the phase in turns, from 0 up to 1.
    pub fn advance(&mut self, hertz: f32) -> f32 {
        self.0 = self.0.wrapping_add(Self::step(hertz));
        self.turns()
    }

    /// The same for each frame of a block, in a form that the compiler can work out four at a time.
    pub fn advance_block(&mut self, hertz: f32) -> Mono {
        let step = Self::step(hertz);
        let mut phases = [0.0; BLOCK_FRAMES];
        for phase in &mut phases {
            self.0 = self.0.wrapping_add(step);
            *phase = self.turns();
        }
        phases
    }

    fn step(hertz: f32) -> u32 {
        (hertz * (FRAME_SECONDS * STEPS_PER_UNIT)) as u32
    }

    fn turns(self) -> f32 {
        // 24 bits fit an `f32` exactly, so the phase cannot round up to 1.
        (self.0 >> 8) as i32 as f32 * (256.0 / STEPS_PER_UNIT)
    }
}

/// A two-pole state-variable filter, which stays calm while it is retuned. With a Q of 1 or more it is stable up to
/// 6 kHz.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    low: f32,
    band: f32,
}

/// Where a [`Filter`] cuts, and how sharply.
#[derive(Clone, Copy)]
pub struct Tuning {
    rate: f32,
    damping: f32,
}

impl Tuning {
    /// `resonance` is the filter's Q: 0.7 is flat, and more rings.
    pub const fn new(hertz: f32, resonance: f32) -> Self {
        Self { rate: std::f32::consts::TAU * hertz * FRAME_SECONDS, damping: 1.0 / resonance }
    }
}

impl Filter {
    pub fn low_pass(&mut self, sample: f32, tuning: Tuning) -> f32 {
        // Both come from the old state, so that neither waits for the other.
        let Self { low, band } = *self;
        let Tuning { rate, damping } = tuning;
        self.low = low + rate * band;
        self.band = (band * (1.0 - rate * (damping + rate)) + rate * sample) - rate * low;
        self.low
    }

    /// The gain is 1 at the tuned frequency.
    pub fn band_pass(&mut self, sample: f32, tuning: Tuning) -> f32 {
        self.low_pass(sample, tuning);
        self.band * tuning.damping
    }

    pub fn high_pass(&mut self, sample: f32, tuning: Tuning) -> f32 {
        let band = self.band_pass(sample, tuning);
        sample - self.low - band
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_polynomial_is_a_sine() {
        for turns in (0..3000).map(|thousandths| thousandths as f32 / 1000.0) {
            assert!((sine(turns) - (turns * std::f32::consts::TAU).sin()).abs() < 1e-5, "{turns} turns");
        }
    }
}
