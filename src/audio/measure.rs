//! Instruments for the tests. They know nothing of how the sound is made, and work from the samples alone.

use std::ops::Range;

use super::{Mixer, SAMPLE_RATE, spectrum};

/// Some sound, as it left the mixer.
pub struct Recording(pub Vec<[f32; 2]>);

impl Recording {
    pub fn of(mixer: &mut Mixer, seconds: f64) -> Self {
        let mut frames = vec![[0.0; 2]; (seconds * f64::from(SAMPLE_RATE)) as usize];
        mixer.render(&mut frames);
        Self(frames)
    }

    pub fn peak(&self) -> f32 {
        self.0.as_flattened().iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap_or(0.0)
    }

    /// The root mean square of the left side and of the right.
    pub fn loudness(&self) -> [f64; 2] {
        [0, 1].map(|side| self.mean(|frame| f64::from(frame[side]).powi(2)).sqrt())
    }

    pub fn mean(&self, of: impl Fn(&[f32; 2]) -> f64) -> f64 {
        self.0.iter().map(of).sum::<f64>() / self.0.len() as f64
    }

    /// The largest second difference. A smooth wave keeps it tiny; a step in the wave shows in it at full size.
    pub fn sharpest_corner(&self) -> f32 {
        let corners = |run: &[[f32; 2]]| [0, 1].map(|side| (run[0][side] - 2.0 * run[1][side] + run[2][side]).abs());
        self.0.windows(3).flat_map(corners).fold(0.0, f32::max)
    }

    pub fn strongest(&self, hertz: Range<u32>) -> (f64, f64) {
        spectrum::strongest(&self.0, hertz)
    }
}
