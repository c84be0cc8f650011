//! Instruments for the tests. They know nothing of how the sound is made, and work from the samples alone.

use std::f64::consts::TAU;
use std::ops::Range;

use super::{Mixer, SAMPLE_RATE};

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

    /// The frequency, to the nearest hertz, and the amplitude of the strongest partial in a band.
    pub fn strongest(&self, hertz: Range<u32>) -> (f64, f64) {
        let length = self.0.len() as f64;
        let hann = |index: usize| 1.0 - (TAU * index as f64 / length).cos();
        let windowed: Vec<f64> =
            self.0.iter().enumerate().map(|(index, [left, right])| f64::from(left + right) * hann(index)).collect();
        let partials = hertz.map(f64::from).map(|hertz| (hertz, goertzel(&windowed, hertz) / length));
        partials.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a band that is not empty")
    }
}

/// The size of the Fourier transform at one frequency.
fn goertzel(samples: &[f64], hertz: f64) -> f64 {
    let factor = 2.0 * (TAU * hertz / f64::from(SAMPLE_RATE)).cos();
    let (last, before) =
        samples.iter().fold((0.0, 0.0), |(last, before), sample| (sample + factor * last - before, last));
    (last * last + before * before - factor * last * before).sqrt()
}
