//! What hangs over the road in a close run: trees that lean across it, and strings of pennants or lamps.

use super::foliage::{Crown, Foliage};
use super::livery::Livery;
use super::shares;
use super::tree::limb;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// Metres from the middle of the road to each pole of a string, and from the ground to where the string is tied.
const HALF_SPAN: f32 = 8.7;
pub const STRING_HEIGHT: f32 = 7.6;

/// A tree that stands on the left of the road and arches over it.
#[derive(Clone, Copy)]
pub struct Arching {
    /// What grows at the end of each twig.
    pub spray: Crown,
    pub sprays: usize,
    pub foliage: Foliage,
    pub bark: Ramp,
}

impl Arching {
    /// One for the left of the road, and one for the right.
    pub fn pair(&self, seed: u64) -> [Model; 2] {
        [self.grow(seed), self.grow(seed + 1).mirrored()]
    }

    fn grow(&self, seed: u64) -> Model {
        let mut random = Random::new(seed);
        let reach = random.within(7.6..8.4);
        let stem = |along: f32| {
            let crook = 0.22 * (along * 11.0 + seed as f32).sin() * along.sqrt();
            vec3(reach * along.powf(2.5) + crook, 8.0 * (0.53 * PI * along).sin() - 0.1, 0.8)
        };
        let girth = |along: f32| lerp(0.46, 0.07, along) + 0.25 * (-22.0 * along).exp();
        let mut tree = Model::default();
        tree.tube(40, stem, girth, |_| self.bark.round().grained(Grain::Bark));

        let mut leaves = Model::default();
        for (index, share) in shares(self.sprays).enumerate() {
            // The crown is a dome over the stem, in three tiers. The lowest hangs behind the stem, and shows it off.
            let x = lerp(-2.6, reach + 0.4, share);
            let tier = (index % 3) as f32 / 2.0;
            let underside = 5.0 + 2.1 * (0.5 * PI * (x / reach).clamp(0.0, 1.0)).sin();
            let depth = 0.9 + 2.7 * (PI * share.powf(0.8)).sin();
            let tip = vec3(x, underside + tier * depth + random.spread(0.25), lerp(-0.8, 0.7, tier));
            let fork = stem((0.28 + 0.66 * share - 0.08 * tier).min(1.0));
            tree.join(limb(fork, tip, 0.2 - 0.1 * share..0.06, random.spread(0.2), self.bark));
            leaves.join(self.spray.grow(self.foliage, &mut random).scaled(random.within(0.85..1.15)).moved(tip));
        }
        tree.join(leaves.rounded_about(vec3(0.4 * reach, 6.0, -3.0), 0.15));
        tree
    }
}

/// A point of a string that sags between the poles, from one height on the left to another on the right.
pub fn string(along: f32, [left, right]: [f32; 2]) -> Vec3 {
    vec3(lerp(-HALF_SPAN, HALF_SPAN, along), lerp(left, right, along) - 0.95 * (along * PI).sin(), 0.0)
}

/// Two poles with bands of the `colours` and a `finial`, and a string between them for each pair of `heights`.
pub fn strung_poles(heights: &[[f32; 2]], colours: [Ramp; 2], finial: Ramp, cord: Ramp) -> Model {
    const BANDS: usize = 9;
    let top = STRING_HEIGHT + 0.6;
    let mut span = Model::default();
    for x in [-HALF_SPAN, HALF_SPAN] {
        let paint = |up: f32| colours[(up * BANDS as f32) as usize % 2].round().lighter(0.15);
        span.tube(BANDS, |up| vec3(x, top * up, 0.0), |up| lerp(0.19, 0.12, up), paint);
        span.ball(vec3(x, top + 0.12, 0.0), Vec3::splat(0.24), finial.round().lighter(0.15));
    }
    for &ends in heights {
        span.tube(24, |along| string(along, ends), |_| 0.04, |_| cord.flat(0.6));
    }
    span
}

/// Two strings of big pennants that cross over the road.
pub fn bunting(livery: Livery) -> Model {
    const PENNANTS: usize = 19;
    const HEIGHTS: [[f32; 2]; 2] =
        [[STRING_HEIGHT + 0.4, STRING_HEIGHT - 0.8], [STRING_HEIGHT - 0.8, STRING_HEIGHT + 0.4]];
    let cloths = [livery.main, livery.pale, livery.second, livery.trim];
    let mut random = Random::new(3);
    let mut span = strung_poles(&HEIGHTS, [livery.main, livery.pale], livery.trim, livery.dark);
    for (layer, ends) in HEIGHTS.into_iter().enumerate() {
        for (index, along) in shares(PENNANTS).enumerate() {
            let cloth = cloths[(index + 2 * layer) % cloths.len()];
            let forward = Vec3::FRONT * (0.1 + 0.1 * layer as f32);
            let [left, middle, right] =
                [-0.43, 0.1, 0.43].map(|part| string(along + part / PENNANTS as f32, ends) + forward);
            let tip = middle + vec3(random.spread(0.09), -0.95, 0.0);
            span.polygon(&[left, middle, tip], cloth.flat(0.95));
            span.polygon(&[middle, right, tip], cloth.flat(0.55));
        }
    }
    span
}

/// A string of round lamps, which take the `lights` in turn, between poles of `wood`.
pub fn festoon(wood: Ramp, lights: &[Ramp]) -> Model {
    const LAMPS: usize = 15;
    const HEIGHTS: [f32; 2] = [STRING_HEIGHT; 2];
    let mut span = strung_poles(&[HEIGHTS], [wood; 2], lights[0], wood);
    for (along, light) in shares(LAMPS).zip(lights.iter().cycle()) {
        let lamp = string(along, HEIGHTS) - Vec3::UP * 0.42;
        span.panel(lamp.x - 0.09..lamp.x + 0.09, lamp.y..lamp.y + 0.42, 0.0, wood.flat(0.3));
        span.disc((lamp.x, lamp.y), 0.28, 0.1, light.flat(0.45));
        span.disc((lamp.x, lamp.y), 0.16, 0.2, light.flat(1.0));
    }
    span
}
