//! What lines a promenade on race day: lamp posts, banners and advertising boards.

use super::foliage::{Crown, Foliage};
use super::livery::Livery;
use super::shares;
use crate::themes::studio::{Model, Ramp, Random, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

const POSTER_HALF_WIDTH: f32 = 3.2;
const POSTER_HEIGHT: f32 = 3.0;

/// An iron lamp post with two globes and two hanging baskets.
pub fn lamp(seed: u64, iron: Ramp, glass: Ramp, flowers: Foliage) -> Model {
    let mut random = Random::new(seed);
    let iron = iron.round();
    let mut lamp = Model::default();
    let post =
        [(0.24, 0.0), (0.24, 0.15), (0.16, 0.25), (0.14, 0.9), (0.18, 0.98), (0.08, 1.15), (0.055, 5.3), (0.0, 5.7)];
    lamp.lathe(Vec3::ZERO, &post, iron);
    lamp.rod(vec3(-0.62, 3.7, 0.0), vec3(0.62, 3.7, 0.0), 0.03, iron);
    for side in [-1.0, 1.0] {
        let arm = |along: f32| vec3(side * 0.38 * (1.0 - (along * PI).cos()), 4.95 + 0.42 * (along * PI).sin(), 0.0);
        lamp.tube(12, arm, |_| 0.036, |_| iron);
        lamp.lathe(arm(1.0), &[(0.03, 0.05), (0.12, -0.04), (0.25, -0.18)], iron);
        lamp.ball(arm(1.0) - Vec3::UP * 0.33, Vec3::splat(0.22), glass.soft().lighter(0.3));
        let basket = vec3(0.56 * side, 3.0, 0.0);
        lamp.rod(basket, basket + Vec3::UP * 0.7, 0.018, iron);
        lamp.lathe(basket, &[(0.0, -0.3), (0.18, -0.22), (0.27, 0.0)], iron);
        lamp.join(Crown::shrub(0.33, 0.32, 0.045).grow(flowers, &mut random).moved(basket));
    }
    lamp
}

/// A tall banner rippling from a pole: chequered at the top, with slanting bands below.
pub fn banner(livery: Livery) -> Model {
    const COLUMNS: usize = 4;
    const ROWS: usize = 16;
    let pole = livery.pale.round();
    let mut banner = Model::default();
    banner.lathe(Vec3::ZERO, &[(0.2, 0.0), (0.2, 0.12), (0.06, 0.25), (0.045, 6.5)], pole);
    banner.ball(Vec3::UP * 6.55, Vec3::splat(0.1), livery.trim.round());
    banner.rod(Vec3::UP * 6.32, vec3(1.2, 6.32, 0.0), 0.03, pole);
    let cloth = |out: f32, down: f32| {
        let ripple = (down * 13.0 - out * 3.0).sin() * down.sqrt() * out;
        let hem = 0.5 * (1.0 - (2.0 * out - 1.0).abs()) * down.powi(8);
        vec3(
            0.05 + 1.1 * out + 0.07 * ripple,
            6.3 - 4.4 * down + hem,
            0.13 * (down * 17.0 - out * 5.0).sin() * down.sqrt(),
        )
    };
    let finish = |ramp: Ramp| ramp.soft().lighter(0.04);
    let paint = |out: f32, down: f32| match down + 0.12 * out {
        _ if down < 0.25 => livery.chequer((out * COLUMNS as f32) as usize, (down * ROWS as f32) as usize, finish),
        0.62..0.67 | 0.76..0.81 => finish(livery.pale),
        0.67..0.76 => finish(livery.second),
        _ => finish(livery.main),
    };
    banner.surface((10 * COLUMNS, 10 * ROWS), cloth, paint);
    banner
}

/// A framed board on braced legs. The poster stands on the origin.
pub fn billboard(poster: Model, livery: Livery) -> Model {
    const LEG_HEIGHT: f32 = 1.7;
    let half = POSTER_HALF_WIDTH + 0.15;
    let top = LEG_HEIGHT + POSTER_HEIGHT;
    let mut board = poster.moved(Vec3::UP * LEG_HEIGHT);
    board.block(-half..half, LEG_HEIGHT - 0.15..top + 0.15, -0.2..-0.01, livery.pale.flat(1.0));
    board.block(-half - 0.1..half + 0.1, LEG_HEIGHT - 0.3..LEG_HEIGHT - 0.15, -0.2..0.15, livery.dark.matte());
    for x in [-2.3, 2.3] {
        board.rod(vec3(x, 0.0, -0.3), vec3(x, LEG_HEIGHT, -0.3), 0.13, livery.pale.round());
        board.rod(vec3(x, 0.4, -0.3), vec3(0.5 * x, LEG_HEIGHT, -0.3), 0.06, livery.pale.round());
    }
    board
}

/// An advert for a holiday: the sun rising out of the waves.
pub fn sun_billboard(livery: Livery) -> Model {
    const SUN: (f32, f32) = (-1.75, 1.45);
    let mut poster = Model::default();
    for band in 0..3 {
        let bottom = band as f32;
        let sky = livery.main.flat(1.0 - 0.45 * bottom);
        poster.panel(-POSTER_HALF_WIDTH..POSTER_HALF_WIDTH, bottom..bottom + 1.0, 0.0, sky);
    }
    for angle in shares(14).map(|share| share * TAU) {
        let point =
            |turn: f32, radius: f32| (SUN.0 + radius * (angle + turn).cos(), SUN.1 + radius * (angle + turn).sin());
        poster.shape(&[point(-0.18, 0.85), point(0.0, 1.35), point(0.18, 0.85)], 0.01, livery.trim.flat(0.5));
    }
    poster.disc(SUN, 0.8, 0.02, livery.trim.flat(1.0));
    for (crest, z, paint) in [
        (0.95, 0.03, livery.pale.flat(1.0)),
        (0.85, 0.04, livery.second.flat(1.0)),
        (0.4, 0.05, livery.second.flat(0.5)),
    ] {
        let wave = |along: f32, up: f32| {
            let swell = 0.22 * (along * 7.0 * PI + z * 30.0).sin().abs();
            vec3(lerp(-POSTER_HALF_WIDTH, POSTER_HALF_WIDTH, along), up * (crest - swell), z)
        };
        poster.surface((112, 1), wave, |_, _| paint);
    }
    poster.join(Model::word("SEA", 1.3, livery.pale.flat(1.0), livery.dark.flat(0.0)).moved(vec3(1.35, 1.9, 0.03)));
    billboard(poster, livery)
}

/// An advert for ice cream: a cone of three scoops.
pub fn ice_cream_billboard(livery: Livery) -> Model {
    let mut poster = Model::default();
    poster.panel(-POSTER_HALF_WIDTH..POSTER_HALF_WIDTH, 0.0..POSTER_HEIGHT, 0.0, livery.second.flat(0.5));
    poster.disc((-1.85, 1.5), 1.28, 0.01, livery.second.flat(1.0));
    for share in shares(11) {
        let x = lerp(-0.3, 3.0, share);
        poster.stroke(&[(x - 0.05, 0.35), (x + 0.05, 0.75)], 0.2, 0.01, livery.stripe(share, 11).flat(1.0));
    }
    let mut cone = Model::default();
    cone.lathe(Vec3::ZERO, &[(0.0, 0.0), (0.55, 1.45)], livery.trim.soft().lighter(0.15));
    for (x, y, flavour) in [(-0.33, 1.65, livery.main), (0.33, 1.65, livery.trim), (0.0, 2.15, livery.pale)] {
        cone.ball(vec3(x, y, 0.3), Vec3::splat(0.46), flavour.soft().lighter(0.15));
    }
    cone.ball(vec3(0.05, 2.66, 0.4), Vec3::splat(0.14), livery.main.soft());
    poster.join(cone.leaned(14.0).moved(vec3(-2.2, 0.15, 0.05)));
    poster.join(Model::word("ICES", 1.15, livery.pale.flat(1.0), livery.dark.flat(0.0)).moved(vec3(1.3, 1.85, 0.03)));
    billboard(poster, livery)
}
