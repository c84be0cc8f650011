//! A high-roofed delivery van, with twin rear doors and a band of white that sweeps up its side.

use super::cuboid::{Level, cuboid};
use super::trim;
use crate::bodies::hull::{Hull, Rail, Section};
use crate::bodies::mesh::{Material::*, Mesh};
use crate::bodies::outline::{chamfered, disc, rectangle, slanted};
use crate::bodies::shell::{Shell, Side::*};
use crate::bodies::{cabin, fittings};

const SECTIONS: [Section; 5] = [
    [-2.60, 1.02, 0.40, 1.30, 1.30],
    [-0.70, 1.03, 0.28, 1.30, 1.30],
    [1.10, 1.03, 0.28, 1.30, 1.30],
    [1.85, 1.02, 0.28, 1.25, 1.28],
    [2.54, 0.97, 0.34, 1.02, 1.05],
];

const RAILS: [Rail; 4] =
    [[0.22, 0.04, 0.08, 0.12], [0.5, 0.0, 0.1, 0.18], [0.94, 0.0, 0.1, 0.15], [1.0, 0.02, 0.095, 0.08]];

const TOP: [Level; 5] = [
    [1.27, 1.015, -2.695, 2.0],
    [2.0, 0.95, -2.66, 1.3],
    [2.3, 0.92, -2.64, 0.85],
    [2.4, 0.85, -2.58, 0.55],
    [2.43, 0.7, -2.45, 0.3],
];

pub fn body() -> Mesh {
    let wheels = [-1.55, 1.8].map(|z| trim::wheel(z, 0.36, [0.75, 1.02]));
    let mut mesh = Mesh::default();
    let mut hull = Hull { sections: &SECTIONS, rails: &RAILS, corners: [0.08, 0.16], wheels }.build(&mut mesh);
    trim::tail_lamp(&mut hull, [0.79, 0.94], [0.72, 1.18]);
    hull.draw(Tail, Tone(1), rectangle([0.0, 0.016], [0.58, 1.3]));
    hull.draw(Tail, Tone(1), rectangle([0.72, 0.75], [0.58, 1.3]));
    hull.draw(Tail, Black, rectangle([0.06, 0.24], [1.06, 1.12]));
    trim::face(&mut hull, 0.46, 0.84, [0.7, 0.92]);
    hull.draw(Flank, Dark, rectangle([-1.1, 1.36], [0.5, 0.62]));
    hull.draw(Flank, White, rectangle([-2.55, 0.5], [0.98, 1.14]));
    trim::doors(&mut hull, &[0.55, 1.5], [0.64, 1.22]);
    hull.add_to(&mut mesh);
    top().add_to(&mut mesh);

    trim::bumpers(&mut mesh, Dark, [1.02, 2.8], [0.36, 0.57]);
    fittings::plate(&mut mesh, 0.46, -2.81);
    fittings::mirror(&mut mesh, Dark, [1.1, 1.5, 1.5], [0.07, 0.12]);
    mesh
}

fn top() -> Shell {
    let mut top = cuboid(Paint, &TOP, 0.1);
    top.draw(Tail, Tone(1), rectangle([0.0, 0.016], [1.27, 2.24]));
    top.draw(Tail, Tone(1), rectangle([0.72, 0.75], [1.27, 2.24]));
    top.draw(Tail, Tone(1), rectangle([0.016, 0.72], [2.21, 2.24]));
    top.draw(Tail, Black, chamfered([0.08, 0.66], [1.47, 2.03], 0.05));
    top.draw(Tail, Glass, rectangle([0.11, 0.63], [1.51, 1.88]));
    top.draw(Tail, Glint, rectangle([0.11, 0.63], [1.88, 1.99]));
    trim::pane(&mut top, Nose, [0.86, 1.36], [0.8, 1.95]);
    cabin::side_window(&mut top, vec![[0.64, 1.38], [1.72, 1.38], [1.18, 1.93], [0.64, 1.93]], 0.8);
    top.draw(Flank, White, slanted([-1.9, -1.45], [1.3, 2.22], -0.55));
    top.draw(Flank, White, slanted([-1.3, -1.15], [1.3, 2.22], -0.55));
    top.draw(Flank, White, disc([-0.4, 1.76], 0.3));
    top.draw(Flank, Tone(2), disc([-0.4, 1.76], 0.17));
    for x in [0.15, 0.45] {
        top.draw(Top, Tone(3), rectangle([x, x + 0.06], [-2.3, 0.1]));
    }
    top
}
