//! Reindeer, and the whale in the fjord. All look to the left.

use crate::themes::models::beast::{Build, Joint, flesh};
use crate::themes::models::shares;
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

const REINDEER: Build = Build {
    barrel: &[[-0.4, 0.98, 0.31], [0.05, 0.93, 0.31], [0.48, 0.97, 0.28]],
    neck: &[[-0.46, 1.0, 0.27], [-0.72, 1.16, 0.21], [-0.88, 1.38, 0.13]],
    head: &[[-0.92, 1.42, 0.135], [-1.1, 1.36, 0.1], [-1.26, 1.3, 0.075]],
    foreleg: &[[-0.42, 0.85, 0.13], [-0.43, 0.45, 0.055], [-0.42, 0.03, 0.05]],
    hind_leg: &[[0.5, 0.92, 0.2], [0.52, 0.62, 0.1], [0.66, 0.42, 0.05], [0.62, 0.03, 0.05]],
    tail: &[[0.72, 1.1, 0.06], [0.85, 1.12, 0.05]],
    stance: 0.15,
    stride: 0.14,
};
const GRAZING: Build = Build {
    neck: &[[-0.46, 0.98, 0.27], [-0.8, 0.8, 0.2], [-1.0, 0.55, 0.13]],
    head: &[[-1.04, 0.5, 0.135], [-1.15, 0.32, 0.1], [-1.22, 0.15, 0.075]],
    ..REINDEER
};
/// The beam of an antler, and then its tines, from the poll.
const ANTLER: [&[Joint]; 5] = [
    &[[0.02, 0.08, 0.035], [0.3, 0.38, 0.032], [0.34, 0.76, 0.03], [0.05, 1.05, 0.022]],
    &[[0.06, 0.14, 0.026], [-0.2, 0.24, 0.024], [-0.3, 0.4, 0.02]],
    &[[0.24, 0.32, 0.026], [0.0, 0.48, 0.024], [-0.06, 0.64, 0.02]],
    &[[0.34, 0.62, 0.026], [0.55, 0.78, 0.02]],
    &[[0.26, 0.88, 0.026], [0.36, 1.12, 0.02]],
];
/// A humpback that stands on its tail, with its chin at the origin.
const WHALE: &[Joint] = &[[0.0, -0.5, 0.6], [0.0, -2.2, 1.45], [0.0, -5.0, 1.9], [0.0, -9.0, 1.5], [0.0, -13.0, 0.6]];
const FLIPPER: &[Joint] = &[[1.0, -4.4, 0.5], [3.0, -4.6, 0.55], [5.2, -3.6, 0.16]];

pub fn reindeer(grazing: bool, fur: Ramp, ruff: Ramp) -> Model {
    let build = if grazing { GRAZING } else { REINDEER };
    let mut deer = build.model(|_| fur.round().lighter(0.1));
    deer.join(flesh(&build.neck[..2], |_| ruff.soft().lighter(0.1)).moved(vec3(-0.04, -0.05, 0.04)));
    let mut antler = Model::default();
    for tine in ANTLER {
        antler.join(flesh(tine, |_| fur.flat(1.0)));
    }
    antler.ball(vec3(0.14, 0.05, 0.08), vec3(0.1, 0.04, 0.03), fur.round());
    let antler = antler.pitched(22.0).leaned(if grazing { -30.0 } else { 0.0 });
    deer.join(build.on_both_sides(antler));
    deer.turned(24.0)
}

/// A whale at `phase` of its leap, from 0 to 1: it rises nearly upright, and falls on its back in the spray.
pub fn breach(phase: f32, hide: Ramp, foam: Ramp) -> Model {
    let throat = |at: Vec3, normal: Vec3| {
        let is_pleated = at.x < -0.1 && (-8.0..-0.6).contains(&at.y);
        is_pleated.then(|| foam.soft().darker(0.3 * ((normal.z.abs() * 7.0) % 2.0).floor()))
    };
    let mut whale = flesh(WHALE, |_| hide.round().lighter(0.1)).repainted(throat);
    whale.ball(vec3(0.55, -3.0, 1.55), Vec3::splat(0.16), foam.flat(1.0));
    let flipper = flesh(FLIPPER, |_| foam.soft());
    whale.join(flipper.clone().moved(Vec3::FRONT * 1.6));
    whale.join(flipper.mirrored());
    let height = (phase * PI).sin().sqrt();
    let mut scene = whale.moved(Vec3::UP * (11.5 * height)).leaned(lerp(8.0, 66.0, phase * phase));
    scene.join(spray(lerp(3.0, 6.5, phase), lerp(1.6, 3.2, (2.0 * phase - 1.0).powi(2)), foam));
    scene
}

/// The flukes of a whale that is diving.
pub fn flukes(hide: Ramp, foam: Ramp) -> Model {
    let skin = |_| hide.round().lighter(0.15);
    let mut fluke = flesh(&[[0.3, 3.4, 0.55], [1.4, 4.0, 0.7], [2.5, 4.4, 0.4], [3.1, 5.0, 0.08]], skin);
    for x in shares(5).map(|share| lerp(0.9, 3.0, share)) {
        fluke.rod(
            vec3(x, 2.0 + 0.4 * x + (9.0 * x).sin() * 0.6, 0.0),
            vec3(x, 3.2 + 0.4 * x, 0.0),
            0.05,
            foam.flat(0.5),
        );
    }
    let mut tail = flesh(&[[0.0, -0.5, 1.1], [0.0, 1.6, 0.62], [0.0, 3.3, 0.45]], skin);
    tail.join(fluke.clone().mirrored());
    tail.join(fluke);
    let mut tail = tail.stretched(vec3(1.0, 1.0, 0.5)).leaned(-9.0);
    tail.join(spray(2.6, 0.8, foam));
    tail
}

fn spray(half_width: f32, height: f32, foam: Ramp) -> Model {
    let mut random = Random::new(2);
    let mut spray = Model::default();
    for across in shares(110).map(|share| 2.0 * share - 1.0) {
        let rise = random.share().powi(2);
        let drop = vec3(across * half_width, rise * height * (1.0 - across.powi(4)), 2.4);
        spray.ball(drop, Vec3::splat(lerp(0.2, 0.06, rise) * height.min(2.2)), foam.airy().lighter(0.1));
    }
    spray
}
