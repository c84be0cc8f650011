//! A banded lighthouse with its keeper's cottage, on a rock.

use super::livery::Livery;
use super::rock::boulders;
use super::shares;
use crate::themes::studio::{Model, Paint, Ramp, Vec3, lerp, vec3};
use std::f32::consts::TAU;

const ROCK_HEIGHT: f32 = 4.0;
const SHAFT_HEIGHT: f32 = 16.0;
const BANDS: usize = 5;

/// The lighthouse. Its lantern glows in the lightest colour of `stone`, to save a ramp.
pub fn lighthouse(seed: u64, livery: Livery, stone: Ramp) -> Model {
    let mut buildings = shaft(livery);
    buildings.join(lantern(livery, stone.flat(1.0)).moved(Vec3::UP * SHAFT_HEIGHT));
    buildings.join(cottage(livery).turned(-60.0).moved(vec3(3.6, 0.0, 0.2)));
    buildings.lathe(vec3(1.2, 0.0, -1.5), &[(5.6, -3.0), (5.2, -0.3), (5.35, -0.3), (5.35, 0.0)], stone.round());
    let mut model = buildings.moved(Vec3::UP * ROCK_HEIGHT);
    for (index, (x, z, size)) in (0..).zip([(-3.6, 2.0, 2.6), (0.6, 4.0, 2.1), (5.0, 2.6, 2.4)]) {
        model.join(boulders(seed + index, Vec3::splat(size), stone).moved(vec3(x, 0.0, z)));
    }
    model
}

fn shaft(livery: Livery) -> Model {
    let radius = |rise: f32| lerp(2.2, 1.35, rise);
    let mut shaft = Model::default();
    let bands = |rise: f32| livery.stripe(rise, BANDS).round().lighter(0.1);
    shaft.tube(BANDS, |rise| Vec3::UP * (rise * SHAFT_HEIGHT), radius, bands);
    shaft.lathe(Vec3::ZERO, &[(2.45, 0.0), (2.45, 0.6), (2.1, 0.8)], livery.pale.round());
    for rise in shares(BANDS) {
        let size = if rise < 0.2 { 1.7 } else { 1.0 };
        let mut opening = Model::default();
        opening.stroke(&[(0.0, -0.3), (0.0, 0.3)], 0.8, 0.0, livery.pale.matte());
        opening.stroke(&[(0.0, -0.3), (0.0, 0.3)], 0.5, 0.02, livery.dark.flat(0.0));
        shaft.join(opening.scaled(size).moved(vec3(0.0, rise * SHAFT_HEIGHT, radius(rise) + 0.2 * size)).turned(-14.0));
    }
    shaft
}

/// The gallery, the glazed lamp room and its dome.
fn lantern(livery: Livery, glow: Paint) -> Model {
    let (iron, white) = (livery.dark.round(), livery.pale.round().lighter(0.1));
    let mut lantern = Model::default();
    lantern.lathe(Vec3::ZERO, &[(1.35, -0.7), (2.1, 0.1), (2.1, 0.4), (1.15, 0.4), (1.15, 1.5)], white);
    lantern.lathe(Vec3::ZERO, &[(2.05, 1.35), (2.05, 1.47)], iron);
    for outward in shares(18).map(|share| Vec3::level(share * TAU) * 2.02) {
        lantern.rod(outward + Vec3::UP * 0.4, outward + Vec3::UP * 1.4, 0.04, iron);
    }
    lantern.lathe(Vec3::ZERO, &[(1.05, 1.5), (1.05, 3.4)], glow);
    lantern.ball(vec3(0.0, 2.45, 0.8), vec3(0.36, 0.55, 0.36), livery.pale.flat(1.0));
    for outward in shares(8).map(|share| Vec3::level(share * TAU) * 1.1) {
        lantern.rod(outward + Vec3::UP * 1.5, outward + Vec3::UP * 3.4, 0.055, iron);
    }
    let dome = [(1.45, 3.35), (1.45, 3.55), (1.1, 4.15), (0.6, 4.6), (0.15, 4.8)];
    lantern.lathe(Vec3::ZERO, &dome, livery.main.round());
    lantern.ball(Vec3::UP * 5.0, Vec3::splat(0.25), iron);
    lantern.rod(Vec3::UP * 5.0, Vec3::UP * 6.0, 0.05, iron);
    lantern
}

fn cottage(livery: Livery) -> Model {
    let mut cottage = Model::default();
    cottage.prism(&[(-1.6, 0.0), (1.6, 0.0), (1.6, 2.6), (0.0, 3.8), (-1.6, 2.6)], -2.0..2.0, livery.pale.matte());
    for eave in [-1.9, 1.9] {
        cottage.prism(&[(0.0, 3.8), (eave, 2.4), (eave, 2.6), (0.0, 4.0)], -2.2..2.2, livery.main.matte());
    }
    cottage.block(-0.25..0.25, 3.5..4.7, -1.4..-0.8, livery.pale.matte());
    for z in [-1.4, 0.1] {
        cottage.block(1.6..1.63, 0.9..1.9, z..z + 0.7, livery.dark.flat(0.0));
    }
    cottage.turned(-10.0)
}
