//! From a stroke of the mouse to the points of a track.
//!
//! The stroke becomes a closed string of beads. The shake of the hand is smoothed out of it; then stretches that run
//! side by side are pushed apart, and bends that are too tight are pulled open, which also unties small curls. A real
//! crossing stays. Last, just enough beads are kept to hold the shape.

use crate::math::{Angle, Fixed, Vec2, fx};
use crate::world::track::Point;

/// A loop is scaled until its length in metres is between these.
const LAP: [Fixed; 2] = [fx!(900), fx!(16000)];
/// It is moved until its middle is within this many metres of the origin, which keeps all of it within a file's reach.
const MIDDLE_REACH: Fixed = fx!(20000);
/// Beads are the first this many metres apart, unless that makes more than the second.
const BEADS: (Fixed, i32) = (fx!(10), 400);
/// A string of fewer beads has shrunk to nothing.
const FEWEST_BEADS: usize = 16;
/// Bends are opened toward the first radius, in metres, and then until none is under the second. The tip of a hairpin
/// that is pulled open keeps a radius of its width over π, so asking for much more would eat it all the way down.
const TIGHTEST: [Fixed; 2] = [fx!(14), fx!(8)];
/// Stretches side by side are pushed until they are this many metres apart.
const CLEARANCE: Fixed = fx!(48);
/// Beads this near each other on the string are one stretch.
const SAME_STRETCH: usize = 8;
/// A bead has many others near it, and each pushes by the room that they lack over this.
const PUSHES: i32 = 28;
const PARTING_ROUNDS: usize = 40;
/// A point is kept after the first this many metres, or when the road has turned by the second this many radians.
const SPACING: [Fixed; 2] = [fx!(130), fx!(0.5)];
/// The grid and the run to the first bend take about this many beads on each side of the line.
const START_STRAIGHT: usize = 12;

/// `None` if the stroke is shorter than `least` metres, or is no more than a scribble.
pub fn points(stroke: &[Vec2], least: Fixed) -> Option<Vec<Point>> {
    let drawn = Some(length(stroke)).filter(|&drawn| drawn >= least)?;
    let beads = evenly(stroke, drawn / BEADS.1);
    let mut beads = sized(without_overshoot(&beads))?;
    let spacing = BEADS.0.max(length(&closed(&beads)) / BEADS.1);
    for _ in 0..2 {
        beads = evenly(&closed(&beads), spacing);
        (0..2).for_each(|_| smooth(&mut beads, |_| true));
    }
    for _ in 0..PARTING_ROUNDS {
        if !(part(&mut beads) | open_bends(&mut beads, spacing, TIGHTEST[0])) {
            break;
        }
    }
    smooth(&mut beads, |_| true);
    // Each round shortens the string, so this ends, if only with nothing left.
    while beads.len() >= FEWEST_BEADS && open_bends(&mut beads, spacing, TIGHTEST[1]) {}
    (beads.len() >= FEWEST_BEADS).then(|| thinned(&beads))
}

fn length(line: &[Vec2]) -> Fixed {
    line.windows(2).fold(Fixed::ZERO, |sum, pair| sum + (pair[1] - pair[0]).length())
}

fn closed(beads: &[Vec2]) -> Vec<Vec2> {
    beads.iter().chain(beads.first()).copied().collect()
}

/// Beads about `spacing` apart from the start of a line up to its end.
fn evenly(line: &[Vec2], spacing: Fixed) -> Vec<Vec2> {
    let count = (length(line) / spacing).round().max(3);
    let (step, mut beads, mut ahead) = (length(line) / count, Vec::new(), Fixed::ZERO);
    for pair in line.windows(2) {
        let gap = (pair[1] - pair[0]).length();
        while ahead <= gap && beads.len() < count as usize {
            beads.push(pair[0].lerp(pair[1], ahead / gap));
            ahead += step;
        }
        ahead -= gap;
    }
    beads
}

/// A hand seldom stops where it started. The ends are cut off where they pass nearest to each other.
fn without_overshoot(beads: &[Vec2]) -> &[Vec2] {
    let (count, gap) = (beads.len(), |[first, last]: [usize; 2]| (beads[first] - beads[last]).length());
    let ends = (0..count / 7).flat_map(|first| (count - count / 7..count).map(move |last| [first, last]));
    ends.min_by_key(|&ends| gap(ends)).map_or(beads, |[first, last]| &beads[first..=last])
}

fn sized(beads: &[Vec2]) -> Option<Vec<Vec2>> {
    let lap = Some(length(&closed(beads))).filter(|&lap| lap > Fixed::ONE)?;
    let middle = beads.iter().fold(Vec2::ZERO, |sum, &bead| sum + bead) * (Fixed::ONE / beads.len() as i32);
    let moved = Vec2::new(middle.x.limit(MIDDLE_REACH), middle.y.limit(MIDDLE_REACH));
    Some(beads.iter().map(|&bead| moved + (bead - middle) * (lap.clamp(LAP[0], LAP[1]) / lap)).collect())
}

/// The bead before, the bead itself and the bead after.
fn around(beads: &[Vec2], place: usize) -> [Vec2; 3] {
    [beads.len() - 1, 0, 1].map(|step| beads[(place + step) % beads.len()])
}

/// In radians, to either side.
fn turn(beads: &[Vec2], place: usize) -> Fixed {
    let [before, bead, after] = around(beads, place);
    let (from, to) = (bead - before, after - bead);
    Angle::of(Vec2::new(from.dot(to), from.cross(to))).radians().abs()
}

/// Moves each chosen bead halfway to the middle of its neighbours.
fn smooth(beads: &mut [Vec2], is_chosen: impl Fn(usize) -> bool) {
    let old = beads.to_vec();
    for place in (0..old.len()).filter(|&place| is_chosen(place)) {
        let [before, bead, after] = around(&old, place);
        beads[place] = bead.lerp(before.lerp(after, Fixed::HALF), Fixed::HALF);
    }
}

/// One round of pulling tight bends open. Returns whether there were any.
fn open_bends(beads: &mut Vec<Vec2>, spacing: Fixed, radius: Fixed) -> bool {
    let count = beads.len();
    let is_tight = |place: usize| {
        let [before, bead, after] = around(beads, place);
        turn(beads, place) > ((bead - before).length().min((after - bead).length()) / radius).min(Fixed::ONE)
    };
    let tight: Vec<bool> = (0..count).map(is_tight).collect();
    smooth(beads, |place| [count - 1, 0, 1].iter().any(|step| tight[(place + step) % count]));
    let is_crowded = |a: Vec2, b: Vec2| (a - b).length() < spacing / 2;
    beads.dedup_by(|a, b| is_crowded(*a, *b));
    if matches!(beads[..], [first, .., last] if is_crowded(first, last)) {
        beads.pop();
    }
    tight.contains(&true)
}

/// One round of pushing apart what runs side by side. Returns whether anything did.
fn part(beads: &mut [Vec2]) -> bool {
    let (old, count) = (beads.to_vec(), beads.len());
    let ways: Vec<Vec2> = (0..count).map(|place| around(&old, place)).map(|[from, _, to]| (to - from).unit()).collect();
    let mut is_crowded = false;
    for a in 0..count {
        for b in a + SAME_STRETCH..count.min((a + count + 1).saturating_sub(SAME_STRETCH)) {
            let offset = old[a] - old[b];
            if offset.x.abs().max(offset.y.abs()) < CLEARANCE && ways[a].cross(ways[b]).abs() < Fixed::HALF {
                let (lack, side) = (CLEARANCE - offset.length(), ways[a].right());
                // Stretches that lie on each other part to the same side all along, or they would plait.
                let way = if offset.dot(side) < -Fixed::ONE { -1 } else { 1 };
                let push = side * (lack.max(Fixed::ZERO) * way / PUSHES);
                (beads[a], beads[b]) = (beads[a] + push, beads[b] - push);
                is_crowded |= lack > CLEARANCE / 5;
            }
        }
    }
    is_crowded
}

/// The beads that hold the shape, from the middle of the straightest stretch on.
fn thinned(beads: &[Vec2]) -> Vec<Point> {
    let count = beads.len();
    let turns: Vec<Fixed> = (0..count).map(|place| turn(beads, place)).collect();
    let winding =
        |first: usize| (first..first + 2 * START_STRAIGHT).fold(Fixed::ZERO, |sum, at| sum + turns[at % count]);
    let start = (0..count).min_by_key(|&first| winding(first)).unwrap_or(0) + START_STRAIGHT;

    // Each bead uses up a share of the spacing, and the lap is cut into a whole number of equal shares.
    let share = |place: usize| {
        let [_, bead, after] = around(beads, place);
        ((after - bead).length() / SPACING[0] + turns[place] / SPACING[1]).min(Fixed::ONE)
    };
    let lap = (start..start + count).map(|place| place % count);
    let total = lap.clone().fold(Fixed::ZERO, |sum, place| sum + share(place));
    let (each, mut due) = (total / total.ceil(), Fixed::ZERO);
    let kept = lap.filter(|&place| {
        let is_due = due <= Fixed::ZERO;
        due += if is_due { each } else { Fixed::ZERO } - share(place);
        is_due
    });
    kept.map(|place| Point::at(beads[place])).collect()
}
