//! Stones that people have stood on end or piled up, and the other pieces of the track's wall.

use crate::themes::models::barrier::cushion;
use crate::themes::models::livery::Livery;
use crate::themes::models::{rock, shares};
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::TAU;

/// A tall slab, blotched with lichen and carved with a spiral.
pub fn menhir(seed: u64, height: f32, stone: Ramp, lichen: Ramp) -> Model {
    let (mut random, mut menhir) = (Random::new(seed), Model::default());
    let (offset, slant) = (9.0 * seed as f32, random.pick(&[-0.7, 0.6]));
    let point = |round: f32, up: f32| {
        let girth = lerp(0.95, 0.55, up) + 0.45 * (noise(6.0 * round + offset, 4.0 * up) - 0.5);
        let rim = cushion(Vec3::level(round * TAU), vec3(1.0, 1.0, 0.55), 4) * girth * (14.0 * (1.0 - up)).min(1.0);
        rim + Vec3::UP * (up * (height + slant * rim.x) - 0.2)
    };
    let furrows = Grain::Pattern(|at, _| 0.3 * (noise(7.0 * at.x, 1.1 * at.y) - 0.5));
    menhir.surface((90, 110), point, |round, up| {
        let Vec3 { x, y, .. } = point(round, up);
        let (out, angle) = (x.hypot(y - 0.55 * height), x.atan2(y - 0.55 * height));
        match noise(2.2 * x + offset, 2.2 * y) + 0.4 * noise(9.0 * x, 9.0 * y) - 0.3 * up {
            _ if out < 0.5 && (5.0 * out + angle / TAU).rem_euclid(1.0) < 0.4 => stone.rugged().darker(0.35),
            0.8.. => lichen.rugged(),
            _ => stone.rugged().grained(furrows),
        }
    });
    menhir.leaned(random.spread(3.0))
}

/// Two uprights under a lintel.
pub fn trilithon(seed: u64, stone: Ramp, lichen: Ramp) -> Model {
    let mut trilithon = rock::block(Vec3::UP * 5.0, vec3(3.1, 0.62, 1.0), stone, &mut Random::new(seed));
    for (seed, x) in (seed..).zip([-1.6, 1.6]) {
        trilithon.join(menhir(seed, 5.1, stone, lichen).moved(Vec3::RIGHT * x));
    }
    trilithon
}

/// A ring of stones round a trilithon.
pub fn circle(stone: Ramp, lichen: Ramp) -> Model {
    let mut circle = trilithon(7, stone, lichen).scaled(1.35);
    for (seed, share) in (20..).zip(shares(11)) {
        let height = lerp(3.2, 5.4, noise(seed as f32, 0.0));
        circle.join(menhir(seed, height, stone, lichen).moved(Vec3::level(share * TAU) * 10.5));
    }
    circle
}

/// A pile of flat stones, `radius` wide at the foot and `top` wide at the top.
pub fn pile(seed: u64, (radius, top): (f32, f32), courses: usize, stone: Ramp) -> Model {
    const COURSE: f32 = 0.13;
    let (mut random, mut pile) = (Random::new(seed), Model::default());
    let height = COURSE * courses as f32;
    pile.prism(
        &[(0.05 - radius, 0.0), (radius - 0.05, 0.0), (top - 0.05, height), (0.05 - top, height)],
        -0.2..0.1,
        stone.flat(0.05),
    );
    for rise in shares(courses) {
        let half = lerp(radius, top, rise);
        let mut left = -half;
        while left < half - 0.05 {
            let width = random.within(0.18..0.42).min(half - left).max(0.12);
            let radii = vec3(0.5 * width, random.within(0.5..0.62) * COURSE, 0.12);
            let paint = stone.soft().lighter(random.within(-0.24..0.04));
            let centre = vec3(left + radii.x, rise * height + random.spread(0.01), 0.12);
            pile.lump(centre, 10, |direction| cushion(direction, radii, 4), paint);
            left += width;
        }
    }
    pile
}

/// A length of dry-stone wall, with its cope stones on edge and moss on some of them.
pub fn dyke(seed: u64, stone: Ramp, moss: Ramp) -> Model {
    let (mut random, mut dyke) = (Random::new(seed), pile(seed, (0.56, 0.46), 5, stone));
    for share in shares(7) {
        let radii = vec3(0.075, random.within(0.11..0.17), 0.22);
        let paint = if random.chance(0.25) { moss.soft() } else { stone.soft().lighter(random.spread(0.06)) };
        dyke.lump(vec3(lerp(-0.5, 0.5, share), 0.74, 0.05), 10, |direction| cushion(direction, radii, 3), paint);
    }
    dyke
}

/// A banded post that marks the road's edge in snow and fog.
pub fn marker(livery: Livery) -> Model {
    let mut post = Model::default();
    let paint =
        |up: f32| if (up * 5.0) as usize % 2 == 1 { livery.dark.round() } else { livery.pale.round().lighter(0.15) };
    post.tube(5, |up| Vec3::UP * up, |_| 0.13, paint);
    post.lathe(Vec3::UP, &[(0.13, 0.0), (0.13, 0.1), (0.0, 0.2)], livery.main.round().lighter(0.2));
    post
}

/// Two bales of straw, the upper one in a bright sleeve.
pub fn bales(hay: Ramp, sleeve: Ramp) -> Model {
    let straw = hay.soft().grained(Grain::Pattern(|at, _| 0.6 * (noise(7.0 * at.x, 34.0 * at.y) - 0.55)));
    let mut bales = Model::default();
    for (y, half_width, paint) in [(0.22, 0.56, straw), (0.66, 0.52, straw), (0.66, 0.36, sleeve.soft())] {
        let slack = 0.1 * (0.56 - half_width);
        let radii = vec3(half_width, 0.23 + slack, 0.25 + slack);
        bales.lump(Vec3::UP * y, 24, |direction| cushion(direction, radii, 8), paint);
    }
    for x in [-0.26, 0.26] {
        bales.panel(x - 0.015..x + 0.015, 0.0..0.43, 0.26, hay.flat(0.0));
    }
    bales
}
