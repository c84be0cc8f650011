//! Instruments for the tests. They know nothing of how the sound is made, and work from the samples alone.

use std::ops::Range;

use super::spectrum::{self, Partial};
use super::{Mixer, SAMPLE_RATE};

/// How finely 20 ms of sound tells frequencies apart.
const BIN_HERTZ: u32 = 50;
/// The spectrogram starts at this bin, and goes up so many thirds of an octave.
const LOWEST_BIN: f64 = 4.0;
const THIRDS: usize = 14;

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
    pub fn spectrogram(&self) -> Vec<[f64; THIRDS]> {
        let moments = self.0.chunks_exact((SAMPLE_RATE / BIN_HERTZ) as usize);
        moments.map(|moment| std::array::from_fn(|third| power_in_third(moment, third))).collect()
    }

    /// The largest second difference. A smooth wave keeps it tiny; a step in the wave shows in it at full size.
    pub fn sharpest_corner(&self) -> f32 {
        let mut sharpest = 0.0f32;
        for frames in self.0.windows(3) {
            for side in [0, 1] {
                let corner = frames[0][side] - 2.0 * frames[1][side] + frames[2][side];
                sharpest = sharpest.max(corner.abs());
            }
        }
        sharpest
    }

    pub fn strongest(&self, hertz: Range<u32>) -> Partial {
        spectrum::strongest_partial(&self.0, hertz)
    }
}

fn power_in_third(moment: &[[f32; 2]], third: usize) -> f64 {
    let first_bin = |third: usize| (LOWEST_BIN * (third as f64 / 3.0).exp2()).round() as u32;
    let frequencies = (first_bin(third)..first_bin(third + 1)).map(|bin| bin * BIN_HERTZ);
    spectrum::partials(moment, frequencies).map(|partial| partial.amplitude * partial.amplitude).sum()
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
