//! What spans the road or the water: red gates, the start gate, a string of lanterns and a drum bridge.

use super::garden::paper_lantern;
use super::temple::Roof;
use crate::themes::models::gantry::start_lights;
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Paint, Ramp, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// A round post in a dark shoe.
fn post(x: f32, height: f32, radius: f32, livery: Livery) -> Model {
    let (foot, mut post) = (Vec3::RIGHT * x, Model::default());
    post.lathe(foot, &[(radius, 0.0), (0.86 * radius, height)], livery.main.soft().darker(0.1));
    let shoe = [(1.2, 0.0), (1.2, 2.3), (0.9, 2.5)].map(|(out, up)| (out * radius, up * radius));
    post.lathe(foot, &shoe, livery.dark.round());
    post
}

/// A beam whose ends sweep up by `lift` and are cut on the slant.
fn swept_beam(half: f32, thickness: f32, lift: f32, depth: f32, paint: Paint) -> Model {
    const PIECES: usize = 24;
    let mut beam = Model::default();
    let edge = |along: f32, up: f32| (along * (half + 0.5 * up), lift * along.abs().powi(3) + up);
    for middle in shares(PIECES) {
        let [left, right] = [-1.0, 1.0].map(|end| 2.0 * middle - 1.0 + end / PIECES as f32);
        let outline = [edge(left, 0.0), edge(right, 0.0), edge(right, thickness), edge(left, thickness)];
        beam.prism(&outline, -depth..depth, paint);
    }
    beam
}

/// A gate of two posts, a tie beam and a swept lintel. The posts stand `half_span` from its middle.
pub fn gate(half_span: f32, livery: Livery) -> Model {
    let (red, mut gate) = (livery.main.matte().darker(0.22), Model::default());
    for x in [-half_span, half_span] {
        gate.join(post(x, 9.0, 0.5, livery));
        gate.block(x - 0.85..x + 0.85, 7.15..7.35, -0.25..0.25, livery.dark.matte());
        gate.lathe(vec3(x, 8.35, 0.0), &[(0.45, 0.0), (0.62, 0.1), (0.62, 0.35)], livery.trim.round());
    }
    gate.block(-half_span - 1.1..half_span + 1.1, 6.5..7.15, -0.2..0.2, red.lighter(0.1));
    gate.join(swept_beam(half_span + 1.1, 0.75, 0.55, 0.5, red).moved(Vec3::UP * 8.35));
    gate.join(swept_beam(half_span + 1.6, 0.42, 0.75, 0.66, livery.dark.matte().darker(0.4)).moved(Vec3::UP * 9.05));
    gate.block(-0.55..0.55, 7.0..8.6, 0.0..0.6, livery.trim.matte());
    gate.panel(-0.42..0.42, 7.13..8.47, 0.61, livery.dark.flat(0.0));
    gate.join(flower(0.36, livery.trim.flat(1.0)).moved(vec3(0.0, 7.8, 0.62)));
    gate
}

/// The badge of the theme: five round petals.
pub fn flower(radius: f32, paint: Paint) -> Model {
    let mut flower = Model::default();
    for (sin, cos) in shares(5).map(|share| (2.0 * PI * share).sin_cos()) {
        flower.disc((0.62 * radius * sin, -0.62 * radius * cos), 0.34 * radius, 0.0, paint);
    }
    flower
}

/// The start: a roofed gate with the lamps slung under its name board.
pub fn start_gate(livery: Livery, lamps: [Option<Ramp>; 3]) -> Model {
    let roof = Roof { eaves: (10.0, 1.1), top: (8.4, 0.0), rise: 1.4, lift: 0.7 };
    let mut gate = roof.model(livery).moved(Vec3::UP * 8.35);
    gate.block(-9.4..9.4, 6.1..8.3, 0.3..0.55, livery.main.matte());
    gate.panel(-5.6..5.6, 6.35..7.85, 0.56, livery.dark.flat(0.0));
    gate.join(Model::word("RASTERWAY", 1.15, livery.trim.flat(1.0), livery.main.flat(0.0)).moved(vec3(0.0, 7.13, 0.6)));
    for side in [-1.0, 1.0] {
        gate.join(post(9.1 * side, 8.3, 0.45, livery));
        gate.join(livery.chequered_panel(-1.5..1.5, 6.35..7.85, 3).moved(vec3(7.3 * side, 0.0, 0.56)));
    }
    gate.join(start_lights(livery, lamps));
    gate
}

/// A rope of paper lanterns between two poles, with a banner above it if there is a word to show.
pub fn lantern_rope(word: Option<&str>, livery: Livery) -> Model {
    const LANTERNS: usize = 15;
    let rope = |along: f32| vec3(lerp(-9.7, 9.7, along), 7.3 - 0.9 * (along * PI).sin(), 0.0);
    let mut span = Model::default();
    span.tube(20, rope, |_| 0.04, |_| livery.dark.flat(0.0));
    for along in shares(LANTERNS) {
        span.join(paper_lantern(livery.stripe(along, LANTERNS), livery).scaled(1.2).moved(rope(along)));
    }
    for x in [-9.7, 9.7] {
        span.join(post(x, 8.4, 0.2, livery));
        span.ball(vec3(x, 8.5, 0.0), Vec3::splat(0.28), livery.trim.round());
    }
    if let Some(word) = word {
        span.rod(vec3(-9.7, 8.2, 0.0), vec3(9.7, 8.2, 0.0), 0.08, livery.dark.round());
        span.panel(-6.5..6.5, 6.85..8.3, 0.1, livery.second.flat(0.5));
        span.join(Model::word(word, 1.05, livery.pale.flat(1.0), livery.dark.flat(0.0)).moved(vec3(0.0, 7.6, 0.12)));
        for x in [-5.7, 5.7] {
            span.join(flower(0.55, livery.main.flat(1.0)).moved(vec3(x, 7.58, 0.12)));
        }
    }
    span
}

/// A steeply arched footbridge, seen from the side.
pub fn drum_bridge(livery: Livery) -> Model {
    let deck = |along: f32| vec3(lerp(-7.0, 7.0, along), 0.2 + 2.5 * (along * PI).sin(), 0.0);
    let (red, mut bridge) = (livery.main.round().lighter(0.15), Model::default());
    for z in [-1.0, 1.0] {
        for (up, radius, paint) in
            [(0.0, 0.3, red), (0.26, 0.1, livery.pale.round()), (0.8, 0.07, red), (1.3, 0.1, red)]
        {
            bridge.tube(24, |along| deck(along) + vec3(0.0, up, z), |_| radius, |_| paint);
        }
        for foot in (0..=8).map(|post| deck(post as f32 / 8.0) + Vec3::FRONT * z) {
            bridge.rod(foot, foot + Vec3::UP * 1.5, 0.12, red);
            bridge.ball(foot + Vec3::UP * 1.62, vec3(0.16, 0.22, 0.16), livery.trim.round());
        }
        for top in [0.2, 0.8].map(|along| deck(along) + Vec3::FRONT * z) {
            bridge.rod(vec3(top.x, 0.0, z), top, 0.2, livery.dark.round());
        }
    }
    bridge
}
