//! What reaches over the road. Each leaves a gap of the same width, in the middle of its bottom row.

use super::buildings::{offices, uplit};
use super::neon;
use super::palette::*;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

const HALF_GAP: f32 = 8.5;
/// The outline of the tunnel.
const BORE: [(f32, f32); 6] = [
    (-HALF_GAP, 0.0),
    (-HALF_GAP, 4.8),
    (2.4 - HALF_GAP, 6.8),
    (HALF_GAP - 2.4, 6.8),
    (HALF_GAP, 4.8),
    (HALF_GAP, 0.0),
];

/// Adds a level girder between two heights: two chords and the zigzag between them.
fn lattice(model: &mut Model, half: f32, [low, high]: [f32; 2], radius: f32, ramp: Ramp) {
    let bays = 2 * (half / (high - low)).round() as usize;
    let node = |bay: usize| vec3(lerp(-half, half, bay as f32 / bays as f32), [low, high][bay % 2], 0.0);
    for y in [low, high] {
        model.rod(vec3(-half, y, 0.0), vec3(half, y, 0.0), radius, ramp.round());
    }
    for bay in 0..bays {
        model.rod(node(bay), node(bay + 1), 0.6 * radius, ramp.round());
    }
}

fn posts(height: f32, radius: f32, ramp: Ramp) -> Model {
    let mut posts = Model::default();
    for x in [-HALF_GAP - radius, HALF_GAP + radius] {
        posts.rod(vec3(x, 0.0, 0.0), vec3(x, height, 0.0), radius, ramp.round());
    }
    posts
}

/// The elevated railway, with a train on it. It runs on well past the buildings on each side.
pub fn railway() -> Model {
    const HALF: f32 = 38.0;
    let mut railway = Model::default();
    for x in [-37.0, -23.0, -HALF_GAP - 0.8, HALF_GAP + 0.8, 23.0, 37.0] {
        railway.block(x - 0.8..x + 0.8, 0.0..6.0, -1.0..0.0, STEEL.matte().darker(0.15));
        railway.shape(&[(x - 0.8, 4.8), (x + 0.8, 4.8), (x + 2.2, 6.4), (x - 2.2, 6.4)], 0.1, STEEL.flat(0.3));
    }
    railway.panel(-HALF..HALF, 6.4..8.0, -0.3, STEEL.flat(0.0));
    lattice(&mut railway, HALF, [6.5, 7.9], 0.16, STEEL);
    railway.join(neon::tube(&[(-HALF, 6.3), (HALF, 6.3)], 0.14, CYAN).moved(Vec3::FRONT * 0.3));
    for car in 0..4 {
        let left = -27.0 + 12.4 * car as f32;
        let nose = if car == 3 { 2.2 } else { 0.0 };
        let outline = [
            (left, 8.4),
            (left + 12.0 + nose, 8.4),
            (left + 12.0 + nose, 9.4),
            (left + 11.7, 11.2),
            (left + 0.3, 11.2),
            (left, 10.8),
        ];
        railway.shape(&outline, 0.0, PALE.flat(0.3));
        railway.panel(left + 0.3..left + 11.7, 10.9..11.2, 0.01, PALE.flat(0.6));
        railway.panel(left..left + 12.0 + nose, 8.8..9.2, 0.02, PINK.flat(0.5));
        for (window, share) in shares(7).enumerate() {
            let x = left + 12.0 * share;
            railway.panel(x - 0.62..x + 0.62, if window % 4 == 1 { 8.7 } else { 9.55 }..10.6, 0.03, WARM.flat(1.0));
            if (window + car) % 3 == 0 {
                railway.stroke(&[(x, 9.7), (x, 9.95)], 0.36, 0.04, WARM.flat(0.0));
            }
        }
        for x in [1.6, 2.8, 9.2, 10.4] {
            railway.disc((left + x, 8.35), 0.4, -0.1, STEEL.flat(0.3));
        }
    }
    railway
}

/// An arch of light with cut corners.
pub fn hoop(gas: Ramp) -> Model {
    let half = HALF_GAP + 0.3;
    let outline = [(-half, 0.0), (-half, 5.0), (3.0 - half, 8.0), (half - 3.0, 8.0), (half, 5.0), (half, 0.0)];
    let mut hoop = neon::tube(&outline, 0.24, gas);
    hoop.stroke(&outline, 0.7, 0.0, STEEL.flat(0.0));
    hoop
}

/// A steel frame that holds up the tunnel's roof, with a pair of lane lights.
pub fn rib() -> Model {
    let (mut rib, outline) = (Model::default(), BORE.map(|(x, y)| (x * 1.04, y * 1.05)));
    rib.stroke(&outline, 0.68, 0.0, BRICK.flat(0.3));
    rib.stroke(&BORE.map(|(x, y)| (x * 1.012, y * 1.015)), 0.2, 0.1, BRICK.flat(0.9));
    for x in [-3.6, 3.6] {
        rib.panel(x - 0.6..x + 0.6, 5.9..6.8, 0.2, BRICK.flat(0.0));
        rib.join(neon::tube(&[(x - 0.3, 6.5), (x, 6.18), (x + 0.3, 6.5)], 0.14, LIME).moved(Vec3::FRONT * 0.2));
    }
    rib
}

/// A string of paper lanterns.
pub fn lanterns() -> Model {
    let mut string = posts(7.8, 0.1, STEEL);
    let wire = |along: f32| vec3(lerp(-HALF_GAP, HALF_GAP, along), 7.6 - 1.0 * (along * PI).sin(), 0.0);
    string.tube(24, wire, |_| 0.04, |_| STEEL.flat(0.6));
    for (index, along) in shares(13).enumerate() {
        let (gas, middle) = ([RED, AMBER][index % 2], wire(along) - Vec3::UP * 0.45);
        string.ball(middle, vec3(0.36, 0.33, 0.1), gas.flat(0.5));
        string.ball(middle + Vec3::FRONT * 0.1, vec3(0.17, 0.24, 0.1), gas.flat(1.0));
        string.panel(middle.x - 0.13..middle.x + 0.13, middle.y - 0.44..middle.y + 0.44, -0.2, gas.flat(0.0));
    }
    string
}

/// The signs over an expressway.
pub fn directions() -> Model {
    let mut gantry = posts(8.0, 0.2, STEEL);
    lattice(&mut gantry, HALF_GAP, [6.9, 7.9], 0.1, STEEL);
    for (x, text, ramp) in [(-3.9, "CENTRE", TEAL), (3.9, "HARBOUR", BLUE)] {
        gantry.panel(x - 3.4..x + 3.4, 6.1..8.8, 0.3, PALE.flat(1.0));
        gantry.panel(x - 3.28..x + 3.28, 6.22..8.68, 0.31, ramp.flat(0.5));
        gantry.join(Model::word(text, 0.95, PALE.flat(1.0), ramp.flat(0.0)).moved(vec3(x, 7.95, 0.32)));
        gantry.stroke(&[(x - 0.5, 7.0), (x, 6.55), (x + 0.5, 7.0)], 0.22, 0.32, PALE.flat(1.0));
    }
    gantry
}

/// One frame of a steel bridge.
pub fn girder() -> Model {
    let mut frame = posts(10.0, 0.36, RUST);
    lattice(&mut frame, HALF_GAP + 0.36, [8.2, 9.9], 0.22, RUST);
    for side in [-1.0, 1.0] {
        frame.rod(vec3(side * HALF_GAP, 5.6, 0.0), vec3(side * (HALF_GAP - 2.8), 8.2, 0.0), 0.18, RUST.round());
        frame.disc((side * 4.2, 7.85), 0.3, 0.3, AMBER.flat(1.0));
    }
    frame
}

/// A station that straddles the road.
pub fn tunnel_mouth() -> Model {
    const HALF: f32 = 30.0;
    let (mut random, mut station) = (Random::new(1), Model::default());
    for side in [-1.0, 1.0] {
        let wing = [(HALF, 9.0), (0.0, 9.0), (0.0, 6.8), BORE[3], BORE[4], BORE[5], (HALF, 0.0)];
        station.shape(&wing.map(|(x, y)| (side * x, y)), 0.0, uplit(SLATE).lighter(0.1));
        for x in [12.5, 18.0, 23.5, 29.0].map(|x| side * x) {
            station.block(x - 0.6..x + 0.6, 0.0..9.0, 0.0..0.6, uplit(SLATE).lighter(0.25));
            station.join(neon::tube(&[(x, 3.5), (x, 6.5)], 0.22, AMBER).moved(Vec3::FRONT * 0.6));
        }
    }
    station.join(neon::tube(&BORE.map(|(x, y)| (x * 1.045, y * 1.055)), 0.28, AMBER));
    station.block(-HALF..HALF, 8.6..9.4, 0.0..0.8, SLATE.matte());
    station.join(offices(2.0 * HALF - 4.0, 9.0..18.6, COOL, &mut random));
    station.join(offices(30.0, 18.6..25.0, COOL, &mut random));
    station.join(neon::board(-8.0..8.0, 8.4..11.8, 0.2, PINK).moved(Vec3::FRONT));
    station.join(neon::word("CENTRAL", 2.2, PINK).moved(vec3(0.0, 10.15, 1.0)));
    station
}
