//! What grows on the moor: heather, bracken, and the few trees that stand the wind.

use crate::themes::blossom::boughs::Habit;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

const SPRIGS_IN_A_CUSHION: usize = 330;

/// A drift of heather: cushions of upright flowering sprigs, on a skirt of green.
pub fn heather(seed: u64, half_width: f32, flowers: Ramp, leaves: Ramp) -> Model {
    let (mut random, mut drift) = (Random::new(seed), Model::default());
    for across in shares((5.5 * half_width) as usize).map(|share| 2.0 * share - 1.0) {
        let radius = random.within(0.36..0.62) * (1.0 - 0.35 * across * across);
        let centre = vec3(across * half_width, 0.0, random.within(-0.5..0.5) * half_width * (1.0 - across * across));
        let ramp = if random.chance(0.16) { leaves } else { flowers };
        drift.ball(centre, Vec3::splat(0.9 * radius), leaves.soft().darker(0.3));
        for _ in 0..SPRIGS_IN_A_CUSHION {
            let facing = Vec3::level(random.within(-0.5..PI + 0.5)).raised(random.share().asin());
            let (root, length) = (centre + facing * radius, random.within(0.08..0.19));
            let tip = root + vec3(0.5 * facing.x, 1.0, 0.0) * length;
            let paint = if facing.y < 0.16 { leaves } else { ramp }.soft().lighter(random.spread(0.09) - 0.06);
            drift.fleck(&[root - Vec3::RIGHT * 0.03, root + Vec3::RIGHT * 0.03, tip], facing, paint);
        }
    }
    drift
}

/// A clump of arching fronds, each a comb of leaflets.
pub fn bracken(seed: u64, leaves: Ramp) -> Model {
    let (mut random, mut clump) = (Random::new(seed), Model::default());
    for across in shares(26).map(|share| 2.0 * share - 1.0) {
        let foot = vec3(0.7 * across, 0.0, random.within(-0.4..0.4));
        let (reach, height) = (0.7 * across + random.spread(0.3), random.within(0.5..1.15));
        let stem = |along: f32| foot + vec3(reach * along * along, height * (along * 0.62 * PI).sin(), 0.0);
        let tone = 0.3 - 0.12 * across + random.spread(0.1);
        for along in shares(15) {
            let step = stem(along + 0.045) - stem(along - 0.045);
            let leaflet = Vec3::FRONT.cross(step).unit() * (0.24 * (along.powf(1.2) * PI).sin());
            for side in [-1.0, 1.0] {
                let paint = leaves.flat(tone + 0.42 * along + 0.5 * side * leaflet.y);
                clump.polygon(&[stem(along), stem(along) + leaflet * side + step, stem(along) + step], paint);
            }
        }
    }
    clump
}

/// A pine with a tall bare trunk and flat plates of needles, blown `sweep` radians to the right.
pub fn pine(seed: u64, sweep: f32, needles: Foliage, bark: Ramp) -> Model {
    let habit = Habit { girth: 0.4, orders: &[(6.0, 3), (2.7, 2), (1.9, 0)], spread: 0.66, crook: 0.07, sweep };
    let plate = Crown { radii: vec3(1.55, 0.6, 1.0), clumps: 22, clump_radius: 0.38, leaf_size: 0.085 };
    tree(seed, habit, plate, needles, bark, Grain::Bark)
}

/// A slim tree with a light crown. Its bark is marked with dark bands.
pub fn birch(seed: u64, sweep: f32, leaves: Foliage, bark: Ramp) -> Model {
    let habit =
        Habit { girth: 0.2, orders: &[(2.4, 2), (1.9, 3), (1.4, 2), (1.1, 0)], spread: 0.42, crook: 0.08, sweep };
    let spray = Crown { radii: vec3(0.75, 0.9, 0.6), clumps: 8, clump_radius: 0.3, leaf_size: 0.075 };
    let bands = Grain::Pattern(|at, _| if noise(3.0 * at.x, 8.0 * at.y) > 0.68 { -0.6 } else { 0.1 });
    tree(seed, habit, spray, leaves, bark, bands)
}

fn tree(seed: u64, habit: Habit, crown: Crown, foliage: Foliage, bark: Ramp, grain: Grain) -> Model {
    let mut random = Random::new(seed);
    let mut tree = habit.grow(bark.round().grained(grain), &mut random);
    for twig in tree.twigs {
        let sag = Vec3::UP * lerp(0.0, 0.5, random.share());
        tree.wood.join(crown.grow(foliage, &mut random).moved(twig - sag));
    }
    tree.wood
}
