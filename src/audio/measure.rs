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
        mean(self.0.iter().map(of))
    }

    /// For each 20 ms, the power in each third of an octave from 200 Hz to 5 kHz. The ear parts sounds about as finely.
    pub fn bands(&self) -> Vec<[f64; 14]> {
        let edge = |band: usize| (4.0 * (band as f64 / 3.0).exp2()).round() as u32;
        let power = |moment, band| {
            let partials = spectrum::partials(moment, (edge(band)..edge(band + 1)).map(|bin| bin * 50));
            partials.map(|(_, amplitude)| amplitude * amplitude).sum()
        };
        let moments = self.0.chunks_exact(SAMPLE_RATE as usize / 50);
        moments.map(|moment| std::array::from_fn(|band| power(moment, band))).collect()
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

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
