//! A six-wheeled box lorry. Its cab is in its paint, and so are the bands on its white box.

use super::cuboid::{Level, cuboid};
use super::trim;
use crate::bodies::mesh::{Material::*, Mesh};
use crate::bodies::outline::{disc, rectangle, slanted};
use crate::bodies::shell::{Shell, Side::*};
use crate::bodies::{cabin, fittings};

const BOX: [Level; 3] = [[1.15, 1.26, -4.95, 2.75], [3.55, 1.26, -4.95, 2.75], [3.6, 1.21, -4.9, 2.7]];

const CAB: [Level; 5] = [
    [1.08, 1.2, 2.95, 4.92],
    [1.8, 1.2, 2.95, 4.92],
    [2.7, 1.14, 2.95, 4.76],
    [2.86, 1.08, 2.95, 4.55],
    [3.45, 0.95, 2.95, 3.4],
];

/// Under the cab, ahead of the front wheel.
const CHIN: [Level; 2] = [[0.5, 1.2, 4.2, 4.9], [1.08, 1.2, 4.2, 4.92]];
/// The beam that carries the tail lamps.
const LAMP_BEAM: [Level; 2] = [[0.72, 1.2, -4.9, -4.7], [1.04, 1.2, -4.9, -4.7]];
const FUEL_TANK: [Level; 4] =
    [[0.42, 1.05, 0.5, 2.1], [0.55, 1.2, 0.5, 2.1], [0.9, 1.2, 0.5, 2.1], [1.02, 1.05, 0.5, 2.1]];

pub fn body() -> Mesh {
    let mut mesh = Mesh::default();
    for z in [-3.3, -2.1] {
        trim::wheel(z, 0.51, [0.62, 1.23]).add_to(&mut mesh);
    }
    trim::wheel(3.6, 0.51, [0.88, 1.2]).add_to(&mut mesh);
    running_gear(&mut mesh);
    load().add_to(&mut mesh);
    cab().add_to(&mut mesh);

    let mut chin = cuboid(Paint, &CHIN, 0.14);
    trim::face(&mut chin, 0.62, 1.04, [0.73, 0.94]);
    chin.add_to(&mut mesh);
    let mut beam = cuboid(Dark, &LAMP_BEAM, 0.02);
    trim::tail_lamp(&mut beam, [0.66, 1.14], [0.77, 0.99]);
    beam.add_to(&mut mesh);

    trim::bumpers(&mut mesh, Chrome, [1.2, 5.0], [0.44, 0.62]);
    fittings::plate(&mut mesh, 0.88, -4.92);
    fittings::mirror(&mut mesh, Dark, [1.29, 2.3, 4.5], [0.07, 0.2]);
    mesh
}

fn running_gear(mesh: &mut Mesh) {
    mesh.block(Black, [0.0, 0.45, -4.84], [0.55, 1.1, 4.4]);
    // The floors of the box and the cab, which a low eye would otherwise see through.
    mesh.block(Black, [0.0, 1.06, -4.9], [1.18, 1.15, 4.7]);
    // The mudflaps, and the rails that guard the gap between the axles.
    mesh.block(Dark, [0.62, 0.25, -3.95], [1.23, 1.06, -3.91]);
    for y in [0.5, 0.8] {
        mesh.block(Grey, [1.14, y, -1.4], [1.2, y + 0.1, 0.4]);
    }
    let mut tank = cuboid(Metal, &FUEL_TANK, 0.05);
    for z in [0.8, 1.72] {
        tank.draw(Flank, Dark, rectangle([z, z + 0.08], [0.42, 1.02]));
    }
    tank.add_to(mesh);
}

fn load() -> Shell {
    let mut load = cuboid(Metal, &BOX, 0.05);
    // Lit as metal, the side that is in shade would be as grey as the road.
    load.draw(Flank, Chrome, rectangle([-4.9, 2.7], [1.7, 3.55]));
    load.draw(Flank, Paint, rectangle([-4.9, 2.7], [1.2, 1.7]));
    load.draw(Flank, Paint, slanted([-4.2, -3.0], [1.7, 3.5], 1.1));
    load.draw(Flank, Tone(2), slanted([-2.8, -2.4], [1.7, 3.5], 1.1));
    load.draw(Flank, Paint, disc([0.9, 2.6], 0.68));
    load.draw(Flank, White, disc([1.1, 2.7], 0.4));
    load.draw(Top, Paint, rectangle([0.0, 0.45], [-4.85, 2.65]));

    load.draw(Tail, Grey, rectangle([0.0, 1.19], [1.18, 3.52]));
    load.draw(Tail, White, rectangle([0.025, 1.12], [1.7, 3.44]));
    load.draw(Tail, Paint, rectangle([0.025, 1.12], [1.26, 1.7]));
    load.draw(Tail, Paint, disc([0.0, 2.65], 0.5));
    for x in [0.2, 0.7] {
        load.draw(Tail, Grey, rectangle([x, x + 0.05], [1.26, 3.44]));
        load.draw(Tail, Dark, rectangle([x - 0.04, x + 0.2], [1.78, 1.84]));
    }
    for y in [1.45, 2.3, 3.15] {
        load.draw(Tail, Dark, rectangle([1.0, 1.19], [y, y + 0.08]));
    }
    load
}

fn cab() -> Shell {
    let mut cab = cuboid(Paint, &CAB, 0.14);
    trim::pane(&mut cab, Nose, [1.02, 1.9], [0.97, 2.62]);
    cab.draw(Nose, Black, rectangle([0.0, 0.72], [1.14, 1.68]));
    for y in [1.22, 1.38, 1.54] {
        cab.draw(Nose, Chrome, rectangle([0.0, 0.66], [y, y + 0.06]));
    }
    cabin::side_window(&mut cab, vec![[3.65, 1.92], [4.68, 1.84], [4.56, 2.58], [3.65, 2.58]], 3.85);
    trim::doors(&mut cab, &[3.52, 4.72], [1.12, 1.8]);
    cab
}
