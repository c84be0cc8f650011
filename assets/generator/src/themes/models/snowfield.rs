//! Snow and ice as the weather leaves them: caps on rock, drifts, the glacier's cliffs and frozen falls.

use crate::themes::models::tree::limb;
use crate::themes::models::{portal, rock, shares};
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

/// Snow on every part of a model that is level enough to hold it.
pub fn snowed_on(model: Model, snow: Ramp) -> Model {
    let holds = |at: Vec3, normal: Vec3| normal.y > 0.2 + 0.4 * noise(1.3 * at.x, 1.3 * at.y);
    model.repainted(|at, normal| holds(at, normal).then(|| snow.soft().lighter(0.08)))
}

/// A lumpy mound of the given radii, half buried.
pub fn drift(seed: u64, radii: Vec3, snow: Ramp) -> Model {
    let reach = |way: Vec3| {
        let lumps = |scale: f32| noise(scale * way.x + 9.0 * seed as f32, scale * (way.y + 0.6 * way.z)) - 0.5;
        way.stretched(radii) * (1.0 + 0.3 * lumps(2.2) + 0.1 * lumps(6.0))
    };
    let mut drift = Model::default();
    drift.lump(Vec3::ZERO, 40, reach, snow.soft().lighter(0.02).grained(Grain::Underside(0.5 * radii.y)));
    drift
}

/// Drifts along the foot of something `half_width` wide.
fn banked(half_width: f32, z: f32, snow: Ramp, random: &mut Random) -> Model {
    let mut bank = Model::default();
    for (seed, across) in (0..).zip(shares(6)) {
        let radii = vec3(0.3 * half_width, half_width * random.within(0.08..0.18), 1.5);
        bank.join(drift(seed, radii, snow).moved(vec3(lerp(-0.95, 0.95, across) * half_width, 0.0, z)));
    }
    bank
}

/// A row of icicles that hang from `lip`, the longest in the middle.
fn icicles(lip: Vec3, half_width: f32, length: f32, ice: Ramp, random: &mut Random) -> Model {
    let mut fringe = Model::default();
    for across in shares((half_width / 0.17) as usize).map(|share| 2.0 * share - 1.0) {
        let (drop, radius) = (length * (1.1 - across * across) * random.within(0.35..1.0), random.within(0.16..0.3));
        let top = lip + vec3(across * half_width, 0.0, random.spread(0.1) - 0.5 * across * across);
        fringe.lathe(top, &[(0.0, -drop), (0.8 * radius, -0.4 * drop), (radius, 0.0)], ice.soft().lighter(0.12));
    }
    fringe
}

/// A bare crag with snow on its ledges.
pub fn crag(seed: u64, width: f32, height: f32, stone: Ramp, snow: Ramp) -> Model {
    let mut crag = snowed_on(rock::cliff(seed, width, height, stone, None), snow);
    crag.join(banked(0.46 * width, 0.12 * width, snow, &mut Random::new(seed)));
    crag
}

/// A crag down which a stream has frozen in three steps.
pub fn frozen_fall(seed: u64, stone: Ramp, ice: Ramp, snow: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut fall = crag(seed, 19.0, 19.0, stone, snow);
    for (lip, half_width) in [(vec3(0.4, 16.0, -1.0), 1.5), (vec3(-0.3, 11.0, 1.0), 2.3), (vec3(0.3, 6.0, 2.6), 3.2)] {
        for layer in [0.0, 0.4] {
            fall.join(icicles(lip + Vec3::FRONT * layer, half_width, 8.0 - 8.0 * layer, ice, &mut random));
        }
        fall.join(drift(seed, vec3(1.1 * half_width, 0.55, 1.0), snow).moved(lip));
    }
    fall
}

/// The broken edge of a glacier: leaning towers of blue ice, each under a cap of snow.
pub fn ice_cliff(seed: u64, half_width: f32, height: f32, ice: Ramp, snow: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut cliff = banked(half_width, 4.0, snow, &mut random);
    for (count, tall, z) in [(4, 1.0, -2.5), (5, 0.62, 0.0), (6, 0.26, 2.2)] {
        for across in shares(count).map(|share| 2.0 * share - 1.0) {
            let top = height * tall * (1.0 - 0.45 * across * across) * random.within(0.7..1.1);
            let girth = half_width / count as f32 * random.within(1.0..1.35);
            let radii = vec3(girth, 0.8 * top, girth);
            let mut tower = snowed_on(rock::block(Vec3::UP * (0.24 * top), radii, ice, &mut random), snow);
            if random.chance(0.5) {
                let lip = vec3(0.0, 0.62 * top, 0.95 * girth);
                tower.join(icicles(lip, 0.7 * girth, 0.3 * top, ice, &mut random));
                tower.join(drift(seed, vec3(0.85 * girth, 0.3, 0.5), snow).moved(lip));
            }
            let foot = vec3(across * 0.88 * half_width, 0.0, z + random.spread(0.4));
            cliff.join(tower.leaned(7.0 * across + random.spread(4.0)).moved(foot));
        }
    }
    cliff
}

/// A bridge of ice that the road runs under, hung with icicles.
pub fn ice_arch(seed: u64, ice: Ramp, snow: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut arch = Model::default();
    for along in shares(15) {
        let radial = Vec3::RIGHT.raised(along * PI);
        let (centre, girth) = (radial.stretched(vec3(13.0, 12.0, 0.0)), 1.9 + radial.x * radial.x);
        let slab = rock::block(Vec3::ZERO, vec3(girth, 3.0, 2.0) * random.within(0.9..1.1), ice, &mut random);
        arch.join(snowed_on(slab.leaned(-180.0 * along).moved(centre), snow));
        if radial.y > 0.6 {
            arch.join(icicles(centre + vec3(0.0, -1.2, 0.5), 1.2, 3.0, ice, &mut random));
        }
    }
    for x in [-15.0, 15.0] {
        arch.join(ice_cliff(seed + u64::from(x > 0.0), 4.2, 10.0, ice, snow).moved(vec3(x, 0.0, 1.0)));
    }
    arch
}

/// A shoulder of the mountain with the road cut through it.
pub fn tunnel_mouth(stone: Ramp, snow: Ramp) -> Model {
    let mut hill = Model::default();
    let crags = [(-22.0, 15.0, 0.0), (-11.0, 22.0, 0.0), (0.0, 27.0, 2.0), (11.0, 23.0, 0.0), (22.0, 16.0, 0.0)];
    for (seed, (x, height, back)) in (11..).zip(crags) {
        hill.join(crag(seed, 24.0, height, stone, snow).moved(vec3(x, 0.0, -5.0 - back)));
    }
    hill.surface((120, 30), |across, up| vec3(lerp(-15.0, 15.0, across), 12.0 * up, -14.0), |_, _| stone.flat(0.2));
    portal::through(hill, stone)
}

/// A leafless tree with hoar frost on its twigs.
pub fn frosted_tree(seed: u64, bark: Ramp, snow: Ramp) -> Model {
    bough(6, 1.9, bark, snow, &mut Random::new(seed))
}

fn bough(generations: i32, length: f32, bark: Ramp, snow: Ramp, random: &mut Random) -> Model {
    let radius = |generations: i32| 0.026 * 1.42_f32.powi(generations);
    let (tip, ramp) = (Vec3::UP * length, if generations < 2 { snow } else { bark });
    let mut tree =
        limb(Vec3::ZERO, tip, radius(generations)..radius(generations - 1).max(0.02), random.spread(0.05), ramp);
    for side in [-1.0, 0.0, 1.0].into_iter().filter(|_| generations > 0) {
        if side != 0.0 || random.chance(0.45) {
            let shoot = bough(generations - 1, length * random.within(0.62..0.84), bark, snow, random);
            let fork = tip * if side == 0.0 { 1.0 } else { random.within(0.8..1.0) };
            tree.join(shoot.leaned(side * random.within(22.0..40.0)).turned(random.spread(25.0)).moved(fork));
        }
    }
    tree
}
