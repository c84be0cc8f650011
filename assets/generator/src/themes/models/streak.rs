//! Long, thin clouds, painted straight onto the backdrop in its own pixels and lit from below and the left.

use crate::themes::studio::{Picture, Ramp, noise};

/// Vapour thinner than this is clear sky.
const THINNEST: f32 = 0.08;

/// A bank of streaks that fits the given size.
pub fn streaks(seed: u64, width: i32, height: i32, Ramp(colours): Ramp) -> Picture {
    let density = |x: i32, y: i32| {
        let [across, up] = [(x, width), (y, height)].map(|(place, size)| 2.0 * place as f32 / size as f32 - 1.0);
        let (x, y) = (x as f32 / 46.0 - y as f32 / 22.0 + 17.0 * seed as f32, y as f32 / 7.5);
        let billows: f32 = [1.0, 2.0, 4.0].into_iter().map(|fine| noise(x * fine, y * fine) / fine).sum();
        billows / 1.75 - 0.1 - 0.62 * (across * across + up * up)
    };
    let pixel = |x: i32, y: i32| {
        let rim = if density(x - 1, y - 1) < THINNEST { 0.38 } else { 0.0 };
        let tone = 0.42 + 2.6 * (density(x, y) - density(x - 2, y - 2)) + rim - 0.25 * y as f32 / height as f32;
        (density(x, y) > THINNEST).then(|| colours[((tone * colours.len() as f32) as usize).min(colours.len() - 1)])
    };
    Picture::from_fn(width, height, pixel).without_lone_pixels()
}
