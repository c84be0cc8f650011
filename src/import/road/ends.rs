//! Makes room for the start and the finish.
//!
//! A loop's grid needs a straight. An open road has long straights added at both ends, which must miss the rest of it.

use std::f64::consts::PI;

use super::heights::{Crossing, crossings};
use super::path::{Path, Sample};
use crate::import::xy::Xy;

/// The metres behind and ahead of a loop's start line that should be straight.
const BEHIND_THE_LINE: f64 = 70.0;
const AHEAD_OF_THE_LINE: f64 = 40.0;
/// The radians that the road may turn there: for the start to stay, and for it to be moved there.
const STRAIGHT_TO_STAY: f64 = 0.6;
const STRAIGHT: f64 = 0.25;

/// This many sides at each end of an open road are laid straight, as they aim what is added.
pub const AIMING_SIDES: usize = 4;
/// Rounding the points can put that aim out by this many radians.
const AIM_ERROR: f64 = 0.015;
/// In metres. One road passes over another from this height.
const HEADROOM: f64 = 6.0;
/// What may be done to an end: metres cut off, degrees turned either way, and metres raised or lowered.
const CUTS: [f64; 5] = [0.0, 15.0, 40.0, 80.0, 160.0];
const TURNS: [f64; 9] = [0.0, 10.0, 20.0, 35.0, 50.0, 70.0, 90.0, 120.0, 150.0];
const LIFTS: [f64; 5] = [0.0, 7.0, 14.0, 25.0, 40.0];
const MOST_CUT_SHARE: f64 = 0.04;
/// In metres.
const TURNING_RADIUS: f64 = 12.0;
/// Metres of ramp for each metre of lift.
const RAMP: f64 = 12.0;
/// What a degree of turn and a metre of lift count as, in metres cut off.
const COST_OF_A_DEGREE: f64 = 0.5;
const COST_OF_LIFT: f64 = 12.0;
/// The road within this many widths of an end is not in that end's way.
const OWN_WIDTHS: f64 = 1.5;

struct End {
    name: &'static str,
    /// The straight that is added there, and its length in metres.
    added: &'static str,
    length: f64,
}

const ENDS: [End; 2] =
    [End { name: "start", added: "grid", length: 640.0 }, End { name: "finish", added: "run-off", length: 800.0 }];

/// The path is evenly sampled. The more `care`, the wider the berth that an added straight gives it.
pub fn place(path: &mut Path, care: u32, changes: &mut Vec<String>) {
    if path.is_loop {
        return start_on_a_straight(path, changes);
    }
    // Moving the finish can put it in the way of the grid.
    for (turn, end) in ENDS.iter().cycle().take(2 * ENDS.len()).enumerate() {
        let step = path.step();
        let is_clear = |change: &Change| change.is_clear(path, step, end, f64::from(1 + care));
        let change = Change::cheapest_first(path, step).into_iter().find(is_clear).unwrap_or_default();
        if turn < ENDS.len() || change != Change::default() {
            change.apply(path, step);
        }
        changes.extend(change.told(end));
        path.samples.reverse();
    }
}

fn start_on_a_straight(path: &mut Path, changes: &mut Vec<String>) {
    let step = path.step();
    let mut turns: Vec<f64> = (0..path.count()).map(|index| path.turn(index).abs()).collect();
    // A crossing is as bad a place for the grid as a hairpin.
    for Crossing { under, over } in crossings(path) {
        turns[under] += PI;
        turns[over] += PI;
    }
    let near = -(BEHIND_THE_LINE / step) as isize..=(AHEAD_OF_THE_LINE / step) as isize;
    let winding_at = |start: usize| near.clone().map(|steps| turns[path.index(start, steps)]).sum();
    let windings: Vec<f64> = (0..path.count()).map(winding_at).collect();
    let least = windings.iter().copied().fold(f64::INFINITY, f64::min);
    if windings[0] <= STRAIGHT_TO_STAY.max(least + STRAIGHT) {
        return;
    }
    let straight = (0..path.count()).filter(|&start| windings[start] <= STRAIGHT.max(least));
    let start = straight.min_by_key(|&start| path.steps_between(0, start)).unwrap_or_default();
    let steps = path.steps_between(0, start);
    let way = if start == steps { "on" } else { "back" };
    changes.push(format!("moved the start {:.0} m {way}, to a clear straight", steps as f64 * step));
    path.samples.rotate_left(start);
}

/// To the first end of a path.
#[derive(Clone, Copy, Default, PartialEq)]
struct Change {
    cut: f64,
    degrees: f64,
    lift: f64,
}

impl Change {
    /// Those that the path is long enough for.
    fn cheapest_first(path: &Path, step: f64) -> Vec<Self> {
        let length = path.length();
        let either_way = |sizes: &'static [f64]| sizes.iter().flat_map(|&size| [size, -size]).skip(1);
        let mut changes = Vec::new();
        for cut in CUTS.into_iter().filter(|&cut| cut <= CUTS[1].max(length * MOST_CUT_SHARE)) {
            for degrees in either_way(&TURNS) {
                changes.extend(either_way(&LIFTS).map(|lift| Self { cut, degrees, lift }));
            }
        }
        changes.retain(|change| change.joint(step) < path.count() / 2 && change.lift.abs() * RAMP < length / 2.0);
        changes.sort_by_key(|change| change.cost() as usize);
        changes
    }

    fn cost(self) -> f64 {
        self.cut + self.degrees.abs() * COST_OF_A_DEGREE + self.lift.abs() * COST_OF_LIFT
    }

    fn first_kept(self, step: f64) -> usize {
        (self.cut / step).round() as usize
    }

    fn turning_sides(self, step: f64) -> usize {
        (self.degrees.abs().to_radians() * TURNING_RADIUS / step).ceil() as usize
    }

    /// The first sample that stays where it is.
    fn joint(self, step: f64) -> usize {
        self.first_kept(step) + AIMING_SIDES + self.turning_sides(step)
    }

    /// The samples of the path once it is changed. Before the joint they are an arc and a straight.
    fn samples(self, path: &Path, step: f64) -> impl Iterator<Item = Sample> {
        let joint = self.joint(step);
        let turning = self.turning_sides(step);
        let mut tip = path.samples[self.first_kept(step)..joint].to_vec();
        let mut at = path.at(joint, 0);
        for (side, sample) in (1..).zip(tip.iter_mut().rev()) {
            let turned = self.degrees.to_radians() * side.min(turning) as f64 / turning.max(1) as f64;
            at -= path.direction(joint).rotated(turned) * step;
            sample.at = at;
        }
        let ramp = (self.lift.abs() * RAMP).max(step);
        let samples = tip.into_iter().chain(path.samples[joint..].iter().copied());
        samples.enumerate().map(move |(index, sample)| {
            let share = (1.0 - index as f64 * step / ramp).max(0.0);
            let smoothstep = share * share * (3.0 - 2.0 * share);
            Sample { height: sample.height + self.lift * smoothstep, ..sample }
        })
    }

    fn apply(self, path: &mut Path, step: f64) {
        if self.joint(step) < path.count() / 2 {
            path.samples = self.samples(path, step).collect();
        }
    }

    /// Whether the straight that is added to the changed end misses the road.
    fn is_clear(self, path: &Path, step: f64, end: &End, berth: f64) -> bool {
        let mut samples = self.samples(path, step);
        let (Some(first), Some(second)) = (samples.next(), samples.next()) else { return true };
        let outward: Xy = (first.at - second.at).unit();
        let own_stretch = (OWN_WIDTHS * first.width / step) as usize;
        samples.skip(own_stretch).all(|sample| {
            let offset = sample.at - first.at;
            let along = offset.dot(outward).clamp(0.0, end.length);
            let room = first.width.midpoint(sample.width) + (1.0 + along * AIM_ERROR) * berth;
            let beside = offset - outward * along;
            beside.dot(beside) > room * room || (sample.height - first.height).abs() > HEADROOM
        })
    }

    fn told(self, end: &End) -> Option<String> {
        let verb = if self.lift > 0.0 { "raised" } else { "lowered" };
        let parts = [
            (self.cut != 0.0).then(|| format!("cut short by {} m", self.cut)),
            (self.degrees != 0.0).then(|| format!("turned by {}°", self.degrees.abs())),
            (self.lift != 0.0).then(|| format!("{verb} by {} m", self.lift.abs())),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        let End { name, added, .. } = end;
        (!parts.is_empty())
            .then(|| format!("the {name} is {}, so that its {added} misses the road", parts.join(" and ")))
    }
}
