//! What stands on a beach: parasols, deck chairs, huts and the lifeguard's tower.

use super::livery::Livery;
use super::shares;
use crate::themes::studio::{Model, Ramp, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

const PARASOL_GORES: usize = 12;
const HUT_PLANKS: usize = 9;

/// A parasol over a towel and a beach ball.
pub fn parasol_with_towel(livery: Livery) -> Model {
    let mut scene = parasol(livery).leaned(-9.0);
    let towel = |along: f32, across: f32| vec3(lerp(-0.7, 1.1, along) + 0.3 * across, 0.02, lerp(0.9, -0.3, across));
    let colours = Livery { main: livery.second, ..livery };
    scene.surface((7, 1), towel, |along, _| colours.stripe(along, 7).flat(0.9));
    let mut ball = Model::default();
    let skin = |round: f32, up: f32| Vec3::level(round * TAU).raised((up - 0.5) * PI) * 0.21;
    ball.surface((18, 8), skin, |round, _| livery.stripe(round, 6).round().lighter(0.2));
    scene.join(ball.leaned(30.0).moved(vec3(-1.0, 0.21, 0.7)));
    scene
}

/// A parasol beside a deck chair.
pub fn parasol_with_chair(livery: Livery) -> Model {
    let mut chair = Model::default();
    for x in [-0.33, 0.33] {
        chair.rod(vec3(x, 0.0, 0.55), vec3(x, 1.0, -0.55), 0.03, livery.trim.round());
        chair.rod(vec3(x, 0.0, -0.6), vec3(x, 0.4, 0.6), 0.03, livery.trim.round());
        chair.rod(vec3(x, 0.0, -0.6), vec3(x, 0.75, -0.3), 0.03, livery.trim.round());
    }
    let canvas = |across: f32, along: f32| {
        vec3(lerp(-0.3, 0.3, across), lerp(0.4, 1.0, along) - 0.3 * (along * PI).sin(), lerp(0.6, -0.55, along))
    };
    let colours = Livery { main: livery.second, ..livery };
    chair.surface((5, 8), canvas, |across, _| colours.stripe(across, 5).soft().lighter(0.2));
    let mut scene = parasol(livery).leaned(8.0);
    scene.join(chair.turned(-48.0).moved(vec3(-0.6, 0.0, 0.6)));
    scene
}

fn parasol(livery: Livery) -> Model {
    let mut parasol = Model::default();
    parasol.rod(Vec3::ZERO, Vec3::UP * 2.5, 0.035, livery.trim.round());
    let canopy = |round: f32, out: f32| {
        let scallop = 0.1 * (round * PARASOL_GORES as f32 * PI).sin().abs() * out.powi(6);
        Vec3::level(round * TAU) * (1.25 * (1.35 * out).sin()) + Vec3::UP * (1.72 + 0.66 * (1.35 * out).cos() - scallop)
    };
    let paint = |round: f32, _| livery.stripe(round, PARASOL_GORES).round().lighter(0.14);
    parasol.surface((6 * PARASOL_GORES, 10), canopy, paint);
    parasol
}

/// A striped bathing hut, with a surfboard against it.
pub fn hut(livery: Livery) -> Model {
    let mut hut = cabin(livery).moved(Vec3::UP * 0.3);
    hut.block(-1.3..1.3, 0.0..0.3, -1.2..1.4, livery.trim.matte().darker(0.2));
    hut.block(-0.55..0.55, 0.0..0.15, 1.4..1.75, livery.trim.matte());
    hut.block(-0.5..0.5, 0.3..2.2, 1.1..1.13, livery.pale.matte());
    hut.panel(-0.4..0.4, 0.3..2.1, 1.14, livery.second.matte());
    hut.panel(-0.28..0.28, 0.5..1.2, 1.15, livery.second.matte().darker(0.3));
    hut.disc((0.0, 1.68), 0.22, 1.15, livery.pale.matte());
    hut.disc((0.0, 1.68), 0.15, 1.16, livery.dark.matte());
    let mut board = Model::default();
    board.ball(Vec3::UP, vec3(0.27, 1.15, 0.05), livery.trim.matte());
    board.panel(-0.04..0.04, 0.0..2.1, 0.06, livery.main.matte());
    hut.join(board.leaned(-9.0).moved(vec3(1.4, 0.0, 1.55)));
    hut.turned(-18.0)
}

/// A gabled box of upright planks, 2.2 m square, with its floor at the origin.
fn cabin(livery: Livery) -> Model {
    const HALF: f32 = 1.1;
    let roofline = |x: f32| 2.85 - 0.68 * x.abs();
    let half_plank = HALF / HUT_PLANKS as f32;
    let mut cabin = Model::default();
    for share in shares(HUT_PLANKS) {
        let paint = livery.stripe(share, HUT_PLANKS).matte();
        let middle = lerp(-HALF, HALF, share);
        let (from, to) = (middle - half_plank, middle + half_plank);
        cabin.shape(&[(from, 0.0), (to, 0.0), (to, roofline(to)), (from, roofline(from))], HALF, paint);
        cabin.block(-HALF..HALF, 0.0..roofline(HALF), from..to - 0.005, paint);
    }
    for eave in [-HALF - 0.25, HALF + 0.25] {
        let slope = [(0.0, roofline(0.0)), (eave, roofline(eave)), (eave, roofline(eave) + 0.16), (0.0, 3.01)];
        cabin.prism(&slope, -HALF - 0.1..HALF + 0.2, livery.second.matte());
        cabin.shape(&slope, HALF + 0.21, livery.pale.matte());
    }
    cabin
}

fn lifebuoy(livery: Livery) -> Model {
    let mut buoy = Model::default();
    let ring = |along: f32| vec3((along * TAU).cos(), (along * TAU).sin(), 0.0) * 0.3;
    buoy.tube(24, ring, |_| 0.1, |along| livery.stripe(along, 8).round().lighter(0.2));
    buoy
}

/// A cabin on stilts, with a railed deck, a ladder and a flag.
pub fn lifeguard_tower(livery: Livery) -> Model {
    const DECK: f32 = 2.3;
    let (timber, rail) = (livery.trim.round(), livery.second.round());
    let mut tower =
        cabin(Livery { main: livery.pale, second: livery.main, ..livery }).scaled(0.9).moved(Vec3::UP * DECK);
    tower.block(-0.75..0.75, DECK + 1.0..DECK + 1.8, 1.0..1.03, livery.pale.matte());
    tower.panel(-0.66..0.66, DECK + 1.08..DECK + 1.72, 1.04, livery.dark.flat(0.0));
    tower.shape(
        &[(-0.45, DECK + 1.08), (-0.1, DECK + 1.08), (0.35, DECK + 1.72), (0.0, DECK + 1.72)],
        1.05,
        livery.second.flat(0.0),
    );
    tower.block(-1.5..1.5, DECK - 0.2..DECK, -1.2..1.7, livery.trim.matte());
    for (side, z) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.4), (1.0, 1.4)] {
        tower.rod(vec3(1.5 * side, 0.0, z), vec3(1.15 * side, DECK, z), 0.09, timber);
        tower.rod(vec3(1.45 * side, 0.35, z), vec3(-1.2 * side, DECK - 0.3, z), 0.05, timber);
    }
    for x in shares(6).map(|share| lerp(-1.74, 1.74, share)) {
        tower.rod(vec3(x, DECK, 1.65), vec3(x, DECK + 0.8, 1.65), 0.04, rail);
    }
    tower.rod(vec3(-1.5, DECK + 0.8, 1.65), vec3(1.5, DECK + 0.8, 1.65), 0.05, rail);
    let ladder = |x: f32, rise: f32| vec3(x, rise * DECK, lerp(2.5, 1.75, rise));
    for x in [-0.9, -0.2] {
        tower.rod(ladder(x, 0.0), ladder(x, 1.0), 0.05, rail);
    }
    for rise in shares(6) {
        tower.rod(ladder(-0.9, rise), ladder(-0.2, rise), 0.04, rail);
    }
    tower.join(lifebuoy(livery).moved(vec3(0.85, DECK + 0.35, 1.8)));
    tower.rod(vec3(1.45, DECK, 1.0), vec3(1.45, 6.0, 1.0), 0.04, rail);
    let flag = |along: f32, up: f32| vec3(1.45 + along, 5.3 + 0.65 * up + 0.07 * (along * 7.0).sin(), 1.0);
    tower.surface((10, 2), flag, |_, up| Ramp::matte(if up > 0.5 { livery.main } else { livery.trim }));
    tower.turned(-16.0)
}
