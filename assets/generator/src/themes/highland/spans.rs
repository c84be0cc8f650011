//! What spans the road: the viaduct, the start between two towers, and a checkpoint of logs and tartan.

use super::buildings::{MASONRY, keep};
use crate::themes::models::foliage::Foliage;
use crate::themes::models::gantry::{bunting, start_lights};
use crate::themes::models::livery::Livery;
use crate::themes::models::{rock, shares};
use crate::themes::studio::{Grain, Model, Ramp, Vec3, lerp, vec3};
use std::f32::consts::PI;
use std::ops::Range;

const DECK: f32 = 16.5;
const PIER: f32 = 2.6;

/// One arch of a viaduct, with half a pier on each side. It is `half` wide inside.
fn arch(half: f32, livery: Livery) -> Model {
    const STONES: usize = 25;
    let (stone, mut arch) = (livery.pale.matte().grained(MASONRY), Model::default());
    let spring = DECK - 2.2 - 0.85 * half;
    let curve =
        |along: f32, out: f32| ((half + out) * (along * PI).cos(), spring + (0.85 * half + out) * (along * PI).sin());
    for (index, along) in shares(STONES).enumerate() {
        let [from, to] = [-0.5, 0.5].map(|end| along + end / STONES as f32);
        let (start, end) = (curve(from, 0.0), curve(to, 0.0));
        arch.prism(&[start, (start.0, DECK), (end.0, DECK), end], -1.0..0.0, stone);
        arch.shape(
            &[start, curve(from, 0.95), curve(to, 0.95), end],
            0.05,
            livery.pale.flat(0.7 + 0.2 * (index % 2) as f32),
        );
        arch.shape(&[start, curve(from, 0.25), curve(to, 0.25), end], 0.06, livery.pale.flat(0.1));
    }
    for side in [-1.0, 1.0] {
        let (inner, outer) = (side * half, side * (half + 0.5 * PIER));
        arch.prism(&[(inner, 0.0), (outer, 0.0), (outer, DECK), (inner, DECK)], -1.0..0.0, stone);
        arch.block(outer - 0.55..outer + 0.55, 0.0..DECK, 0.0..0.5, stone);
        arch.block(outer - 0.5 * PIER..outer + 0.5 * PIER, spring - 0.5..spring, 0.0..0.7, livery.pale.matte());
    }
    arch
}

/// A railway viaduct between two crags, with a train on it. The road runs through the wide arch in the middle.
pub fn viaduct(livery: Livery) -> Model {
    const ROAD_ARCH: f32 = 8.5;
    const SIDE_ARCH: f32 = 3.6;
    const SIDE_ARCHES: usize = 3;
    let (bay, mut viaduct) = (2.0 * SIDE_ARCH + PIER, arch(ROAD_ARCH, livery));
    let end = ROAD_ARCH + 0.5 * PIER + bay * SIDE_ARCHES as f32;
    for x in (0..SIDE_ARCHES).map(|index| end - bay * (index as f32 + 0.5)).flat_map(|x| [-x, x]) {
        viaduct.join(arch(SIDE_ARCH, livery).moved(Vec3::RIGHT * x));
    }
    viaduct.block(-end..end, DECK - 0.5..DECK, -1.0..0.8, livery.pale.matte().lighter(0.1));
    let scrub = Foliage { leaves: livery.second, petals: livery.second, bloom: 0.0 };
    for (seed, x) in [(2, -end - 3.0), (5, end + 3.0)] {
        viaduct.join(rock::cliff(seed, 30.0, DECK + 5.0, Ramp(&livery.pale.0[..4]), scrub).moved(vec3(x, 0.0, 9.0)));
    }
    viaduct.join(engine(livery).moved(vec3(-8.0, DECK, 0.0)));
    for x in [2.2, 12.6, 23.0] {
        viaduct.join(coach(livery).moved(vec3(x, DECK, 0.0)));
    }
    viaduct
}

fn wheels(places: &[f32], radius: f32, livery: Livery) -> Model {
    let mut wheels = Model::default();
    for &x in places {
        wheels.disc((x, radius), radius, 0.7, livery.dark.flat(0.0));
        wheels.disc((x, radius), 0.55 * radius, 0.71, livery.main.flat(0.5));
    }
    wheels
}

fn engine(livery: Livery) -> Model {
    let mut engine = wheels(&[-2.6, -0.9, 0.8, 3.4], 0.72, livery);
    engine.rod(vec3(-3.0, 2.0, -0.3), vec3(2.0, 2.0, -0.3), 0.9, livery.second.round());
    engine.rod(vec3(-4.0, 2.0, -0.3), vec3(-3.0, 2.0, -0.3), 0.92, livery.dark.round());
    engine.block(2.0..4.7, 1.0..3.4, -1.0..0.6, livery.second.matte());
    engine.block(1.8..4.9, 3.4..3.65, -1.0..0.7, livery.dark.matte());
    engine.block(-4.4..4.9, 0.9..1.2, -1.0..0.65, livery.main.matte());
    engine.panel(2.5..3.6, 2.3..3.1, 0.61, livery.trim.flat(1.0));
    engine.lathe(vec3(-3.4, 2.8, -0.3), &[(0.3, 0.0), (0.3, 0.8), (0.45, 1.1)], livery.dark.round());
    engine.ball(vec3(-0.8, 2.9, -0.3), Vec3::splat(0.45), livery.trim.round());
    for along in shares(16) {
        let puff = vec3(11.0 * along * along - 3.4, 4.0 + 2.4 * along.sqrt() + 0.4 * (40.0 * along).sin(), -0.5);
        engine.ball(puff, Vec3::splat(0.4 + 0.7 * (along * PI).sin()), livery.pale.airy().lighter(0.3));
    }
    engine
}

fn coach(livery: Livery) -> Model {
    let mut coach = wheels(&[-3.8, -2.7, 2.7, 3.8], 0.45, livery);
    coach.block(-5.0..5.0, 0.7..3.0, -1.0..0.6, livery.main.matte().darker(0.2));
    coach.rod(vec3(-5.05, 2.9, -0.1), vec3(5.05, 2.9, -0.1), 0.65, livery.dark.round());
    for x in shares(7).map(|share| lerp(-4.8, 4.8, share)) {
        coach.panel(x - 0.42..x + 0.42, 1.8..2.6, 0.61, livery.trim.flat(1.0));
    }
    coach
}

/// A banner of tartan with a word across it.
fn tartan(word: &str, half: f32, y: Range<f32>, livery: Livery) -> Model {
    const THREAD: f32 = 0.075;
    let sett = |thread: usize| [0, 0, 0, 0, 1, 1, 1, 2, 1, 1, 1][thread % 11];
    let mut banner = Model::default();
    let (columns, rows) = ((2.0 * half / THREAD) as usize, ((y.end - y.start) / THREAD) as usize);
    let point = |across: f32, up: f32| vec3(lerp(-half, half, across), lerp(y.start, y.end, up), 0.0);
    banner.surface((columns, rows), point, |across, up| {
        match (sett((across * columns as f32) as usize), sett((up * rows as f32) as usize)) {
            (2, _) | (_, 2) => livery.trim.flat(0.5),
            (0, 0) => livery.main.flat(0.5),
            (1, 1) => livery.second.flat(0.5),
            _ => livery.main.flat(0.0),
        }
    });
    banner.panel(-5.4..5.4, y.start + 0.12..y.end - 0.12, 0.02, livery.main.flat(0.5));
    let word = Model::word(word, 1.1, livery.pale.flat(1.0), livery.dark.flat(0.0));
    banner.join(word.moved(vec3(0.0, 0.5 * (y.start + y.end) + 0.03, 0.05)));
    banner
}

pub fn start_towers(livery: Livery, lamps: [Option<Ramp>; 3]) -> Model {
    let mut start = tartan("RASTERWAY", 8.7, 6.3..8.0, livery);
    start.join(livery.chequered_panel(-8.7..8.7, 5.7..6.3, 2));
    for x in [-10.0, 8.7] {
        start.join(keep(x..x + 1.3, 9.0, -1.0..0.1, Livery { pale: Ramp(&livery.pale.0[..3]), ..livery }));
    }
    start.join(start_lights(livery, lamps));
    start
}

pub fn log_arch(bark: Ramp, livery: Livery) -> Model {
    let (log, mut arch) = (bark.round().grained(Grain::Bark), tartan("CHECKPOINT", 8.2, 6.0..7.6, livery));
    arch.rod(vec3(-10.0, 7.75, 0.0), vec3(10.0, 7.75, 0.0), 0.2, log);
    for x in [-9.5, 9.5] {
        arch.rod(vec3(x, 0.0, 0.2), vec3(x, 8.5, 0.2), 0.28, log);
        arch.rod(vec3(x, 6.2, -0.2), vec3(0.84 * x, 7.75, -0.2), 0.14, log);
        arch.join(bunting(vec3(x, 6.0, 0.0), vec3(0.0, 6.0, 0.0), livery));
    }
    arch
}
