//! The Petrel: an endurance racer, with a bubble cockpit sunk between high wings, a fin, and a wing as wide as its tail.

use super::cabin::{self, Hoop};
use super::fittings;
use super::hull::{Hull, Rail, Section};
use super::mesh::{Material::*, Mesh};
use super::outline::{chamfered, disc, oval, rectangle, symmetric};
use super::shell::{Shell, Side::*};
use super::wheel::{Rim, Wheel};

const SECTIONS: [Section; 8] = [
    [-2.02, 1.04, 0.28, 0.70, 0.62],
    [-1.32, 1.08, 0.13, 0.83, 0.68],
    [-0.62, 1.03, 0.11, 0.72, 0.67],
    [-0.10, 1.00, 0.11, 0.62, 0.63],
    [0.55, 1.00, 0.11, 0.66, 0.60],
    [1.26, 1.03, 0.11, 0.78, 0.54],
    [1.76, 0.99, 0.11, 0.60, 0.42],
    [1.92, 0.94, 0.11, 0.44, 0.35],
];

const RAILS: [Rail; 6] = [
    [0.15, 0.03, 0.04, 0.30],
    [0.42, 0.01, 0.09, 0.28],
    [0.60, 0.0, 0.11, 0.24],
    [0.84, 0.02, 0.11, 0.15],
    [0.95, 0.08, 0.12, 0.08],
    [1.0, 0.20, 0.12, 0.02],
];

const HOOPS: [Hoop; 7] = [
    [-1.85, 0.22, 0.62, 0.14, 0.64],
    [-1.10, 0.42, 0.65, 0.24, 0.86],
    [-0.45, 0.56, 0.63, 0.35, 1.02],
    [-0.10, 0.60, 0.61, 0.38, 1.05],
    [0.25, 0.60, 0.59, 0.38, 1.03],
    [0.45, 0.58, 0.58, 0.38, 0.97],
    [1.08, 0.44, 0.54, 0.36, 0.55],
];

pub fn body() -> Mesh {
    let rim = Rim { material: Grey, radius: 0.74, spokes: 10, spoke_widths: [0.04, 0.06], hub_radius: 0.34 };
    let rear = Wheel { z: -1.32, radius: 0.345, walls: [0.64, 1.06], rim };
    let front = Wheel { z: 1.26, radius: 0.32, walls: [0.7, 1.01], rim };
    let mut mesh = Mesh::default();
    let mut hull =
        Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.08, 0.3], wheels: [rear, front] }.build(&mut mesh);
    tail(&mut hull, &mut mesh);
    nose(&mut hull);
    flank(&mut hull);
    hull.add_to(&mut mesh);
    canopy().add_to(&mut mesh);
    wing(&mut mesh);
    fittings::mirror(&mut mesh, White, [0.86, 0.83, 0.72], [0.075, 0.04]);
    mesh
}

fn tail(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Tail, Black, symmetric(&[[0.99, 0.3], [0.99, 0.585]]));
    hull.draw(Tail, Lamp, chamfered([0.5, 0.95], [0.47, 0.565], 0.025));
    hull.draw(Tail, Filament, rectangle([0.55, 0.9], [0.503, 0.533]));
    hull.draw(Tail, Lamp, rectangle([0.86, 0.95], [0.33, 0.47]));
    for y in [0.35, 0.4] {
        hull.draw(Tail, Dark, rectangle([0.4, 0.8], [y, y + 0.02]));
    }
    mesh.block(Black, [0.0, 0.16, -2.1], [0.62, 0.3, -1.7]);
    for x in [0.34, 0.58] {
        mesh.block(Grey, [x, 0.13, -2.16], [x + 0.025, 0.3, -2.0]);
    }
    fittings::exhaust(mesh, [0.11, 0.32, -2.2], [0.075; 2]);
    fittings::plate(mesh, 0.51, -2.16);
}

fn nose(hull: &mut Shell) {
    hull.draw(Nose, Black, symmetric(&[[0.5, 0.13], [0.42, 0.24]]));
    hull.draw(Top, White, rectangle([0.0, 0.17], [1.1, 2.15]));
    hull.draw(Top, Black, oval([0.76, 1.78], [0.15, 0.2]));
    hull.draw(Top, White, oval([0.76, 1.79], [0.11, 0.15]));
}

fn flank(hull: &mut Shell) {
    hull.draw(Flank, White, rectangle([-0.9, 0.86], [0.12, 0.22]));
    hull.draw(Flank, Black, vec![[-0.84, 0.3], [-0.62, 0.3], [-0.42, 0.54], [-0.8, 0.58]]);
    hull.draw(Flank, White, disc([0.2, 0.41], 0.15));
    hull.draw(Flank, Dark, rectangle([0.18, 0.22], [0.32, 0.5]));
}

fn canopy() -> Shell {
    let mut canopy = cabin::canopy(&HOOPS, 0.12, 0.04);
    canopy.draw(Top, White, rectangle([0.0, 0.17], [-1.8, 0.42]));
    cabin::screen(&mut canopy, Black, &[[0.36, 1.0], [0.42, 0.8], [0.33, 0.46]]);
    cabin::side_window(&mut canopy, vec![[-0.35, 0.74], [0.66, 0.68], [0.34, 0.93], [-0.2, 0.95]], 0.0);
    canopy
}

/// It stands on the fin and on two end plates.
fn wing(mesh: &mut Mesh) {
    let blade = [
        ([-2.1, 1.0], Tone(2)),
        ([-2.2, 1.05], White),
        ([-2.21, 1.09], Tone(6)),
        ([-2.19, 1.1], Paint),
        ([-1.8, 1.03], Black),
    ];
    fittings::bar(mesh, &blade, &[[0.0, 0.0], [0.95, 0.0]]);
    let plate = [
        ([-2.08, 0.66], Dark),
        ([-2.23, 0.92], White),
        ([-2.23, 1.14], White),
        ([-1.74, 1.1], White),
        ([-1.7, 0.72], Dark),
    ];
    fittings::bar(mesh, &plate, &[[0.94, 0.0], [0.985, 0.0]]);
    let fin = [([-2.0, 0.62], Dark), ([-2.08, 1.02], White), ([-0.5, 1.06], White), ([-0.5, 0.62], Dark)];
    fittings::bar(mesh, &fin, &[[0.0, 0.0], [0.022, 0.0]]);
}
