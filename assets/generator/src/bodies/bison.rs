//! The Bison: a broad-shouldered fastback with twin stripes and a ducktail. Its tail lamps turn up like horns.

use super::cabin::{self, Hoop};
use super::fittings;
use super::hull::{Hull, Rail, Section};
use super::mesh::{Material::*, Mesh};
use super::outline::{Outline, disc, rectangle, slanted, symmetric};
use super::shell::{Shell, Side::*};
use super::wheel::{Rim, Wheel};

const SECTIONS: [Section; 8] = [
    [-2.06, 1.02, 0.37, 0.90, 0.90],
    [-1.30, 1.09, 0.21, 0.96, 0.92],
    [-0.65, 1.02, 0.19, 0.90, 0.89],
    [-0.20, 0.99, 0.19, 0.865, 0.87],
    [0.60, 0.99, 0.19, 0.865, 0.89],
    [1.40, 1.03, 0.19, 0.865, 0.89],
    [1.90, 1.00, 0.22, 0.82, 0.85],
    [2.08, 0.98, 0.26, 0.79, 0.81],
];

const RAILS: [Rail; 6] = [
    [0.19, 0.10, 0.05, 0.03],
    [0.45, 0.035, 0.09, 0.08],
    [0.62, 0.0, 0.11, 0.09],
    [0.86, 0.01, 0.11, 0.13],
    [0.955, 0.06, 0.11, 0.14],
    [1.0, 0.16, 0.10, 0.09],
];

const HOOPS: [Hoop; 7] = [
    [-1.88, 0.70, 0.88, 0.60, 0.89],
    [-1.45, 0.76, 0.88, 0.59, 1.03],
    [-0.80, 0.81, 0.87, 0.59, 1.23],
    [-0.50, 0.82, 0.85, 0.60, 1.28],
    [0.02, 0.83, 0.84, 0.60, 1.28],
    [0.14, 0.83, 0.84, 0.61, 1.25],
    [0.70, 0.80, 0.85, 0.74, 0.86],
];

/// The x of the right stripe's edges.
const STRIPE: [f64; 2] = [0.04, 0.24];

pub fn body() -> Mesh {
    let rim = Rim { material: Chrome, radius: 0.64, spokes: 6, spoke_widths: [0.07, 0.12], hub_radius: 0.2 };
    let rear = Wheel { z: -1.3, radius: 0.38, walls: [0.62, 1.075], rim };
    let front = Wheel { z: 1.4, radius: 0.345, walls: [0.7, 1.01], rim };
    let mut mesh = Mesh::default();
    let mut hull =
        Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.09, 0.1], wheels: [rear, front] }.build(&mut mesh);
    tail(&mut hull, &mut mesh);
    ducktail(&mut mesh);
    nose(&mut hull, &mut mesh);
    flank(&mut hull);
    hull.add_to(&mut mesh);
    canopy().add_to(&mut mesh);
    fittings::mirror(&mut mesh, Metal, [0.97, 0.98, 0.32], [0.075, 0.05]);
    mesh
}

fn stripe(along: [f64; 2]) -> Outline {
    rectangle(STRIPE, along)
}

fn tail(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Tail, Black, symmetric(&[[0.88, 0.6], [0.94, 0.66], [0.94, 0.835]]));
    hull.draw(Tail, Lamp, vec![[0.28, 0.635], [0.85, 0.635], [0.9, 0.685], [0.9, 0.725], [0.33, 0.725]]);
    hull.draw(Tail, Lamp, vec![[0.76, 0.725], [0.9, 0.725], [0.9, 0.81], [0.85, 0.81]]);
    hull.draw(Tail, Filament, vec![[0.36, 0.667], [0.83, 0.667], [0.86, 0.695], [0.375, 0.695]]);
    hull.draw(Tail, Filament, vec![[0.81, 0.695], [0.86, 0.695], [0.875, 0.77], [0.855, 0.77]]);
    hull.draw(Tail, Grey, rectangle([0.12, 0.72], [0.772, 0.786]));
    hull.draw(Tail, Chrome, disc([0.0, 0.72], 0.065));
    hull.draw(Tail, Dark, disc([0.0, 0.72], 0.035));

    let bumper = [
        ([-2.15, 0.485], Dark),
        ([-2.23, 0.495], Grey),
        ([-2.245, 0.52], Chrome),
        ([-2.24, 0.565], White),
        ([-2.15, 0.575], Black),
    ];
    fittings::bar(mesh, &bumper, &[[0.0, 0.0], [0.92, 0.0], [1.03, 0.07], [1.05, 0.2]]);
    fittings::plate(mesh, 0.43, -2.25);
    mesh.block(Black, [0.0, 0.26, -2.1], [0.66, 0.38, -1.7]);
    for x in [0.4, 0.55] {
        fittings::exhaust(mesh, [x, 0.335, -2.2], [0.066; 2]);
    }
}

fn ducktail(mesh: &mut Mesh) {
    let profile =
        |under, lip, top| [([-2.16, 0.885], under), ([-2.225, 0.965], lip), ([-2.22, 0.995], top), ([-1.9, 0.9], top)];
    let [inner, outer] = STRIPE.map(|x| [x, 0.0]);
    let painted = profile(Tone(2), Tone(5), Paint);
    fittings::bar(mesh, &painted, &[[0.0, 0.0], inner]);
    fittings::bar(mesh, &profile(Chrome, White, Metal), &[inner, outer]);
    fittings::bar(mesh, &painted, &[outer, [0.78, 0.0], [0.88, 0.04]]);
}

fn nose(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Top, Metal, stripe([0.68, 2.22]));
    hull.draw(Top, Black, rectangle([0.36, 0.56], [1.2, 1.55]));
    hull.draw(Nose, Black, vec![[0.05, 0.51], [0.34, 0.51], [0.46, 0.73], [0.05, 0.73]]);
    hull.draw(Nose, Grey, rectangle([0.05, 0.38], [0.61, 0.635]));
    hull.draw(Nose, Black, vec![[0.44, 0.55], [0.84, 0.55], [0.9, 0.74], [0.52, 0.7]]);
    hull.draw(Nose, White, vec![[0.5, 0.58], [0.82, 0.58], [0.86, 0.705], [0.55, 0.67]]);
    let bumper = [([2.12, 0.41], Black), ([2.12, 0.49], White), ([2.25, 0.475], Metal), ([2.24, 0.42], Grey)];
    fittings::bar(mesh, &bumper, &[[0.0, 0.0], [0.86, 0.0], [0.99, -0.1]]);
}

fn flank(hull: &mut Shell) {
    for z in [-0.52, 0.62] {
        hull.draw(Flank, Tone(1), rectangle([z, z + 0.024], [0.26, 0.82]));
    }
    hull.draw(Flank, Chrome, rectangle([-0.44, -0.3], [0.7, 0.725]));
    for z in [0.7, 0.8] {
        hull.draw(Flank, Black, slanted([z, z + 0.05], [0.55, 0.72], 0.06));
    }
}

fn canopy() -> Shell {
    let mut canopy = cabin::canopy(&HOOPS, 0.08, 0.015);
    for along in [[-1.88, -1.5], [-0.82, 0.16]] {
        canopy.draw(Top, Metal, stripe(along));
    }
    cabin::screen(&mut canopy, Black, &[[0.5, -1.45], [0.48, -0.82]]);
    cabin::screen(&mut canopy, Chrome, &[[0.65, 0.62], [0.53, 0.16]]);
    cabin::side_window(&mut canopy, vec![[-1.0, 0.99], [-0.6, 0.91], [0.5, 0.9], [0.08, 1.19], [-0.55, 1.19]], -0.3);
    canopy
}
