//! Neon: tubes, lettering and the signs made of them. A sign that blinks takes the number of its frame.

use super::palette::*;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Ramp, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

/// A tube through `points`, just in front of z = 0: its spilt light, its glass and its core.
pub fn tube(points: &[(f32, f32)], width: f32, gas: Ramp) -> Model {
    let mut tube = Model::default();
    for (share, z, tone) in [(2.2, 0.02, 0.0), (1.0, 0.04, 0.5), (0.36, 0.06, 1.0)] {
        tube.stroke(points, width * share, z, gas.flat(tone));
    }
    tube
}

/// A tube that is lit or, if not, only just seen.
fn blinking(points: &[(f32, f32)], width: f32, gas: Ramp, lit: bool) -> Model {
    if lit { tube(points, width, gas) } else { tube(points, width, Ramp(&gas.0[..1])) }
}

/// A word of light, centred on the origin.
pub fn word(text: &str, height: f32, gas: Ramp) -> Model {
    Model::word(text, height, gas.flat(1.0), gas.flat(0.5)).moved(Vec3::FRONT * 0.08)
}

/// A board that glows faintly inside a rim of light.
pub fn board(x: Range<f32>, y: Range<f32>, width: f32, gas: Ramp) -> Model {
    let rim = [(x.start, y.start), (x.end, y.start), (x.end, y.end), (x.start, y.end), (x.start, y.start)];
    let mut board = tube(&rim, width, gas);
    board.panel(x, y, 0.0, gas.flat(0.0));
    board
}

/// A tall sign whose letters run downward, with the middle of its bottom edge at the origin.
pub fn blade(text: &str, letter: f32, gas: Ramp) -> Model {
    let height = letter * (1.2 * text.len() as f32 + 0.5);
    let mut blade = board(-0.72 * letter..0.72 * letter, 0.0..height, 0.11 * letter, gas);
    for (row, initial) in text.chars().enumerate() {
        blade.join(
            word(&initial.to_string(), letter, gas).moved(Vec3::UP * (height - letter * (0.85 + 1.2 * row as f32))),
        );
    }
    blade
}

/// Points on a circle, between two angles in radians anticlockwise from the right.
pub fn arc((x, y): (f32, f32), radius: f32, angles: Range<f32>) -> Vec<(f32, f32)> {
    let angle = |step: i32| lerp(angles.start, angles.end, step as f32 / 36.0);
    (0..=36).map(|step| (x + radius * angle(step).cos(), y + radius * angle(step).sin())).collect()
}

/// Puts a sign, whose bottom edge is at the origin, on a pole.
fn on_pole(sign: Model, height: f32) -> Model {
    let mut whole = sign.moved(Vec3::UP * height);
    whole.lathe(Vec3::FRONT * -0.3, &[(0.22, 0.0), (0.22, 0.6), (0.12, 0.8), (0.12, height + 0.5)], STEEL.round());
    whole
}

pub fn cocktail(frame: usize) -> Model {
    let mut sign = tube(&arc((0.0, 2.6), 1.5, 0.0..TAU), 0.12, VIOLET);
    sign.disc((0.0, 2.6), 1.5, 0.0, STEEL.flat(0.0));
    sign.join(tube(
        &[(0.0, 2.4), (-0.8, 3.3), (0.8, 3.3), (0.0, 2.4), (0.0, 1.65), (-0.4, 1.65), (0.4, 1.65)],
        0.12,
        CYAN,
    ));
    sign.join(blinking(&[(0.05, 2.85), (0.5, 3.7)], 0.12, PINK, frame == 0).moved(Vec3::FRONT * 0.05));
    sign.join(board(-1.3..1.3, 0.0..1.1, 0.1, PINK).moved(Vec3::FRONT * 0.1));
    sign.join(word("BAR", 0.75, PINK).moved(vec3(0.0, 0.58, 0.1)));
    on_pole(sign, 3.2)
}

pub fn motel(frame: usize) -> Model {
    let mut sign = blade("MOTEL", 0.8, RED);
    for (index, share) in shares(6).enumerate() {
        let y = 5.2 * share;
        for x in [-1.05, 1.05] {
            sign.join(blinking(
                &[(x - 0.2, y + 0.15), (x, y - 0.15), (x + 0.2, y + 0.15)],
                0.12,
                AMBER,
                index % 2 == frame,
            ));
        }
    }
    sign.panel(-1.45..1.45, -0.15..5.35, -0.05, STEEL.flat(0.0));
    on_pole(sign, 2.8)
}

pub fn star(frame: usize) -> Model {
    let outline = |size: f32| -> Vec<(f32, f32)> {
        let point = |step: i32| {
            let (angle, reach) = (step as f32 * PI / 5.0, if step % 2 == 0 { size } else { 0.45 * size });
            (reach * angle.sin(), 2.5 + reach * angle.cos())
        };
        (0..=10).map(point).collect()
    };
    let mut sign = blinking(&outline(1.7), 0.13, AMBER, true);
    sign.shape(&[&[(0.0, 2.5)], &outline(1.7)[..]].concat(), 0.0, STEEL.flat(0.0));
    sign.join(blinking(&outline(0.85), 0.13, PINK, frame == 0));
    sign.join(board(-1.7..1.7, 0.0..1.05, 0.1, CYAN).moved(Vec3::FRONT * 0.1));
    sign.join(word("GAMES", 0.66, CYAN).moved(vec3(0.0, 0.55, 0.1)));
    on_pole(sign, 3.4)
}

/// Puts a poster, 8 m by 4 m about the origin, in a frame on two legs.
fn hoarding(poster: Model, gas: Ramp) -> Model {
    let mut frame = board(-4.0..4.0, -2.0..2.0, 0.12, gas);
    frame.join(poster.moved(Vec3::FRONT * 0.01));
    let mut hoarding = frame.moved(Vec3::UP * 6.2);
    for x in [-2.4, 2.4] {
        hoarding.rod(vec3(x, 0.0, -0.3), vec3(x, 4.5, -0.3), 0.16, STEEL.round());
        hoarding.rod(vec3(x, 1.0, -0.3), vec3(-x, 3.8, -0.3), 0.06, STEEL.round());
    }
    hoarding
}

pub fn sunset_hoarding() -> Model {
    let mut poster = Model::default();
    poster.sector((0.0, -0.5), 2.1, 0.0..PI, 0.0, AMBER.flat(0.5));
    poster.sector((0.0, 0.55), 1.0, 0.0..PI, 0.002, AMBER.flat(1.0));
    for (y, thickness) in [(-0.35, 0.2), (0.05, 0.14), (0.45, 0.1)] {
        poster.panel(-2.2..2.2, y..y + thickness, 0.004, PINK.flat(0.0));
    }
    poster.join(word("MIDNIGHT FM", 0.85, CYAN).moved(Vec3::UP * -1.2));
    hoarding(poster, PINK)
}

pub fn cola_hoarding() -> Model {
    let mut poster = word("FIZZ", 1.7, AMBER).moved(vec3(-0.9, 0.3, 0.0));
    let wave: Vec<_> = shares(24).map(|share| (lerp(-3.5, 1.6, share), 0.2 * (share * 12.0).sin() - 1.2)).collect();
    poster.join(tube(&wave, 0.14, PINK));
    let half = [(0.0, -1.5), (0.5, -1.5), (0.5, 0.2), (0.18, 0.8), (0.18, 1.5), (0.0, 1.5)];
    for side in [-1.0, 1.0] {
        poster.join(tube(&half.map(|(x, y)| (2.7 + side * x, y)), 0.13, CYAN));
    }
    hoarding(poster, VIOLET)
}
