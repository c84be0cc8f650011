//! The stave church, and the observatory with its dishes. Their liveries are those of the `harbour`.

use super::harbour::{House, window};
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::snowfield::drift;
use crate::themes::models::timber::trestle;
use crate::themes::studio::{Model, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};

/// Roof upon roof, each smaller than the one below, with dragons' heads on the ridges and a spire over all.
pub fn stave_church(livery: Livery) -> Model {
    const SPIRE: f32 = 16.6;
    let tarred = Livery { pale: livery.main, ..livery };
    let mut church = Model::default();
    for (floor, half_length, half_span) in [(0.0, 7.6, 3.2), (4.6, 5.0, 2.3), (9.0, 2.8, 1.5)] {
        let nave = House { half_width: half_span, half_depth: half_length, eaves: 2.9, pitch: 1.0 };
        let porch = House { half_width: 0.72 * half_span, half_depth: half_span + 0.9, eaves: 2.5, pitch: 1.5 };
        let mut storey = nave.shell(tarred).turned(90.0);
        storey.join(porch.shell(tarred));
        storey.join(arched_light(livery).scaled(0.5 * half_span).moved(vec3(0.0, 0.8, porch.half_depth)));
        for side in [-1.0, 1.0] {
            let dragon = dragon(livery).stretched(vec3(side, 1.0, 1.0));
            storey.join(dragon.moved(vec3(side * half_length, nave.ridge() + 0.2, 0.0)));
            for out in shares((half_length / 2.4) as usize).map(|share| lerp(half_span, half_length, share)) {
                storey.join(arched_light(livery).scaled(0.6).moved(vec3(side * out, 1.0, half_span)));
            }
        }
        church.join(storey.moved(Vec3::UP * floor));
    }
    church.block(-0.9..0.9, 12.0..SPIRE, -0.9..0.9, livery.main.matte());
    church.join(arched_light(livery).scaled(0.7).moved(vec3(0.0, 15.0, 0.9)));
    church.lathe(Vec3::UP * SPIRE, &[(1.7, 0.0), (0.7, 1.5), (0.08, 5.6)], livery.second.round());
    church.stroke(&[(0.0, SPIRE + 5.4), (0.0, SPIRE + 7.0)], 0.18, 0.0, livery.trim.flat(0.5));
    church.stroke(&[(-0.45, SPIRE + 6.5), (0.45, SPIRE + 6.5)], 0.18, 0.0, livery.trim.flat(0.5));
    church.turned(-14.0)
}

fn arched_light(livery: Livery) -> Model {
    let mut light = Model::default();
    light.stroke(&[(0.0, 0.2), (0.0, 1.2)], 1.1, 0.05, livery.trim.flat(0.0));
    light.stroke(&[(0.0, 0.2), (0.0, 1.2)], 0.75, 0.08, livery.trim.flat(0.9));
    light
}

/// A carved head on a long neck, which looks to the right.
fn dragon(livery: Livery) -> Model {
    let carving = livery.main.flat(0.9);
    let mut dragon = Model::default();
    dragon.stroke(&[(-0.2, 0.0), (0.6, 0.4), (0.9, 1.2), (1.3, 1.7), (2.0, 1.9)], 0.34, 0.0, carving);
    dragon.stroke(&[(1.2, 1.5), (1.9, 1.35)], 0.2, 0.0, carving);
    dragon.stroke(&[(1.1, 1.6), (0.8, 2.1)], 0.18, 0.0, carving);
    dragon
}

/// A dome with its shutter open and its telescope out, on a round tower beside a low wing.
pub fn observatory(livery: Livery) -> Model {
    const RADIUS: f32 = 6.0;
    const TOWER: f32 = 8.5;
    let wing = House { half_width: 2.8, half_depth: 5.0, eaves: 4.9, pitch: 0.5 };
    let mut site = wing.build(livery).turned(-70.0).moved(vec3(9.0, 0.0, 0.0));
    site.lathe(Vec3::ZERO, &[(RADIUS, 0.0), (RADIUS - 0.3, TOWER)], livery.second.round().lighter(0.05));
    site.lathe(Vec3::UP * TOWER, &[(RADIUS, -0.9), (RADIUS + 0.7, -0.5), (RADIUS + 0.7, 0.1)], livery.main.round());
    for turn in [-52.0, -18.0, 16.0, 50.0] {
        for y in [2.8, 5.8] {
            site.join(window(livery).moved(vec3(0.0, y, RADIUS)).turned(turn));
        }
    }
    let point = |round: f32, up: f32| Vec3::level(round * TAU).raised(up * PI / 2.0) * RADIUS;
    let paint = |round: f32, up: f32| match point(round, up) {
        Vec3 { x, z, .. } if z > -1.0 && x.abs() < 1.1 => livery.trim.flat(0.7 - 0.7 * up),
        Vec3 { x, z, .. } if z > -1.0 && x.abs() < 1.5 => livery.pale.flat(1.0),
        _ if (20.0 * round).fract() < 0.1 => livery.second.round().darker(0.1),
        _ => livery.second.round().lighter(0.2),
    };
    let mut dome = Model::default();
    dome.surface((200, 50), point, paint);
    let aim = Vec3::FRONT.raised(0.75);
    dome.rod(aim * 3.0, aim * 9.6, 0.75, livery.pale.round());
    dome.rod(aim * 9.0, aim * 10.0, 0.92, livery.main.round());
    site.join(dome.turned(-42.0).moved(Vec3::UP * TOWER));
    site.join(drift(2, vec3(13.0, 1.4, 2.0), livery.second).moved(vec3(3.0, 0.0, RADIUS + 0.5)));
    site.moved(Vec3::RIGHT * -3.0)
}

/// A radio dish that listens to the sky on the viewer's left.
pub fn dish(livery: Livery) -> Model {
    const RADIUS: f32 = 5.5;
    const MOUNT: f32 = 7.0;
    const FEED: Vec3 = vec3(0.0, 5.0, 0.0);
    let point = |round: f32, out: f32| Vec3::level(round * TAU) * (RADIUS * out) + Vec3::UP * (1.9 * out * out);
    let paint = |round: f32, out: f32| match out {
        0.94.. => livery.pale.flat(1.0),
        _ if (12.0 * round).fract() < 0.1 => livery.second.airy().darker(0.2),
        _ => livery.second.airy(),
    };
    let mut bowl = Model::default();
    bowl.surface((120, 20), point, paint);
    for round in shares(3) {
        bowl.rod(point(round, 0.9), FEED, 0.09, livery.pale.round());
    }
    bowl.ball(FEED, Vec3::splat(0.42), livery.main.flat(1.0));
    let mut dish = trestle(MOUNT, (2.4, 0.8), 3, 0.16, livery.pale.round()).turned(20.0);
    dish.join(bowl.pitched(48.0).turned(-48.0).moved(vec3(0.0, MOUNT + 0.4, 0.8)));
    dish
}
