//! From a stroke of the mouse to the points of a track.
//!
//! The stroke is resampled into a string of evenly spaced beads. The shake of the hand is smoothed out of it;
//! then stretches that run side by side are pushed apart, and bends that are too tight are pulled open, which also
//! unties small curls. A real crossing stays. Last, just enough beads are kept to hold the shape.
//!
//! All lengths are in metres.

use crate::math::{Angle, Fixed, Vec2, fx};
use crate::world::track::Point;

/// A loop is scaled until its length is between these.
const SHORTEST_LAP: Fixed = fx!(900);
const LONGEST_LAP: Fixed = fx!(16000);
/// It is moved until its middle is this near to the origin, which keeps all of it within a file's reach.
const MIDDLE_REACH: Fixed = fx!(20000);

/// Each end of a loop may lose its length divided by this.
const OVERSHOOT_DIVISOR: usize = 7;

/// Beads are this far apart, unless that makes more than [`MOST_BEADS`].
const BEAD_SPACING: Fixed = fx!(10);
const MOST_BEADS: i32 = 400;
/// A string of fewer beads has shrunk to nothing.
const FEWEST_BEADS: usize = 16;

/// Bends are opened toward this radius. The tip of a hairpin that is pulled open keeps a radius of its width over π,
/// so asking for much more would eat it all the way down.
const WANTED_RADIUS: Fixed = fx!(14);
/// In the end no bend is tighter than this.
const LEAST_RADIUS: Fixed = fx!(8);

/// Stretches side by side are pushed until they are this far apart.
const CLEARANCE: Fixed = fx!(48);
/// Once none lacks more room than this, the pushing may stop.
const CROWDED_FROM: Fixed = Fixed::from_bits(CLEARANCE.to_bits() / 5);
/// Beads this near each other on the string are one stretch.
const SAME_STRETCH: usize = 8;
/// A bead has many others near it, so each pushes by only the room that they lack divided by this.
const PUSH_DIVISOR: i32 = 28;
const MOST_PARTING_ROUNDS: usize = 40;

/// A point is kept after this length of straight road, or after this many radians of turning.
const POINT_SPACING: Fixed = fx!(130);
const POINT_TURN: Fixed = fx!(0.5);
/// The grid and the way to the first bend take about this many beads on each side of the line.
const START_STRAIGHT: usize = 12;

/// Those of a string of beads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    /// For a ring.
    Joined,
    /// For an open road.
    Loose,
}

/// `None` if the stroke is shorter than `least_length`, or is no more than a scribble.
pub fn points(stroke: &[Vec2], ends: Ends, least_length: Fixed) -> Option<Vec<Point>> {
    let stroke_length = length(stroke);
    if stroke_length < least_length {
        return None;
    }
    let traced = resampled(stroke, ends, stroke_length / MOST_BEADS);
    let meant = if ends == Ends::Joined { without_overshoot(&traced) } else { &traced };
    let mut beads = scaled_to_a_lap(meant, ends)?;
    let spacing = BEAD_SPACING.max(length(&line_through(&beads, ends)) / MOST_BEADS);

    // Smoothing draws the beads together at the corners, so they are spaced out again halfway through it.
    for _ in 0..2 {
        beads = resampled(&line_through(&beads, ends), ends, spacing);
        smooth(&mut beads, ends);
        smooth(&mut beads, ends);
    }
    for _ in 0..MOST_PARTING_ROUNDS {
        let was_crowded = push_apart(&mut beads, ends);
        let was_tight = open_bends(&mut beads, ends, spacing, WANTED_RADIUS);
        if !was_crowded && !was_tight {
            break;
        }
    }
    smooth(&mut beads, ends);

    // Each round shortens the string, so this ends, if only with nothing left.
    while beads.len() >= FEWEST_BEADS {
        let was_tight = open_bends(&mut beads, ends, spacing, LEAST_RADIUS);
        if !was_tight {
            break;
        }
    }
    (beads.len() >= FEWEST_BEADS).then(|| thinned(&beads, ends))
}

fn length(line: &[Vec2]) -> Fixed {
    line.windows(2).fold(Fixed::ZERO, |sum, pair| sum + (pair[1] - pair[0]).length())
}

/// The string as a line. That of a ring ends where it starts.
fn line_through(beads: &[Vec2], ends: Ends) -> Vec<Vec2> {
    let closing = beads.first().filter(|_| ends == Ends::Joined);
    beads.iter().chain(closing).copied().collect()
}

/// Beads about `spacing` apart from the start of a line up to its end, and on it if that is loose.
fn resampled(line: &[Vec2], ends: Ends, spacing: Fixed) -> Vec<Vec2> {
    let count = (length(line) / spacing).round().max(3);
    let step = length(line) / count;
    let mut beads = Vec::new();
    // From the start of the segment in hand.
    let mut to_next_bead = Fixed::ZERO;
    for segment in line.windows(2) {
        let segment_length = (segment[1] - segment[0]).length();
        while to_next_bead <= segment_length && beads.len() < count as usize {
            beads.push(segment[0].lerp(segment[1], to_next_bead / segment_length));
            to_next_bead += step;
        }
        to_next_bead -= segment_length;
    }
    beads.extend(line.last().filter(|_| ends == Ends::Loose));
    beads
}

/// A hand seldom stops where it started. The ends are cut off where they pass nearest to each other.
fn without_overshoot(beads: &[Vec2]) -> &[Vec2] {
    let most_cut = beads.len() / OVERSHOOT_DIVISOR;
    let mut kept = beads;
    let mut least_gap = None;
    for first in 0..most_cut {
        for last in beads.len() - most_cut..beads.len() {
            let gap = (beads[first] - beads[last]).length();
            if least_gap.is_none_or(|least| gap < least) {
                least_gap = Some(gap);
                kept = &beads[first..=last];
            }
        }
    }
    kept
}

/// The same shape, of a size and in a position that a track can have.
fn scaled_to_a_lap(beads: &[Vec2], ends: Ends) -> Option<Vec<Vec2>> {
    let lap = length(&line_through(beads, ends));
    if lap <= Fixed::ONE {
        return None;
    }
    let scale = lap.clamp(SHORTEST_LAP, LONGEST_LAP) / lap;
    let sum = beads.iter().fold(Vec2::ZERO, |sum, &bead| sum + bead);
    let middle = sum * (Fixed::ONE / beads.len() as i32);
    let new_middle = Vec2::new(middle.x.limit(MIDDLE_REACH), middle.y.limit(MIDDLE_REACH));
    Some(beads.iter().map(|&bead| new_middle + (bead - middle) * scale).collect())
}

/// A bead, between its two neighbours on the string.
#[derive(Clone, Copy)]
struct Joint {
    before: Vec2,
    bead: Vec2,
    after: Vec2,
}

/// One for each bead, in order. Past a loose end the string is taken to go straight on, so smoothing leaves it be.
fn joints(beads: &[Vec2], ends: Ends) -> Vec<Joint> {
    let count = beads.len();
    let joint = |index: usize| {
        let before = beads[(index + count - 1) % count];
        let bead = beads[index];
        let after = beads[(index + 1) % count];
        match ends {
            Ends::Loose if index == 0 => Joint { before: bead + (bead - after), bead, after },
            Ends::Loose if index == count - 1 => Joint { before, bead, after: bead + (bead - before) },
            _ => Joint { before, bead, after },
        }
    };
    (0..count).map(joint).collect()
}

impl Joint {
    fn way_in(self) -> Vec2 {
        self.bead - self.before
    }

    fn way_out(self) -> Vec2 {
        self.after - self.bead
    }

    fn tangent(self) -> Vec2 {
        (self.after - self.before).unit()
    }

    /// In radians, to either side.
    fn turn(self) -> Fixed {
        let cosine = self.way_in().dot(self.way_out());
        let sine = self.way_in().cross(self.way_out());
        Angle::of(Vec2::new(cosine, sine)).radians().abs()
    }

    /// An arc turns by its length over its radius. More than a radian at one bead is too tight at any spacing.
    fn is_tighter_than(self, radius: Fixed) -> bool {
        let arc = self.way_in().length().min(self.way_out().length());
        self.turn() > (arc / radius).min(Fixed::ONE)
    }

    /// The bead, moved halfway to the middle of its neighbours.
    fn smoothed(self) -> Vec2 {
        let middle = self.before.lerp(self.after, Fixed::HALF);
        self.bead.lerp(middle, Fixed::HALF)
    }

    /// How much of the way from one kept point to the next this bead uses up, by its length and by its turn.
    fn cost(self) -> Fixed {
        (self.way_out().length() / POINT_SPACING + self.turn() / POINT_TURN).min(Fixed::ONE)
    }
}

/// One round of Laplacian smoothing.
fn smooth(beads: &mut [Vec2], ends: Ends) {
    for (index, joint) in joints(beads, ends).into_iter().enumerate() {
        beads[index] = joint.smoothed();
    }
}

/// One round of smoothing at and beside each bend that is tighter than `radius`. Returns whether there were any.
fn open_bends(beads: &mut Vec<Vec2>, ends: Ends, spacing: Fixed, radius: Fixed) -> bool {
    let count = beads.len();
    let joints = joints(beads, ends);
    let is_tight: Vec<bool> = joints.iter().map(|joint| joint.is_tighter_than(radius)).collect();
    for index in 0..count {
        if is_tight[(index + count - 1) % count] || is_tight[index] || is_tight[(index + 1) % count] {
            beads[index] = joints[index].smoothed();
        }
    }
    drop_bunched(beads, ends, spacing / 2);
    is_tight.contains(&true)
}

/// Smoothing draws beads together. This drops each that is nearer than `least_gap` to the one before.
fn drop_bunched(beads: &mut Vec<Vec2>, ends: Ends, least_gap: Fixed) {
    let are_bunched = |a: Vec2, b: Vec2| (a - b).length() < least_gap;
    beads.dedup_by(|a, b| are_bunched(*a, *b));
    if let [first, .., last] = beads[..]
        && ends == Ends::Joined
        && are_bunched(first, last)
    {
        beads.pop();
    }
}

/// One round of pushing apart what runs side by side. Returns whether anything lacked much room.
fn push_apart(beads: &mut [Vec2], ends: Ends) -> bool {
    let count = beads.len();
    let unpushed = beads.to_vec();
    let tangents: Vec<Vec2> = joints(beads, ends).into_iter().map(Joint::tangent).collect();
    let mut is_crowded = false;
    for a in 0..count {
        let end = match ends {
            // The last beads are of one stretch with the first.
            Ends::Joined => count.min((a + count + 1).saturating_sub(SAME_STRETCH)),
            Ends::Loose => count,
        };
        for b in a + SAME_STRETCH..end {
            let offset = unpushed[a] - unpushed[b];
            let is_near = offset.x.abs().max(offset.y.abs()) < CLEARANCE;
            // Stretches that meet at 30° or more are a real crossing.
            let is_side_by_side = is_near && tangents[a].cross(tangents[b]).abs() < Fixed::HALF;
            if !is_side_by_side {
                continue;
            }
            let lack = (CLEARANCE - offset.length()).max(Fixed::ZERO);
            let right = tangents[a].right();
            // Stretches that lie on each other part to the same side all along, or they would plait.
            let sign = if offset.dot(right) < -Fixed::ONE { -1 } else { 1 };
            let push = right * (lack * sign / PUSH_DIVISOR);
            beads[a] += push;
            beads[b] -= push;
            is_crowded |= lack > CROWDED_FROM;
        }
    }
    is_crowded
}

/// The beads that hold the shape, from the start line on. The lap is cut into a whole number of parts of equal cost.
fn thinned(beads: &[Vec2], ends: Ends) -> Vec<Point> {
    let mut joints = joints(beads, ends);
    let mut finish = None;
    match ends {
        Ends::Joined => {
            let start = middle_of_straightest_stretch(&joints);
            joints.rotate_left(start);
        }
        Ends::Loose => finish = joints.pop(),
    }

    let total_cost = joints.iter().fold(Fixed::ZERO, |sum, joint| sum + joint.cost());
    let cost_of_a_part = total_cost / total_cost.ceil();
    let mut points = Vec::new();
    let mut to_next_point = Fixed::ZERO;
    for joint in joints {
        if to_next_point <= Fixed::ZERO {
            points.push(Point::at(joint.bead));
            to_next_point += cost_of_a_part;
        }
        to_next_point -= joint.cost();
    }
    points.extend(finish.map(|joint| Point::at(joint.bead)));
    points
}

/// The index of the best bead for the start line.
fn middle_of_straightest_stretch(joints: &[Joint]) -> usize {
    let count = joints.len();
    let turns: Vec<Fixed> = joints.iter().map(|joint| joint.turn()).collect();
    let turning_from = |first: usize| {
        let stretch = first..first + 2 * START_STRAIGHT;
        stretch.fold(Fixed::ZERO, |sum, index| sum + turns[index % count])
    };
    let first = (0..count).min_by_key(|&first| turning_from(first)).unwrap_or(0);
    (first + START_STRAIGHT) % count
}
