//! The geothermal works, and the race's furniture, which is made of the same pipes. In these liveries `pale` is steel
//! and concrete, `main` a warning, `second` paint and `trim` a lamp.

use super::fire::plume;
use crate::themes::models::gantry::{start_lights, truss};
use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Paint, Ramp, Vec3, lerp, noise, vec3};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

const STAINED: Grain = Grain::Pattern(|at, _| {
    0.3 * (noise(2.6 * at.x, 0.2 * at.y) - 0.6) - if at.y.rem_euclid(1.8) < 0.12 { 0.25 } else { 0.0 }
});

/// A pipe through `corners`, with a flange every few metres.
fn pipe(corners: &[Vec3], radius: f32, paint: Paint, livery: Livery) -> Model {
    let mut pipe = Model::default();
    for (&from, &to) in corners.iter().zip(&corners[1..]) {
        pipe.rod(from, to, radius, paint);
        pipe.ball(to, Vec3::splat(1.08 * radius), paint);
        let (heading, length) = ((to - from).unit(), (to - from).dot((to - from).unit()));
        for joint in shares((length / 2.6).ceil() as usize).map(|along| from.toward(to, along)) {
            pipe.rod(joint - heading * 0.08, joint + heading * 0.08, 1.25 * radius, livery.pale.round());
        }
    }
    pipe
}

/// A panel of slanting warning stripes.
fn stripes(x: Range<f32>, y: Range<f32>, z: f32, livery: Livery) -> Model {
    let (height, mut panel) = (y.end - y.start, Model::default());
    panel.panel(x.clone(), y.clone(), z, livery.main.flat(0.6));
    for along in shares(((x.end - x.start) / height / 1.1) as usize) {
        let middle = lerp(x.start, x.end, along);
        let outline = [(-0.5, y.start), (0.0, y.start), (0.5, y.end), (0.0, y.end)];
        panel.shape(&outline.map(|(out, y)| (middle + out * height, y)), z + 0.005, livery.dark.flat(0.0));
    }
    panel
}

fn cooling_tower(livery: Livery, vapour: Ramp) -> Model {
    let radius = |up: f32| 4.0 * (1.0 + 5.0 * (up - 0.74).powi(2)).sqrt();
    let point = |round: f32, up: f32| Vec3::level(round * TAU) * radius(up) + Vec3::UP * lerp(1.6, 20.0, up);
    let mut tower = plume(0.5, 15.0, 5.2, vapour).moved(Vec3::UP * 19.5);
    tower.surface((48, 20), point, |round, up| match up {
        0.85..0.95 if (round * 24.0).fract() < 0.5 => livery.main.round(),
        _ => livery.pale.round().grained(STAINED),
    });
    tower.lathe(Vec3::ZERO, &[(7.0, 0.0), (7.0, 1.6)], livery.trim.flat(0.0));
    for round in shares(22) {
        for lean in [-0.022, 0.022] {
            tower.rod(Vec3::level((round + lean) * TAU) * 8.0, point(round, 0.0), 0.24, livery.dark.round());
        }
    }
    tower
}

/// Two cooling towers behind a turbine hall.
pub fn power_station(livery: Livery, vapour: Ramp) -> Model {
    let mut hall = Model::default();
    let ribbed = Grain::Pattern(|at, _| if (at.x + at.z).rem_euclid(0.8) < 0.2 { -0.4 } else { 0.0 });
    for x in [-4.0, 2.0, 8.0] {
        let bay = [(x, 0.0), (x + 6.0, 0.0), (x + 6.0, 6.0), (x + 1.2, 8.6), (x, 6.0)];
        hall.prism(&bay, -3.0..3.0, livery.second.matte().grained(ribbed));
        hall.stroke(&bay[2..], 0.3, 3.1, livery.pale.flat(0.6));
        for pane in shares(4).map(|along| x + 6.0 * along) {
            hall.panel(pane - 0.5..pane + 0.5, 3.2..5.2, 3.05, livery.trim.flat(1.0));
        }
    }
    for y in [1.0, 2.2] {
        let corners = [vec3(-13.0 + y, 0.0, 4.0), vec3(-13.0 + y, 4.6 - y, 4.0), vec3(-6.0 - y, 4.6 - y, 4.0)];
        let onward = [vec3(-6.0 - y, 2.9 - y, 4.0), vec3(14.0, 2.9 - y, 4.0)];
        hall.join(pipe(&[&corners[..], &onward].concat(), 0.42, livery.pale.round().lighter(0.1), livery));
    }
    hall.join(cooling_tower(livery, vapour).moved(vec3(-9.0, 0.0, -7.0)));
    hall.join(cooling_tower(livery, vapour).scaled(0.85).moved(vec3(8.0, 0.0, -12.0)));
    hall
}

/// A round pressure tank on legs.
pub fn tank(livery: Livery) -> Model {
    let (centre, mut tank) = (Vec3::UP * 4.6, Model::default());
    let plates = Grain::Pattern(|at, _| if at.y.rem_euclid(1.3) < 0.08 { -0.25 } else { 0.0 });
    tank.lump(centre, 16, |direction| direction * 3.2, livery.pale.round().grained(plates));
    tank.lathe(centre, &[(3.25, -0.3), (3.25, 0.3)], livery.main.round());
    for outward in shares(7).map(|round| Vec3::level(round * TAU)) {
        tank.rod(outward * 3.4, centre + outward * 3.15, 0.16, livery.second.round());
    }
    let outlet = [vec3(0.0, 7.5, 0.0), vec3(0.0, 8.6, 0.0), vec3(-4.2, 8.6, 0.0), vec3(-4.2, 0.0, 0.0)];
    tank.join(pipe(&outlet, 0.28, livery.second.round(), livery));
    tank.ball(Vec3::UP * 9.1, Vec3::splat(0.24), livery.trim.flat(0.9));
    tank
}

/// A faceted dome over a well, with some of its panes lit.
pub fn wellhead(livery: Livery) -> Model {
    let node = |round: f32, ring: f32| Vec3::level((round + 0.5 * ring) * TAU / 12.0).raised(ring * PI / 8.0) * 3.6;
    let mut dome =
        pipe(&[vec3(2.0, 1.2, 0.0), vec3(5.0, 1.2, 0.0), vec3(5.0, -0.5, 0.0)], 0.35, livery.second.round(), livery);
    for (round, ring) in (0..48).map(|pane| ((pane % 12) as f32, (pane / 12) as f32)) {
        let (left, right, top) = (node(round, ring), node(round + 1.0, ring), node(round, ring + 1.0));
        let glass = if ring < 2.0 { livery.trim.flat(noise(round, ring)) } else { livery.pale.round() };
        dome.polygon(&[left, right, top], glass);
        dome.polygon(&[right, node(round + 1.0, ring + 1.0), top], livery.pale.round());
        for (from, to) in [(left, right), (right, top), (top, left)] {
            dome.rod(from, to, 0.06, livery.dark.round());
        }
    }
    dome
}

/// A lattice mast with a bank of floodlights.
pub fn floodlight(livery: Livery) -> Model {
    let mut mast = truss(8.0, 0.5, livery);
    mast.block(-0.45..0.45, 0.0..0.7, -0.3..0.3, livery.main.matte());
    mast.block(-1.15..1.15, 7.7..8.6, 0.0..0.3, livery.dark.matte());
    for x in [-0.72, 0.0, 0.72] {
        mast.disc((x, 8.15), 0.34, 0.31, livery.trim.flat(0.5));
        mast.disc((x, 8.15), 0.24, 0.32, livery.trim.flat(1.0));
    }
    mast
}

/// Two mains that rise over the road and come down again.
pub fn pipe_bridge(livery: Livery) -> Model {
    let mut bridge = stripes(-8.6..8.6, 6.1..6.6, 0.5, livery);
    for (half, top, ramp) in [(8.9, 7.0, livery.second), (9.6, 7.9, livery.pale)] {
        let corners = [vec3(-half, 0.0, 0.0), vec3(-half, top, 0.0), vec3(half, top, 0.0), vec3(half, 0.0, 0.0)];
        bridge.join(pipe(&corners, 0.36, ramp.airy().lighter(0.1), livery));
    }
    for x in [-7.5, -4.5, 4.5, 7.5] {
        bridge.stroke(&[(x - 0.5, 5.98), (x + 0.5, 5.98)], 0.2, 0.5, livery.trim.flat(0.9));
    }
    bridge
}

/// The pipe bridge, with a word in lit letters.
pub fn signed_bridge(word: &str, livery: Livery) -> Model {
    let mut bridge = pipe_bridge(livery);
    bridge.panel(-5.9..5.9, 6.6..8.6, 0.5, livery.trim.flat(0.0));
    bridge.panel(-5.78..5.78, 6.72..8.48, 0.51, livery.dark.flat(0.0));
    bridge.join(Model::word(word, 1.2, livery.trim.flat(1.0), livery.second.flat(0.5)).moved(vec3(0.0, 7.65, 0.55)));
    bridge
}

pub fn start_bridge(livery: Livery, lamps: [Option<Ramp>; 3]) -> Model {
    let mut bridge = signed_bridge("RASTERWAY", livery);
    bridge.join(start_lights(livery, lamps).moved(Vec3::UP * 0.2));
    bridge
}

/// A striped block of concrete.
pub fn block(livery: Livery) -> Model {
    let mut block = stripes(-0.5..0.5, 0.38..0.8, 0.21, livery);
    block.prism(
        &[(-0.6, 0.0), (0.6, 0.0), (0.5, 0.38), (0.5, 0.86), (-0.5, 0.86), (-0.5, 0.38)],
        -0.2..0.2,
        livery.pale.matte().darker(0.3),
    );
    block
}

/// A bollard with a lamp in its head.
pub fn beacon(livery: Livery) -> Model {
    let mut beacon = Model::default();
    beacon.lathe(Vec3::ZERO, &[(0.22, 0.0), (0.22, 0.1), (0.14, 0.16), (0.14, 0.66)], livery.pale.round().darker(0.1));
    beacon.lathe(Vec3::ZERO, &[(0.15, 0.66), (0.15, 0.92)], livery.trim.airy().lighter(0.25));
    beacon.lathe(Vec3::ZERO, &[(0.19, 0.92), (0.17, 0.99), (0.0, 1.03)], livery.dark.round());
    beacon
}
