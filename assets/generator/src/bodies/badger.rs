//! The Badger: a short pickup on fat tyres, with a roll bar, lamps on its roof and a badger's stripe on its bonnet.

use super::cabin::{self, Hoop};
use super::fittings;
use super::hull::{Hull, Rail, Section};
use super::mesh::{Material::*, Mesh};
use super::outline::{chamfered, disc, rectangle, slanted};
use super::shell::{Shell, Side::*};
use super::wheel::{Rim, Wheel};

const SECTIONS: [Section; 8] = [
    [-1.98, 1.00, 0.46, 1.00, 0.99],
    [-1.22, 1.06, 0.32, 1.01, 0.99],
    [-0.62, 0.99, 0.30, 1.00, 0.99],
    [-0.30, 0.95, 0.30, 1.00, 0.99],
    [0.55, 0.95, 0.30, 0.99, 0.99],
    [1.30, 1.03, 0.30, 0.99, 1.00],
    [1.80, 0.98, 0.36, 0.95, 0.96],
    [1.94, 0.95, 0.40, 0.92, 0.93],
];

const RAILS: [Rail; 6] = [
    [0.28, 0.07, 0.04, 0.05],
    [0.50, 0.01, 0.07, 0.09],
    [0.66, 0.0, 0.08, 0.10],
    [0.88, 0.02, 0.08, 0.10],
    [0.97, 0.05, 0.08, 0.08],
    [1.0, 0.09, 0.06, 0.04],
];

const HOOPS: [Hoop; 6] = [
    [-0.62, 0.80, 0.97, 0.76, 0.98],
    [-0.44, 0.82, 0.97, 0.66, 1.40],
    [-0.30, 0.82, 0.97, 0.66, 1.43],
    [0.26, 0.82, 0.97, 0.66, 1.43],
    [0.38, 0.82, 0.97, 0.66, 1.39],
    [0.84, 0.80, 0.97, 0.76, 0.98],
];

pub fn body() -> Mesh {
    let rim = Rim { material: Chrome, radius: 0.56, spokes: 5, spoke_widths: [0.1, 0.14], hub_radius: 0.22 };
    let rear = Wheel { z: -1.22, radius: 0.41, walls: [0.6, 1.08], rim };
    let front = Wheel { z: 1.3, radius: 0.4, walls: [0.66, 1.04], rim };
    let mut mesh = Mesh::default();
    let mut hull =
        Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.07, 0.1], wheels: [rear, front] }.build(&mut mesh);
    tail(&mut hull, &mut mesh);
    nose(&mut hull, &mut mesh);
    bed(&mut hull);
    flank(&mut hull);
    hull.add_to(&mut mesh);
    cab().add_to(&mut mesh);
    roll_bar(&mut mesh);
    fittings::mirror(&mut mesh, Black, [0.98, 1.12, 0.5], [0.07, 0.075]);
    mesh
}

fn tail(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Tail, Black, chamfered([0.72, 0.92], [0.6, 0.94], 0.03));
    hull.draw(Tail, Lamp, chamfered([0.745, 0.895], [0.625, 0.915], 0.02));
    hull.draw(Tail, Filament, rectangle([0.795, 0.845], [0.68, 0.86]));
    hull.draw(Tail, Tone(1), rectangle([0.675, 0.695], [0.58, 0.97]));
    hull.draw(Tail, White, rectangle([0.0, 0.62], [0.7, 0.82]));
    for x in [0.06, 0.24, 0.42] {
        hull.draw(Tail, Dark, slanted([x, x + 0.09], [0.7, 0.82], 0.07));
    }
    hull.draw(Tail, Black, rectangle([0.0, 0.13], [0.875, 0.91]));
    let bumper = [
        ([-2.02, 0.44], Dark),
        ([-2.15, 0.45], Grey),
        ([-2.165, 0.49], Chrome),
        ([-2.155, 0.55], White),
        ([-2.02, 0.56], Black),
    ];
    fittings::bar(mesh, &bumper, &[[0.0, 0.0], [0.9, 0.0], [1.0, 0.1]]);
    fittings::plate(mesh, 0.5, -2.175);
    mesh.block(Black, [0.0, 0.3, -1.95], [0.56, 0.46, -1.6]);
    fittings::exhaust(mesh, [0.46, 0.36, -2.12], [0.07; 2]);
}

fn nose(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Top, White, rectangle([0.0, 0.2], [0.86, 2.0]));
    hull.draw(Top, Dark, rectangle([0.2, 0.42], [0.86, 2.0]));
    hull.draw(Nose, Black, chamfered([-0.84, 0.84], [0.6, 0.86], 0.04));
    hull.draw(Nose, White, disc([0.68, 0.73], 0.1));
    for y in [0.66, 0.72, 0.78] {
        hull.draw(Nose, Chrome, rectangle([0.0, 0.5], [y, y + 0.025]));
    }
    let bumper = [([1.98, 0.42], Black), ([1.98, 0.55], White), ([2.13, 0.53], Metal), ([2.12, 0.43], Grey)];
    fittings::bar(mesh, &bumper, &[[0.0, 0.0], [0.84, 0.0], [0.97, -0.1]]);
}

/// Its ribbed floor.
fn bed(hull: &mut Shell) {
    hull.draw(Top, Black, rectangle([0.0, 0.8], [-1.92, -0.66]));
    for x in [0.08, 0.32, 0.56] {
        hull.draw(Top, Dark, rectangle([x, x + 0.1], [-1.86, -0.72]));
    }
}

fn flank(hull: &mut Shell) {
    hull.draw(Flank, White, rectangle([-0.7, 0.8], [0.52, 0.64]));
    for z in [-0.58, 0.72] {
        hull.draw(Flank, Tone(1), rectangle([z, z + 0.024], [0.34, 0.95]));
    }
    hull.draw(Flank, Chrome, rectangle([-0.46, -0.3], [0.82, 0.85]));
}

fn cab() -> Shell {
    let mut cab = cabin::canopy(&HOOPS, 0.07, 0.015);
    cabin::screen(&mut cab, Black, &[[0.58, -0.575], [0.54, -0.465]]);
    cabin::screen(&mut cab, Black, &[[0.66, 0.77], [0.58, 0.41]]);
    cabin::side_window(&mut cab, vec![[-0.36, 1.05], [0.68, 1.05], [0.34, 1.34], [-0.32, 1.34]], 0.0);
    cab
}

/// Two legs that lean on the cab, the bar between them, and the backs of four lamps.
fn roll_bar(mesh: &mut Mesh) {
    let leg = [([-1.42, 0.98], Chrome), ([-0.72, 1.45], White), ([-0.62, 1.45], Grey), ([-1.28, 0.98], Dark)];
    fittings::bar(mesh, &leg, &[[0.64, 0.0], [0.72, 0.0]]);
    let bar = [([-0.73, 1.39], Chrome), ([-0.73, 1.46], White), ([-0.63, 1.46], Grey), ([-0.63, 1.39], Dark)];
    fittings::bar(mesh, &bar, &[[0.0, 0.0], [0.72, 0.0]]);
    for x in [0.08, 0.36] {
        mesh.block(Dark, [x, 1.46, -0.72], [x + 0.17, 1.56, -0.63]);
        mesh.block(White, [x + 0.015, 1.475, -0.63], [x + 0.155, 1.545, -0.62]);
    }
}
