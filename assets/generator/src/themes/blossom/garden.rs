//! The small things of a garden and a festival: lanterns, streamers, a crane, and the pieces of the track's wall.

use super::gates::flower;
use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

/// A stone lantern with a lit window, a mossy cap and a tuft at its foot.
pub fn stone_lantern(stone: Ramp, moss: Ramp, livery: Livery) -> Model {
    let weathered = Grain::Pattern(|at, _| 0.25 * (noise(at.x * 9.0, at.y * 7.0) - 0.5));
    let (round, flat) = (stone.round().grained(weathered), stone.matte().darker(0.08).grained(weathered));
    let mut lantern = Model::default();
    lantern.block(-0.5..0.5, 0.0..0.2, -0.5..0.5, flat);
    let stem =
        [(0.42, 0.2), (0.36, 0.36), (0.2, 0.44), (0.17, 0.8), (0.22, 0.85), (0.17, 0.9), (0.2, 1.2), (0.46, 1.42)];
    lantern.lathe(Vec3::ZERO, &stem, round);
    lantern.block(-0.42..0.42, 1.4..1.52, -0.42..0.42, flat);
    lantern.block(-0.29..0.29, 1.52..2.02, -0.29..0.29, flat);
    for x in [-0.17, 0.02] {
        lantern.panel(x..x + 0.15, 1.6..1.92, 0.3, livery.trim.flat(1.0));
    }
    lantern.lathe(Vec3::ZERO, &[(0.3, 1.98), (0.72, 2.04), (0.74, 2.14), (0.42, 2.24)], round);
    lantern.lathe(Vec3::ZERO, &[(0.44, 2.23), (0.24, 2.35), (0.1, 2.5)], moss.round());
    lantern.lathe(Vec3::ZERO, &[(0.08, 2.48), (0.16, 2.6), (0.13, 2.7), (0.0, 2.86)], round);
    let tuft =
        Crown::shrub(0.3, 0.22, 0.04).grow(Foliage { leaves: moss, petals: moss, bloom: 0.0 }, &mut Random::new(1));
    lantern.join(tuft.moved(vec3(0.35, 0.03, 0.5)));
    lantern.turned(20.0)
}

/// A ribbed paper lantern that hangs from the origin.
pub fn paper_lantern(paper: Ramp, livery: Livery) -> Model {
    let ribs = Grain::Pattern(|at, _| if (at.y * 7.0).rem_euclid(1.0) < 0.3 { -0.2 } else { 0.0 });
    let mut lantern = Model::default();
    lantern.ball(Vec3::UP * -0.5, vec3(0.3, 0.39, 0.3), paper.airy().lighter(0.2).grained(ribs));
    lantern.rod(Vec3::UP * -0.92, Vec3::UP * -0.08, 0.15, livery.dark.round());
    lantern.rod(Vec3::UP * -0.1, Vec3::ZERO, 0.03, livery.dark.round());
    lantern
}

/// A pole with a lantern at each end of its crossbar.
pub fn lantern_pole(livery: Livery) -> Model {
    let mut pole = Model::default();
    pole.rod(Vec3::ZERO, Vec3::UP * 4.2, 0.08, livery.dark.round());
    pole.rod(vec3(-0.7, 3.9, 0.0), vec3(0.7, 3.9, 0.0), 0.05, livery.dark.round());
    pole.ball(Vec3::UP * 4.25, Vec3::splat(0.12), livery.trim.round());
    for (x, paper) in [(-0.52, livery.main), (0.52, livery.pale)] {
        pole.join(paper_lantern(paper, livery).moved(vec3(x, 3.9, 0.0)));
    }
    pole
}

/// A tall narrow banner on a crooked arm, with three flowers down it.
pub fn banner(cloth: Ramp, livery: Livery) -> Model {
    let mut banner = Model::default();
    banner.rod(Vec3::ZERO, Vec3::UP * 5.3, 0.05, livery.trim.round());
    banner.rod(Vec3::UP * 5.1, vec3(1.05, 5.1, 0.0), 0.04, livery.trim.round());
    let point =
        |out: f32, up: f32| vec3(0.08 + 0.92 * out, lerp(1.4, 5.05, up), 0.1 * out * (9.0 * up + 3.0 * out).sin());
    banner.surface((8, 30), point, |_, up| if up > 0.9 { livery.dark.soft() } else { cloth.soft() });
    for y in [2.1, 3.05, 4.0] {
        banner.join(flower(0.36, livery.pale.flat(1.0)).moved(vec3(0.54, y, 0.12)));
    }
    banner
}

/// Three cloth carp that swim in the wind from a mast.
pub fn carp_streamers(livery: Livery) -> Model {
    let mut mast = Model::default();
    mast.rod(Vec3::ZERO, Vec3::UP * 9.4, 0.08, livery.pale.round());
    mast.join(flower(0.4, livery.trim.flat(0.9)).moved(vec3(0.0, 9.5, 0.1)));
    for (y, size, cloth) in [(8.4, 1.0, livery.second), (7.0, 0.88, livery.main), (5.75, 0.74, livery.trim)] {
        let spine = |along: f32| vec3(0.15 + 3.9 * along, 0.16 * (along * 6.0 + y).sin() - 0.6 * along * along, 0.0);
        let girth = |along: f32| 0.14 + 0.36 * (lerp(0.15, 1.0, along) * PI).sin();
        let mut carp = Model::default();
        carp.tube(24, spine, girth, |along| if along < 0.05 { livery.pale.soft() } else { cloth.soft() });
        for along in shares(6).map(|share| lerp(0.25, 0.85, share)) {
            for up in [-0.42, 0.42].map(|side| spine(along).y + side * girth(along)) {
                carp.sector((spine(along).x, up), 0.36 * girth(along), -0.5 * PI..0.5 * PI, 0.5, livery.pale.flat(0.7));
            }
        }
        let (Vec3 { x, y: tail, .. }, eye) = (spine(1.0), spine(0.14));
        carp.shape(
            &[(x + 0.3, tail - 0.1), (x + 0.8, tail + 0.4), (x - 0.3, tail), (x + 0.6, tail - 0.7)],
            0.0,
            cloth.flat(0.5),
        );
        carp.disc((eye.x, eye.y + 0.08), 0.2, 0.5, livery.pale.flat(1.0));
        carp.disc((eye.x, eye.y + 0.08), 0.1, 0.51, livery.dark.flat(0.0));
        mast.join(carp.scaled(size).moved(Vec3::UP * y));
    }
    mast
}

/// A wading crane that looks to the left.
pub fn crane(livery: Livery) -> Model {
    let (white, black) = (livery.pale.round().lighter(0.25), livery.dark.round());
    let mut crane = Model::default();
    for x in [-0.04, 0.14] {
        crane.rod(vec3(x, 0.0, 0.0), vec3(0.4 * x, 0.9, 0.0), 0.022, black);
    }
    crane.ball(Vec3::UP * 1.0, vec3(0.42, 0.22, 0.2), white);
    crane.ball(vec3(0.38, 0.88, 0.0), vec3(0.2, 0.17, 0.12), black);
    let neck = |up: f32| vec3(-0.3 - 0.12 * (up * 5.0).sin(), 1.05 + 0.7 * up, 0.0);
    crane.tube(10, neck, |up| lerp(0.085, 0.04, up), |up| if up > 0.45 { black } else { white });
    crane.ball(neck(1.0), vec3(0.09, 0.06, 0.06), white);
    crane.ball(neck(1.0) + Vec3::UP * 0.05, vec3(0.06, 0.035, 0.06), livery.main.flat(0.5));
    crane.rod(neck(1.0), neck(1.0) + vec3(-0.3, -0.06, 0.0), 0.02, livery.trim.flat(0.5));
    crane
}

/// The post of a bridge railing, with an onion cap.
pub fn railing_post(livery: Livery) -> Model {
    let mut post = Model::default();
    post.block(-0.22..0.22, 0.0..0.16, -0.2..0.2, livery.pale.matte().darker(0.2));
    post.lathe(Vec3::ZERO, &[(0.14, 0.16), (0.14, 0.72)], livery.main.soft());
    post.lathe(Vec3::ZERO, &[(0.15, 0.72), (0.15, 0.8), (0.07, 0.84)], livery.dark.round());
    post.lathe(Vec3::ZERO, &[(0.06, 0.83), (0.125, 0.91), (0.1, 0.99), (0.0, 1.1)], livery.trim.round());
    post
}

/// A few cut canes, lashed together.
pub fn cane_fence(cane: Ramp, livery: Livery) -> Model {
    let mut fence = Model::default();
    for (x, height) in [(-0.21, 0.8), (-0.07, 0.95), (0.07, 0.88), (0.21, 0.74)] {
        fence.lathe(Vec3::RIGHT * x, &[(0.07, 0.0), (0.07, height), (0.0, height)], cane.soft().lighter(0.1));
    }
    for y in [0.25, 0.58] {
        fence.block(-0.3..0.3, y..y + 0.05, -0.08..0.08, livery.dark.matte());
    }
    fence
}

/// A cask wrapped in straw and roped, with a flower on its label.
pub fn cask(wrap: Ramp, badge: Ramp, rope: Ramp) -> Model {
    let mut cask = Model::default();
    let staves = [(0.36, 0.0), (0.45, 0.15), (0.47, 0.45), (0.45, 0.75), (0.38, 0.88), (0.0, 0.88)];
    cask.lathe(Vec3::ZERO, &staves, wrap.soft().lighter(0.1));
    for y in [0.08, 0.74] {
        cask.lathe(Vec3::UP * y, &[(0.43, 0.0), (0.49, 0.04), (0.43, 0.09)], rope.round());
    }
    cask.join(flower(0.24, badge.flat(0.6)).moved(vec3(0.0, 0.46, 0.48)));
    cask
}
