//! The herds of the plain, the lion that watches them, and the hippo in the pool. All look to the left.

use crate::themes::models::beast::{Build, Joint, flesh};
use crate::themes::models::livery::Livery;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, noise, vec3};

const GIRAFFE: Build = Build {
    barrel: &[[-0.5, 2.72, 0.54], [0.1, 2.6, 0.53], [0.68, 2.46, 0.43]],
    neck: &[[-0.55, 2.9, 0.43], [-1.0, 3.7, 0.26], [-1.32, 4.6, 0.18], [-1.5, 5.2, 0.15]],
    head: &[[-1.5, 5.26, 0.2], [-1.8, 5.18, 0.15], [-2.1, 5.03, 0.095]],
    foreleg: &[[-0.58, 2.55, 0.28], [-0.6, 1.85, 0.15], [-0.66, 1.15, 0.105], [-0.62, 0.6, 0.07], [-0.64, 0.05, 0.09]],
    hind_leg: &[[0.72, 2.4, 0.33], [0.74, 1.8, 0.18], [0.98, 1.2, 0.105], [0.92, 0.6, 0.07], [0.9, 0.05, 0.09]],
    tail: &[[1.05, 2.6, 0.05], [1.25, 2.1, 0.035], [1.3, 1.5, 0.08]],
    stance: 0.26,
    stride: 0.34,
};
const ELEPHANT: Build = Build {
    barrel: &[[-0.6, 2.2, 1.02], [0.3, 2.05, 1.1], [1.05, 2.1, 1.0]],
    neck: &[[-0.9, 2.4, 0.8], [-1.6, 2.6, 0.66]],
    head: &[[-1.8, 2.68, 0.68], [-2.3, 2.2, 0.38], [-2.52, 1.4, 0.24], [-2.55, 0.75, 0.16], [-2.9, 0.55, 0.12]],
    foreleg: &[[-0.8, 2.0, 0.5], [-0.82, 1.0, 0.33], [-0.8, 0.4, 0.29], [-0.82, 0.0, 0.35]],
    hind_leg: &[[1.25, 2.0, 0.6], [1.2, 1.05, 0.37], [1.35, 0.4, 0.29], [1.32, 0.0, 0.34]],
    tail: &[[1.95, 2.4, 0.08], [2.2, 1.8, 0.05], [2.22, 1.1, 0.07]],
    stance: 0.55,
    stride: 0.26,
};
const TRUMPETING: &[Joint] =
    &[[-1.8, 2.72, 0.68], [-2.45, 2.45, 0.38], [-3.05, 2.7, 0.24], [-3.15, 3.5, 0.16], [-3.5, 4.0, 0.12]];
const ZEBRA: Build = Build {
    barrel: &[[-0.66, 1.1, 0.12], [-0.42, 1.05, 0.32], [0.05, 1.0, 0.35], [0.5, 1.06, 0.34], [0.76, 1.1, 0.12]],
    neck: &[[-0.48, 1.12, 0.26], [-0.74, 1.42, 0.19], [-0.92, 1.66, 0.14]],
    head: &[[-0.95, 1.68, 0.15], [-1.12, 1.53, 0.12], [-1.28, 1.36, 0.08]],
    foreleg: &[[-0.45, 0.95, 0.15], [-0.46, 0.48, 0.065], [-0.45, 0.03, 0.055]],
    hind_leg: &[[0.52, 1.02, 0.23], [0.54, 0.7, 0.13], [0.68, 0.45, 0.06], [0.65, 0.03, 0.055]],
    tail: &[[0.8, 1.2, 0.04], [0.95, 0.9, 0.03], [0.97, 0.55, 0.06]],
    stance: 0.17,
    stride: 0.12,
};
const GRAZING: Build = Build {
    neck: &[[-0.48, 1.08, 0.26], [-0.84, 0.88, 0.18], [-1.05, 0.6, 0.13]],
    head: &[[-1.09, 0.56, 0.15], [-1.17, 0.34, 0.12], [-1.2, 0.12, 0.08]],
    ..ZEBRA
};
const GAZELLE: Build = Build {
    barrel: &[[-0.3, 0.88, 0.2], [0.05, 0.86, 0.2], [0.36, 0.9, 0.19]],
    neck: &[[-0.34, 0.94, 0.14], [-0.5, 1.2, 0.085], [-0.55, 1.42, 0.07]],
    head: &[[-0.56, 1.45, 0.095], [-0.8, 1.37, 0.045]],
    foreleg: &[[-0.32, 0.8, 0.09], [-0.33, 0.42, 0.035], [-0.32, 0.02, 0.03]],
    hind_leg: &[[0.38, 0.86, 0.14], [0.4, 0.6, 0.07], [0.53, 0.42, 0.035], [0.5, 0.02, 0.03]],
    tail: &[[0.52, 0.98, 0.035], [0.64, 0.8, 0.03]],
    stance: 0.1,
    stride: 0.12,
};
const LION: Build = Build {
    barrel: &[[-0.5, 0.88, 0.33], [0.1, 0.86, 0.27], [0.6, 0.88, 0.25]],
    neck: &[[-0.55, 0.95, 0.28], [-0.85, 1.25, 0.22]],
    head: &[[-1.02, 1.34, 0.21], [-1.27, 1.27, 0.12]],
    foreleg: &[[-0.55, 0.8, 0.18], [-0.55, 0.35, 0.1], [-0.6, 0.0, 0.11]],
    hind_leg: &[[0.62, 0.82, 0.23], [0.62, 0.5, 0.14], [0.82, 0.3, 0.08], [0.78, 0.0, 0.1]],
    tail: &[[0.8, 0.98, 0.05], [1.1, 0.62, 0.04], [1.42, 0.6, 0.04], [1.55, 0.85, 0.08]],
    stance: 0.16,
    stride: 0.12,
};

/// Worley's cells, pale along their borders and all over the shins.
const PATCHES: Grain = Grain::Pattern(|at, _| {
    const CELL: f32 = 0.4;
    let (x, y) = (at.x / CELL, at.y / CELL);
    let mut distances = [0.0_f32; 9];
    for (index, distance) in distances.iter_mut().enumerate() {
        let column = x.floor() + (index % 3) as f32 - 1.0;
        let row = y.floor() + (index / 3) as f32 - 1.0;
        *distance = (column + noise(column, row) - x).hypot(row + noise(column, row + 50.0) - y);
    }
    distances.sort_by(f32::total_cmp);
    let is_pale = distances[1] - distances[0] < 0.15 || at.y < 1.1;
    if is_pale { 0.36 } else { -0.22 }
});
const WRINKLES: Grain = Grain::Pattern(|at, _| 0.16 * (noise(5.0 * at.x, 2.0 * at.y) - 0.5));

pub fn giraffe(coat: Ramp) -> Model {
    let mut giraffe = GIRAFFE.model(|_| coat.round().grained(PATCHES));
    let mane = flesh(GIRAFFE.neck, |_| coat.flat(0.2));
    giraffe.join(mane.moved(vec3(0.07, 0.03, -0.5)));
    let mut features = flesh(&[[0.0, 0.1, 0.04], [0.05, 0.4, 0.05]], |_| coat.flat(0.2)).moved(Vec3::FRONT * 0.1);
    features.ball(vec3(0.24, 0.14, 0.18), vec3(0.16, 0.06, 0.04), coat.flat(0.8));
    features.ball(vec3(-0.12, 0.03, 0.17), Vec3::splat(0.04), coat.flat(0.0));
    giraffe.join(GIRAFFE.on_both_sides(features));
    giraffe.turned(14.0)
}

pub fn elephant(trumpeting: bool, hide: Ramp, livery: Livery) -> Model {
    let build = if trumpeting { Build { head: TRUMPETING, ..ELEPHANT } } else { ELEPHANT };
    let skin = hide.round().grained(WRINKLES);
    let mut ear = Model::default();
    ear.ball(vec3(0.6, 0.1, 0.0), vec3(0.72, 0.72, 0.08), skin.lighter(0.06));
    ear.ball(vec3(0.42, -0.45, 0.0), vec3(0.45, 0.68, 0.08), skin.lighter(0.06));
    let mut features = ear.turned(-42.0).moved(vec3(0.15, 0.0, 0.62));
    let tusk = flesh(&[[-0.35, -0.6, 0.1], [-0.75, -1.0, 0.08], [-1.35, -0.95, 0.03]], |_| livery.pale.flat(0.9));
    features.join(tusk.moved(Vec3::FRONT * 0.4));
    features.ball(vec3(-0.36, 0.02, 0.56), Vec3::splat(0.06), livery.dark.flat(0.0));
    let mut elephant = build.model(|_| skin);
    elephant.join(build.on_both_sides(features));
    elephant.turned(26.0)
}

pub fn zebra(grazing: bool, livery: Livery) -> Model {
    /// Metres from one black stripe to the next: broader than life, so that they last into the distance.
    const STRIPE_PITCH: f32 = 0.19;
    let build = if grazing { GRAZING } else { ZEBRA };
    let black = livery.dark.round();
    let coat = |metres: f32| if metres % STRIPE_PITCH < 0.085 { black } else { livery.pale.soft().lighter(0.2) };
    let mut zebra = build.model(coat);
    zebra.join(flesh(build.neck, |_| black).moved(vec3(0.02, 0.11, -0.4)));
    let [x, y, radius] = build.head[2];
    zebra.ball(vec3(x, y, 0.0), Vec3::splat(1.2 * radius), black);
    let mut ear = Model::default();
    ear.ball(vec3(0.03, 0.2, 0.08), vec3(0.04, 0.11, 0.04), livery.pale.soft());
    zebra.join(build.on_both_sides(ear));
    zebra
}

pub fn gazelle(coat: Ramp, livery: Livery) -> Model {
    let flank = |at: Vec3, _| match at.y {
        _ if !(-0.24..0.28).contains(&at.x) => None,
        0.6..0.77 => Some(livery.pale.flat(0.9)),
        0.77..0.86 => Some(livery.dark.flat(0.5)),
        _ => None,
    };
    let mut gazelle = GAZELLE.model(|_| coat.round()).repainted(flank);
    let horn = flesh(&[[0.0, 0.05, 0.03], [0.14, 0.3, 0.028], [0.1, 0.56, 0.02]], |_| livery.dark.flat(0.0));
    let mut features = horn.moved(Vec3::FRONT * 0.09);
    features.ball(vec3(0.14, 0.07, 0.1), vec3(0.1, 0.04, 0.03), coat.soft());
    gazelle.join(GAZELLE.on_both_sides(features));
    gazelle.turned(20.0)
}

pub fn lion(coat: Ramp) -> Model {
    let mut random = Random::new(1);
    let mut lion = LION.model(|_| coat.round().lighter(0.15));
    for _ in 0..60 {
        let lock = vec3(-0.72, 1.17, 0.0) + random.facing().stretched(vec3(0.25, 0.4, 0.3));
        lion.ball(lock, Vec3::splat(0.12), coat.round().darker(0.45));
    }
    lion
}

/// A back and a yawning head, cut at the waterline.
pub fn hippo(hide: Ramp, mouth: Ramp, livery: Livery) -> Model {
    let skin = hide.round().lighter(0.08);
    let mut hippo = flesh(&[[-0.6, 0.15, 0.7], [0.6, 0.0, 0.85], [1.5, -0.1, 0.75]], |_| skin);
    hippo.join(flesh(&[[-0.9, 0.5, 0.5], [-1.3, 1.0, 0.32], [-1.6, 1.35, 0.36]], |_| skin));
    hippo.join(flesh(&[[-1.0, 0.15, 0.45], [-2.1, 0.15, 0.3]], |_| skin));
    hippo.shape(&[(-1.1, 0.4), (-1.85, 1.1), (-1.75, 0.7), (-2.2, 0.4)], 0.1, mouth.flat(0.3));
    hippo.shape(&[(-2.2, 0.38), (-2.02, 0.38), (-2.12, 0.78)], 0.35, livery.pale.flat(1.0));
    hippo.ball(vec3(-0.55, 1.0, 0.25), vec3(0.1, 0.15, 0.08), skin);
    hippo.ball(vec3(-0.88, 0.92, 0.36), Vec3::splat(0.06), livery.dark.flat(0.0));
    hippo.ball(vec3(0.0, 0.0, 1.0), vec3(2.7, 0.08, 0.1), livery.pale.flat(0.7));
    hippo
}
