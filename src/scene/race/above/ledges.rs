//! Ledges of bare earth along the contours of the land. A parallel view has no horizon, so they are what shows a hill.
//!
//! A contour crosses a cell in a straight line. Where the land falls toward the viewer its face shows, hanging from
//! that line; where it falls away, only a dark lip does.

use super::land::{CELL, Land, Node, UNIT};
use super::plots::{Plots, TONES};
use super::window::Window;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint};

/// The height from one contour to the next. They lie halfway between its multiples, so level land has none.
const STEP: i32 = 2 * UNIT;
/// Metres that a face is shown tall.
const FACE: Fixed = fx!(1.5);
/// A face grows to its full height over this many metres from a wall or from the water.
const TAPER: i32 = 4 * UNIT;
/// The most contours that one cell shows.
const STEEPEST: usize = 4;
/// A cell's corners, clockwise from the top left.
const CORNERS: [[i32; 2]; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

pub fn draw(list: &mut DrawList, window: &Window, (land, plots): (&Land, &Plots)) {
    let [first, last] = window.squares(CELL);
    for (row, column) in (first[1] - 1..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |column| (row, column)))
    {
        let nodes = CORNERS.map(|[right, down]| land.node(column + right, row + down));
        let terraces = nodes.map(|node| (node.height + STEP / 2).div_euclid(STEP));
        let (lowest, highest) =
            terraces.iter().fold((i32::MAX, i32::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        for terrace in (lowest + 1..=highest).take(STEEPEST) {
            // Going round the cell, the contour runs from a side that climbs onto the terrace to the next that leaves.
            let on = |corner: usize| terraces[corner % 4] >= terrace;
            for climb in (0..4).filter(|&side| !on(side) && on(side + 1)) {
                let Some(leave) = (climb + 1..climb + 4).find(|&side| !on(side + 1)) else { continue };
                let ends = [climb, leave].map(|side| {
                    let [from, to] = [side % 4, (side + 1) % 4];
                    let point = |corner: usize| Vec2::int(column + CORNERS[corner][0], row + CORNERS[corner][1]);
                    let (share, grown) = crossing(&nodes[from], &nodes[to], terrace * STEP - STEP / 2);
                    (window.pixel(point(from).lerp(point(to), share) * Fixed::int(CELL)), grown)
                });
                ledge(list, window, ends, plots, nodes[0].plot);
            }
        }
    }
}

/// How far from one node to the next the land has this height, and how much of its own a face has there.
fn crossing(from: &Node, to: &Node, height: i32) -> (Fixed, Fixed) {
    let share = Fixed::ratio((height - from.height).into(), (to.height - from.height).into());
    let room = |node: &Node| Fixed::int(node.beyond.min(node.dry - UNIT)) / TAPER;
    (share, room(from).lerp(room(to), share).min(Fixed::ONE))
}

/// Each end is a pixel and the share of its full height that the face has there.
fn ledge(list: &mut DrawList, window: &Window, [from, to]: [(Vec2, Fixed); 2], plots: &Plots, plot: usize) {
    if from.1.min(to.1) <= Fixed::ZERO {
        return;
    }
    let (plot, dot, run) = (plots.get(plot), Fixed::int(window.dot), to.0 - from.0);
    let mut hang = |drop: [Fixed; 2], aside: Fixed, colour| {
        let corners = [from.0, to.0, to.0 + Vec2::new(aside, drop[1]), from.0 + Vec2::new(aside, drop[0])];
        list.polygon(&corners, Paint::Solid(colour));
    };
    // The higher land is on the left hand, so a contour that runs to the right faces the viewer.
    if run.x > Fixed::ZERO {
        let drop = [from.1, to.1].map(|grown| grown * FACE * window.scale.x);
        let light = (Fixed::HALF + run.y / (run.x + run.y.abs())).max(Fixed::ZERO);
        hang(drop.map(|drop| drop * 4 / 3), dot, plot.tones[0]);
        hang(drop, Fixed::ZERO, plot.earth[0]);
        hang(drop.map(|drop| drop * 2 / 3), Fixed::ZERO, plot.earth[0].mix(plot.earth[1], light + fx!(0.3)));
        hang([dot; 2], Fixed::ZERO, plot.tones[TONES - 1]);
    } else {
        hang([-dot * 2; 2], -dot * run.y.signum(), plot.tones[1]);
        hang([dot; 2], dot * run.y.signum(), plot.tones[TONES - 2]);
    }
}
