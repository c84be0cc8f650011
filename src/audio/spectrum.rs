//! Finds the partials in a sound, for the tests: those of the mixer, and those that listen to the real program.

use std::f64::consts::TAU;

use super::SAMPLE_RATE;

/// One pure tone of a sound.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    pub hertz: f64,
    pub amplitude: f64,
}

/// The strongest partial among those at these frequencies.
pub fn strongest_partial(frames: &[[f32; 2]], hertz: impl IntoIterator<Item = u32>) -> Partial {
    let strongest = partials(frames, hertz).max_by(|one, other| one.amplitude.total_cmp(&other.amplitude));
    strongest.expect("there is a frequency to try")
}

/// The partial at each of these frequencies.
pub fn partials(frames: &[[f32; 2]], hertz: impl IntoIterator<Item = u32>) -> impl Iterator<Item = Partial> {
    let length = frames.len() as f64;
    let mut tapered = Vec::with_capacity(frames.len());
    for (index, [left, right]) in frames.iter().enumerate() {
        let hann = 1.0 - (TAU * index as f64 / length).cos();
        tapered.push(f64::from(left + right) * hann);
    }
    hertz.into_iter().map(f64::from).map(move |hertz| Partial { hertz, amplitude: goertzel(&tapered, hertz) / length })
}

/// The size of the Fourier transform at one frequency, by Goertzel's algorithm.
fn goertzel(samples: &[f64], hertz: f64) -> f64 {
    let factor = 2.0 * (TAU * hertz / f64::from(SAMPLE_RATE)).cos();
    let mut last = 0.0;
    let mut before = 0.0;
    for sample in samples {
        let next = sample + factor * last - before;
        before = last;
        last = next;
    }
    (last * last + before * before - factor * last * before).sqrt()
}
