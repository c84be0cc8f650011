//! Trees with woody trunks: the umbrella pine and the cypress.

use super::foliage::{Crown, Foliage};
use super::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;
use std::ops::Range;

const PINE_BOUGHS: usize = 5;
const CYPRESS_SPRAYS: usize = 160;
const SHOOTS_IN_A_SPRAY: usize = 34;

/// An umbrella pine whose crown is `lean` metres to the right of its foot.
pub fn umbrella_pine(seed: u64, lean: f32, foliage: Foliage, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let fork = vec3(0.6 * lean, random.within(3.6..4.4), 0.0);
    let canopy = vec3(lean, fork.y + 2.7, 0.0);
    let mut pine = limb(Vec3::UP * -0.2, fork, 0.42..0.22, -0.25 * lean, bark);
    for share in shares(PINE_BOUGHS) {
        let side = 2.0 * share - 1.0;
        let tip = canopy + vec3(3.0 * side + random.spread(0.2), 0.3, random.spread(0.4));
        pine.join(limb(fork - Vec3::UP * random.within(0.1..0.7), tip, 0.2..0.09, 0.5 * side, bark));
    }
    let crown = Crown { radii: vec3(3.9, 2.0, 2.6), clumps: 58, clump_radius: 0.74, leaf_size: 0.11 };
    pine.join(crown.grow(foliage, &mut random).moved(canopy));
    pine
}

/// A tapering limb that bulges `bow` metres to the right.
pub fn limb(from: Vec3, to: Vec3, radii: Range<f32>, bow: f32, bark: Ramp) -> Model {
    let mut limb = Model::default();
    let path = |along: f32| from.toward(to, along) + Vec3::RIGHT * (bow * (along * PI).sin());
    let radius = |along: f32| lerp(radii.start, radii.end, along.sqrt());
    limb.tube(16, path, radius, |_| bark.round().darker(0.1).grained(Grain::Bark));
    limb
}

/// A cypress: a slim flame of upright shoots.
pub fn cypress(seed: u64, height: f32, radius: f32, leaves: Ramp, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let axis = |drop: f32| Vec3::UP * lerp(height - 0.4, 0.7, drop);
    let girth = |drop: f32| radius * (PI * (0.02 + 0.86 * drop).powf(1.3)).sin().powf(0.75);
    let mut cypress = limb(Vec3::ZERO, Vec3::UP, 0.2..0.13, 0.0, bark);
    cypress.tube(24, axis, |drop| 0.9 * girth(drop), |_| leaves.soft().darker(0.3));
    for drop in shares(CYPRESS_SPRAYS) {
        let outward = Vec3::level(random.within(-0.2..PI + 0.2));
        let centre = axis(drop) + outward * girth(drop);
        for _ in 0..SHOOTS_IN_A_SPRAY {
            let facing = random.facing();
            let shoot = centre + facing.stretched(vec3(0.06 + 0.14 * drop, 0.42, 0.16));
            let outline = [(0.0, 0.2), (0.055, 0.0), (0.0, -0.12), (-0.055, 0.0)].map(|(x, y)| shoot + vec3(x, y, 0.0));
            cypress.fleck(&outline, outward * 0.55 + facing * 0.42, leaves.soft().darker(0.08));
        }
    }
    cypress
}
