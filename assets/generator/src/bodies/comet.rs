//! The Comet: a wide, low, mid-engined wedge. Each tail lamp is a bright head that trails off toward the middle.

use super::cabin::{self, Hoop};
use super::fittings;
use super::hull::{Hull, Rail, Section};
use super::mesh::{Material::*, Mesh};
use super::outline::{disc, rectangle, slanted, symmetric};
use super::shell::{Shell, Side::*};
use super::wheel::{Rim, Wheel};

const SECTIONS: [Section; 8] = [
    [-1.92, 1.06, 0.30, 0.81, 0.81],
    [-1.30, 1.10, 0.17, 0.86, 0.80],
    [-0.60, 1.02, 0.14, 0.80, 0.78],
    [-0.10, 0.965, 0.14, 0.76, 0.75],
    [0.50, 0.965, 0.14, 0.745, 0.73],
    [1.20, 1.00, 0.14, 0.755, 0.66],
    [1.68, 0.95, 0.14, 0.61, 0.55],
    [1.86, 0.89, 0.14, 0.52, 0.49],
];

const RAILS: [Rail; 8] = [
    [0.17, 0.09, 0.06, 0.24],
    [0.40, 0.06, 0.14, 0.20],
    [0.48, 0.015, 0.19, 0.26],
    [0.64, 0.0, 0.19, 0.28],
    [0.69, 0.012, 0.12, 0.26],
    [0.905, 0.035, 0.12, 0.12],
    [0.94, 0.06, 0.16, 0.08],
    [1.0, 0.19, 0.16, 0.02],
];

const HOOPS: [Hoop; 7] = [
    [-1.80, 0.68, 0.79, 0.58, 0.80],
    [-1.10, 0.74, 0.78, 0.54, 0.935],
    [-0.58, 0.78, 0.76, 0.52, 1.075],
    [-0.36, 0.79, 0.75, 0.52, 1.10],
    [0.10, 0.80, 0.73, 0.52, 1.095],
    [0.28, 0.80, 0.72, 0.54, 1.06],
    [1.05, 0.74, 0.66, 0.68, 0.67],
];

const RIM: Rim = Rim { material: Chrome, radius: 0.72, spokes: 5, spoke_widths: [0.14, 0.06], hub_radius: 0.2 };

pub fn body() -> Mesh {
    let mut mesh = Mesh::default();
    let wheels = [
        Wheel { z: -1.3, radius: 0.345, walls: [0.64, 1.075], rim: RIM },
        Wheel { z: 1.2, radius: 0.315, walls: [0.68, 0.985], rim: RIM },
    ];
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.13, 0.52], wheels }.build(&mut mesh);
    tail(&mut hull, &mut mesh);
    flank(&mut hull);
    nose(&mut hull);
    hull.add_to(&mut mesh);
    canopy().add_to(&mut mesh);
    fittings::mirror(&mut mesh, Paint, [0.95, 0.86, 0.48], [0.095, 0.05]);
    mesh
}

fn tail(hull: &mut Shell, mesh: &mut Mesh) {
    hull.draw(Tail, Black, symmetric(&[[0.92, 0.565], [0.985, 0.735]]));
    hull.draw(Tail, Lamp, slanted([0.57, 0.885], [0.59, 0.712], 0.05));
    hull.draw(Tail, Filament, slanted([0.62, 0.87], [0.632, 0.67], 0.016));
    for trail in [[0.425, 0.54], [0.315, 0.39], [0.23, 0.275]] {
        hull.draw(Tail, Lamp, slanted(trail, [0.59, 0.712], 0.05));
        hull.draw(Tail, Filament, slanted([trail[0] + 0.015, trail[1] + 0.015], [0.638, 0.664], 0.011));
    }
    hull.draw(Tail, Dark, rectangle([0.0, 0.2], [0.643, 0.659]));
    hull.draw(Tail, Chrome, symmetric(&[[0.0, 0.612], [0.045, 0.651], [0.0, 0.69]]));
    hull.draw(Tail, Tone(6), rectangle([0.0, 0.76], [0.794, 0.812]));
    hull.draw(Tail, Black, slanted([0.68, 0.88], [0.45, 0.485], 0.015));

    let diffuser = [([-2.04, 0.2], Black), ([-2.125, 0.33], Black), ([-2.125, 0.425], Black), ([-1.7, 0.4], Black)];
    fittings::bar(mesh, &diffuser, &[[0.0, 0.0], [0.56, 0.0], [0.64, 0.1]]);
    for x in [0.075, 0.225] {
        mesh.block(Dark, [x, 0.2, -2.135], [x + 0.025, 0.35, -2.0]);
    }
    fittings::exhaust(mesh, [0.43, 0.33, -2.15], [0.105, 0.056]);
    fittings::plate(mesh, 0.455, -2.135);
}

fn flank(hull: &mut Shell) {
    hull.draw(Flank, Black, vec![[-0.80, 0.36], [-0.55, 0.36], [-0.15, 0.50], [-0.15, 0.53], [-0.72, 0.66]]);
    hull.draw(Flank, Dark, rectangle([-0.9, 0.84], [0.1, 0.2]));
    hull.draw(Flank, Tone(1), slanted([0.62, 0.644], [0.22, 0.69], 0.08));
}

fn nose(hull: &mut Shell) {
    hull.draw(Nose, Black, symmetric(&[[0.66, 0.17], [0.56, 0.29]]));
    hull.draw(Top, Black, vec![[0.34, 2.03], [0.62, 1.97], [0.80, 1.68], [0.48, 1.80]]);
    hull.draw(Top, White, vec![[0.40, 2.0], [0.60, 1.95], [0.74, 1.74], [0.51, 1.825]]);
    hull.draw(Top, Tone(1), slanted([0.08, 0.36], [1.42, 1.52], -0.03));
    hull.draw(Top, Chrome, disc([0.0, 1.8], 0.04));
}

fn canopy() -> Shell {
    let mut canopy = cabin::canopy(&HOOPS, 0.08, 0.015);
    cabin::screen(&mut canopy, Black, &[[0.45, -1.06], [0.42, -0.62]]);
    cabin::screen(&mut canopy, Black, &[[0.60, 0.96], [0.45, 0.28]]);
    cabin::side_window(&mut canopy, vec![[-0.62, 0.84], [0.74, 0.77], [0.22, 1.0], [-0.36, 1.03]], -0.1);
    canopy.draw(Top, Tone(6), rectangle([0.0, 0.3], [-0.52, -0.42]));
    for z in [-1.72, -1.53, -1.34] {
        canopy.draw(Top, Black, rectangle([0.05, 0.44], [z, z + 0.115]));
    }
    canopy
}
