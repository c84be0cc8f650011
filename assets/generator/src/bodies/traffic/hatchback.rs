//! A small three-door hatchback, with black bumpers and a lip over its rear window.

use super::cuboid::{Level, cuboid};
use super::trim;
use crate::bodies::hull::{Hull, Rail, Section};
use crate::bodies::mesh::{Material::*, Mesh};
use crate::bodies::outline::rectangle;
use crate::bodies::shell::Side::*;
use crate::bodies::{cabin, fittings};

const SECTIONS: [Section; 5] = [
    [-1.70, 0.85, 0.30, 0.93, 0.93],
    [-0.60, 0.87, 0.20, 0.92, 0.92],
    [0.55, 0.87, 0.20, 0.89, 0.91],
    [1.20, 0.86, 0.20, 0.82, 0.85],
    [1.66, 0.82, 0.26, 0.72, 0.74],
];

const RAILS: [Rail; 4] =
    [[0.22, 0.05, 0.06, 0.1], [0.55, 0.0, 0.12, 0.17], [0.92, 0.015, 0.11, 0.15], [1.0, 0.07, 0.08, 0.07]];

const CABIN: [Level; 4] =
    [[0.88, 0.81, -1.79, 0.92], [1.38, 0.68, -1.45, 0.2], [1.44, 0.62, -1.36, 0.05], [1.46, 0.5, -1.2, -0.15]];

pub fn body() -> Mesh {
    let wheels = [-1.17, 1.17].map(|z| trim::wheel(z, 0.3, [0.64, 0.865]));
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.13, 0.18], wheels }.build(&mut mesh);
    trim::tail_lamp(&mut hull, [0.52, 0.78], [0.62, 0.84]);
    hull.draw(Tail, Tone(2), rectangle([0.0, 0.48], [0.545, 0.57]));
    hull.draw(Tail, Chrome, rectangle([0.0, 0.16], [0.8, 0.83]));
    trim::face(&mut hull, 0.36, 0.7, [0.53, 0.65]);
    hull.draw(Flank, Dark, rectangle([-0.8, 0.8], [0.44, 0.5]));
    trim::doors(&mut hull, &[-0.45, 0.74], [0.25, 0.85]);
    hull.add_to(&mut mesh);

    let mut cabin = cuboid(Paint, &CABIN, 0.12);
    trim::pane(&mut cabin, Tail, [0.64, 1.0], [0.55, 1.33]);
    trim::pane(&mut cabin, Nose, [0.66, 0.96], [0.55, 1.35]);
    cabin::side_window(&mut cabin, vec![[-0.4, 0.96], [0.64, 0.96], [0.1, 1.34], [-0.4, 1.34]], -0.2);
    cabin::side_window(&mut cabin, vec![[-1.38, 1.0], [-0.5, 0.96], [-0.5, 1.34], [-1.18, 1.34]], -1.1);
    cabin.add_to(&mut mesh);

    let lip = [([-1.44, 1.37], Tone(1)), ([-1.58, 1.4], Tone(5)), ([-1.57, 1.43], Paint), ([-1.34, 1.45], Paint)];
    fittings::bar(&mut mesh, &lip, &[[0.0, 0.0], [0.5, 0.0], [0.6, 0.04]]);
    trim::bumpers(&mut mesh, Dark, [0.86, 1.9], [0.32, 0.49]);
    fittings::plate(&mut mesh, 0.69, -1.835);
    fittings::mirror(&mut mesh, Dark, [0.92, 1.0, 0.52], [0.075, 0.055]);
    mesh
}
