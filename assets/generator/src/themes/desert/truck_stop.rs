//! A stop on the highway: the diner, the filling station, adobe houses, a trailer, and tall signs.
//!
//! A building is turned by the given angle, so that the wall that faces the road shows.

use crate::themes::models::barrier::cushion;
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::name_board;
use crate::themes::studio::{Grain, Model, Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

/// Fluted metal.
const FLUTES: Grain = Grain::Pattern(|position, _| if (position.y * 4.0).fract() < 0.35 { -0.22 } else { 0.0 });

/// A framed pane with the sky glancing off it.
fn pane(x: Range<f32>, y: Range<f32>, livery: Livery) -> Model {
    let mut pane = Model::default();
    pane.block(x.start - 0.08..x.end + 0.08, y.start - 0.08..y.end + 0.08, 0.0..0.05, livery.pale.matte());
    pane.panel(x.clone(), y.clone(), 0.06, livery.dark.flat(0.0));
    let [low, high] = [0.15, 0.55].map(|share| lerp(y.start, y.end, share));
    let glance = [(x.start, low), (x.end, high), (x.end, high + 0.35), (x.start, low + 0.35)];
    pane.shape(&glance, 0.07, livery.second.flat(0.0));
    pane
}

/// Three walls of a box, each as `wall` builds it for half its length.
fn walls((half_width, half_depth): (f32, f32), wall: impl Fn(f32) -> Model) -> Model {
    let mut walls = wall(half_width).moved(Vec3::FRONT * half_depth);
    for turn in [-90.0, 90.0] {
        walls.join(wall(half_depth).moved(Vec3::FRONT * half_width).turned(turn));
    }
    walls
}

/// The middles of bays about `width` wide along a wall.
fn bays(half: f32, width: f32) -> impl Iterator<Item = f32> {
    shares((2.0 * half / width) as usize).map(move |share| lerp(-half, half, share))
}

/// A steel railway car of a restaurant, with a porch and its name on the roof.
pub fn diner(turn: f32, livery: Livery) -> Model {
    let mut diner = walls((6.5, 2.6), |half| {
        let mut wall = Model::default();
        wall.panel(-half..half, 0.0..3.5, 0.0, livery.pale.matte().grained(FLUTES));
        wall.join(livery.chequered_panel(-half..half, 0.0..0.56, 2).moved(Vec3::FRONT * 0.02));
        wall.block(-half..half, 1.0..1.4, 0.0..0.06, livery.main.matte());
        wall.block(-half - 0.2..half + 0.2, 3.0..3.5, 0.0..0.25, livery.main.matte());
        bays(half, 1.4).for_each(|x| wall.join(pane(x - 0.55..x + 0.55, 1.55..2.75, livery)));
        wall
    });
    let roof = |direction| cushion(direction, vec3(6.8, 0.9, 2.9), 4);
    diner.lump(Vec3::UP * 3.6, 32, roof, livery.second.round().lighter(0.1));
    diner.block(-1.2..1.2, 0.0..3.9, 2.0..3.6, livery.pale.matte().grained(FLUTES));
    diner.block(-1.4..1.4, 2.8..3.1, 2.0..4.0, livery.second.matte());
    diner.sector((0.0, 3.9), 1.2, 0.0..PI, 3.6, livery.main.matte());
    for (radius, z, paint) in [(0.62, 3.62, livery.dark.flat(0.0)), (0.52, 3.63, livery.trim.flat(1.0))] {
        diner.disc((0.0, 4.1), radius, z, paint);
    }
    diner.stroke(&[(0.0, 4.48), (0.0, 4.1), (0.26, 3.98)], 0.09, 3.64, livery.dark.flat(0.0));
    for x in [-0.75, 0.05] {
        diner.join(pane(x..x + 0.7, 0.3..2.5, livery).moved(Vec3::FRONT * 3.6));
    }
    for x in [-2.4, 2.4] {
        diner.rod(vec3(x, 4.0, 0.0), vec3(x, 5.6, 0.0), 0.1, livery.dark.round());
    }
    diner.join(name_board("DINER", (3.5, 1.0), livery).moved(vec3(0.0, 6.3, 0.2)));
    diner.turned(turn)
}

/// Two pumps under a canopy, beside a kiosk.
pub fn filling_station(turn: f32, livery: Livery) -> Model {
    let kiosk = walls((2.4, 2.0), |half| {
        let mut wall = Model::default();
        wall.panel(-half..half, 0.0..3.8, 0.0, livery.pale.matte().grained(Grain::Plaster));
        wall.block(-half..half, 0.0..0.8, 0.0..0.05, livery.second.matte());
        bays(half, 1.9).for_each(|x| wall.join(pane(x - 0.7..x + 0.7, 1.1..2.7, livery)));
        wall
    });
    let mut station = kiosk.moved(Vec3::RIGHT * 3.2);
    station.block(-5.8..5.8, 3.8..4.5, -2.2..2.6, livery.pale.matte());
    station.block(-5.85..5.85, 4.0..4.3, -2.25..2.65, livery.main.matte());
    station.block(-5.4..-0.4, 0.0..0.2, 1.0..2.4, livery.pale.matte());
    station.rod(vec3(-5.0, 0.0, 1.8), vec3(-5.3, 3.8, 1.8), 0.14, livery.pale.round().lighter(0.2));
    for x in [-3.6, -1.6] {
        station.block(x - 0.4..x + 0.4, 0.2..2.0, 1.5..2.1, livery.main.matte());
        station.join(pane(x - 0.22..x + 0.22, 1.25..1.75, livery).moved(Vec3::FRONT * 2.1));
        station.ball(vec3(x, 2.3, 1.8), Vec3::splat(0.32), livery.trim.soft().lighter(0.3));
        station.stroke(
            &[(x + 0.4, 1.7), (x + 0.7, 1.2), (x + 0.6, 0.5), (x + 0.4, 0.9)],
            0.08,
            2.0,
            livery.dark.matte(),
        );
    }
    station.join(name_board("FUEL", (2.3, 0.8), livery).moved(vec3(0.0, 5.3, 2.0)));
    station.turned(turn)
}

/// An adobe house with a stepped parapet and beams that stick out of its walls. The livery's pale is the clay, and
/// its trim is wood.
pub fn adobe(turn: f32, livery: Livery) -> Model {
    let mut house = Model::default();
    for (x, z, half, height) in [(-1.6, -1.0, 2.8, 6.2), (2.4, 0.6, 2.6, 3.4)] {
        let storey = walls((half, 2.4), |half| {
            let mut wall = Model::default();
            wall.block(-half..half, 0.0..height, -0.3..0.0, livery.pale.matte().grained(Grain::Plaster));
            wall.block(-0.4 * half..0.4 * half, height..height + 0.4, -0.3..0.0, livery.pale.matte());
            for x in bays(half, 0.85) {
                wall.block(x - 0.1..x + 0.1, height - 0.8..height - 0.6, 0.0..0.55, livery.trim.matte().darker(0.3));
            }
            for (x, sill) in bays(half, 2.2).flat_map(|x| [(x, 1.0), (x, 3.8)]).filter(|(_, sill)| *sill < height) {
                wall.block(x - 0.58..x + 0.58, sill - 0.14..sill + 1.24, 0.0..0.04, livery.main.matte());
                wall.join(pane(x - 0.35..x + 0.35, sill + 0.1..sill + 1.0, Livery { second: livery.main, ..livery }));
            }
            wall
        });
        house.join(storey.moved(vec3(x, 0.0, z)));
    }
    house.turned(turn)
}

/// A polished, rounded trailer under a striped awning.
pub fn trailer(livery: Livery) -> Model {
    let mut shell = Model::default();
    shell.lump(Vec3::UP * 1.7, 48, |direction| cushion(direction, vec3(3.2, 1.25, 1.1), 4), livery.pale.round());
    let mut trailer = shell.repainted(|at, _| (1.15..1.45).contains(&at.y).then(|| livery.second.round()));
    for (x, sill) in [(-1.8, 1.7), (-0.6, 1.7), (1.0, 0.7)] {
        trailer.join(pane(x - 0.4..x + 0.4, sill..2.3, livery).moved(Vec3::FRONT * 1.1));
    }
    trailer.disc((-0.8, 0.45), 0.45, 1.15, livery.dark.flat(0.0));
    trailer.disc((-0.8, 0.45), 0.22, 1.16, livery.pale.flat(1.0));
    let cloth = |across: f32, out: f32| vec3(lerp(0.0, 2.6, across), 2.85 - 0.5 * out, 0.9 + 1.2 * out);
    trailer.surface((9, 1), cloth, |across, _| livery.stripe(across, 9).matte());
    for x in [0.0, 2.6] {
        trailer.rod(vec3(x, 0.0, 2.1), vec3(x, 2.35, 2.1), 0.04, livery.dark.round());
    }
    trailer
}

/// A tall sign with a star on top and a curling arrow of bulbs.
pub fn pylon_sign(text: &str, livery: Livery) -> Model {
    let mut sign = name_board(text, (2.4, 0.75), livery).moved(vec3(0.0, 7.6, 0.3));
    for x in [-0.5, 0.5] {
        sign.rod(vec3(x, 0.0, 0.0), vec3(0.4 * x, 9.0, 0.0), 0.13, livery.pale.round().lighter(0.1));
    }
    sign.shape(&[(-1.9, 5.6), (1.5, 6.0), (2.3, 9.2), (-1.3, 8.8)], 0.2, livery.second.flat(0.5));
    let curl = |along: f32| (lerp(2.0, -1.2, along * along), 6.6 - 1.5 * (along * PI / 2.0).sin());
    sign.stroke(&shares(12).map(curl).collect::<Vec<_>>(), 0.5, 0.25, livery.trim.flat(0.5));
    sign.shape(&[(-0.9, 5.75), (-0.9, 4.45), (-2.0, 5.1)], 0.25, livery.trim.flat(0.5));
    shares(8).for_each(|along| sign.disc(curl(along), 0.1, 0.27, livery.pale.flat(1.0)));
    for angle in shares(8).map(|share| share * TAU + PI / 8.0) {
        let at = |turn: f32, radius: f32| (radius * (angle + turn).cos(), 9.8 + radius * (angle + turn).sin());
        sign.shape(&[at(0.0, 0.0), at(-0.4, 0.42), at(0.0, 1.1)], 0.3, livery.trim.flat(1.0));
        sign.shape(&[at(0.0, 0.0), at(0.4, 0.42), at(0.0, 1.1)], 0.3, livery.trim.flat(0.5));
    }
    sign
}
