//! The Classic: a rounded grand tourer of the 1960s, with a long bonnet, swelling wings, chrome and wire wheels.

use super::cabin::{self, Hoop};
use super::fittings;
use super::hull::{Hull, Rail, Section};
use super::mesh::{Material::*, Mesh};
use super::outline::{disc, oval, rectangle, slanted};
use super::shell::{Shell, Side::*};
use super::wheel::{Rim, Wheel};

const SECTIONS: [Section; 8] = [
    [-1.74, 0.93, 0.29, 0.81, 0.78],
    [-1.20, 1.00, 0.20, 0.88, 0.82],
    [-0.60, 0.95, 0.18, 0.82, 0.81],
    [-0.15, 0.92, 0.18, 0.785, 0.80],
    [0.55, 0.92, 0.18, 0.81, 0.81],
    [1.30, 0.96, 0.19, 0.84, 0.76],
    [1.74, 0.91, 0.22, 0.78, 0.68],
    [1.82, 0.88, 0.24, 0.76, 0.66],
];

const RAILS: [Rail; 7] = [
    [0.20, 0.14, 0.2, 0.2],
    [0.42, 0.04, 0.33, 0.36],
    [0.58, 0.0, 0.37, 0.38],
    [0.76, 0.015, 0.35, 0.33],
    [0.89, 0.07, 0.29, 0.25],
    [0.97, 0.15, 0.19, 0.15],
    [1.0, 0.24, 0.06, 0.04],
];

const HOOPS: [Hoop; 8] = [
    [-1.72, 0.56, 0.76, 0.46, 0.76],
    [-1.42, 0.66, 0.78, 0.52, 0.93],
    [-1.05, 0.73, 0.78, 0.55, 1.11],
    [-0.78, 0.75, 0.78, 0.56, 1.19],
    [-0.45, 0.76, 0.77, 0.57, 1.22],
    [-0.12, 0.75, 0.77, 0.56, 1.205],
    [0.02, 0.74, 0.77, 0.55, 1.16],
    [0.48, 0.66, 0.77, 0.60, 0.76],
];

pub fn body() -> Mesh {
    let rim = Rim { material: Chrome, radius: 0.7, spokes: 12, spoke_widths: [0.03, 0.025], hub_radius: 0.24 };
    let wheels = [(-1.2, 0.96), (1.3, 0.93)].map(|(z, outer)| Wheel { z, radius: 0.34, walls: [0.66, outer], rim });
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.36, 0.36], wheels }.build(&mut mesh);
    tail(&mut hull, &mut mesh);
    nose(&mut hull);
    flank(&mut hull);
    hull.add_to(&mut mesh);
    canopy().add_to(&mut mesh);
    fittings::mirror(&mut mesh, Metal, [0.86, 0.93, 0.25], [0.058, 0.052]);
    mesh
}

fn tail(hull: &mut Shell, mesh: &mut Mesh) {
    for (material, size) in
        [(Chrome, [0.175, 0.092]), (Black, [0.158, 0.076]), (Lamp, [0.14, 0.06]), (Filament, [0.085, 0.026])]
    {
        hull.draw(Tail, material, oval([0.54, 0.6], size));
    }
    hull.draw(Tail, Tone(2), rectangle([0.0, 0.13], [0.675, 0.692]));
    hull.draw(Tail, White, rectangle([0.0, 0.15], [0.692, 0.708]));
    fittings::plate(mesh, 0.56, -2.12);

    let bumper = [
        ([-2.08, 0.39], Dark),
        ([-2.15, 0.4], Grey),
        ([-2.165, 0.42], Chrome),
        ([-2.155, 0.455], White),
        ([-2.08, 0.465], Black),
    ];
    fittings::bar(mesh, &bumper, &[[0.0, 0.0], [0.58, 0.0], [0.77, 0.06], [0.9, 0.2], [0.95, 0.4]]);
    mesh.block(Metal, [0.28, 0.36, -2.2], [0.34, 0.53, -2.1]);
    mesh.block(Black, [0.0, 0.2, -1.95], [0.58, 0.32, -1.55]);
    fittings::exhaust(mesh, [0.075, 0.29, -2.1], [0.06; 2]);
}

fn nose(hull: &mut Shell) {
    hull.draw(Nose, Chrome, oval([0.0, 0.42], [0.46, 0.14]));
    hull.draw(Nose, Black, oval([0.0, 0.42], [0.425, 0.112]));
    hull.draw(Nose, Grey, rectangle([0.0, 0.42], [0.41, 0.43]));
    hull.draw(Nose, Grey, disc([0.61, 0.585], 0.122));
    hull.draw(Nose, White, disc([0.61, 0.585], 0.1));
    hull.draw(Top, Tone(2), rectangle([0.06, 0.26], [0.9, 0.98]));
}

fn flank(hull: &mut Shell) {
    hull.draw(Flank, Chrome, rectangle([-0.78, 0.88], [0.235, 0.26]));
    for z in [0.5, 0.61, 0.72] {
        hull.draw(Flank, Tone(1), slanted([z, z + 0.05], [0.46, 0.62], 0.05));
    }
    hull.draw(Flank, Chrome, rectangle([-0.55, -0.42], [0.65, 0.672]));
}

fn canopy() -> Shell {
    let mut canopy = cabin::canopy(&HOOPS, 0.15, 0.045);
    cabin::screen(&mut canopy, Chrome, &[[0.33, -1.41], [0.41, -1.3], [0.42, -1.06], [0.35, -0.96]]);
    cabin::screen(&mut canopy, Chrome, &[[0.5, 0.41], [0.56, 0.33], [0.46, 0.04]]);
    let window = vec![[-1.0, 0.9], [-0.75, 0.85], [0.24, 0.83], [-0.06, 1.09], [-0.45, 1.115], [-0.78, 1.06]];
    cabin::side_window(&mut canopy, window, -0.45);
    canopy
}
