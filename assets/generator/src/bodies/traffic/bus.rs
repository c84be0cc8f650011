//! A coach, with a row of tall windows, a white band under them, and its engine behind louvres in the tail.

use super::cuboid::{Level, cuboid};
use super::trim;
use crate::bodies::fittings;
use crate::bodies::hull::{Hull, Rail, Section};
use crate::bodies::mesh::{Material::*, Mesh};
use crate::bodies::outline::{rectangle, slanted};
use crate::bodies::shell::{Shell, Side::*};

const SECTIONS: [Section; 4] = [
    [-5.25, 1.25, 0.48, 1.5, 1.5],
    [-1.9, 1.25, 0.32, 1.5, 1.5],
    [2.3, 1.25, 0.32, 1.5, 1.5],
    [5.25, 1.25, 0.38, 1.5, 1.5],
];

const RAILS: [Rail; 3] = [[0.21, 0.02, 0.13, 0.13], [0.45, 0.0, 0.16, 0.16], [1.0, 0.0, 0.16, 0.16]];

const SALOON: [Level; 4] =
    [[1.5, 1.25, -5.41, 5.41], [2.92, 1.2, -5.3, 5.15], [3.1, 1.12, -5.22, 5.0], [3.17, 0.9, -5.0, 4.7]];

const AIR_CONDITIONER: [Level; 3] = [[3.15, 0.72, -2.4, 0.2], [3.3, 0.7, -2.35, 0.05], [3.35, 0.6, -2.25, -0.15]];

/// The z of the back of the last window, and the metres from each to the next.
const LAST_WINDOW: f64 = -4.85;
const WINDOW_PITCH: f64 = 1.4;
const WINDOWS: u8 = 7;

pub fn body() -> Mesh {
    let wheels = [trim::wheel(-2.7, 0.5, [0.65, 1.24]), trim::wheel(3.2, 0.5, [0.9, 1.24])];
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.13, 0.13], wheels }.build(&mut mesh);
    tail(&mut hull);
    trim::face(&mut hull, 0.62, 1.06, [0.76, 0.96]);
    for side in [Tail, Nose] {
        hull.draw(side, White, rectangle([0.0, 1.25], [1.3, 1.5]));
    }
    hull.draw(Flank, White, rectangle([-5.3, 5.3], [1.3, 1.5]));
    hull.draw(Flank, Tone(2), rectangle([-5.3, 5.3], [1.16, 1.24]));
    trim::doors(&mut hull, &[-1.9, -0.5, 0.9, 2.3], [0.4, 1.1]);
    hull.draw(Flank, Dark, rectangle([-4.9, -3.8], [0.66, 1.06]));
    hull.add_to(&mut mesh);
    saloon().add_to(&mut mesh);
    cuboid(Metal, &AIR_CONDITIONER, 0.15).add_to(&mut mesh);

    trim::bumpers(&mut mesh, Dark, [1.24, 5.5], [0.4, 0.64]);
    fittings::plate(&mut mesh, 0.51, -5.51);
    fittings::mirror(&mut mesh, Dark, [1.3, 2.4, 5.1], [0.07, 0.2]);
    mesh
}

fn tail(hull: &mut Shell) {
    trim::tail_lamp(hull, [0.84, 1.08], [0.76, 1.2]);
    hull.draw(Tail, Black, rectangle([0.0, 0.68], [0.74, 1.22]));
    for y in [0.81, 0.95, 1.09] {
        hull.draw(Tail, Grey, rectangle([0.0, 0.63], [y, y + 0.06]));
    }
}

fn saloon() -> Shell {
    let mut saloon = cuboid(Paint, &SALOON, 0.16);
    trim::pane(&mut saloon, Tail, [1.0, 1.95], [0.96, 2.62]);
    trim::pane(&mut saloon, Nose, [1.06, 1.56], [1.02, 2.6]);
    for side in [Tail, Nose] {
        // The board that names its route. The marks spell nothing.
        saloon.draw(side, Black, rectangle([0.0, 0.62], [2.69, 2.9]));
        for across in [[0.03, 0.2], [0.26, 0.34], [0.4, 0.54]] {
            saloon.draw(side, White, rectangle(across, [2.75, 2.84]));
        }
    }
    saloon.draw(Flank, Black, rectangle([LAST_WINDOW - 0.08, 4.97], [1.7, 2.76]));
    for window in 0..WINDOWS {
        let back = LAST_WINDOW + WINDOW_PITCH * f64::from(window);
        let along = [back, back + WINDOW_PITCH - 0.14];
        saloon.draw(Flank, Glass, rectangle(along, [1.76, 2.48]));
        saloon.draw(Flank, Glint, rectangle(along, [2.48, 2.7]));
        saloon.draw(Flank, Glint, slanted([back + 0.2, back + 0.42], [1.8, 2.48], 0.45));
    }
    for z in [-4.2, 2.4] {
        saloon.draw(Top, Tone(2), rectangle([0.0, 0.4], [z, z + 0.8]));
    }
    saloon
}
