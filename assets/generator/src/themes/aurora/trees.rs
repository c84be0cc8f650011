//! The trees of the far north: spruces buried in rime, and birches furred with frost.

use crate::themes::models::boughs::Habit;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};

/// A spruce so laden that it is a pillar of snow, whose head droops `bow` metres to the right.
pub fn rimed_spruce(seed: u64, height: f32, bow: f32, snow: Ramp, needles: Ramp) -> Model {
    let mut random = Random::new(seed);
    let stem = |rise: f32| vec3(bow * rise.powi(5), height * (rise - 0.1 * bow.abs() * rise.powi(12)), 0.0);
    let girth = |rise: f32| lerp(0.17 * height, 0.1, rise.powf(0.8));
    let mut spruce = Model::default();
    spruce.tube(20, stem, |rise| 0.6 * girth(rise), |_| needles.round());
    for (index, share) in shares((10.0 * height) as usize).enumerate() {
        let rise = share.powf(1.2);
        let outward = Vec3::level(index as f32 * GOLDEN_ANGLE);
        let pillow = stem(rise) + outward * (girth(rise) * random.within(0.55..1.3));
        let radius = lerp(0.66, 0.28, rise) * random.within(0.65..1.3);
        spruce.ball(pillow, vec3(1.15, 0.62, 1.0) * radius, snow.soft().lighter(0.04));
        spruce.lathe(pillow, &[(0.0, -1.6 * radius), (1.1 * radius, -0.2 * radius)], needles.round());
    }
    spruce
}

/// A crooked mountain birch. Where its foliage blooms, it is hung with lamps.
pub fn frosted_birch(seed: u64, frost: Foliage, bark: Ramp) -> Model {
    const HABIT: Habit =
        Habit { girth: 0.24, orders: &[(1.5, 3), (1.8, 2), (1.4, 3), (1.1, 0)], spread: 0.52, crook: 0.14, sweep: 0.0 };
    const SPRAY: Crown = Crown { radii: vec3(0.6, 0.6, 0.5), clumps: 7, clump_radius: 0.26, leaf_size: 0.085 };
    let mut random = Random::new(seed);
    let mut tree = HABIT.grow(bark.round().grained(Grain::Bark), &mut random);
    for twig in tree.twigs {
        tree.wood.join(SPRAY.grow(frost.blooming(0.0), &mut random).moved(twig));
        if random.chance(frost.bloom) {
            tree.wood.disc((twig.x, twig.y - 0.2), 0.17, 2.0, frost.petals.flat(0.2));
            tree.wood.disc((twig.x, twig.y - 0.2), 0.1, 2.1, frost.petals.flat(1.0));
        }
    }
    tree.wood
}
