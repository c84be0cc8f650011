//! A long four-door saloon, with chrome bumpers, wide tail lamps and a sunroof.

use super::cuboid::{Level, cuboid};
use super::trim;
use crate::bodies::hull::{Hull, Rail, Section};
use crate::bodies::mesh::{Material::*, Mesh};
use crate::bodies::outline::{disc, rectangle};
use crate::bodies::shell::Side::*;
use crate::bodies::{cabin, fittings};

const SECTIONS: [Section; 5] = [
    [-2.15, 0.89, 0.32, 0.92, 0.94],
    [-0.80, 0.93, 0.20, 0.93, 0.95],
    [0.70, 0.93, 0.20, 0.90, 0.93],
    [1.45, 0.92, 0.20, 0.86, 0.90],
    [2.14, 0.88, 0.27, 0.78, 0.81],
];

const RAILS: [Rail; 4] =
    [[0.22, 0.06, 0.05, 0.07], [0.55, 0.0, 0.12, 0.13], [0.93, 0.015, 0.11, 0.13], [1.0, 0.08, 0.07, 0.07]];

const CABIN: [Level; 4] =
    [[0.89, 0.85, -1.62, 1.05], [1.36, 0.69, -1.0, 0.35], [1.42, 0.62, -0.86, 0.2], [1.44, 0.5, -0.7, 0.02]];

pub fn body() -> Mesh {
    let wheels = [-1.36, 1.45].map(|z| trim::wheel(z, 0.325, [0.68, 0.92]));
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.1, 0.12], wheels }.build(&mut mesh);
    trim::tail_lamp(&mut hull, [0.32, 0.83], [0.63, 0.79]);
    hull.draw(Tail, Chrome, rectangle([0.0, 0.8], [0.82, 0.845]));
    hull.draw(Top, Chrome, disc([0.0, -2.08], 0.05));
    trim::face(&mut hull, 0.38, 0.78, [0.55, 0.7]);
    hull.draw(Flank, Chrome, rectangle([-0.95, 1.04], [0.5, 0.53]));
    trim::doors(&mut hull, &[-0.98, -0.16, 0.92], [0.25, 0.86]);
    hull.add_to(&mut mesh);

    let mut cabin = cuboid(Paint, &CABIN, 0.12);
    trim::pane(&mut cabin, Tail, [0.66, 1.01], [0.55, 1.32]);
    trim::pane(&mut cabin, Nose, [0.69, 0.98], [0.56, 1.33]);
    cabin::side_window(&mut cabin, vec![[-0.1, 0.97], [0.76, 0.97], [0.25, 1.32], [-0.1, 1.32]], 0.05);
    cabin::side_window(&mut cabin, vec![[-1.16, 0.99], [-0.2, 0.97], [-0.2, 1.32], [-0.78, 1.32]], -0.8);
    cabin.draw(Top, Glass, rectangle([0.0, 0.34], [-0.42, -0.04]));
    cabin.add_to(&mut mesh);

    trim::bumpers(&mut mesh, Chrome, [0.92, 2.35], [0.37, 0.5]);
    fittings::plate(&mut mesh, 0.7, -2.285);
    fittings::exhaust(&mut mesh, [0.56, 0.3, -2.27], [0.045; 2]);
    fittings::mirror(&mut mesh, Paint, [0.97, 1.0, 0.62], [0.075, 0.05]);
    mesh
}
