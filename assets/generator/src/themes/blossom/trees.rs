//! The trees of a temple garden: cherries, clipped pines, cedars and bamboo.

use crate::themes::models::boughs::Habit;
use crate::themes::models::foliage::{Crown, Foliage, leaf};
use crate::themes::models::shares;
use crate::themes::models::tree::limb;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

const CHERRY: Habit =
    Habit { girth: 0.42, orders: &[(2.6, 4), (2.1, 3), (1.8, 2), (1.3, 0)], spread: 0.8, crook: 0.13, sweep: 0.0 };
const CULMS: usize = 9;
/// Metres between the joints of a bamboo.
const JOINT: f32 = 0.62;

fn all_of(petals: Ramp) -> Foliage {
    Foliage { leaves: petals, petals, bloom: 0.0 }
}

/// A cherry in full flower, blown `sweep` radians to the right.
pub fn cherry(seed: u64, sweep: f32, petals: Ramp, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut tree = Habit { sweep, ..CHERRY }.grow(bark.round().grained(Grain::Bark), &mut random);
    let spray = Crown { radii: vec3(1.0, 0.75, 0.7), clumps: 10, clump_radius: 0.36, leaf_size: 0.065 };
    let mut blossom = Model::default();
    for twig in tree.twigs {
        blossom.join(spray.grow(all_of(petals), &mut random).moved(twig - Vec3::UP * 0.15));
    }
    tree.wood.join(blossom.rounded_about(vec3(2.5, 2.5, -4.0), 0.3));
    tree.wood
}

/// A tree whose flowers fall in long strands.
pub fn weeping(seed: u64, petals: Ramp, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let habit = Habit { orders: &[(3.4, 3), (2.0, 3), (1.5, 0)], spread: 0.55, ..CHERRY };
    let mut tree = habit.grow(bark.round().grained(Grain::Bark), &mut random);
    for twig in tree.twigs {
        for _ in 0..13 {
            let reach = vec3(0.3 * twig.x + random.spread(0.6), 0.0, random.spread(0.6));
            let (rise, fall) = (random.within(0.8..2.2), random.within(0.35..0.85) * twig.y);
            let facing = vec3(0.22 * (twig.x + 2.0 * reach.x), 0.0, 0.7).unit();
            for along in shares(70) {
                let drop = rise * along.sqrt() - (rise + fall) * along * along;
                let place = twig + reach * along.sqrt() + vec3(random.spread(0.035), drop, 0.0);
                let normal = facing.raised(lerp(1.0, -0.1, along));
                leaf(&mut tree.wood, place, normal, 0.09, petals.soft().darker(0.05), &mut random);
            }
        }
    }
    tree.wood
}

/// A pine trained into a winding trunk with level pads of needles.
pub fn clipped_pine(seed: u64, lean: f32, needles: Foliage, bark: Ramp) -> Model {
    const PADS: usize = 7;
    let mut random = Random::new(seed);
    let trunk = |rise: f32| vec3(lean * (rise + 0.55 * (rise * 7.0).sin() * (1.0 - 0.5 * rise)), 5.6 * rise - 0.1, 0.0);
    let mut pine = Model::default();
    pine.tube(30, trunk, |rise| lerp(0.32, 0.08, rise), |_| bark.round().lighter(0.1).grained(Grain::Bark));
    for pad in 0..=PADS {
        let share = pad as f32 / PADS as f32;
        let fork = trunk(lerp(0.36, 1.0, share));
        let side = if pad % 2 == 0 { lean.signum() } else { -lean.signum() };
        let centre = fork + vec3(side * 2.3 * (1.0 - share).powf(0.7), 0.05, random.spread(0.3));
        let radius = lerp(1.35, 0.95, share);
        pine.join(limb(fork - Vec3::UP * 0.4, centre, 0.13..0.06, 0.1 * side, bark));
        let crown = Crown { radii: vec3(radius, 0.42, 0.8), clumps: 24, clump_radius: 0.27, leaf_size: 0.065 };
        pine.join(crown.grow(needles, &mut random).moved(centre));
    }
    pine
}

/// A tall cedar: a bare straight trunk under a spire of rounded tufts.
pub fn cedar(seed: u64, height: f32, needles: Foliage, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut cedar = limb(Vec3::UP * -0.1, Vec3::UP * (0.9 * height), 0.55..0.1, 0.0, bark);
    for drop in shares(13) {
        let radius = 0.17 * height * (0.04 + drop * (1.6 - 0.7 * drop));
        let tier =
            Crown { radii: vec3(radius, 0.9, radius), clumps: 11, clump_radius: 0.3 + 0.4 * drop, leaf_size: 0.12 };
        let place = vec3(random.spread(0.2 * drop), height * lerp(0.97, 0.24, drop), 0.0);
        cedar.join(tier.grow(needles, &mut random).moved(place));
    }
    cedar
}

/// A stand of bamboo that nods `nod` metres to the right.
pub fn bamboo(seed: u64, nod: f32, cane: Ramp, leaves: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut stand = Model::default();
    for across in shares(CULMS).map(|share| 2.0 * share - 1.0) {
        let foot = vec3(1.6 * across + random.spread(0.12), 0.0, random.within(-1.0..1.0));
        let (height, bend) = (random.within(8.5..12.5), nod + 1.3 * across + random.spread(0.3));
        let culm = |rise: f32| foot + vec3(bend * rise.powi(3), height * rise, 0.0);
        let paint = cane.soft().lighter(0.14 * foot.z);
        let radius = |rise: f32| lerp(0.115, 0.03, rise);
        stand.tube(20, culm, radius, |_| paint);
        for rise in shares((height / JOINT) as usize) {
            stand.ball(culm(rise), vec3(1.3, 0.0, 1.3) * radius(rise) + Vec3::UP * 0.035, paint.lighter(0.35));
            if rise > 0.42 {
                let reach = random.pick(&[-1.0, 1.0]) * lerp(2.0, 0.7, rise);
                stand.join(frond(reach, leaves, &mut random).moved(culm(rise)));
            }
        }
    }
    stand
}

/// A twig of bamboo, arching `reach` metres to the right, with narrow leaves.
fn frond(reach: f32, leaves: Ramp, random: &mut Random) -> Model {
    let mut frond = Model::default();
    let tone = 0.62 - 0.13 * reach.signum() + random.spread(0.1);
    for along in shares(34) {
        let lift = random.spread(0.12);
        let root = vec3(reach * along, 0.45 * (along * 0.8 * PI).sin() + lift, random.spread(0.2));
        let blade = vec3(reach.signum() * random.within(0.2..1.0), random.within(-1.0..0.1), 0.0).unit() * 0.21;
        let width = Vec3::FRONT.cross(blade) * 0.26;
        let outline = [root, root + blade + width, root + blade * 2.0, root + blade - width];
        frond.polygon(&outline, leaves.flat(tone + 1.2 * lift));
    }
    frond
}
