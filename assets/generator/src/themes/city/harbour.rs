//! The docks: containers, a crane, a ship, a warehouse and the clutter between them.

use super::buildings::uplit;
use super::neon;
use super::palette::*;
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};

const CARGO: [Ramp; 4] = [
    Ramp(&[0x301430, 0x6c2438, 0xb84438]),
    TEAL,
    Ramp(&[0x141848, 0x203488, 0x3860b8]),
    Ramp(&[0x402438, 0x8c5830, 0xd09434]),
];
/// Metres across a container, and up it.
const BOX: f32 = 2.5;

/// Upright ribs, on a wall that faces any way.
fn corrugated(at: Vec3, _: Vec3) -> f32 {
    if (at.x * 3.4).rem_euclid(1.0) < 0.34 { -0.3 } else { 0.0 }
}

/// A stack of containers, turned to show their doors and their sides.
pub fn containers(seed: u64) -> Model {
    let (mut random, mut stack) = (Random::new(seed), Model::default());
    for column in [-1.5, -0.5, 0.5] {
        for tier in 0..random.pick(&[2, 2, 3, 4]) {
            let (paint, x, y) = (random.pick(&CARGO), column * (BOX + 0.15), tier as f32 * (BOX + 0.1));
            let z = random.within(2.6..3.4);
            stack.block(
                x..x + BOX,
                y..y + BOX,
                z - 6.0..z,
                paint.matte().darker(0.06 * tier as f32).grained(Grain::Pattern(corrugated)),
            );
            stack.block(x + 0.05..x + BOX - 0.05, y + BOX..y + BOX + 0.1, z - 5.9..z - 0.1, DARK.flat(0.0));
            stack.panel(x + 1.2..x + 1.3, y..y + BOX, z + 0.02, DARK.flat(0.0));
            stack.panel(x + 1.55..x + 2.2, y + 1.7..y + 2.05, z + 0.02, PALE.flat(0.6));
        }
    }
    stack.turned(if seed == 2 { -28.0 } else { 30.0 })
}

/// A container crane, with its boom to the left and its work lights on.
pub fn crane() -> Model {
    let mut crane = Model::default();
    let mut beam = |from: (f32, f32), to: (f32, f32), radius: f32| {
        crane.rod(vec3(from.0, from.1, 0.0), vec3(to.0, to.1, 0.0), radius, RUST.round().lighter(0.1));
    };
    for x in [-6.0, 6.0] {
        beam((x, 0.0), (x, 26.0), 0.75);
        beam((x, 26.0), (-4.0, 39.0), 0.45);
    }
    for (from, to, radius) in [
        ((-6.0, 11.0), (6.0, 11.0), 0.6),
        ((-6.0, 24.0), (6.0, 11.0), 0.4),
        ((-26.0, 25.0), (15.0, 25.0), 0.9),
        ((-4.0, 39.0), (-24.0, 25.5), 0.2),
        ((-4.0, 39.0), (-14.0, 25.5), 0.2),
        ((-4.0, 39.0), (14.0, 25.5), 0.2),
    ] {
        beam(from, to, radius);
    }
    crane.block(6.0..13.0, 26.0..29.5, -1.0..1.0, STEEL.matte());
    crane.block(-12.0..-9.0, 21.5..24.2, -1.0..1.0, CYAN.flat(0.9));
    for x in [-19.5, -16.5] {
        crane.rod(vec3(x, 24.5, 0.0), vec3(x, 16.0, 0.0), 0.12, STEEL.flat(0.9));
    }
    crane.block(-21.0..-15.0, 13.5..16.0, -1.0..1.0, TEAL.matte().grained(Grain::Pattern(corrugated)));
    for x in [-24.0, -14.0, -3.0, 3.0, 12.0] {
        crane.disc((x, 23.8), 0.75, 1.5, AMBER.flat(1.0));
    }
    crane.disc((-4.0, 39.6), 0.6, 1.0, RED.flat(0.5));
    crane
}

/// A laden ship, side on.
pub fn ship() -> Model {
    let (mut random, mut ship) = (Random::new(4), Model::default());
    ship.shape(&[(-30.0, 0.0), (33.0, 0.0), (35.0, 6.0), (-36.0, 7.5)], 1.0, DARK.flat(0.0));
    ship.shape(&[(-30.0, 0.0), (33.0, 0.0), (33.4, 1.3), (-31.0, 1.3)], 1.1, CARGO[0].flat(0.5));
    for (bay, tier) in (0..8).flat_map(|bay| (0..2 + bay * 5 % 3).map(move |tier| (bay as f32, tier as f32))) {
        let (x, y) = (-29.0 + 6.0 * bay, 6.3 + 2.4 * tier);
        ship.panel(x..x + 5.6, y..y + 2.1, 0.0, random.pick(&CARGO[..3]).flat(random.pick(&[0.5, 0.9])));
    }
    ship.panel(21.0..30.0, 6.0..19.0, 0.0, PALE.flat(0.3));
    ship.panel(19.5..31.0, 19.0..21.5, 0.0, PALE.flat(0.6));
    ship.rod(vec3(25.0, 21.0, 0.0), vec3(25.0, 27.0, 0.0), 0.25, PALE.flat(0.3));
    for (share, y) in shares(5).flat_map(|share| [9.0, 12.0, 15.0, 19.7].map(|y| (share, y))) {
        let x = lerp(21.0, 30.0, share);
        ship.panel(x - 0.5..x + 0.5, y..y + 1.1, 0.1, WARM.flat(1.0));
    }
    for share in shares(14) {
        ship.disc((lerp(-32.0, 33.0, share), 5.2), 0.4, 1.2, WARM.flat(1.0));
    }
    ship
}

/// A brick shed with a lit doorway, seen from its gable.
pub fn warehouse() -> Model {
    let mut shed = Model::default();
    shed.shape(&[(-8.0, 0.0), (8.0, 0.0), (8.0, 7.5), (0.0, 11.0), (-8.0, 7.5)], 0.0, uplit(BRICK));
    shed.stroke(&[(-8.3, 7.4), (0.0, 11.1), (8.3, 7.4)], 0.45, 0.3, STEEL.flat(0.6));
    for x in [-7.6, -3.0, 3.0, 7.6] {
        shed.block(x - 0.35..x + 0.35, 0.0..7.2, 0.0..0.3, uplit(BRICK).lighter(0.1));
    }
    shed.panel(-2.4..2.4, 0.0..4.4, 0.02, WARM.flat(0.5));
    shed.panel(-2.4..2.4, 2.9..4.6, 0.04, STEEL.matte().grained(Grain::Pattern(corrugated)));
    for (x, y) in [(-2.0, 0.0), (-0.9, 0.0), (-1.5, 1.0), (1.1, 0.0)] {
        shed.panel(x..x + 1.0, y..y + 0.95, 0.04, WARM.flat(0.0));
    }
    for (side, pane) in [-1.0, 1.0].into_iter().flat_map(|side| (0..9).map(move |pane| (side, pane))) {
        let (x, y) = (side * 5.3 + (pane % 3) as f32 - 1.4, 2.6 + 1.1 * (pane / 3) as f32);
        shed.panel(x..x + 0.85, y..y + 0.95, 0.02, WARM.flat(if pane % 4 == 1 { 0.0 } else { 0.9 }));
    }
    shed.join(neon::word("PIER 9", 1.5, CYAN).moved(vec3(0.0, 7.9, 0.4)));
    shed
}

pub fn drums() -> Model {
    let mut drums = Model::default();
    let profile = [
        (0.3, 0.0),
        (0.3, 0.27),
        (0.33, 0.3),
        (0.3, 0.33),
        (0.3, 0.57),
        (0.33, 0.6),
        (0.3, 0.63),
        (0.3, 0.9),
        (0.0, 0.9),
    ];
    for (x, y, paint) in [(-0.7, 0.0, 0), (0.0, 0.0, 2), (0.7, 0.0, 3), (-0.35, 0.92, 3), (0.35, 0.92, 1)] {
        drums.lathe(vec3(x, y, 0.0), &profile, CARGO[paint].round());
    }
    drums
}

pub fn buoy() -> Model {
    let mut buoy = Model::default();
    buoy.lathe(Vec3::ZERO, &[(0.9, 0.0), (0.9, 0.45), (0.45, 0.6), (0.2, 2.3)], RUST.round());
    buoy.disc((0.0, 2.55), 0.36, 0.3, LIME.flat(0.5));
    buoy.disc((0.0, 2.55), 0.2, 0.4, LIME.flat(1.0));
    buoy
}
