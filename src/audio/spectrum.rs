//! Finds the partials in a sound, for the tests: those of the mixer, and those that listen to the real program.

use std::f64::consts::TAU;

use super::SAMPLE_RATE;

/// The frequency and the amplitude of the strongest partial among those at these frequencies.
pub fn strongest(frames: &[[f32; 2]], hertz: impl IntoIterator<Item = u32>) -> (f64, f64) {
    partials(frames, hertz).max_by(|one, other| one.1.total_cmp(&other.1)).expect("a band that is not empty")
}

/// Each of these frequencies, with its amplitude.
pub fn partials(frames: &[[f32; 2]], hertz: impl IntoIterator<Item = u32>) -> impl Iterator<Item = (f64, f64)> {
    let length = frames.len() as f64;
    let hann = |index: usize| 1.0 - (TAU * index as f64 / length).cos();
    let windowed: Vec<f64> =
        frames.iter().enumerate().map(|(index, [left, right])| f64::from(left + right) * hann(index)).collect();
    hertz.into_iter().map(f64::from).map(move |hertz| (hertz, goertzel(&windowed, hertz) / length))
}

/// The size of the Fourier transform at one frequency.
fn goertzel(samples: &[f64], hertz: f64) -> f64 {
    let factor = 2.0 * (TAU * hertz / f64::from(SAMPLE_RATE)).cos();
    let (last, before) =
        samples.iter().fold((0.0, 0.0), |(last, before), sample| (sample + factor * last - before, last));
    (last * last + before * before - factor * last * before).sqrt()
}
