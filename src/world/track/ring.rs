//! From samples of the centre line to sections: headings, curvature, and where the tarmac and the walls end.
//!
//! On the inside of a tight bend the wall is pulled in to less than the radius. Within the walls, the lines across
//! the road therefore never cross, and every position has one place.

use super::spline::Knot;
use super::{Section, Side, TightBend};
use crate::math::{Angle, Fixed, fx};

const TIGHTEST_RADIUS: Fixed = fx!(4);
/// The radius is measured over this much road, in metres.
const MEASURED_OVER: Fixed = fx!(10);
/// How far toward the middle of a bend its inner wall may stand, as a share of the radius.
const INNER_WALL_SHARE: Fixed = fx!(0.6);
/// The most that a wall closes in for each metre along. A funnel guides a car where a step would stop it.
const WALL_TAPER: Fixed = fx!(0.25);
/// A pulled-in wall keeps this much verge, in metres.
const LEAST_VERGE: Fixed = fx!(0.6);

/// How far the line turns to the right at each sample, in radians.
fn turns(samples: &[Knot]) -> Vec<Fixed> {
    let chord = |from: usize| Angle::of(samples[(from + 1) % samples.len()].position - samples[from].position);
    let chords: Vec<Angle> = (0..samples.len()).map(chord).collect();
    (0..samples.len())
        .map(|index| (chords[(index + samples.len() - 1) % samples.len()] - chords[index]).radians())
        .collect()
}

/// The bends that are too tight to build a road round, each at its sharpest sample.
pub fn too_tight(samples: &[Knot], step: Fixed) -> Vec<TightBend> {
    let turns = turns(samples);
    let turn = |index: usize| turns[index % turns.len()].abs();
    let window = (MEASURED_OVER / step).round() as usize;
    let most_turn = step * window as i32 / TIGHTEST_RADIUS;
    let turn_from = |first: usize| (first..first + window).fold(Fixed::ZERO, |sum, index| sum + turn(index));
    let firsts: Vec<usize> = (0..samples.len()).filter(|&first| turn_from(first) > most_turn).collect();
    let sharpest = |run: &[usize]| (run[0]..run[run.len() - 1] + window).max_by_key(|&index| turn(index));
    let mut bends: Vec<TightBend> = (firsts.chunk_by(|a, b| b - a < window).filter_map(sharpest))
        .map(|index| samples[index % samples.len()])
        .map(|Knot { point, position, .. }| TightBend { point, position })
        .collect();
    bends.sort_by_key(|bend| bend.point);
    bends.dedup_by_key(|bend| bend.point);
    bends
}

pub fn sections(samples: &[Knot], step: Fixed, verge: Fixed) -> Vec<Section> {
    let (count, turns) = (samples.len(), turns(samples));
    let mut sections: Vec<Section> = (0..count)
        .map(|index| {
            let (before, after) = ((index + count - 1) % count, (index + 1) % count);
            let heading = Angle::of(samples[after].position - samples[before].position);
            let half_width = samples[index].width / 2;
            let mut wall = [half_width + verge; 2];
            for turn in [before, index, after].map(|near| turns[near]) {
                let inner = &mut wall[Side::of(turn) as usize];
                *inner = (*inner).min(step * INNER_WALL_SHARE / turn.abs());
            }
            Section {
                centre: samples[index].position,
                heading,
                forward: heading.direction(),
                curvature: (turns[before] + turns[index] * 2 + turns[after]) / (step * 4),
                height: samples[index].height,
                edge: [half_width; 2],
                wall,
                covered: samples[index].covered,
            }
        })
        .collect();

    // Twice round in each direction carries a narrowing over the start line.
    let neighbours = (0..2 * count).map(|index| (index % count, (index + 1) % count));
    for (from, to) in neighbours.clone().chain(neighbours.rev().map(|(from, to)| (to, from))) {
        let reach = sections[from].wall.map(|wall| wall + step * WALL_TAPER);
        sections[to].wall = [0, 1].map(|side| sections[to].wall[side].min(reach[side]));
    }
    for section in &mut sections {
        section.edge =
            [0, 1].map(|side| section.edge[side].min((section.wall[side] - LEAST_VERGE).max(section.wall[side] / 2)));
    }
    sections
}
