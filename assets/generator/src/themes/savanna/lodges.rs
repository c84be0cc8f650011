//! Round huts, a lodge on stilts and a water tower. In their livery `trim` is thatch and timber, `second` a wall of
//! mud, and `main` the paintwork.

use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::models::timber::{railing, trestle};
use crate::themes::studio::{Grain, Model, Vec3, lerp, noise, vec3};
use std::f32::consts::TAU;

const STRAWS: Grain = Grain::Pattern(|at, _| 0.3 * (noise(9.0 * at.x, 1.2 * at.y) - 0.45));

/// A cone of thatch in overlapping courses with ragged hems. Its eaves are at the origin.
pub fn thatch(radius: f32, height: f32, livery: Livery) -> Model {
    const COURSES: usize = 4;
    let straw = livery.trim.round().lighter(0.12).grained(STRAWS);
    let mut roof = Model::default();
    for course in 0..COURSES {
        let hem = course as f32 / COURSES as f32;
        let point = |round: f32, up: f32| {
            let rise = lerp(hem, 1.0, up);
            let ragged = 0.22 * noise(90.0 * round, 9.0 * hem) * (1.0 - up);
            let reach = (radius * (1.0 - rise).powf(1.12) + 0.22 * (1.0 - up)).max(0.0);
            Vec3::level(round * TAU) * reach + Vec3::UP * (height * rise - ragged)
        };
        roof.surface((120, 8), point, |_, _| straw);
    }
    roof.lathe(Vec3::UP * height, &[(0.24, -0.3), (0.1, 0.1), (0.2, 0.3), (0.0, 0.6)], livery.trim.round());
    roof
}

/// A round wall with a frieze of triangles at half its height.
pub fn painted_drum(radius: f32, height: f32, livery: Livery) -> Model {
    let triangles = (4.5 * radius).ceil();
    let point = |round: f32, up: f32| Vec3::level(round * TAU) * radius + Vec3::UP * (height * up);
    let paint = |round: f32, up: f32| {
        let in_frieze = (up - 0.42) * height + 0.45;
        let zigzag = 0.9 * (2.0 * (round * triangles).fract() - 1.0).abs();
        match in_frieze {
            -0.12..0.0 | 0.9..1.02 => livery.dark.flat(0.0),
            0.0..0.9 if in_frieze < zigzag => livery.main.round().lighter(0.15),
            0.0..0.9 => livery.pale.round().lighter(0.2),
            _ => livery.second.round().lighter(0.12),
        }
    };
    let mut drum = Model::default();
    drum.surface((20 * triangles as usize, (25.0 * height) as usize), point, paint);
    drum
}

/// A round hut.
pub fn rondavel(radius: f32, livery: Livery) -> Model {
    const EAVES: f32 = 2.9;
    let mut hut = painted_drum(radius, EAVES, livery);
    hut.join(thatch(radius + 0.7, 1.15 * radius, livery).moved(Vec3::UP * EAVES));
    let mut door = Model::default();
    door.stroke(&[(0.0, 0.0), (0.0, 1.5)], 1.25, radius + 0.02, livery.pale.flat(1.0));
    door.stroke(&[(0.0, 0.0), (0.0, 1.5)], 0.95, radius + 0.04, livery.dark.flat(0.0));
    hut.join(door.turned(-14.0));
    hut
}

/// A deck on stilts under three thatched roofs, the middle one over two floors.
pub fn lodge(livery: Livery) -> Model {
    const HALF_WIDTH: f32 = 11.0;
    const DECK: f32 = 2.6;
    let timber = livery.trim.round();
    let mut lodge = Model::default();
    lodge.block(-HALF_WIDTH..HALF_WIDTH, DECK - 0.35..DECK, -4.0..4.2, livery.trim.matte().darker(0.2));
    lodge.join(railing(HALF_WIDTH, livery.pale.matte()).moved(vec3(0.0, DECK, 4.2)));
    for x in shares(9).map(|share| lerp(-1.1, 1.1, share) * HALF_WIDTH) {
        lodge.rod(vec3(x, 0.0, 3.8), vec3(x, DECK, 3.8), 0.17, timber);
        lodge.rod(vec3(x, 0.2, 3.6), vec3(0.78 * x, DECK, 3.6), 0.09, timber.darker(0.2));
    }
    for x in [-7.4, 7.4] {
        lodge.join(rondavel(2.9, livery).moved(vec3(x, DECK, 0.0)));
    }
    let mut hall = painted_drum(3.9, 6.2, livery);
    hall.join(thatch(5.6, 6.4, livery).moved(Vec3::UP * 6.2));
    for turn in [-48.0, -16.0, 16.0, 48.0] {
        let mut windows = Model::default();
        windows.panel(-0.6..0.6, 4.0..5.3, 3.95, livery.dark.flat(0.0));
        windows.panel(-0.6..0.6, 0.0..1.9, 3.95, livery.dark.flat(0.0));
        hall.join(windows.turned(turn));
    }
    lodge.join(hall.moved(vec3(0.0, DECK, -0.5)));
    lodge
}

/// A painted tank on a trestle, under a hat of thatch.
pub fn water_tower(livery: Livery) -> Model {
    const LEGS: f32 = 9.0;
    const TANK: f32 = 3.8;
    let mut tower = trestle(LEGS, (2.6, 1.7), 3, 0.17, livery.trim.round()).turned(20.0);
    tower.lathe(Vec3::UP * LEGS, &[(0.0, -0.25), (3.1, -0.25), (3.1, 0.0)], livery.trim.round());
    tower.lathe(Vec3::UP * LEGS, &[(2.6, 0.0), (2.6, TANK)], livery.main.round().lighter(0.1));
    for y in [0.3, TANK - 0.9] {
        tower.lathe(Vec3::UP * (LEGS + y), &[(2.66, 0.0), (2.66, 0.2)], livery.pale.round());
    }
    let word = Model::word("WATER", 1.05, livery.pale.flat(1.0), livery.dark.flat(0.0));
    tower.join(word.moved(vec3(0.0, LEGS + 1.7, 2.7)));
    tower.join(thatch(3.2, 2.3, livery).moved(Vec3::UP * (LEGS + TANK)));
    tower.rod(Vec3::ZERO, Vec3::UP * LEGS, 0.2, livery.main.round());
    tower
}
