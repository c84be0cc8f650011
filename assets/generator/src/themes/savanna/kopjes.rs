//! What stands up out of the grass: heaps of round granite, and the towers of termites.

use crate::themes::models::barrier::cushion;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::{portal, shares};
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::TAU;

/// The streaks that rain leaves down a boulder.
const STAINS: Grain = Grain::Pattern(|at, _| {
    let streak = if noise(1.9 * at.x, 0.22 * at.y) > 0.72 { -0.1 } else { 0.0 };
    streak + 0.12 * noise(1.2 * at.x, 1.2 * at.y)
});

/// One stone, worn round, with its middle at the origin.
fn boulder(radii: Vec3, stone: Ramp, random: &mut Random) -> Model {
    let offset = random.within(0.0..90.0);
    let reach = |way: Vec3| {
        let swell = noise(1.4 * way.x + offset, 1.4 * way.y + way.z) - 0.5;
        cushion(way, radii, 3) * (0.95 + 0.26 * swell)
    };
    let mut boulder = Model::default();
    boulder.lump(Vec3::ZERO, 28, reach, stone.rugged().grained(STAINS));
    boulder.leaned(random.spread(8.0))
}

/// A boulder with two small ones at its foot.
pub fn boulders(seed: u64, radii: Vec3, stone: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut pile = boulder(radii, stone, &mut random).moved(Vec3::UP * (0.6 * radii.y));
    for side in [-1.0, 1.0] {
        let small = radii * random.within(0.35..0.55);
        pile.join(boulder(small, stone, &mut random).moved(vec3(side * radii.x, 0.5 * small.y, radii.z)));
    }
    pile
}

/// Boulders of about `radius` in `courses`, each given as how many lie side by side, with scrub in the clefts.
pub fn kopje(seed: u64, radius: f32, courses: &[usize], stone: Ramp, scrub: Foliage) -> Model {
    let mut random = Random::new(seed);
    let mut kopje = Model::default();
    for (level, &count) in courses.iter().enumerate() {
        let half_width = 0.88 * radius * count as f32;
        let course =
            vec3(random.spread(0.2 * radius), radius * (0.5 + 1.3 * level as f32), -0.5 * radius * level as f32);
        for x in shares(count).map(|share| lerp(-half_width, half_width, share)) {
            let radii = vec3(random.within(0.9..1.3), random.within(0.75..1.25), 1.0) * radius;
            let middle = course + vec3(x, 0.0, random.spread(0.2 * radius));
            kopje.join(boulder(radii, stone, &mut random).moved(middle));
            if level + 1 < courses.len() && random.chance(0.6) {
                let cleft = middle + vec3(0.85, -0.42, 0.95) * radius;
                kopje.join(Crown::shrub(0.55 * radius, 0.42 * radius, 0.14).grow(scrub, &mut random).moved(cleft));
            }
        }
    }
    kopje
}

/// A kopje with a broad, flat boulder on top, where `watcher` stands.
pub fn lookout(watcher: Model, stone: Ramp, scrub: Foliage) -> Model {
    let mut rock = kopje(5, 2.3, &[4, 2], stone, scrub);
    rock.join(boulder(vec3(4.2, 1.3, 2.2), stone, &mut Random::new(4)).moved(vec3(0.0, 6.4, -1.0)));
    rock.join(watcher.moved(vec3(0.0, 7.4, 0.0)));
    rock
}

/// A great kopje with the road cut through it.
pub fn tunnel_mouth(stone: Ramp, scrub: Foliage) -> Model {
    let mut hill = kopje(8, 4.4, &[8, 6, 4, 2], stone, scrub).moved(Vec3::FRONT * -8.0);
    hill.surface((120, 30), |across, up| vec3(lerp(-15.0, 15.0, across), 12.0 * up, -20.0), |_, _| stone.flat(0.0));
    portal::through(hill, stone)
}

/// A termite mound: a cluster of knobbly chimneys on a cone of earth.
pub fn termite_mound(seed: u64, height: f32, earth: Ramp) -> Model {
    const CHIMNEYS: [Vec3; 5] = [
        vec3(0.0, 1.0, 0.0),
        vec3(-0.15, 0.66, 0.06),
        vec3(0.16, 0.5, 0.08),
        vec3(-0.26, 0.3, 0.12),
        vec3(0.05, 0.3, 0.2),
    ];
    let mut random = Random::new(seed);
    let mut mound = Model::default();
    for top in CHIMNEYS.map(|top| top * (height * random.within(0.85..1.1))) {
        let point = |round: f32, rise: f32| {
            let outward = Vec3::level(round * TAU);
            let knobs = 0.7 + 0.6 * noise(2.5 * outward.x + 7.0 * top.y, 1.8 * top.y * rise);
            let radius = height * (0.05 + 0.17 * (1.0 - rise).powi(2)) * (1.0 - rise.powi(14)).max(0.0).sqrt();
            Vec3 { y: top.y * rise, ..top } + outward * (radius * knobs)
        };
        mound.surface((32, 40), point, |_, _| earth.rugged().lighter(0.1));
    }
    mound
}
