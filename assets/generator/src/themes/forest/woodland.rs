//! What grows and lives in the woods: broad-leaved trees, ferns, rushes, toadstools and a stag.

use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::grass::Patch;
use crate::themes::models::tree::limb;
use crate::themes::models::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

/// A billow of leaves of about the given radius.
fn billow(radius: f32, foliage: Foliage, random: &mut Random) -> Model {
    let radii = vec3(1.0, 0.95, 0.8) * radius;
    Crown { radii, clumps: 22, clump_radius: 0.3 * radius + 0.08, leaf_size: 0.095 }.grow(foliage, random)
}

/// A spreading tree, whose limbs each end in a billow of leaves.
pub fn maple(seed: u64, height: f32, spread: f32, foliage: Foliage, bark: Ramp) -> Model {
    const LIMBS: usize = 13;
    let mut random = Random::new(seed);
    let fork = vec3(random.spread(0.2), 0.24 * height, 0.0);
    let mut tree = limb(Vec3::UP * -0.2, fork + Vec3::UP, 0.55..0.26, random.spread(0.1), bark);
    for (index, rise) in shares(LIMBS).enumerate() {
        let outward = Vec3::level(index as f32 * GOLDEN_ANGLE + seed as f32).stretched(vec3(1.0, 1.0, 0.6));
        let reach = 0.68 * spread * (PI * lerp(0.3, 0.98, rise)).sin();
        let tip = outward * reach + Vec3::UP * (height * lerp(0.33, 0.82, rise));
        tree.join(limb(fork, tip, 0.22..0.08, 0.12 * tip.x, bark));
        tree.join(billow(spread * random.within(0.36..0.47), foliage, &mut random).moved(tip));
    }
    tree.rounded_about(Vec3::UP * (0.55 * height), 0.12)
}

/// Slim pale trunks from one root, each with its lean in metres and its height.
pub fn birches(seed: u64, trunks: &[(f32, f32)], foliage: Foliage, bark: Ramp) -> Model {
    let scars = Grain::Pattern(|at, _| if noise(at.x * 4.0, at.y * 7.0) > 0.7 { -0.8 } else { 0.0 });
    let mut random = Random::new(seed);
    let mut clump = Model::default();
    for &(lean, height) in trunks {
        let path = |rise: f32| vec3(lean * (0.25 + rise.powf(0.8)), 0.9 * height * rise, 0.6);
        clump.tube(14, path, |rise| lerp(0.2, 0.05, rise), |_| bark.soft().lighter(0.14).grained(scars));
        for (index, rise) in shares(9).enumerate() {
            let outward = vec3([-0.75, 0.75][index % 2] * (1.0 - rise * rise), 0.0, random.within(-1.2..-0.1));
            let radius = lerp(1.15, 0.75, rise) * random.within(0.8..1.15);
            clump.join(billow(radius, foliage, &mut random).moved(path(lerp(0.42, 1.05, rise)) + outward));
        }
    }
    clump
}

/// A shuttlecock of arching fronds.
pub fn fern(seed: u64, leaves: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut fern = Model::default();
    for (index, age) in shares(17).enumerate() {
        let (outward, length) = (Vec3::level(index as f32 * GOLDEN_ANGLE), random.within(1.0..1.35));
        let stem = |along: f32| outward.raised(lerp(1.65, 1.05, age) - 0.75 * along * along) * (length * along);
        for along in shares(14) {
            let (root, next) = (stem(along), stem(along + 0.07));
            let leaflet = (next - root).cross(Vec3::FRONT).unit() * (0.19 * (PI * along.powf(0.8)).sin());
            for side in [-1.0, 1.0] {
                let paint = leaves.soft().lighter(0.4 * along - 0.1 + 0.07 * side);
                fern.fleck(&[root, next, next + leaflet * side], outward * 0.5 + Vec3::UP * 0.4, paint);
            }
        }
    }
    fern
}

/// Tall blades, and stems with velvet heads.
pub fn rushes(seed: u64, foliage: Foliage, velvet: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut rushes = Patch { radius: 0.9, height: 1.4, blades: 110, splay: 0.5 }.grow(seed, foliage);
    for across in shares(7).map(|share| share - 0.5) {
        let tip = vec3(1.5 * across, random.within(1.2..1.8), 0.2);
        rushes.rod(vec3(0.7 * across, 0.0, 0.2), tip, 0.016, foliage.leaves.flat(0.6));
        rushes.ball(tip - Vec3::UP * 0.12, vec3(0.05, 0.17, 0.05), velvet.round().lighter(0.15));
    }
    rushes
}

/// A sawn stump with spotted toadstools among its roots.
pub fn stump(wood: Ramp, caps: Ramp, stalks: Ramp) -> Model {
    let spots = |at: Vec3| noise(at.x * 22.0, at.y * 22.0) > 0.74;
    let mut stump = Model::default();
    stump.lathe(Vec3::ZERO, &[(0.7, 0.0), (0.48, 0.2), (0.4, 0.5), (0.39, 0.8)], wood.round().grained(Grain::Bark));
    stump.lathe(Vec3::ZERO, &[(0.39, 0.8), (0.0, 0.82)], wood.flat(1.0));
    for (x, size) in [(-0.75, 0.5), (-0.42, 0.3), (0.7, 0.38)] {
        stump.rod(vec3(x, 0.0, 0.6), vec3(x, size, 0.6), 0.13 * size, stalks.round().lighter(0.2));
        let mut cap = Model::default();
        let dome = |way: Vec3| vec3(0.52 * way.x, 0.4 * way.y.max(0.0), 0.52 * way.z) * size;
        cap.lump(vec3(x, 0.9 * size, 0.6), 20, dome, caps.soft().lighter(0.15));
        stump.join(cap.repainted(|at, _| spots(at).then(|| stalks.flat(1.0))));
    }
    stump
}

/// A stag in profile, looking to the left.
pub fn stag(hide: Ramp, antlers: Ramp) -> Model {
    let (coat, horn) = (hide.soft().lighter(0.1), antlers.soft().lighter(0.3));
    let mut stag = Model::default();
    let mut part = |from: (f32, f32), to: (f32, f32), radii: (f32, f32), paint| {
        let (from, to) = (vec3(from.0, from.1, 0.0), vec3(to.0, to.1, 0.0));
        stag.tube(2, |along| from.toward(to, along), |along| lerp(radii.0, radii.1, along), |_| paint);
        stag.ball(from, Vec3::splat(radii.0), paint);
        stag.ball(to, Vec3::splat(radii.1), paint);
    };
    part((-0.4, 1.15), (0.5, 1.18), (0.32, 0.27), coat);
    part((-0.5, 1.25), (-0.75, 1.8), (0.23, 0.13), coat);
    part((-0.77, 1.84), (-1.08, 1.76), (0.13, 0.06), coat);
    part((0.74, 1.32), (0.84, 1.18), (0.06, 0.05), horn);
    for (hip, knee, hoof) in [(-0.5, -0.55, -0.54), (-0.35, -0.3, -0.24), (0.42, 0.5, 0.4), (0.55, 0.74, 0.72)] {
        part((hip, 1.05), (knee, 0.55), (0.14, 0.05), coat);
        part((knee, 0.55), (hoof, 0.0), (0.05, 0.035), coat);
    }
    for side in [-1.0, 1.0] {
        let beam = |along: f32| (-0.72 + side * 0.42 * along.sqrt(), 1.93 + 0.6 * along);
        for along in [0.0, 0.33, 0.66] {
            let (x, y) = beam(along + 0.33);
            part(beam(along), (x, y), (0.03, 0.026), horn);
            part((x, y), (x - side * 0.13, y + 0.2), (0.024, 0.016), horn);
        }
    }
    stag
}
