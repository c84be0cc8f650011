//! What grows on the moor: heather, bracken, and the few trees that stand the wind.

use crate::themes::models::boughs::Habit;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::shares;
use crate::themes::models::tree::limb;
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

/// An old pine: a red trunk that leans `lean` metres to the right, with ragged plates of needles on crooked limbs.
pub fn pine(seed: u64, height: f32, lean: f32, needles: Foliage, bark: Ramp) -> Model {
    const LIMBS: usize = 11;
    let (mut random, mut pine) = (Random::new(seed), Model::default());
    let trunk = |rise: f32| vec3(lean * (rise * rise + 0.2 * (6.0 * rise).sin()), height * rise - 0.1, 0.0);
    pine.tube(
        24,
        trunk,
        |rise| lerp(0.42, 0.08, rise),
        |rise| bark.round().darker(0.3 - 0.4 * rise).grained(Grain::Bark),
    );
    for (share, side) in shares(LIMBS).zip([-1.0, 1.0].into_iter().cycle()) {
        let fork = trunk(lerp(0.42, 1.02, share));
        let reach = side * random.within(1.4..3.4) * (1.0 - share * share) + 0.4 * lean;
        let centre = fork + vec3(reach, random.spread(0.3), random.within(-1.0..1.0));
        pine.join(limb(fork - Vec3::UP * 0.8, centre, 0.14..0.06, 0.25 * side, bark));
        let radii = vec3(random.within(1.1..1.8), random.within(0.6..1.0), 1.0);
        pine.join(
            Crown { radii, clumps: 20, clump_radius: 0.38, leaf_size: 0.08 }.grow(needles, &mut random).moved(centre),
        );
    }
    pine
}

/// A slim tree with a light crown, blown `sweep` radians to the right. Its bark is marked with dark bands.
pub fn birch(seed: u64, sweep: f32, leaves: Foliage, bark: Ramp) -> Model {
    const ORDERS: &[(f32, usize)] = &[(2.0, 3), (1.7, 3), (1.5, 2), (1.3, 0)];
    let mut random = Random::new(seed);
    let bands = Grain::Pattern(|at, _| if noise(3.0 * at.x, 8.0 * at.y) > 0.68 { -0.6 } else { 0.1 });
    let habit = Habit { girth: 0.22, orders: ORDERS, spread: 0.42, crook: 0.08, sweep };
    let mut tree = habit.grow(bark.round().grained(bands), &mut random);
    let spray = Crown { radii: vec3(0.6, 1.0, 0.6), clumps: 8, clump_radius: 0.28, leaf_size: 0.075 };
    for twig in tree.twigs {
        let droop = Vec3::UP * (random.share() * (0.3 + 0.7 * (twig.x - 9.0 * sweep).abs()));
        tree.wood.join(spray.grow(leaves, &mut random).moved(twig - droop));
    }
    tree.wood
}
