//! The desert's plants: saguaros, prickly pears, barrel cacti, yuccas and the trees that bear yucca heads.

use crate::themes::models::tree::limb;
use crate::themes::models::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::FRAC_PI_2;

const SAGUARO_RADIUS: f32 = 0.4;

/// Pleats that run up a stem, with tufts of spines on their crests.
fn ribbed(flesh: Ramp) -> Paint {
    flesh.round().lighter(0.06).grained(Grain::Pattern(|position, normal| {
        let pleat = (normal.x.atan2(normal.z) * 13.0).sin();
        let spines = if pleat > 0.7 && (position.y * 5.0).fract() < 0.4 { 0.12 } else { 0.0 };
        0.13 * pleat + spines + 0.16 * (noise(position.x * 2.0, position.y * 1.2) - 0.5)
    }))
}

/// A ring of flowers or fruit on the tip of a stem.
fn garland(model: &mut Model, tip: Vec3, radius: f32, petals: Ramp) {
    for turn in shares(4) {
        let place = tip + Vec3::level(turn * 3.1).raised(0.9) * radius;
        model.ball(place, Vec3::splat(0.075), petals.soft().lighter(0.1));
    }
}

/// A saguaro. Each arm has its reach to the right, the height of its elbow and the height of its tip.
pub fn saguaro(height: f32, arms: &[(f32, f32, f32)], flesh: Ramp, petals: Ramp) -> Model {
    let paint = ribbed(flesh);
    let mut cactus = Model::default();
    let girth = |rise: f32| SAGUARO_RADIUS * (0.85 + 0.2 * (rise * 2.6).sin());
    cactus.tube(12, |rise| Vec3::UP * (rise * height), girth, |_| paint);
    cactus.ball(Vec3::UP * height, Vec3::splat(girth(1.0)), paint);
    garland(&mut cactus, Vec3::UP * height, girth(1.0), petals);
    for &(reach, elbow, top) in arms {
        let path = |along: f32| {
            let (sin, cos) = ((2.0 * along).min(1.0) * FRAC_PI_2).sin_cos();
            let rise = 0.8 * (1.0 - cos) + (2.0 * along - 1.0).max(0.0) * (top - elbow - 0.8);
            vec3(reach * sin, elbow + rise, (0.9 - 0.6 * reach.abs()) * sin)
        };
        cactus.tube(24, path, |along| lerp(0.22, 0.3, (3.0 * along).min(1.0)), |_| paint);
        cactus.ball(path(1.0), Vec3::splat(0.3), paint);
        garland(&mut cactus, path(1.0), 0.3, petals);
    }
    cactus
}

/// A clump of flat pads, each of which sprouts from the rim of another.
pub fn prickly_pear(seed: u64, flesh: Ramp, fruit: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut clump = Model::default();
    for side in shares(5).map(|share| 2.0 * share - 1.0) {
        let plant = pads(if side.abs() < 0.5 { 3 } else { 2 }, flesh, fruit, &mut random);
        clump.join(plant.leaned(38.0 * side).moved(vec3(0.6 * side, -0.05, random.spread(0.2) + 0.3 * side.abs())));
    }
    clump
}

fn pads(generations: usize, flesh: Ramp, fruit: Ramp, random: &mut Random) -> Model {
    const LENGTH: f32 = 0.56;
    let spots = Grain::Pattern(|at, _| if (at.x * 42.0).sin() * (at.y * 42.0).sin() > 0.6 { 0.2 } else { 0.0 });
    let mut pad = Model::default();
    pad.ball(Vec3::UP * (LENGTH / 2.0), vec3(0.22, LENGTH / 2.0, 0.08), flesh.soft().lighter(0.05).grained(spots));
    let mut plant = pad.turned(random.spread(28.0));
    for side in [-1.0, 1.0] {
        let bud = vec3(0.1 * side, 0.92 * LENGTH, random.spread(0.04));
        if generations > 1 && random.chance(0.75) {
            let shoot = pads(generations - 1, flesh, fruit, random);
            plant.join(shoot.scaled(0.88).leaned(side * random.within(15.0..45.0)).moved(bud));
        } else {
            plant.ball(bud + Vec3::UP * 0.06, vec3(0.05, 0.075, 0.05), fruit.soft());
        }
    }
    plant
}

/// A family of three barrel cacti in flower.
pub fn barrels(flesh: Ramp, petals: Ramp) -> Model {
    let mut family = Model::default();
    for (x, z, size) in [(0.0, 0.0, 0.55), (-0.62, 0.3, 0.36), (0.55, 0.4, 0.28)] {
        family.ball(vec3(x, 0.8 * size, z), vec3(0.8, 1.0, 0.8) * size, ribbed(flesh));
        garland(&mut family, vec3(x, 1.65 * size, z + 0.1), 0.45 * size, petals);
    }
    family
}

/// A ball of stiff blades about the origin.
fn rosette(radius: f32, leaves: Ramp, random: &mut Random) -> Model {
    let mut rosette = Model::default();
    for (index, share) in shares(130).enumerate() {
        let outward = Vec3::level(index as f32 * GOLDEN_ANGLE).raised(lerp(-0.55, 0.99, share).asin());
        let side = outward.cross(Vec3::FRONT).unit() * 0.075;
        let blade = [side, side * -1.0, outward * (radius * random.within(0.8..1.1))];
        rosette.fleck(&blade, outward, leaves.soft().lighter(0.08 + random.spread(0.08)));
    }
    rosette
}

/// A yucca with a tall spike of bells.
pub fn yucca(seed: u64, leaves: Ramp, bells: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut yucca = rosette(0.95, leaves, &mut random).moved(Vec3::UP * 0.35);
    yucca.rod(Vec3::ZERO, vec3(0.12, 2.4, 0.0), 0.03, leaves.round());
    for (index, rise) in shares(46).enumerate() {
        let outward = Vec3::level(index as f32 * GOLDEN_ANGLE) * lerp(0.24, 0.03, rise);
        yucca.ball(vec3(0.1, lerp(1.55, 2.6, rise), 0.0) + outward, vec3(0.06, 0.08, 0.06), bells.soft().lighter(0.2));
    }
    yucca
}

/// A tree of shaggy, crooked limbs that end in rosettes.
pub fn yucca_tree(seed: u64, leaves: Ramp, bark: Ramp) -> Model {
    fork(3, 2.1, leaves, bark, &mut Random::new(seed))
}

fn fork(generations: usize, length: f32, leaves: Ramp, bark: Ramp, random: &mut Random) -> Model {
    let (tip, radius) = (Vec3::UP * length, 0.15 + 0.045 * generations as f32);
    let mut tree = limb(Vec3::UP * -0.1, tip, radius + 0.06..radius, random.spread(0.14), bark);
    tree.ball(tip, Vec3::splat(radius), bark.round());
    if generations == 0 || generations == 1 && random.chance(0.4) {
        tree.join(rosette(0.68, leaves, random).moved(tip));
        return tree;
    }
    for side in [-1.0, 1.0] {
        let branch = fork(generations - 1, length * random.within(0.55..0.9), leaves, bark, random);
        tree.join(branch.leaned(side * random.within(22.0..44.0)).turned(random.spread(30.0)).moved(tip));
    }
    tree
}
