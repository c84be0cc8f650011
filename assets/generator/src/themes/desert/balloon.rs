//! A hot-air balloon, far off in the sky. Its measures are in pixels, or in shares of its radius.

use crate::themes::studio::{Picture, Ramp};
use std::f32::consts::PI;

const GORES: f32 = 7.0;
/// Radii below the middle of the envelope: where it starts to taper, its mouth, and the basket's rim and foot.
const SHOULDER: f32 = 0.45;
const MOUTH: f32 = 1.35;
const BASKET_RIM: f32 = 1.52;
const BASKET_FOOT: f32 = 1.78;
const MOUTH_HALF_WIDTH: f32 = 0.2;

/// Its gores take the `cloths` in turn.
pub fn balloon(radius: f32, cloths: [Ramp; 2], basket: Ramp) -> Picture {
    let width = (2.0 * radius).ceil() as i32;
    let height = ((1.0 + BASKET_FOOT) * radius).ceil() as i32;
    Picture::from_fn(width, height, |x, y| {
        let right = (x as f32 + 0.5) / radius - 1.0;
        let down = BASKET_FOOT - (y as f32 + 0.5) / radius;
        if down > MOUTH {
            return (down > BASKET_RIM && right.abs() < MOUTH_HALF_WIDTH).then(|| basket.at(0.0));
        }
        let across = right / half_width(down);
        let gore = (across.asin() / PI + 0.5) * GORES;
        let light = 0.62 - 0.42 * across - 0.25 * down;
        (across.abs() < 1.0).then(|| cloths[gore as usize % 2].at(light))
    })
}

fn half_width(down: f32) -> f32 {
    let round = (1.0 - down.min(SHOULDER).powi(2)).max(0.0).sqrt();
    let taper = ((down - SHOULDER) / (MOUTH - SHOULDER)).max(0.0);
    round + (MOUTH_HALF_WIDTH - round) * taper
}
