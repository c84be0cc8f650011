//! Seeded randomness and noise. The same seed always gives the same picture.

use super::vector::{Vec3, lerp, vec3};
use std::ops::Range;

/// The step of SplitMix64: 2^64 divided by the golden ratio.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// A stream of random numbers.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Uniform from 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(GOLDEN_STEP);
        scramble(self.0)
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        lerp(range.start, range.end, self.share())
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.share() < probability
    }

    /// Bell-shaped about zero, and never beyond three deviations, so that no stray part widens a sprite.
    pub fn spread(&mut self, deviation: f32) -> f32 {
        (self.share() + self.share() + self.share() - 1.5) * 2.0 * deviation
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.share() * choices.len() as f32) as usize]
    }

    /// A direction on the half of the sphere that faces the viewer.
    pub fn facing(&mut self) -> Vec3 {
        vec3(self.spread(1.0), self.spread(1.0), self.spread(1.0).abs()).unit()
    }
}

/// The finaliser of SplitMix64, cut to the 24 bits that a float holds exactly.
fn scramble(state: u64) -> f32 {
    let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (state >> 40) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1, with features about one unit across.
pub fn noise(x: f32, y: f32) -> f32 {
    let ease = |value: f32| {
        let share = value - value.floor();
        share * share * (3.0 - 2.0 * share)
    };
    let corner = |right: i64, up: i64| {
        let cell = ((x.floor() as i64 + right) << 32) + y.floor() as i64 + up;
        scramble((cell as u64).wrapping_add(1).wrapping_mul(GOLDEN_STEP))
    };
    let along = |up| lerp(corner(0, up), corner(1, up), ease(x));
    lerp(along(0), along(1), ease(y))
}
