//! A high-riding pickup, with a roll bar behind its cab and a crate in its bed.

use super::cuboid::{Level, cuboid};
use super::trim;
use crate::bodies::hull::{Hull, Rail, Section};
use crate::bodies::mesh::{Material::*, Mesh};
use crate::bodies::outline::rectangle;
use crate::bodies::shell::Side::*;
use crate::bodies::{cabin, fittings};

const SECTIONS: [Section; 5] = [
    [-2.50, 0.97, 0.52, 1.20, 1.20],
    [-0.70, 0.98, 0.38, 1.20, 1.20],
    [0.90, 0.98, 0.38, 1.18, 1.20],
    [1.70, 0.98, 0.38, 1.15, 1.19],
    [2.48, 0.95, 0.45, 1.08, 1.11],
];

const RAILS: [Rail; 4] =
    [[0.32, 0.05, 0.06, 0.08], [0.6, 0.0, 0.09, 0.13], [0.95, 0.01, 0.09, 0.12], [1.0, 0.05, 0.07, 0.07]];

const CAB: [Level; 4] =
    [[1.16, 0.92, -0.5, 1.4], [1.74, 0.79, -0.42, 0.9], [1.81, 0.72, -0.36, 0.76], [1.83, 0.6, -0.24, 0.6]];

const CRATE: [Level; 2] = [[1.2, 0.42, -2.1, -1.3], [1.46, 0.42, -2.1, -1.3]];

pub fn body() -> Mesh {
    let wheels = [-1.5, 1.72].map(|z| trim::wheel(z, 0.41, [0.68, 0.99]));
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.06, 0.1], wheels }.build(&mut mesh);
    trim::tail_lamp(&mut hull, [0.75, 0.91], [0.76, 1.12]);
    hull.draw(Tail, Tone(1), rectangle([0.68, 0.71], [0.68, 1.15]));
    hull.draw(Tail, White, rectangle([0.0, 0.6], [0.82, 0.92]));
    hull.draw(Tail, Black, rectangle([0.0, 0.14], [1.02, 1.08]));
    hull.draw(Top, Dark, rectangle([0.0, 0.82], [-2.44, -0.6]));
    trim::face(&mut hull, 0.52, 0.86, [0.76, 0.99]);
    hull.draw(Flank, White, rectangle([-2.45, 1.2], [0.93, 0.99]));
    trim::doors(&mut hull, &[-0.3, 1.1], [0.44, 1.16]);
    hull.add_to(&mut mesh);

    let mut cab = cuboid(Paint, &CAB, 0.12);
    trim::pane(&mut cab, Tail, [0.72, 1.34], [0.65, 1.68]);
    trim::pane(&mut cab, Nose, [0.76, 1.26], [0.66, 1.7]);
    cabin::side_window(&mut cab, vec![[-0.22, 1.25], [1.14, 1.25], [0.78, 1.69], [-0.2, 1.69]], 0.1);
    cab.add_to(&mut mesh);

    load(&mut mesh);
    trim::bumpers(&mut mesh, Chrome, [0.97, 2.7], [0.48, 0.66]);
    fittings::plate(&mut mesh, 0.56, -2.71);
    fittings::mirror(&mut mesh, Dark, [1.04, 1.33, 0.95], [0.08, 0.08]);
    mesh
}

fn load(mesh: &mut Mesh) {
    let mut boarded = cuboid(Metal, &CRATE, 0.02);
    boarded.draw(Tail, Dark, rectangle([0.22, 0.28], [1.2, 1.46]));
    boarded.draw(Top, Dark, rectangle([0.22, 0.28], [-2.1, -1.3]));
    boarded.add_to(mesh);
    mesh.block(Metal, [0.72, 1.2, -0.74], [0.79, 1.86, -0.66]);
    mesh.block(Metal, [0.0, 1.8, -0.74], [0.72, 1.86, -0.66]);
    mesh.block(Black, [0.22, 1.86, -0.75], [0.42, 1.98, -0.64]);
}
