//! What grows on the plain: flat-topped thorn trees, baobabs, tall grass and aloes.

use crate::themes::models::boughs::Habit;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::tree::limb;
use crate::themes::models::{grass, shares};
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::{PI, TAU};

/// Long folds that run up a baobab's trunk.
pub const FOLDS: Grain = Grain::Pattern(|at, _| 0.3 * (noise(2.6 * at.x + noise(at.x, 0.7 * at.y), 0.35 * at.y) - 0.5));

/// One flat layer of an acacia's crown, in metres.
#[derive(Clone, Copy)]
pub struct Tier {
    pub right: f32,
    pub up: f32,
    pub half_width: f32,
}

pub const fn tier(right: f32, up: f32, half_width: f32) -> Tier {
    Tier { right, up, half_width }
}

/// A short trunk that opens into a fan of limbs, which hold up the `tiers`.
pub fn acacia(seed: u64, tiers: &[Tier], foliage: Foliage, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let fork = vec3(0.2 * tiers[0].right, 0.32 * tiers[0].up, 0.0);
    let mut tree = limb(Vec3::UP * -0.2, fork, 0.52..0.3, random.spread(0.15), bark);
    for tier in tiers {
        let middle = vec3(tier.right, tier.up, 0.0);
        let limbs = (0.62 * tier.half_width).ceil() as usize;
        for across in shares(limbs).map(|share| 2.0 * share - 1.0) {
            let under = middle + Vec3::RIGHT * (0.85 * across * tier.half_width);
            let elbow = fork.toward(under, 0.58) + vec3(random.spread(0.25), 0.3, random.spread(0.3));
            tree.join(limb(fork - Vec3::UP * 0.3, elbow, 0.26..0.14, random.spread(0.2), bark));
            for reach in [-0.9, 0.1, 1.0] {
                let tip = under + vec3(reach + random.spread(0.15), 0.15, 0.0);
                tree.join(limb(elbow, tip, 0.13..0.055, random.spread(0.12), bark));
            }
        }
        tree.join(plate(tier.half_width, foliage, &mut random).moved(middle));
    }
    tree
}

/// A thin, wide layer of leaves.
fn plate(half_width: f32, foliage: Foliage, random: &mut Random) -> Model {
    let radii = vec3(half_width, 0.45 + 0.11 * half_width, 0.45 * half_width);
    let crown = Crown { radii, clumps: (24.0 * half_width) as usize, clump_radius: 0.46, leaf_size: 0.1 };
    crown.grow(foliage, random)
}

/// A baobab: a bottle of a trunk, with stubby boughs like roots.
pub fn baobab(seed: u64, girth: f32, height: f32, foliage: Foliage, bark: Ramp) -> Model {
    let paint = bark.round().grained(FOLDS);
    let point = |round: f32, rise: f32| {
        let flutes = 1.0 + 0.07 * (7.0 * round * TAU + 2.0 * rise + seed as f32).sin();
        let bottle = 1.0 + 0.3 * (-9.0 * rise).exp() + 0.08 * (rise * PI).sin() - 0.36 * rise.powi(3);
        Vec3::level(round * TAU) * (girth * flutes * bottle) + Vec3::UP * (height * rise)
    };
    let mut tree = Model::default();
    tree.surface((72, 24), point, |_, _| paint);
    tree.join(baobab_crown(seed, foliage, paint).scaled(0.5 * girth).moved(Vec3::UP * height));
    tree
}

/// The boughs of a baobab whose trunk has a radius of 2 m, and ends at the origin.
pub fn baobab_crown(seed: u64, foliage: Foliage, bark: Paint) -> Model {
    const BOUGHS: usize = 6;
    const HABIT: Habit = Habit {
        girth: 0.56,
        orders: &[(2.3, 2), (1.3, 3), (0.85, 2), (0.55, 0)],
        spread: 0.55,
        crook: 0.14,
        sweep: 0.0,
    };
    const SPRAY: Crown = Crown { radii: vec3(0.6, 0.25, 0.4), clumps: 5, clump_radius: 0.26, leaf_size: 0.1 };
    let mut random = Random::new(seed);
    let mut crown = Model::default();
    crown.ball(Vec3::UP * -0.1, vec3(1.3, 0.7, 1.3), bark);
    for across in shares(BOUGHS).map(|share| 2.0 * share - 1.0) {
        let lean = 76.0 * across;
        let root = vec3(0.85 * across, -0.5 * across.abs() - 0.2, random.spread(0.2));
        let bough = HABIT.grow(bark, &mut random);
        crown.join(bough.wood.leaned(lean).moved(root));
        let (sin, cos) = lean.to_radians().sin_cos();
        for twig in bough.twigs {
            if random.chance(0.4) {
                let place = root + vec3(twig.x * cos + twig.y * sin, twig.y * cos - twig.x * sin, twig.z);
                crown.join(SPRAY.grow(foliage, &mut random).moved(place));
            }
        }
    }
    crown
}

/// A broad tree in full flower.
pub fn flowering(seed: u64, blossom: Foliage, bark: Ramp) -> Model {
    const HABIT: Habit =
        Habit { girth: 0.36, orders: &[(2.3, 3), (2.3, 3), (1.7, 0)], spread: 0.7, crook: 0.1, sweep: 0.0 };
    const SPRAY: Crown = Crown { radii: vec3(1.5, 0.95, 1.0), clumps: 16, clump_radius: 0.44, leaf_size: 0.1 };
    let mut random = Random::new(seed);
    let mut tree = HABIT.grow(bark.round().grained(Grain::Bark), &mut random);
    for twig in tree.twigs {
        tree.wood.join(SPRAY.grow(blossom, &mut random).moved(twig + Vec3::UP * 0.3));
    }
    tree.wood
}

/// A stand of waist-high grass that the wind combs to the right. Broad blades and even tones keep it calm from afar.
pub fn tall_grass(seed: u64, half_width: f32, Foliage { leaves, .. }: Foliage) -> Model {
    const HALF_BLADE: Vec3 = vec3(0.035, 0.0, 0.0);
    let mut random = Random::new(seed);
    let mut stand = Model::default();
    for _ in 0..(190.0 * half_width) as usize {
        let across = random.within(-1.0..1.0);
        let root = vec3(across * half_width, 0.0, random.within(-0.9..0.9) * (1.0 - across * across));
        let lushness = noise(1.6 * root.x + 9.0 * seed as f32, 1.6 * root.z);
        let height = lerp(0.6, 1.35, lushness) * random.within(0.7..1.0) * (1.0 - 0.6 * across.powi(4));
        let lean = height * (0.25 + 0.2 * across + random.spread(0.13));
        let knee = root + vec3(0.3 * lean, 0.5 * height, 0.0);
        let paint = leaves.flat(0.24 + 0.25 * lushness + random.spread(0.07));
        stand.polygon(&[root - HALF_BLADE, root + HALF_BLADE, knee + HALF_BLADE, knee - HALF_BLADE], paint);
        stand.polygon(&[knee - HALF_BLADE, knee + HALF_BLADE, root + vec3(lean, height, 0.0)], paint.lighter(0.32));
    }
    stand
}

/// A rosette with a candelabrum of flower spikes.
pub fn aloe(seed: u64, foliage: Foliage) -> Model {
    let mut random = Random::new(seed);
    let mut aloe = grass::agave(seed, foliage.leaves, foliage.leaves).scaled(0.75);
    for across in shares(5).map(|share| 2.0 * share - 1.0) {
        let spike = vec3(0.7 * across, random.within(1.25..1.6) - 0.3 * across.abs(), 0.3);
        aloe.rod(Vec3::UP * 0.5, spike, 0.025, foliage.leaves.flat(0.3));
        aloe.lathe(spike, &[(0.03, 0.0), (0.1, 0.1), (0.0, 0.6)], foliage.petals.round().lighter(0.2));
    }
    aloe
}
