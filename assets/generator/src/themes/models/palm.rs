//! A coconut palm: a ringed, curving trunk under a head of feathered fronds.

use super::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

const TRUNK_RINGS: f32 = 32.0;
const FRONDS: usize = 24;
const LEAFLETS: usize = 21;
/// The share of a frond, next to the trunk, that is bare stalk.
const BARE_STALK: f32 = 0.12;

/// A palm whose head is `lean` metres to the right of its foot.
pub fn palm(seed: u64, height: f32, lean: f32, leaves: Ramp, bark: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut palm = trunk(height, lean, bark);
    let head = vec3(lean, height, 0.0);
    for (index, age) in shares(FRONDS).enumerate() {
        let azimuth = index as f32 * GOLDEN_ANGLE + seed as f32 + random.spread(0.12);
        palm.join(frond(azimuth, age, leaves, &mut random).moved(head));
    }
    for nut in [vec3(-0.17, -0.25, 0.25), vec3(0.15, -0.28, 0.25), vec3(0.0, -0.42, 0.32)] {
        palm.ball(head + nut, Vec3::splat(0.14), bark.soft().darker(0.15));
    }
    palm
}

fn trunk(height: f32, lean: f32, bark: Ramp) -> Model {
    let ring = |along: f32| (along.powf(1.15) * TRUNK_RINGS).fract();
    let path = |along: f32| vec3(lean * (along.powf(1.8) - 0.2 * (along * PI).sin()), along * height - 0.05, 0.0);
    let radius = |along: f32| lerp(0.23, 0.14, along) + 0.14 * (-16.0 * along).exp() + 0.025 * ring(along);
    let paint = |along: f32| {
        let groove = if ring(along) < 0.26 { 0.26 } else { 0.0 };
        bark.soft().lighter(0.06 - groove - 1.5 * (along - 0.8).max(0.0))
    };
    let mut trunk = Model::default();
    trunk.tube(8 * TRUNK_RINGS as usize, path, radius, paint);
    trunk
}

/// A young frond (`age` near 0) stands up, and an old one hangs.
fn frond(azimuth: f32, age: f32, leaves: Ramp, random: &mut Random) -> Model {
    let length = random.within(2.9..3.5) * (0.78 + 0.3 * (age * PI * 0.8).sin());
    let outward = Vec3::level(azimuth);
    let sideways = outward.cross(Vec3::UP);
    let mut frond = Model::default();
    let mut root = Vec3::ZERO;
    for (index, along) in shares(LEAFLETS).enumerate() {
        let heading = outward.raised((lerp(1.45, -0.25, age) - 1.55 * along.powf(1.5)).max(-1.45));
        let next = root + heading * (length / LEAFLETS as f32);
        let paint = leaves.soft().lighter(0.1 - 0.28 * age + 0.3 * along.min(0.6));
        for side in [sideways, sideways * -1.0].into_iter().filter(|_| along > BARE_STALK) {
            let reach = 0.95 * (PI * (0.1 + 0.8 * along)).sin().powf(0.7) * random.within(0.82..1.1);
            let spread = (side * 0.8 + heading * 0.6 - Vec3::UP * 0.42).unit();
            let knee = root + spread * (0.55 * reach);
            let tip = knee + (spread - Vec3::UP * 0.9).unit() * (0.5 * reach);
            let (ahead, behind) = (knee + heading * 0.058, knee - heading * 0.05);
            let normal = outward * 0.32 + side * 0.36;
            let paint = paint.lighter(0.07 * (index % 2) as f32);
            frond.fleck(&[root, next, ahead, behind], normal, paint.lighter(0.06));
            frond.fleck(&[ahead, tip, behind], normal, paint.darker(0.08));
        }
        let rib = vec3(0.0, 0.04, 0.05);
        frond.fleck(&[root, next, next + rib, root + rib], outward * 0.32, paint.lighter(0.26));
        root = next;
    }
    frond
}
