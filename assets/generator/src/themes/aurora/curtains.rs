//! The northern lights, in pixels of the backdrop.
//!
//! A curtain is a wandering hem from which rays of light stand up: green at the hem, and violet far above it. The hem
//! doubles back on itself, and the light of the rays is summed, so each fold is brighter for being seen edge on.

use super::palette::{GREEN_LIGHT, VIOLET_LIGHT};
use crate::themes::models::shares;
use crate::themes::studio::{Colour, Picture, lerp, noise};
use std::f32::consts::{PI, TAU};

const WIDTH: i32 = 1408;
const HEIGHT: i32 = 230;
/// Rays to each pixel of a curtain's length.
const RAYS_PER_PIXEL: f32 = 6.0;
/// The rows over which light fades out under a hem, and at the top of the picture.
const HEM_ROWS: f32 = 2.5;
const TOP_ROWS: f32 = 50.0;
/// Light that is fainter than this is clear sky, through which the stars show.
const FAINTEST: f32 = 0.09;

struct Curtain {
    /// The column of its left end.
    left: f32,
    length: f32,
    /// The rows of its hem at its left end and at its right.
    hem: [f32; 2],
    folds: f32,
    /// The rows in which a ray's green falls to about a third.
    reach: f32,
    brightness: f32,
}

const CURTAINS: [Curtain; 7] = [
    Curtain { left: -80.0, length: 620.0, hem: [38.0, 112.0], folds: 3.4, reach: 25.0, brightness: 1.15 },
    Curtain { left: 400.0, length: 560.0, hem: [104.0, 44.0], folds: 2.7, reach: 24.0, brightness: 1.1 },
    Curtain { left: 860.0, length: 600.0, hem: [56.0, 108.0], folds: 3.8, reach: 26.0, brightness: 1.2 },
    Curtain { left: 220.0, length: 440.0, hem: [34.0, 52.0], folds: 3.0, reach: 12.0, brightness: 0.7 },
    Curtain { left: 1040.0, length: 400.0, hem: [48.0, 30.0], folds: 2.4, reach: 12.0, brightness: 0.7 },
    Curtain { left: 690.0, length: 380.0, hem: [118.0, 140.0], folds: 1.8, reach: 20.0, brightness: 0.7 },
    Curtain { left: -40.0, length: 340.0, hem: [150.0, 124.0], folds: 1.6, reach: 18.0, brightness: 0.6 },
];

/// The light that has reached one pixel.
#[derive(Clone, Copy, Default)]
struct Glow {
    green: f32,
    violet: f32,
}

impl Glow {
    /// The stronger light wins. Both ramps start at the night's blue, so they meet without a seam.
    fn colour(self) -> Option<Colour> {
        let (ramp, light) =
            if self.green > self.violet { (GREEN_LIGHT, self.green) } else { (VIOLET_LIGHT, self.violet) };
        let lead = light - 0.5 * self.green.min(self.violet);
        (light > FAINTEST).then(|| ramp.at(1.04 - (-1.5 * (lead - FAINTEST)).exp()))
    }
}

/// A strip whose ends join.
pub fn northern_lights() -> Picture {
    let mut sky = vec![Glow::default(); (WIDTH * HEIGHT) as usize];
    for (seed, curtain) in CURTAINS.iter().enumerate() {
        for along in shares((curtain.length * RAYS_PER_PIXEL) as usize) {
            curtain.add_ray(&mut sky, along, 10.0 * seed as f32);
        }
    }
    Picture::from_fn(WIDTH, HEIGHT, |x, y| sky[(y * WIDTH + x) as usize].colour()).without_lone_pixels()
}

impl Curtain {
    fn add_ray(&self, sky: &mut [Glow], along: f32, seed: f32) {
        let pixels = along * self.length;
        let phase = TAU * self.folds * along + 3.0 * noise(4.0 * along, seed);
        let swing = 0.17 * self.length / self.folds;
        let x = self.left + pixels + swing * phase.sin();
        let hem = lerp(self.hem[0], self.hem[1], along) + 0.5 * self.reach * phase.cos();
        let streak = 0.55 * noise(pixels / 3.0, seed + 1.0) + 0.45 * noise(pixels / 13.0, seed + 2.0);
        let reach = self.reach * lerp(0.55, 1.45, streak);
        let strength = self.brightness * (along * PI).sin().powf(0.7) * lerp(0.6, 1.25, streak) / RAYS_PER_PIXEL;
        for y in 0..HEIGHT {
            let above = y as f32 - hem;
            let green = if above < 0.0 { (above / HEM_ROWS).exp() } else { (-above / reach).exp() };
            let violet = 0.5 * (-((above / reach - 2.0) / 1.1).powi(2)).exp();
            let light = strength * ((HEIGHT - y) as f32 / TOP_ROWS).min(1.0);
            let glow = &mut sky[(y * WIDTH + (x.floor() as i32).rem_euclid(WIDTH)) as usize];
            glow.green += light * green;
            glow.violet += light * violet;
        }
    }
}
