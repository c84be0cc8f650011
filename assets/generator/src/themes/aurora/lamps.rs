//! What gives a warm light: lanterns on posts, lanterns of snowballs, paper stars, and a tent with a fire in it.

use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::snowfield::drift;
use crate::themes::studio::{Model, Ramp, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

/// A lantern that hangs to the left of a post. The livery's `second` is snow.
pub fn lantern_post(wood: Ramp, livery: Livery) -> Model {
    const TOP: f32 = 4.8;
    const LANTERN: Vec3 = vec3(-1.15, 3.5, 0.0);
    let timber = wood.round().lighter(0.15);
    let mut post = drift(1, vec3(0.55, 0.28, 0.4), livery.second);
    post.rod(Vec3::ZERO, Vec3::UP * TOP, 0.11, timber);
    post.rod(vec3(0.3, TOP - 0.2, 0.0), vec3(-1.45, TOP - 0.2, 0.0), 0.08, timber);
    post.rod(vec3(0.0, TOP - 1.0, 0.0), vec3(-0.7, TOP - 0.2, 0.0), 0.06, timber);
    post.ball(vec3(-0.55, TOP - 0.07, 0.0), vec3(0.95, 0.11, 0.15), livery.second.soft());
    let mut lantern = Model::default();
    lantern.shape(&[(-0.22, 0.0), (0.22, 0.0), (0.32, 0.65), (-0.32, 0.65)], 0.0, livery.trim.flat(0.4));
    lantern.disc((0.0, 0.32), 0.18, 0.02, livery.trim.flat(1.0));
    lantern.shape(&[(-0.42, 0.65), (0.42, 0.65), (0.0, 1.05)], 0.03, livery.main.flat(0.9));
    lantern.panel(-0.26..0.26, -0.08..0.02, 0.03, livery.main.flat(0.5));
    post.join(lantern.moved(LANTERN));
    post
}

/// A cone of snowballs round a candle.
pub fn snow_lantern(snow: Ramp, glow: Ramp) -> Model {
    const BALL: f32 = 0.125;
    let mut lantern = Model::default();
    lantern.lathe(Vec3::ZERO, &[(0.47, 0.0), (0.08, 0.92)], glow.flat(1.0));
    for (course, balls) in [6, 5, 4, 3, 1].into_iter().enumerate() {
        let radius = 0.12 * (4 - course) as f32;
        for round in shares(balls) {
            let place = Vec3::level(lerp(-0.2, PI + 0.2, round)) * radius + Vec3::UP * (BALL + 0.22 * course as f32);
            let ramp = if course < 3 { glow } else { snow };
            lantern.ball(place, Vec3::splat(BALL), ramp.round().lighter(0.15));
        }
    }
    lantern
}

/// A paper star with a lamp in it, centred on the origin.
pub fn star(radius: f32, paper: Ramp) -> Model {
    const POINTS: usize = 5;
    let corner = |index: usize, reach: f32| {
        let (sin, cos) = (index as f32 * PI / POINTS as f32).sin_cos();
        let out = if index.is_multiple_of(2) { reach } else { 0.48 * reach };
        (out * sin, out * cos)
    };
    let mut star = Model::default();
    for (reach, tone) in [(1.0, 0.55), (0.58, 1.0)] {
        let rim = (0..=2 * POINTS).map(|index| corner(index, reach * radius));
        let outline: Vec<_> = [(0.0, 0.0)].into_iter().chain(rim).collect();
        star.shape(&outline, 0.1 * tone, paper.flat(tone));
    }
    star
}

/// A herder's tent, whose fire shows through the canvas.
pub fn tent(canvas: Ramp, wood: Ramp, snow: Ramp) -> Model {
    const RADIUS: f32 = 2.7;
    const APEX: f32 = 4.8;
    const POLES: usize = 12;
    let point = |round: f32, rise: f32| Vec3::level(round * TAU) * (RADIUS * (1.0 - rise)) + Vec3::UP * (APEX * rise);
    let paint = |round: f32, rise: f32| {
        let pole = if (round * POLES as f32).fract() < 0.14 { 0.25 } else { 0.0 };
        canvas.flat(0.42 + 0.45 * (round * TAU).sin() - 0.85 * rise - pole)
    };
    let mut tent = Model::default();
    tent.surface((14 * POLES, 40), |round, rise| point(round, 0.9 * rise), paint);
    for round in shares(5) {
        tent.rod(point(round + 0.03, 0.85), point(round + 0.03, 1.24), 0.06, wood.round().lighter(0.2));
    }
    tent.shape(&[(-0.9, 0.0), (0.6, 0.0), (-0.1, 2.1)], RADIUS + 0.1, canvas.flat(0.25));
    tent.shape(&[(-0.7, 0.0), (0.4, 0.0), (-0.1, 1.75)], RADIUS + 0.2, canvas.flat(1.0));
    for side in [-1.0, 1.0] {
        tent.join(drift(3, vec3(1.2, 0.45, 0.6), snow).moved(vec3(2.1 * side, 0.0, 2.0)));
    }
    tent
}
