//! Thins a path to the few points of a track.
//!
//! It starts with a point for every so much turning, has the game build the road through them, and adds one wherever
//! that road is too far from the path or has a bend that the game would refuse.

use std::ops::Range;

use super::ends::AIMING_SIDES;
use super::path::{Path, Sample};
use super::{metres, tenths};
use crate::import::xy::Xy;
use crate::math::{Fixed, Vec2, fx};
use crate::world::Library;
use crate::world::track::{Draft, Point, Section, Survey, TightBend};

/// At first there is a point as soon as the road has turned by this many radians, is this many metres from its chord,
/// or has gone on for this many.
const TURN_FOR_A_POINT: f64 = 0.9;
const SAG_FOR_A_POINT: f64 = 3.0;
const LENGTH_FOR_A_POINT: f64 = 600.0;
/// Turning is blurred over this many samples, so that points close up gradually toward a bend.
const TURN_BLUR: usize = 3;
/// How far the road may be from the path, in metres: on the shortest, and more for each kilometre.
const TOLERANCE: f64 = 0.7;
const TOLERANCE_FOR_A_KM: f64 = 0.025;
/// The spline overshoots the path's slope where a long span meets a short one. Long is over this many samples.
const STEEPEST: Fixed = fx!(0.47);
const SHORTEST_STEEP: usize = 2;
/// The nearest side to a section is looked for this many on each side of where it should be.
const SEARCH: isize = 3;
const MOST_ROUNDS: usize = 10;

pub struct Fitted {
    pub draft: Draft,
    /// Of its road, in metres, and how far that ever is from the path.
    pub length: f64,
    pub error: f64,
}

/// Where the road between two points is furthest from the path.
struct Miss {
    sample: usize,
    metres: f64,
}

/// Gives `draft` the points of an evenly sampled path.
pub fn fit(path: &Path, mut draft: Draft, library: &Library) -> Result<Fitted, String> {
    let tolerance = TOLERANCE + TOLERANCE_FOR_A_KM * path.length() / 1000.0;
    let origin = origin_of(path);
    let mut chosen = first_choice(path);
    let mut rounds = 1;
    loop {
        draft.points = chosen.iter().map(|&index| point(path.samples[index], origin, draft.width)).collect();
        let survey = draft.survey("", library)?;
        let mut error: f64 = 0.0;
        let mut added = Vec::new();
        for span in 0..chosen.len() - usize::from(!path.is_loop) {
            let first = chosen[span];
            let last = chosen.get(span + 1).copied().unwrap_or(path.count());
            let miss = worst_miss(path, origin, &survey, span, [first, last]);
            let is_at_an_end = |bend: &TightBend| bend.point == span || bend.point == (span + 1) % chosen.len();
            let is_tight = survey.tight.iter().any(is_at_an_end);
            let is_steep = last - first > SHORTEST_STEEP && is_too_steep(&survey, span);
            error = error.max(miss.metres);
            if (miss.metres > tolerance || is_tight || is_steep) && last - first > 1 {
                let margin = ((last - first) / 3).max(1);
                added.push(miss.sample.clamp(first + margin, last - margin));
            }
        }
        if added.is_empty() || rounds == MOST_ROUNDS {
            return Ok(Fitted { draft, length: metres(survey.track.length()), error });
        }
        chosen.extend(added);
        chosen.sort_unstable();
        rounds += 1;
    }
}

/// The path's own, unless it then reaches too far.
fn origin_of(path: &Path) -> Xy {
    let is_in_reach = |at: Xy| at.x.abs().max(at.y.abs()) < Draft::REACH as f64;
    if path.points().all(is_in_reach) { Xy::default() } else { path.bounds().middle() }
}

/// The indices of samples, in order.
fn first_choice(path: &Path) -> Vec<usize> {
    let count = path.count();
    let turns: Vec<f64> = (0..count).map(|index| path.turn(index).abs()).collect();
    let step = path.step();
    let for_length = (step / LENGTH_FOR_A_POINT).max(4.0 / count as f64);
    let mut chosen = vec![0];
    let mut due = 0.0;
    for (index, turn) in path.blur(&turns, TURN_BLUR).into_iter().enumerate() {
        // An arc of length L and curvature k lies kL²/8 from its chord.
        let for_sag = (turn.max(0.0) * step / (8.0 * SAG_FOR_A_POINT)).sqrt();
        due += (turn / TURN_FOR_A_POINT).max(for_sag).max(for_length);
        if due >= 1.0 {
            due = 0.0;
            chosen.push(index);
        }
    }
    let margin = AIMING_SIDES + 2;
    chosen.retain(|&index| index == 0 || (margin..count.saturating_sub(margin)).contains(&index));
    if !path.is_loop {
        // Two spans in line leave the spline no curve at the end.
        let aiming = [0, AIMING_SIDES / 2, AIMING_SIDES].into_iter().filter(|&index| index < count / 2);
        chosen.extend(aiming.flat_map(|index| [index, count - 1 - index]));
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

fn point(sample: Sample, origin: Xy, usual_width: Fixed) -> Point {
    let Xy { x, y } = sample.at - origin;
    let has_own_width = (sample.width - metres(usual_width)).abs() > 0.5;
    Point {
        position: Vec2::new(tenths(x), tenths(y)),
        height: tenths(sample.height),
        width: has_own_width.then(|| tenths((sample.width * 2.0).round() / 2.0)),
        ..Point::default()
    }
}

/// Those from the point at `span` to the next.
fn sections_of(Survey { track, sections, .. }: &Survey, span: usize) -> Range<i32> {
    sections[span]..sections.get(span + 1).copied().unwrap_or((track.length() / track.step()).round())
}

fn is_too_steep(survey: &Survey, span: usize) -> bool {
    let Range { start, end } = sections_of(survey, span);
    (start - 1..=end).any(|index| survey.track.section(index).slope.abs() > STEEPEST)
}

/// Of the road from the point at `span` to the next, which stands for the samples from `first` to `last`.
fn worst_miss(path: &Path, origin: Xy, survey: &Survey, span: usize, [first, last]: [usize; 2]) -> Miss {
    let track = &survey.track;
    let Range { start, end } = sections_of(survey, span);
    let mut worst = Miss { sample: first.midpoint(last), metres: 0.0 };
    for index in start..end {
        let Section { centre, height, .. } = *track.section(index);
        let at = Xy::new(metres(centre.x), metres(centre.y)) + origin;
        let sample = first + (last - first) * (index - start) as usize / (end - start) as usize;
        let to_side = |steps: isize| at.distance_to_segment(path.at(sample, steps), path.at(sample, steps + 1));
        let aside = (-SEARCH..=SEARCH).map(to_side).fold(f64::INFINITY, f64::min);

        let [here, next] = [0, 1].map(|steps| path.samples[path.index(sample, steps)].height);
        let rise_of_side = (here - next).abs();
        let above = (metres(height) - here.midpoint(next)).abs() - rise_of_side;
        let miss = aside.max(above);
        if miss > worst.metres {
            worst = Miss { sample, metres: miss };
        }
    }
    worst
}
