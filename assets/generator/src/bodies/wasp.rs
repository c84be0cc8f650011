//! The Wasp: a short, tall rally hatch with flared arches, round lamps, mud flaps and a spoiler on its roof.

use super::cabin::{self, Hoop};
use super::fittings;
use super::hull::{Hull, Rail, Section};
use super::mesh::{Material::*, Mesh};
use super::outline::{chamfered, disc, rectangle, slanted, symmetric};
use super::shell::{Shell, Side::*};
use super::wheel::{Rim, Wheel};

const SECTIONS: [Section; 8] = [
    [-1.70, 0.94, 0.34, 0.89, 0.89],
    [-1.18, 1.00, 0.22, 0.90, 0.89],
    [-0.68, 0.94, 0.21, 0.88, 0.88],
    [-0.50, 0.86, 0.21, 0.87, 0.87],
    [0.50, 0.86, 0.21, 0.85, 0.87],
    [0.68, 0.93, 0.21, 0.85, 0.87],
    [1.17, 0.98, 0.21, 0.83, 0.83],
    [1.68, 0.88, 0.21, 0.74, 0.75],
];

const RAILS: [Rail; 7] = [
    [0.22, 0.06, 0.08, 0.17],
    [0.44, 0.01, 0.15, 0.19],
    [0.58, 0.0, 0.15, 0.19],
    [0.615, 0.005, 0.09, 0.14],
    [0.83, 0.03, 0.09, 0.13],
    [0.94, 0.11, 0.085, 0.11],
    [1.0, 0.17, 0.05, 0.03],
];

const HOOPS: [Hoop; 7] = [
    [-1.74, 0.74, 0.87, 0.70, 0.88],
    [-1.34, 0.79, 0.86, 0.60, 1.22],
    [-1.18, 0.79, 0.86, 0.59, 1.275],
    [-0.50, 0.72, 0.83, 0.58, 1.295],
    [0.08, 0.71, 0.82, 0.57, 1.28],
    [0.22, 0.71, 0.82, 0.57, 1.245],
    [0.85, 0.72, 0.82, 0.68, 0.83],
];

pub fn body() -> Mesh {
    let rim = Rim { material: White, radius: 0.68, spokes: 8, spoke_widths: [0.06, 0.07], hub_radius: 0.26 };
    let wheels = [(-1.18, 0.985), (1.17, 0.965)].map(|(z, outer)| Wheel { z, radius: 0.33, walls: [0.64, outer], rim });
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.13, 0.16], wheels }.build(&mut mesh);
    tail(&mut hull, &mut mesh);
    nose(&mut hull);
    livery(&mut hull);
    hull.add_to(&mut mesh);
    canopy().add_to(&mut mesh);
    spoiler(&mut mesh);
    fittings::mirror(&mut mesh, Paint, [0.86, 0.96, 0.42], [0.08, 0.055]);
    mesh
}

fn tail(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Tail, Black, chamfered([0.35, 0.81], [0.585, 0.815], 0.06));
    for (x, radius) in [(0.685, 0.098), (0.47, 0.082)] {
        hull.draw(Tail, Lamp, disc([x, 0.7], radius));
        hull.draw(Tail, Filament, disc([x, 0.7], radius / 2.0));
    }
    hull.draw(Tail, Black, symmetric(&[[0.62, 0.33], [0.54, 0.47]]));
    hull.draw(Tail, Grey, rectangle([0.0, 0.26], [0.4, 0.415]));
    hull.draw(Tail, Tone(6), rectangle([0.0, 0.66], [0.872, 0.89]));
    fittings::plate(mesh, 0.69, -1.8);
    fittings::exhaust(mesh, [0.42, 0.35, -1.88], [0.072; 2]);
    mesh.block(Black, [0.72, 0.17, -1.6], [0.96, 0.36, -1.58]);
    mesh.block(Tone(4), [0.72, 0.17, -1.61], [0.96, 0.2, -1.6]);
}

fn nose(hull: &mut Shell) {
    hull.draw(Nose, Black, chamfered([-0.74, 0.74], [0.475, 0.695], 0.05));
    for (x, radius) in [(0.6, 0.092), (0.2, 0.075)] {
        hull.draw(Nose, White, disc([x, 0.585], radius));
    }
    hull.draw(Nose, Black, symmetric(&[[0.49, 0.25], [0.46, 0.37]]));
    for z in [1.1, 1.3] {
        hull.draw(Top, Black, slanted([0.0, 0.4], [z, z + 0.1], -0.04));
    }
}

/// A wasp's bands, and a roundel for the number.
fn livery(hull: &mut Shell) {
    for z in [-0.72, -0.48] {
        hull.draw(Flank, Dark, slanted([z, z + 0.13], [0.2, 0.72], 0.2));
    }
    hull.draw(Flank, White, disc([0.18, 0.53], 0.19));
    hull.draw(Flank, Dark, rectangle([0.155, 0.205], [0.42, 0.64]));
}

fn canopy() -> Shell {
    let mut canopy = cabin::canopy(&HOOPS, 0.08, 0.015);
    cabin::screen(&mut canopy, Black, &[[0.59, -1.65], [0.51, -1.37]]);
    cabin::screen(&mut canopy, Black, &[[0.59, 0.76], [0.49, 0.25]]);
    cabin::side_window(&mut canopy, vec![[-0.42, 0.92], [0.64, 0.9], [0.14, 1.19], [-0.42, 1.205]], -0.2);
    canopy.draw(Flank, Glass, vec![[-1.2, 0.99], [-0.52, 0.92], [-0.52, 1.205], [-1.0, 1.19]]);
    canopy.draw(Top, Black, rectangle([0.0, 0.16], [-0.4, -0.2]));
    canopy
}

fn spoiler(mesh: &mut Mesh) {
    let blade = [
        ([-1.52, 1.33], Black),
        ([-1.57, 1.36], Tone(4)),
        ([-1.59, 1.41], Tone(6)),
        ([-1.58, 1.425], Paint),
        ([-1.28, 1.37], Black),
    ];
    fittings::bar(mesh, &blade, &[[0.0, 0.0], [0.63, 0.0]]);
    let fin = [
        ([-1.4, 1.1], Dark),
        ([-1.6, 1.32], Dark),
        ([-1.61, 1.45], Grey),
        ([-1.26, 1.39], Dark),
        ([-1.18, 1.18], Dark),
    ];
    fittings::bar(mesh, &fin, &[[0.625, 0.0], [0.675, 0.0]]);
}
