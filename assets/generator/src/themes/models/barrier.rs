//! The pieces of a track's wall.
//!
//! The game stands them in a row and looks along it, so each is a short length seen end on, with a plain, even
//! outline and a bright top that joins up with the next one's.

use super::foliage::{Crown, Foliage, leaf};
use super::livery::Livery;
use crate::themes::studio::{Model, Ramp, Random, Vec3, noise, vec3};
use std::f32::consts::TAU;

const HEDGE_LEAVES: usize = 4200;

/// Where `direction` meets a box of the given radii whose edges are rounded. A greater `squareness` sharpens them.
pub fn cushion(direction: Vec3, radii: Vec3, squareness: i32) -> Vec3 {
    let norm: f32 = [direction.x, direction.y, direction.z].iter().map(|part| part.abs().powi(squareness)).sum();
    direction.stretched(radii) * norm.powf(-1.0 / squareness as f32)
}

/// Three courses of dressed stones under a coping, with flowers on top if any are given.
pub fn wall(seed: u64, stone: Ramp, flowers: Option<Foliage>) -> Model {
    const COURSE_HEIGHT: f32 = 0.17;
    let courses: [&[f32]; 3] = [&[-0.5, -0.14, 0.2, 0.5], &[-0.5, -0.3, 0.04, 0.32, 0.5], &[-0.5, -0.1, 0.24, 0.5]];
    let mut random = Random::new(seed);
    let mut wall = Model::default();
    wall.block(-0.48..0.48, 0.0..0.52, -0.2..0.225, stone.flat(0.3));
    for (course, joints) in courses.into_iter().enumerate() {
        for (left, right) in joints.iter().zip(&joints[1..]) {
            let centre = vec3((left + right) / 2.0, (course as f32 + 0.5) * COURSE_HEIGHT, 0.17);
            let radii = vec3((right - left) / 2.0, COURSE_HEIGHT / 2.0, 0.08);
            let paint = stone.soft().lighter(random.within(-0.12..0.1));
            wall.lump(centre, 16, |direction| cushion(direction, radii, 6), paint);
        }
    }
    let coping = |direction| cushion(direction, vec3(0.55, 0.07, 0.3), 8);
    wall.lump(Vec3::UP * 0.58, 32, coping, stone.soft().lighter(0.12));
    if let Some(flowers) = flowers {
        wall.join(Crown::shrub(0.27, 0.15, 0.026).grow(flowers, &mut random).moved(vec3(0.12, 0.63, 0.15)));
        wall.join(Crown::shrub(0.12, 0.14, 0.026).grow(flowers, &mut random).moved(vec3(0.27, 0.48, 0.33)));
    }
    wall
}

/// A stout pale bollard with a band of the main colour.
pub fn bollard(livery: Livery) -> Model {
    let white = livery.pale.round().lighter(0.1);
    let mut bollard = Model::default();
    bollard.lathe(Vec3::ZERO, &[(0.21, 0.0), (0.21, 0.06), (0.17, 0.09), (0.16, 0.42)], white);
    bollard.lathe(Vec3::ZERO, &[(0.165, 0.42), (0.162, 0.58)], livery.main.round());
    bollard.lathe(Vec3::ZERO, &[(0.158, 0.58), (0.155, 0.66)], white);
    bollard.ball(Vec3::UP * 0.66, vec3(0.155, 0.1, 0.155), white);
    bollard
}

/// Two piles of painted tyres, side by side, in layers that take the two colours in turn.
pub fn tyres(colours: [Ramp; 2], rubber: Ramp) -> Model {
    const TYRE_WIDTH: f32 = 0.195;
    let mut stack = Model::default();
    for x in [-0.3, 0.3] {
        for layer in 0..4 {
            let centre = vec3(x, (layer as f32 + 0.5) * TYRE_WIDTH, 0.0);
            let point = |round: f32, section: f32| {
                let outward = Vec3::level(round * TAU);
                let section = cushion(Vec3::RIGHT.raised(section * TAU), vec3(0.085, 0.46 * TYRE_WIDTH, 0.0), 3);
                centre + outward * (0.22 + section.x) + Vec3::UP * section.y
            };
            let paint = |_, section: f32| match section {
                0.34..0.84 => rubber.round(),
                _ => colours[layer % 2].soft().lighter(0.06),
            };
            stack.surface((32, 22), point, paint);
        }
        stack.lathe(vec3(x, 0.0, 0.0), &[(0.275, 0.0), (0.275, 0.7), (0.0, 0.7)], rubber.flat(0.0));
    }
    stack
}

/// A length of clipped hedge.
pub fn hedge(seed: u64, foliage: Foliage) -> Model {
    const RADII: Vec3 = vec3(0.61, 0.46, 0.35);
    const CENTRE: Vec3 = vec3(0.0, 0.33, 0.0);
    let mut random = Random::new(seed);
    let mut hedge = Model::default();
    hedge.lump(CENTRE, 12, |direction| cushion(direction, RADII * 0.92, 5), foliage.leaves.soft().darker(0.25));
    for _ in 0..HEDGE_LEAVES {
        let facing = (random.facing() - Vec3::FRONT * 0.25).unit();
        let position = CENTRE + cushion(facing, RADII, 5) * random.within(0.96..1.03);
        let patch = |scale: f32| noise(position.x * scale + seed as f32 * 7.0, (position.y - 0.3 * position.z) * scale);
        let in_flower = patch(19.0) > 1.0 - foliage.bloom && position.y > 0.2;
        let paint = foliage.paint(in_flower).lighter(0.4 * (patch(11.0) - 0.4));
        leaf(&mut hedge, position, facing.stretched(vec3(0.45, 0.75, 0.7)), 0.032, paint, &mut random);
    }
    hedge
}
