//! What the everyday vehicles have in common: wheels, upright glass, lamps, doors and bumpers.

use crate::bodies::fittings;
use crate::bodies::mesh::{Material, Material::*, Mesh};
use crate::bodies::outline::{chamfered, clip, rectangle, slanted, symmetric};
use crate::bodies::shell::{Shell, Side};
use crate::bodies::wheel::{Rim, Wheel};

/// The width of the rubber round a pane, and of the gap round a door, in metres.
const SEAL: f64 = 0.03;

/// With a hub cap. `walls` are the x of its inner and outer ones.
pub fn wheel(z: f64, radius: f64, walls: [f64; 2]) -> Wheel {
    let rim = Rim { material: Chrome, radius: 0.62, spokes: 0, spoke_widths: [0.0; 2], hub_radius: 0.42 };
    Wheel { z, radius, walls, rim }
}

/// Draws a windscreen or a rear window, with the sky along its top and two streaks across it. Its bottom and top
/// corners on the right are given as x and y.
pub fn pane(shell: &mut Shell, side: Side, [wide, low]: [f64; 2], [narrow, high]: [f64; 2]) {
    let up = |share: f64| low + (high - low) * share;
    let glass = symmetric(&[[wide, low], [narrow, high]]);
    let band = |from, to| clip(&glass, &rectangle([-2.0, 2.0], [up(from), up(to)]), [0, 1]);
    shell.draw(side, Black, symmetric(&[[wide + SEAL, low - SEAL], [narrow + SEAL, high + SEAL]]));
    shell.draw(side, Glass, band(0.0, 0.76));
    shell.draw(side, Glint, band(0.76, 1.0));
    for streak in [[-0.7, -0.48], [-0.36, -0.28]] {
        shell.draw_single(side, Glint, slanted(streak.map(|share| share * wide), [up(0.06), up(0.76)], wide * 0.24));
    }
}

/// Draws a lamp with a bright core and a dark surround.
pub fn tail_lamp(shell: &mut Shell, across: [f64; 2], up: [f64; 2]) {
    let grown = |[from, to]: [f64; 2], by: f64| [from - by, to + by];
    let core = -0.3 * (across[1] - across[0]).min(up[1] - up[0]);
    shell.draw(Side::Tail, Black, rectangle(grown(across, 0.02), grown(up, 0.02)));
    shell.draw(Side::Tail, Lamp, rectangle(across, up));
    shell.draw(Side::Tail, Filament, rectangle(grown(across, core), grown(up, core)));
}

/// Draws a grille with bright slats, and beside it a headlamp that reaches out to `outer`.
pub fn face(shell: &mut Shell, half_width: f64, outer: f64, [low, high]: [f64; 2]) {
    shell.draw(Side::Nose, Black, rectangle([0.0, outer + SEAL], [low - SEAL, high + SEAL]));
    shell.draw(Side::Nose, White, chamfered([half_width + 0.05, outer], [low, high], 0.025));
    for share in [0.2, 0.65] {
        let y = low + (high - low) * share;
        shell.draw(Side::Nose, Chrome, rectangle([0.0, half_width], [y, y + SEAL]));
    }
}

/// Draws the gaps between doors, at each of `edges` from back to front, and a handle on each door.
pub fn doors(shell: &mut Shell, edges: &[f64], [low, high]: [f64; 2]) {
    for &z in edges {
        shell.draw(Side::Flank, Tone(1), rectangle([z, z + SEAL], [low, high]));
    }
    for &z in &edges[..edges.len() - 1] {
        shell.draw(Side::Flank, Chrome, rectangle([z + 0.1, z + 0.26], [high - 0.14, high - 0.1]));
    }
}

/// A bumper at each end, with its face this many metres from the middle.
pub fn bumpers(mesh: &mut Mesh, material: Material, [half_width, half_length]: [f64; 2], [low, high]: [f64; 2]) {
    let top = if matches!(material, Dark) { Grey } else { Metal };
    let (root, edge) = (half_length - 0.16, half_length - 0.03);
    let path = |inward: f64| [[0.0, 0.0], [half_width - 0.12, 0.0], [half_width, 0.1 * inward]];
    let rear = [([-root, low], Black), ([-half_length, low], material), ([-half_length, high - 0.03], top)];
    fittings::bar(mesh, &[&rear[..], &[([-edge, high], material), ([-root, high], Black)]].concat(), &path(1.0));
    let front = [([root, low], Black), ([root, high], material), ([edge, high], top)];
    let front_face = [([half_length, high - 0.03], material), ([half_length, low], Black)];
    fittings::bar(mesh, &[&front[..], &front_face].concat(), &path(-1.0));
}
