//! Ice that shines from within: bergs, floes, crystals, igloos, and the mouth of the ice tunnel.

use crate::themes::models::snowfield::{drift, snowed_on};
use crate::themes::models::{portal, rock, shares};
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::{PI, TAU};

/// Brightest at the ground or the waterline, with faint flutes.
const INNER_LIGHT: Grain =
    Grain::Pattern(|at, _| 0.42 * (-at.y / 2.6).exp() + 0.2 * noise(1.1 * at.x, 0.2 * at.y) - 0.24);

fn glowing(ice: Ramp) -> Paint {
    ice.rugged().grained(INNER_LIGHT)
}

/// An upright prism with a pointed end. `shoulder` is the share of its height at which the point starts.
pub fn shard(radius: f32, height: f32, shoulder: f32, paint: Paint, random: &mut Random) -> Model {
    const FACES: usize = 6;
    let start = random.within(0.0..TAU);
    let tip = vec3(random.spread(0.2 * radius), height, 0.0);
    let edge = |share: f32| {
        let outward = Vec3::level(start + share * TAU) * (radius * random.within(0.8..1.15));
        [outward - Vec3::UP * radius, outward * 0.8 + Vec3::UP * (height * shoulder * random.within(0.85..1.1))]
    };
    let edges: Vec<[Vec3; 2]> = shares(FACES).map(edge).collect();
    let mut shard = Model::default();
    for (&[foot, top], &[next_foot, next_top]) in edges.iter().zip(edges.iter().cycle().skip(1)) {
        shard.polygon(&[foot, next_foot, next_top, top], paint);
        shard.polygon(&[top, next_top, tip], paint.lighter(0.1));
    }
    shard
}

/// A cluster of crystals that fan out of a drift.
pub fn crystals(seed: u64, height: f32, ice: Ramp, snow: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut cluster = drift(seed, vec3(0.42, 0.09, 0.3) * height, snow);
    for (index, across) in shares(7).map(|share| 2.0 * share - 1.0).enumerate() {
        let length = height * (1.0 - 0.7 * across.abs()) * random.within(0.8..1.05);
        let crystal = shard(0.05 * height + 0.06 * length, length, 0.76, glowing(ice).lighter(0.04), &mut random);
        let foot = vec3(0.2 * across, 0.0, 0.1 * (index % 2) as f32) * height;
        cluster.join(crystal.leaned(40.0 * across + random.spread(4.0)).moved(foot));
    }
    cluster
}

/// An iceberg: peaks behind, and a shelf of broken blocks before them.
pub fn berg(seed: u64, half_width: f32, height: f32, ice: Ramp) -> Model {
    let mut random = Random::new(seed);
    let summit = random.within(-0.4..0.4);
    let mut berg = Model::default();
    for across in shares(6).map(|share| 2.0 * share - 1.0) {
        let top = height * (1.0 - 0.62 * (across - summit).abs()) * random.within(0.75..1.05);
        let peak = shard(0.33 * half_width, top, random.within(0.4..0.75), glowing(ice), &mut random);
        let foot = vec3(0.75 * across, 0.0, random.within(-0.2..0.0)) * half_width;
        berg.join(peak.leaned(random.spread(4.0) - 6.0 * across).moved(foot));
    }
    berg.join(floes(half_width, 0.16 * height, ice, &mut random).moved(Vec3::FRONT * (0.35 * half_width)));
    berg
}

/// A row of low blocks.
pub fn floes(half_width: f32, height: f32, ice: Ramp, random: &mut Random) -> Model {
    let mut floes = Model::default();
    for across in shares(5).map(|share| 2.0 * share - 1.0) {
        let radii = vec3(0.24 * half_width, height * random.within(0.4..1.2), 0.2 * half_width);
        floes.join(rock::block(vec3(across, 0.0, random.spread(0.12)) * half_width, radii, ice, random));
    }
    floes.repainted(|_, _| Some(glowing(ice).darker(0.08)))
}

/// A dome of blocks with a lamp inside, which shows at the door and in every joint.
pub fn igloo(snow: Ramp, lamplight: Ramp) -> Model {
    const RADIUS: f32 = 2.5;
    const COURSES: f32 = 6.0;
    let point = |round: f32, up: f32| Vec3::level(round * PI).raised(up * PI / 2.0) * RADIUS;
    let paint = |round: f32, up: f32| {
        let course = up * COURSES;
        let block = round * (8.0 - course.floor()) + 0.5 * course.floor();
        let is_a_joint = course.fract() < 0.13 || block.fract() < 0.06;
        if is_a_joint {
            lamplight.flat(0.75 - up)
        } else {
            snow.soft().lighter(0.15 * noise(block.floor(), course.floor()))
        }
    };
    let mut igloo = Model::default();
    igloo.surface((200, 90), point, paint);
    igloo.disc((-0.5, 0.3), 1.15, RADIUS + 0.1, snow.flat(0.7));
    igloo.disc((-0.5, 0.3), 0.85, RADIUS + 0.2, lamplight.flat(0.6));
    igloo.disc((-0.5, 0.2), 0.6, RADIUS + 0.3, lamplight.flat(1.0));
    igloo
}

/// The snout of a glacier, with the road cut through it.
pub fn tunnel_mouth(ice: Ramp, snow: Ramp) -> Model {
    let mut random = Random::new(3);
    let mut glacier = Model::default();
    for (height, z) in [(26.0, -12.0), (17.0, -6.0)] {
        for across in shares(11).map(|share| 2.0 * share - 1.0) {
            let top = height * (1.0 - 0.6 * across * across) * random.within(0.8..1.05);
            let mut tower = rock::block(Vec3::UP * (0.3 * top), vec3(3.8, 0.72 * top, 3.0), ice, &mut random);
            tower = snowed_on(tower.repainted(|_, _| Some(glowing(ice).lighter(0.05))), snow);
            glacier.join(tower.leaned(random.spread(3.0)).moved(vec3(30.0 * across, 0.0, z)));
        }
    }
    glacier.surface((120, 30), |across, up| vec3(lerp(-15.0, 15.0, across), 12.0 * up, -16.0), |_, _| ice.flat(0.2));
    portal::through(glacier, ice)
}
