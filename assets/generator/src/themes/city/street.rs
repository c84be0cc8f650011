//! What stands on the pavement: lamps, trees, machines, a food stall and the pieces of the wall.

use super::neon;
use super::palette::*;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::{barrier, shares, tree};
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// A street lamp whose arm reaches to the left.
pub fn lamp() -> Model {
    let (mut lamp, steel) = (Model::default(), STEEL.round().lighter(0.12));
    lamp.lathe(Vec3::ZERO, &[(0.2, 0.0), (0.2, 0.9), (0.12, 1.1), (0.09, 6.4)], steel);
    let arm = |along: f32| vec3(2.9 * ((along * PI / 2.0).cos() - 1.0), 6.4 + 1.5 * (along * PI / 2.0).sin(), 0.0);
    lamp.tube(12, arm, |_| 0.08, |_| steel);
    lamp.ball(vec3(-3.3, 7.88, 0.3), vec3(0.75, 0.16, 0.2), steel);
    lamp.ball(vec3(-3.3, 7.74, 0.0), vec3(0.72, 0.3, 0.05), AMBER.flat(0.5));
    lamp.ball(vec3(-3.3, 7.74, 0.1), vec3(0.58, 0.2, 0.05), AMBER.flat(1.0));
    lamp.panel(-0.85..-0.14, 3.8..5.7, 0.0, MAGENTA.flat(0.5));
    lamp.shape(&[(-0.85, 4.1), (-0.14, 4.7), (-0.14, 5.1), (-0.85, 4.5)], 0.02, CYAN.flat(0.5));
    lamp
}

/// Three globes on an iron post.
pub fn globes() -> Model {
    let (mut lamp, iron) = (Model::default(), STEEL.round());
    lamp.lathe(Vec3::ZERO, &[(0.24, 0.0), (0.2, 0.5), (0.1, 0.8), (0.07, 4.3)], iron);
    lamp.stroke(&neon::arc((0.0, 3.9), 0.65, PI..2.0 * PI), 0.09, 0.0, STEEL.flat(0.6));
    for (x, y) in [(-0.65, 4.1), (0.0, 4.6), (0.65, 4.1)] {
        lamp.disc((x, y), 0.33, 0.2, AMBER.flat(0.5));
        lamp.disc((x, y), 0.26, 0.3, AMBER.flat(1.0));
    }
    lamp
}

/// A plane tree, hung with small lights.
pub fn tree(seed: u64, lights: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut plane = tree::limb(Vec3::ZERO, Vec3::UP * 4.0, 0.26..0.15, 0.1, BARK);
    for x in [-1.2, 1.1] {
        plane.join(tree::limb(Vec3::UP * 2.3, vec3(x, 4.2, 0.0), 0.13..0.07, 0.2 * x, BARK));
    }
    let crown = Crown { radii: vec3(2.3, 3.2, 1.8), clumps: 44, clump_radius: 0.7, leaf_size: 0.11 };
    plane.join(crown.grow(Foliage { bloom: 0.0, ..SHRUB }, &mut random).moved(Vec3::UP * 3.8));
    for (y, half) in [(4.2, 2.3), (5.2, 2.0), (6.2, 1.3)] {
        for share in shares((half * 4.4) as usize) {
            let place = (lerp(-half, half, share), y + 0.5 * share - 0.5 * (share * PI).sin() + random.spread(0.07));
            plane.disc(place, 0.11, 4.0, lights.flat(0.5));
            plane.disc(place, 0.065, 4.1, lights.flat(1.0));
        }
    }
    plane
}

pub fn vending_machines() -> Model {
    let mut row = Model::default();
    for (x, gas) in [(-1.1, RED), (0.0, CYAN), (1.1, AMBER)] {
        row.block(x - 0.5..x + 0.5, 0.0..2.0, -0.7..0.0, gas.matte().darker(0.5));
        row.panel(x - 0.42..x + 0.42, 0.85..1.88, 0.01, gas.flat(1.0));
        row.panel(x - 0.3..x + 0.3, 0.2..0.42, 0.01, DARK.flat(0.0));
        for (shelf, can) in (0..3).flat_map(|shelf| shares(4).map(move |can| (shelf as f32, can))) {
            let (left, y) = (x - 0.43 + 0.76 * can, 0.92 + 0.32 * shelf);
            row.panel(left..left + 0.11, y..y + 0.2, 0.02, gas.flat(0.5));
        }
    }
    row
}

/// A food stall under a striped awning, with paper lanterns.
pub fn stall() -> Model {
    let mut stall = Model::default();
    stall.block(-1.6..1.6, 0.0..1.0, -1.0..0.0, BARK.matte().darker(0.2));
    stall.block(-1.75..1.75, 1.0..1.1, -1.0..0.15, BARK.matte().lighter(0.2));
    stall.panel(-1.5..1.5, 1.1..2.5, -0.9, AMBER.flat(0.5));
    stall.panel(-1.5..1.5, 1.75..2.5, -0.89, AMBER.flat(1.0));
    stall.stroke(&[(0.3, 1.1), (0.3, 1.4)], 0.55, -0.5, BARK.flat(0.0));
    stall.disc((0.3, 1.82), 0.16, -0.5, BARK.flat(0.0));
    for (stripe, share) in shares(9).enumerate() {
        let (x, paint) = (lerp(-1.9, 1.9, share), if stripe % 2 == 0 { RED.flat(0.5) } else { RED.flat(1.0) });
        stall.shape(&[(x - 0.21, 2.4), (x + 0.21, 2.4), (0.8 * x + 0.17, 3.0), (0.8 * x - 0.17, 3.0)], 0.3, paint);
        stall.sector((x, 2.4), 0.21, -PI..0.0, 0.3, paint);
    }
    for x in [-1.55, 1.55] {
        stall.rod(vec3(x, 1.0, 0.0), vec3(x, 2.5, 0.0), 0.06, BARK.round());
        stall.ball(vec3(x * 1.12, 1.85, 0.4), vec3(0.2, 0.28, 0.2), RED.round().lighter(0.2));
    }
    stall
}

/// A length of concrete barrier, with a reflector if one is given.
pub fn concrete_block(reflector: Option<Ramp>) -> Model {
    let (mut block, stained) = (Model::default(), CONCRETE.soft().darker(0.1).grained(Grain::Underside(0.6)));
    for (y, radii) in [(0.1, vec3(0.6, 0.16, 0.36)), (0.44, vec3(0.56, 0.34, 0.22))] {
        block.lump(Vec3::UP * y, 32, |direction| barrier::cushion(direction, radii, 8), stained);
    }
    for x in [-0.42, -0.08, 0.26] {
        let paint = reflector.map_or(CONCRETE.flat(0.0), |gas| gas.flat(0.5));
        block.shape(
            &[(x, 0.44), (x + 0.15, 0.44), (x + 0.25, 0.64), (x + 0.1, 0.64)].map(|(x, y)| (x - 0.04, y)),
            0.23,
            paint,
        );
    }
    block
}

/// A bollard with a band of light.
pub fn light_post(gas: Ramp) -> Model {
    let mut post = Model::default();
    post.lathe(Vec3::ZERO, &[(0.2, 0.0), (0.2, 0.08), (0.14, 0.12), (0.14, 0.62)], STEEL.round());
    post.panel(-0.14..0.14, 0.62..0.92, 0.14, gas.flat(0.5));
    post.panel(-0.07..0.07, 0.66..0.88, 0.15, gas.flat(1.0));
    post.lathe(Vec3::ZERO, &[(0.16, 0.9), (0.16, 0.97), (0.0, 1.0)], STEEL.round());
    post
}
