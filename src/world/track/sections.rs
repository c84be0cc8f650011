//! From samples of the centre line to sections: headings, curvature, and where the tarmac and the walls end.
//!
//! On the inside of a tight bend the wall is pulled in to less than the radius. Within the walls, the lines across
//! the road therefore never cross, and every position has one place.

use super::rough::ROUGH_WIDTH;
use super::spline::Curve;
use super::{Lanes, Rough, Section, Side, TightBend};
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

/// How far a curve turns to the right at each sample, in radians.
struct Turns<'a> {
    curve: &'a Curve,
    radians: Vec<Fixed>,
}

impl<'a> Turns<'a> {
    fn of(curve: &'a Curve) -> Self {
        let topology = curve.topology;
        let chord = |from: i32| Angle::of(curve.sample(from + 1).position - curve.sample(from).position);
        let chords: Vec<Angle> = topology.indices().map(chord).collect();
        let turn = |index: i32| {
            let is_an_end = !topology.contains(index - 1) || !topology.contains(index + 1);
            let arriving = chords[topology.slot(index - 1)];
            let leaving = chords[topology.slot(index)];
            if is_an_end { Fixed::ZERO } else { (arriving - leaving).radians() }
        };
        Self { curve, radians: topology.indices().map(turn).collect() }
    }

    fn at(&self, index: i32) -> Fixed {
        self.radians[self.curve.topology.slot(index)]
    }
}

/// The bends that are too tight to build a road round, each at its sharpest sample.
pub fn too_tight(curve: &Curve) -> Vec<TightBend> {
    let turns = Turns::of(curve);
    let measured = (MEASURED_OVER / curve.step).round();
    let most_turn = curve.step * measured / TIGHTEST_RADIUS;
    let turn_from = |first: i32| (first..first + measured).fold(Fixed::ZERO, |sum, index| sum + turns.at(index).abs());
    let firsts: Vec<i32> = curve.topology.indices().filter(|&first| turn_from(first) > most_turn).collect();

    let mut bends = Vec::new();
    for overlapping in firsts.chunk_by(|a, b| b - a < measured) {
        let stretch = overlapping[0]..overlapping[overlapping.len() - 1] + measured;
        if let Some(sharpest) = stretch.max_by_key(|&index| turns.at(index).abs()) {
            let sample = curve.sample(sharpest);
            bends.push(TightBend { point: sample.point, position: sample.position });
        }
    }
    bends.sort_by_key(|bend| bend.point);
    bends.dedup_by_key(|bend| bend.point);
    bends
}

/// A section for each sample, with `verge` metres between the tarmac and each wall where there is room.
pub fn build(curve: &Curve, verge: Fixed, lanes: Lanes) -> Vec<Section> {
    let turns = Turns::of(curve);
    let mut sections: Vec<Section> =
        curve.topology.indices().map(|index| section(&turns, index, verge, lanes)).collect();
    taper_walls(&mut sections, curve);
    for section in &mut sections {
        for (edge, wall) in section.edge.iter_mut().zip(section.wall) {
            let widest = (wall - LEAST_VERGE).max(wall / 2);
            *edge = widest.min(*edge);
        }
    }
    sections
}

/// The side that faces away from the middle of a loop, or of the bends of an open road.
pub fn outside(sections: &[Section]) -> Side {
    Side::of(sections.iter().fold(Fixed::ZERO, |turned_left, section| turned_left - section.curvature))
}

fn section(turns: &Turns<'_>, index: i32, verge: Fixed, lanes: Lanes) -> Section {
    let curve = turns.curve;
    let sample = curve.sample(index);
    let heading = Angle::of(curve.sample(index + 1).position - curve.sample(index - 1).position);
    let half_width = sample.width / 2;
    let rough = if sample.covered { Rough::None } else { sample.rough };
    let mut wall = Side::BOTH.map(|side| half_width + verge + ROUGH_WIDTH * i32::from(rough.is_on(side)));
    for near in index - 1..=index + 1 {
        let turn = turns.at(near);
        let inner = &mut wall[Side::of(turn) as usize];
        *inner = (*inner).min(curve.step * INNER_WALL_SHARE / turn.abs());
    }
    Section {
        centre: sample.position,
        heading,
        forward: heading.direction(),
        curvature: (turns.at(index - 1) + turns.at(index) * 2 + turns.at(index + 1)) / (curve.step * 4),
        height: sample.height,
        slope: Fixed::ZERO,
        edge: [half_width; 2],
        wall,
        covered: sample.covered,
        rough,
        lanes,
        arm: None,
    }
}

/// Spreads each narrowing forward and then backward, so that it is a funnel from either side.
fn taper_walls(sections: &mut [Section], curve: &Curve) {
    let mut spread = |from: i32, to: i32| {
        let widest = sections[curve.topology.slot(from)].wall.map(|wall| wall + curve.step * WALL_TAPER);
        for (wall, widest) in sections[curve.topology.slot(to)].wall.iter_mut().zip(widest) {
            *wall = widest.min(*wall);
        }
    };
    // Going twice round a ring carries a narrowing over the start line.
    let twice = 0..2 * curve.samples.len() as i32;
    for index in twice.clone() {
        spread(index, index + 1);
    }
    for index in twice.rev() {
        spread(index + 1, index);
    }
}
