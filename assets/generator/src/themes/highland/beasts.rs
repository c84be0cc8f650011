//! The animals of the moor, and the one in the loch. All look to the left.

use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// A black-faced sheep, with a dab of the livery's main colour on its fleece.
pub fn sheep(seed: u64, grazing: bool, wool: Ramp, livery: Livery) -> Model {
    let (mut random, mut sheep) = (Random::new(seed), Model::default());
    let (body, radii, black) = (Vec3::UP * 0.68, vec3(0.58, 0.33, 0.3), livery.dark.round());
    sheep.ball(body, radii, wool.soft());
    for _ in 0..90 {
        sheep.ball(body + random.facing().stretched(radii), Vec3::splat(0.09), wool.airy().lighter(0.08));
    }
    let mut sheep = sheep.rounded_about(body, 0.55);
    sheep.ball(body + vec3(0.22, 0.14, 0.34), vec3(0.1, 0.07, 0.04), livery.main.soft());
    for (x, z) in [(-0.38, 0.12), (-0.25, -0.12), (0.3, 0.12), (0.42, -0.12)] {
        sheep.rod(vec3(x, 0.0, z), vec3(x, 0.5, z), 0.04, black);
    }
    let head = if grazing { vec3(-0.76, 0.26, 0.15) } else { vec3(-0.62, 0.98, 0.3) };
    sheep.rod(body + vec3(-0.42, 0.0, 0.1), head + vec3(0.06, 0.06, -0.12), 0.15, wool.soft());
    sheep.ball(head, vec3(0.12, 0.19, 0.16), black);
    sheep.ball(head + Vec3::UP * 0.17, vec3(0.11, 0.07, 0.14), wool.soft());
    for side in [-1.0, 1.0] {
        sheep.ball(head + vec3(0.18 * side, 0.09, 0.0), vec3(0.1, 0.04, 0.04), black);
        sheep.ball(head + vec3(0.055 * side, 0.04, 0.15), Vec3::splat(0.022), wool.flat(1.0));
    }
    sheep
}

/// A ball hung with long hair.
fn shaggy(model: &mut Model, centre: Vec3, radii: Vec3, coat: Ramp, random: &mut Random) {
    model.ball(centre, radii, coat.soft().darker(0.2));
    for _ in 0..(1500.0 * radii.x * radii.y) as usize {
        let facing = random.facing();
        let root = centre + facing.stretched(radii) * 1.03;
        let tip = root + vec3(0.06 * facing.x + random.spread(0.02), -0.24, 0.06);
        let paint = coat.soft().lighter(random.spread(0.07) - 0.05);
        model.fleck(&[root - Vec3::RIGHT * 0.035, root + Vec3::RIGHT * 0.035, tip], facing, paint);
    }
}

/// A long-haired cow with wide horns, which has turned its head to watch.
pub fn cow(coat: Ramp, livery: Livery) -> Model {
    let (mut random, mut cow) = (Random::new(1), Model::default());
    for (x, z) in [(-0.62, 0.2), (-0.38, -0.2), (0.55, 0.2), (0.76, -0.2)] {
        cow.rod(vec3(x, 0.1, z), vec3(x, 0.8, z), 0.11, coat.round().darker(0.1));
        cow.rod(vec3(x, 0.0, z), vec3(x, 0.1, z), 0.11, livery.dark.round());
    }
    let head = vec3(-0.92, 1.3, 0.55);
    for (centre, radii) in [
        (vec3(0.2, 1.05, 0.0), vec3(0.8, 0.45, 0.42)),
        (vec3(-0.45, 1.1, 0.0), vec3(0.5, 0.5, 0.45)),
        (head, vec3(0.27, 0.28, 0.25)),
    ] {
        shaggy(&mut cow, centre, radii, coat, &mut random);
    }
    cow.ball(head + vec3(0.0, -0.27, 0.3), vec3(0.16, 0.11, 0.1), livery.dark.round());
    for side in [-1.0, 1.0] {
        let horn = |along: f32| head + vec3(side * (0.2 + 0.5 * (along * 1.6).sin()), 0.16 + 0.36 * along.powi(3), 0.1);
        cow.tube(10, horn, |along| lerp(0.06, 0.018, along), |_| livery.pale.round().lighter(0.2));
    }
    cow
}

/// A long neck and three humps, cut at the waterline.
pub fn serpent(hide: Ramp, livery: Livery) -> Model {
    let (skin, mut serpent) = (hide.round(), Model::default());
    let neck = |up: f32| vec3(-4.0 + 0.45 * (up * 5.0).sin(), 3.6 * up - 0.2, 0.0);
    serpent.tube(16, neck, |up| lerp(0.55, 0.25, up), |_| skin);
    serpent.ball(neck(1.0) - Vec3::RIGHT * 0.3, vec3(0.65, 0.3, 0.3), skin);
    serpent.ball(neck(1.0) + vec3(-0.3, 0.1, 0.28), Vec3::splat(0.09), livery.trim.flat(1.0));
    for (x, size) in [(-1.3, 1.2), (1.9, 0.95), (4.3, 0.6)] {
        let hump = |along: f32| vec3(x, -0.1, 0.0) + Vec3::RIGHT.raised(along * PI) * size;
        serpent.tube(14, hump, |_| 0.36 * size, |_| skin);
        for along in shares(7) {
            let spine = hump(along) + Vec3::RIGHT.raised(along * PI) * (0.4 * size);
            serpent.ball(spine, Vec3::splat(0.13 * size), skin);
        }
        serpent.ball(vec3(x, 0.0, 0.6), vec3(1.6 * size, 0.1, 0.1), livery.pale.flat(0.7));
    }
    serpent
}
