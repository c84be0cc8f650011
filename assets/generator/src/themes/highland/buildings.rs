//! Crofts, a castle, a call box and a wind turbine. In a building's livery `pale` is the wall, `main` the paintwork,
//! `second` the roof and `trim` a lit window.

use crate::themes::models::livery::Livery;
use crate::themes::models::{rock, shares};
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;
use std::ops::Range;

/// Courses of stones of uneven tone, stained by the rain.
pub const MASONRY: Grain = Grain::Pattern(|at, _| {
    let course = (at.y * 2.6).floor();
    let along = (at.x + 0.7 * at.z) * 1.4 + 0.5 * course;
    let mortar = if (at.y * 2.6).fract() < 0.13 || along.rem_euclid(1.0) < 0.08 { 0.1 } else { 0.0 };
    0.2 * (noise(along.floor(), course) - 0.5) - 0.16 * noise(0.8 * at.x, 0.15 * at.y) - mortar
});
const SLATES: Grain =
    Grain::Pattern(|at, _| 0.3 * noise((at.x * 3.0).floor(), (at.y * 4.0).floor()) - 0.25 - 0.2 * (at.y * 4.0).fract());

/// A house with its ridge across the view, and a chimney on each gable.
fn gabled(half: f32, depth: f32, eaves: f32, wall: Paint, livery: Livery) -> Model {
    let (ridge, mut house) = (eaves + depth, Model::default());
    house.prism(&[(-depth, 0.0), (depth, 0.0), (depth, eaves), (0.0, ridge), (-depth, eaves)], -half..half, wall);
    let mut house = house.turned(90.0);
    for side in [-1.0, 1.0] {
        let corner = |x: f32, out: f32| vec3(x, ridge + 0.12 - out, side * out);
        let (end, overhang) = (half - 0.25, depth + 0.3);
        let slope = [corner(-end, overhang), corner(end, overhang), corner(end, 0.0), corner(-end, 0.0)];
        house.polygon(&slope, livery.second.matte().grained(SLATES));
        let x = side * (half - 0.4);
        house.block(x - 0.4..x + 0.4, ridge - 0.7..ridge + 0.8, -0.5..0.5, wall);
        house.block(x - 0.48..x + 0.48, ridge + 0.8..ridge + 0.93, -0.58..0.58, livery.dark.matte());
        house.rod(vec3(x, ridge, 0.0), vec3(x, ridge + 1.4, 0.0), 0.16, livery.trim.flat(0.0));
    }
    house
}

fn window((x, y): (f32, f32), z: f32, lit: bool, livery: Livery) -> Model {
    let mut window = Model::default();
    window.panel(-0.48..0.48, -0.6..0.6, 0.02, livery.main.flat(0.4));
    for (x, y) in [(-0.38, -0.5), (0.04, -0.5), (-0.38, 0.04), (0.04, 0.04)] {
        window.panel(
            x..x + 0.34,
            y..y + 0.46,
            0.03,
            if lit { livery.trim.flat(0.8 - y) } else { livery.dark.flat(0.0) },
        );
    }
    window.block(-0.58..0.58, -0.72..-0.6, 0.0..0.14, livery.dark.matte());
    window.moved(vec3(x, y, z))
}

/// A limewashed cottage with a byre against one end. A taller one has dormers.
pub fn croft(dormers: bool, livery: Livery) -> Model {
    let wall = livery.pale.matte().grained(Grain::Plaster);
    let eaves = if dormers { 3.4 } else { 2.7 };
    let mut croft = gabled(4.4, 2.4, eaves, wall, livery);
    croft.join(gabled(2.2, 1.7, 2.0, wall.darker(0.3), livery).moved(vec3(5.4, -0.1, 0.0)));
    croft.block(-4.45..4.45, 0.0..0.3, -2.45..2.45, livery.dark.matte());
    croft.block(-0.55..0.55, 0.0..2.1, 2.4..2.48, livery.main.matte().darker(0.15));
    for x in [-2.5, 2.5] {
        croft.join(window((x, 1.5), 2.4, true, livery));
        if dormers {
            let front = [(-0.75, 3.0), (0.75, 3.0), (0.75, 4.6), (0.0, 5.3), (-0.75, 4.6)].map(|(out, y)| (x + out, y));
            croft.prism(&front, 0.5..2.72, wall);
            croft.stroke(&front[2..], 0.2, 2.8, livery.second.flat(0.0));
            croft.join(window((x, 3.95), 2.72, x < 0.0, livery));
        }
    }
    croft.moved(Vec3::RIGHT * -1.4)
}

/// A block of masonry with battlements and slit windows.
pub fn keep(x: Range<f32>, height: f32, z: Range<f32>, livery: Livery) -> Model {
    let (stone, mut keep) = (livery.pale.matte().grained(MASONRY), Model::default());
    keep.block(x.clone(), 0.0..height, z.clone(), stone);
    keep.block(x.start - 0.25..x.end + 0.25, height - 0.9..height, z.start - 0.25..z.end + 0.25, stone.lighter(0.08));
    for along in shares(((x.end - x.start) / 1.1) as usize) {
        let (x, z) = (lerp(x.start - 0.4, x.end + 0.4, along), z.end + 0.25);
        keep.block(x - 0.36..x + 0.36, height..height + 0.7, z - 0.5..z, stone.lighter(0.08));
    }
    for (column, along) in shares(((x.end - x.start) / 2.6).max(1.0) as usize).enumerate() {
        for floor in 1..(height / 3.2) as usize {
            let (x, y) = (lerp(x.start, x.end, along), 3.2 * floor as f32 + 0.4 * (column % 2) as f32);
            let glass = if (column + floor) % 3 == 0 { livery.trim.flat(1.0) } else { livery.dark.flat(0.0) };
            keep.shape(
                &[(x - 0.27, y), (x + 0.27, y), (x + 0.27, y + 1.0), (x, y + 1.35), (x - 0.27, y + 1.0)],
                z.end + 0.02,
                glass,
            );
        }
    }
    keep
}

/// A round tower, corbelled out from its foot, under a pointed roof.
fn turret(foot: Vec3, radius: f32, height: f32, livery: Livery) -> Model {
    let mut turret = Model::default();
    let wall = [(0.3 * radius, -1.4), (radius, 0.0), (radius, height)];
    turret.lathe(foot, &wall, livery.pale.round().lighter(0.1).grained(MASONRY));
    let roof = [(1.25 * radius, height), (0.6 * radius, height + radius), (0.0, height + 2.7 * radius)];
    turret.lathe(foot, &roof, livery.second.round());
    let y = foot.y + height - 1.7;
    turret.panel(foot.x - 0.2..foot.x + 0.2, y..y + 0.9, foot.z + radius + 0.02, livery.dark.flat(0.0));
    turret
}

/// A tower house with a hall and a curtain wall, on a rock.
pub fn castle(livery: Livery) -> Model {
    let mut castle = keep(-8.0..1.0, 17.0, -5.0..2.0, livery);
    let stone = livery.pale.matte().grained(MASONRY);
    castle.join(gabled(3.4, 2.6, 1.2, stone, livery).moved(vec3(-3.5, 17.0, -1.5)));
    castle.join(gabled(5.5, 3.0, 9.5, stone, livery).moved(vec3(6.0, 0.0, -2.0)));
    for x in [3.2, 6.0, 8.8] {
        castle.join(window((x, 7.8), 1.0, x != 6.0, Livery { main: livery.dark, ..livery }));
    }
    castle.join(keep(-12.0..12.0, 5.0, 2.0..5.0, livery));
    castle.panel(2.6..5.4, 0.0..2.2, 5.03, livery.dark.flat(0.0));
    castle.disc((4.0, 2.2), 1.4, 5.03, livery.dark.flat(0.0));
    for (foot, radius, height) in [
        (vec3(-8.0, 15.0, 2.0), 1.25, 3.6),
        (vec3(1.0, 15.0, 2.0), 1.25, 3.6),
        (vec3(12.0, 0.0, 4.0), 2.2, 10.0),
        (vec3(-12.0, 0.0, 4.0), 1.9, 7.5),
    ] {
        castle.join(turret(foot, radius, height, livery));
    }
    castle.rod(vec3(-3.5, 20.0, -1.5), vec3(-3.5, 25.5, -1.5), 0.08, livery.dark.round());
    let flag =
        |out: f32, up: f32| vec3(3.0 * out - 3.5, 23.8 + 1.6 * up + 0.2 * (7.0 * out).sin(), 0.3 * (7.0 * out).cos());
    castle.surface((14, 1), flag, |_, _| livery.main.soft());
    let (mut castle, mut random) = (castle.turned(-20.0).moved(Vec3::UP * 3.0), Random::new(2));
    for across in shares(11).map(|share| 2.0 * share - 1.0) {
        let radii = vec3(3.0, random.within(3.2..4.6) * (1.0 - 0.5 * across.powi(6)), 3.0);
        castle.join(rock::block(
            vec3(15.5 * across - 1.0, 0.0, 6.5 + 5.0 * across),
            radii,
            Ramp(&livery.pale.0[..4]),
            &mut random,
        ));
    }
    castle
}

/// A telephone box with its light on.
pub fn call_box(livery: Livery) -> Model {
    let (paint, mut kiosk) = (livery.main.matte(), Model::default());
    kiosk.block(-0.5..0.5, 0.0..2.3, -0.5..0.5, paint);
    kiosk.prism(&[(-0.6, 2.3), (0.6, 2.3), (0.0, 2.7)], -0.6..0.6, paint);
    for y in shares(3).map(|share| lerp(0.55, 1.9, share)) {
        for x in [-0.36, 0.03] {
            kiosk.panel(x..x + 0.33, y - 0.19..y + 0.19, 0.51, livery.trim.flat(0.45 * y));
        }
    }
    kiosk.panel(-0.36..0.36, 2.0..2.15, 0.51, livery.pale.flat(1.0));
    kiosk.turned(20.0)
}

/// A wind turbine whose blades are `phase` of the way from one blade's place to the next's.
pub fn turbine(phase: f32, livery: Livery) -> Model {
    const HUB: Vec3 = vec3(0.0, 24.0, 2.0);
    let white = livery.pale.airy().lighter(0.05);
    let mut turbine = Model::default();
    turbine.lathe(Vec3::ZERO, &[(0.95, 0.0), (0.5, HUB.y)], white);
    turbine.ball(HUB - vec3(-0.6, 0.0, 1.5), vec3(1.5, 0.85, 1.0), white.darker(0.1));
    turbine.ball(HUB, Vec3::splat(0.75), white);
    for blade in 0..3 {
        let mut sail = Model::default();
        let chord = |along: f32| 0.14 + 0.55 * (along.sqrt() * PI).sin();
        let paint = |along: f32| if along > 0.87 { livery.main.airy() } else { white.lighter(0.1) };
        sail.tube(16, |along| vec3(0.6 * chord(along), 12.5 * along, 0.0), chord, paint);
        turbine.join(sail.leaned(120.0 * (blade as f32 + phase)).moved(HUB));
    }
    turbine
}
