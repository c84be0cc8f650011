//! What the city is known by: its radio tower, and the big wheel on the harbour.

use super::neon;
use super::palette::*;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Vec3, lerp, vec3};
use std::f32::consts::TAU;

/// A floodlit lattice with two decks.
pub fn needle() -> Model {
    const HEIGHT: f32 = 96.0;
    const BAYS: usize = 15;
    let level = |bay: usize| HEIGHT * (1.0 - (1.0 - bay as f32 / BAYS as f32).powf(1.25));
    let half = |y: f32| 0.9 + 15.0 * (1.0 - y / HEIGHT).powf(2.4);
    let mut needle = Model::default();
    for bay in 0..BAYS {
        let (low, high) = (level(bay), level(bay + 1));
        let gas = if bay / 3 % 2 == 0 { AMBER } else { RED };
        for side in [-1.0, 1.0] {
            needle.join(neon::tube(&[(side * half(low), low), (side * half(high), high)], 0.8, gas).moved(Vec3::FRONT));
            needle.stroke(&[(side * half(low), low), (0.0, high), (side * half(high), high)], 0.5, 0.0, gas.flat(0.5));
            needle.stroke(&[(side * half(high), high), (side * half(low) * 0.4, low)], 0.45, -0.1, gas.flat(0.0));
        }
    }
    for (y, radius) in [(38.0, 8.5), (70.0, 4.6)] {
        let deck = [(0.6 * radius, y - 2.5), (radius, y), (radius, y + 4.0), (0.5 * radius, y + 6.0)];
        needle.lathe(Vec3::ZERO, &deck, STEEL.round());
        for share in shares((radius * 1.1) as usize) {
            let x = lerp(-radius, radius, share) * 0.95;
            needle.panel(x - 0.6..x + 0.6, y + 0.9..y + 3.1, radius + 0.1, CYAN.flat(0.9));
        }
    }
    needle.join(neon::tube(&[(0.0, HEIGHT), (0.0, HEIGHT + 16.0)], 0.6, CYAN));
    needle
}

/// A big wheel, whose colours chase round it from frame to frame.
pub fn big_wheel(frame: usize) -> Model {
    const HUB: (f32, f32) = (0.0, 25.0);
    const RADIUS: f32 = 20.0;
    let mut wheel = neon::tube(&neon::arc(HUB, RADIUS, 0.0..TAU), 0.5, VIOLET);
    wheel.join(neon::tube(&neon::arc(HUB, 0.62 * RADIUS, 0.0..TAU), 0.35, VIOLET));
    for (spoke, share) in shares(18).enumerate() {
        let gas = [PINK, CYAN, AMBER][(spoke + frame) % 3];
        let (x, y) = (RADIUS * (share * TAU).cos(), HUB.1 + RADIUS * (share * TAU).sin());
        wheel.stroke(&[HUB, (x, y)], 0.4, 0.0, gas.flat(0.5));
        wheel.disc((x, y - 1.0), 1.4, 0.2, gas.flat(0.5));
        wheel.panel(x - 0.9..x + 0.9, y - 1.1..y - 0.3, 0.3, gas.flat(1.0));
    }
    for x in [-10.0, 10.0] {
        wheel.rod(vec3(x, 0.0, 1.0), vec3(0.0, HUB.1, 1.0), 0.7, DARK.round().lighter(0.2));
    }
    wheel.disc(HUB, 2.0, 2.0, AMBER.flat(1.0));
    wheel.panel(-16.0..16.0, 0.0..2.6, 2.0, DARK.flat(0.0));
    wheel.join(neon::tube(&[(-16.0, 2.6), (16.0, 2.6)], 0.4, AMBER).moved(Vec3::FRONT * 2.0));
    wheel
}
