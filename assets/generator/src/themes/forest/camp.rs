//! What campers and woodcutters leave by the road and on the lake. Where a livery's trim is used, it is wood.

use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::{log_end, pole};
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::PI;

/// A ridge tent with a lamp inside, and a fire before it.
pub fn tent(canvas: Ramp, wood: Ramp, flame: Ramp) -> Model {
    let mut tent = Model::default();
    tent.prism(&[(-1.6, 0.0), (1.6, 0.0), (0.0, 2.1)], -2.8..0.0, canvas.matte());
    tent.shape(&[(-0.7, 0.0), (0.7, 0.0), (0.0, 1.7)], 0.02, flame.flat(0.0));
    tent.shape(&[(-0.35, 0.0), (0.35, 0.0), (0.0, 1.0)], 0.03, flame.flat(1.0));
    tent.rod(vec3(0.0, 2.0, 0.0), vec3(0.0, 2.45, 0.0), 0.04, wood.round());
    for side in [-1.0, 1.0] {
        tent.shape(&[(0.0, 1.7), (0.7 * side, 0.0), (1.0 * side, 0.5)], 0.1, canvas.flat(0.0));
    }
    let mut camp = tent.turned(28.0).moved(Vec3::RIGHT * 1.2);
    for (x, height, z, tone) in
        [(-2.5, 0.7, 1.0, 0.0), (-2.25, 1.1, 1.0, 0.0), (-2.0, 0.75, 1.0, 0.0), (-2.25, 0.65, 1.1, 1.0)]
    {
        camp.shape(
            &[(x - 0.1, 0.1), (x - 0.2, 0.35), (x + 0.05, height), (x + 0.2, 0.3), (x + 0.1, 0.1)],
            z,
            flame.flat(tone),
        );
    }
    for side in [-1.0, 1.0] {
        camp.rod(vec3(-2.25 + 0.55 * side, 0.05, 1.3), vec3(-2.25 - 0.2 * side, 0.22, 1.2), 0.08, wood.round());
    }
    camp
}

/// A heap of logs that narrows upward from `bottom` of them, with their ends to the viewer.
pub fn log_pile(seed: u64, bottom: usize, radius: f32, length: f32, wood: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut pile = Model::default();
    for layer in 0..bottom.min(4) {
        let count = bottom - layer;
        for share in shares(count) {
            let centre = ((2.0 * share - 1.0) * radius * count as f32, radius * (1.0 + 1.72 * layer as f32));
            pile.join(log_end(centre, radius * random.within(0.88..1.04), length, wood));
        }
    }
    pile
}

/// Three stout stakes side by side, with painted tops.
pub fn palisade(wood: Ramp, cap: Ramp) -> Model {
    let mut stakes = Model::default();
    for (x, height) in [(-0.3, 0.78), (0.0, 0.9), (0.3, 0.78)] {
        stakes.join(pole(height, 0.15, wood).moved(Vec3::RIGHT * x));
        let top = [(0.16, -0.3), (0.16, -0.06), (0.1, 0.02), (0.0, 0.03)];
        stakes.lathe(vec3(x, height, 0.0), &top, cap.round().lighter(0.12));
    }
    stakes
}

/// A marker post with a reflector.
pub fn marker(livery: Livery, glow: Ramp) -> Model {
    let mut post = pole(1.05, 0.11, livery.pale);
    post.lathe(Vec3::ZERO, &[(0.118, 0.6), (0.116, 0.92)], livery.dark.flat(0.0));
    post.panel(-0.05..0.05, 0.66..0.86, 0.125, glow.flat(0.0));
    post
}

/// A lantern hung from a gibbet of poles.
pub fn lantern_post(livery: Livery, glow: Ramp) -> Model {
    let mut post = pole(4.2, 0.11, livery.trim);
    post.rod(vec3(-0.95, 3.85, 0.0), vec3(0.95, 3.85, 0.0), 0.07, livery.trim.round());
    for x in [-0.75, 0.75] {
        post.rod(vec3(0.0, 3.3, 0.0), vec3(0.5 * x, 3.85, 0.0), 0.04, livery.trim.round());
        let foot = vec3(x, 3.0, 0.0);
        post.lathe(foot, &[(0.0, -0.06), (0.16, 0.0), (0.16, 0.04)], livery.dark.round());
        post.lathe(foot, &[(0.14, 0.04), (0.2, 0.46)], glow.flat(0.0));
        post.lathe(foot, &[(0.28, 0.46), (0.03, 0.66), (0.02, 0.85)], livery.dark.round());
        post.ball(foot + vec3(0.0, 0.25, 0.15), vec3(0.09, 0.15, 0.09), glow.flat(1.0));
    }
    post
}

/// A canoe with two paddlers.
pub fn canoe(livery: Livery) -> Model {
    let hull = |along: f32, up: f32| {
        let end = 2.0 * along - 1.0;
        vec3(end * lerp(2.1, 2.6, up.sqrt()), up * (0.42 + 0.4 * end.powi(6)), 0.5 * (along * PI).sin() * up.sqrt())
    };
    let mut canoe = Model::default();
    canoe.surface((30, 5), hull, |_, up| if up > 0.8 { livery.pale } else { livery.main }.soft().lighter(0.2));
    for x in [-1.1, 1.0] {
        canoe.ball(vec3(x, 0.65, 0.0), vec3(0.2, 0.42, 0.2), livery.second.round());
        canoe.ball(vec3(x - 0.04, 1.2, 0.0), Vec3::splat(0.14), livery.trim.round());
        canoe.lathe(vec3(x - 0.04, 1.26, 0.0), &[(0.26, 0.0), (0.1, 0.05), (0.0, 0.17)], livery.dark.round());
        canoe.stroke(&[(x - 0.45, 1.1), (x + 0.25, 0.05)], 0.07, 0.6, livery.trim.flat(0.5));
    }
    canoe
}
