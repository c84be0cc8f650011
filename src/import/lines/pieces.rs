//! Joins lines that meet end to end, in any order and either direction, and drops those that are drawn twice.
//!
//! A map's roads come so, cut at every junction. Where three ends meet, the two that run on straightest are joined.

use std::mem;

use super::{Line, METRES_IN_A_DEGREE, Units};
use crate::import::xy::{Bounds, Xy};

/// Ends meet if they are this many metres apart, or in a drawing this share of its diagonal.
const REACH: f64 = 10.0;
const REACH_IN_A_DRAWING: f64 = 0.006;
/// In radians. Ends that turn by more are joined only if one line starts just where the other stops.
const SHARPEST_JOINT: f64 = 1.75;
/// A gap of the whole reach counts against a joint as much as a turn of this many radians.
const COST_OF_A_GAP: f64 = 4.0;
/// A line starts just where another stops if the gap is under this share of the reach.
const NO_GAP: f64 = 0.01;
/// A line that the file says follows another is joined to it across this share of their lengths.
const PAUSE_SHARE: f64 = 0.1;
/// Each end or line is compared with only this many others, so that a heap of them takes no longer.
const MOST_COMPARED: usize = 64;

struct Piece {
    line: Line,
    length: f64,
}

// The ends are numbered: piece `n` starts at end `2n`, and stops at end `2n + 1`.

fn start_of(piece: usize) -> usize {
    2 * piece
}

fn stop_of(piece: usize) -> usize {
    2 * piece + 1
}

fn piece_of(end: usize) -> usize {
    end / 2
}

fn is_a_stop(end: usize) -> bool {
    end % 2 == 1
}

fn other_end(end: usize) -> usize {
    end ^ 1
}

#[derive(Clone, Copy)]
struct End {
    number: usize,
    at: Xy,
    outward: Xy,
}

struct Joint {
    ends: [usize; 2],
    cost: f64,
}

pub fn joined(lines: Vec<Line>, units: Units) -> Vec<Line> {
    let page = Bounds::of(lines.iter().flat_map(|line| &line.fixes).map(|fix| fix.at));
    let reach = if units == Units::Drawing { page.diagonal() * REACH_IN_A_DRAWING } else { REACH };
    let pieces = lines.into_iter().map(|line| Piece { length: line.length(units), line });
    let pieces = pieces.filter(|piece| piece.length > 0.0).collect();
    let mut pieces = without_twins(pieces, units, reach);

    let mut joints = meetings(&pieces, units, reach);
    joints.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut partners = vec![None; pieces.len() * 2];
    for [one, other] in joints.into_iter().map(|joint| joint.ends).chain(pauses(&pieces, units, reach)) {
        if partners[one].is_none() && partners[other].is_none() {
            partners[one] = Some(other);
            partners[other] = Some(one);
        }
    }
    (0..pieces.len()).filter_map(|first| take_chain(first, &partners, &mut pieces)).collect()
}

impl Piece {
    fn start(&self) -> Xy {
        self.line.fixes[0].at
    }

    fn stop(&self) -> Xy {
        self.line.fixes[self.line.fixes.len() - 1].at
    }

    fn is_closed(&self, units: Units, reach: f64) -> bool {
        units.distance(self.start(), self.stop()) < reach.min(self.length / 4.0)
    }

    fn ends(&self, index: usize, units: Units) -> [End; 2] {
        let end = |number: usize, at: Xy, inner: Option<Xy>| End {
            number,
            at,
            outward: units.offset(inner.unwrap_or(at), at),
        };
        let points = || self.line.fixes.iter().map(|fix| fix.at);
        let second = points().find(|&point| point != self.start());
        let last_but_one = points().rfind(|&point| point != self.stop());
        [end(start_of(index), self.start(), second), end(stop_of(index), self.stop(), last_but_one)]
    }

    fn is_twin_of(&self, other: &Self, units: Units, reach: f64) -> bool {
        let is_near = |a: Xy, b: Xy| units.distance(a, b) < reach.min(self.length / 10.0) / 2.0;
        let has_ends = |start: Xy, stop: Xy| is_near(self.start(), start) && is_near(self.stop(), stop);
        let is_as_long = (self.length - other.length).abs() < self.length / 100.0;
        is_as_long
            && (has_ends(other.start(), other.stop()) || has_ends(other.stop(), other.start()))
            && is_near(self.line.bounds().middle(), other.line.bounds().middle())
    }
}

/// An outline is often a wide stroke with a narrow one on top. Of the two, the first is kept.
fn without_twins(mut pieces: Vec<Piece>, units: Units, reach: f64) -> Vec<Piece> {
    let mut by_length: Vec<usize> = (0..pieces.len()).collect();
    by_length.sort_by_cached_key(|&index| pieces[index].length.to_bits());
    let mut is_twin = vec![false; pieces.len()];
    for (rank, &one) in by_length.iter().enumerate() {
        for &other in by_length[rank + 1..].iter().take(MOST_COMPARED) {
            let later = one.max(other);
            is_twin[later] = is_twin[later] || pieces[one].is_twin_of(&pieces[other], units, reach);
        }
    }
    let mut is_twin = is_twin.into_iter();
    pieces.retain(|_| is_twin.next() == Some(false));
    pieces
}

/// Sweeps the ends from south to north, for those that lie within reach of each other.
fn meetings(pieces: &[Piece], units: Units, reach: f64) -> Vec<Joint> {
    let open = pieces.iter().enumerate().filter(|(_, piece)| !piece.is_closed(units, reach));
    let mut ends: Vec<End> = open.flat_map(|(index, piece)| piece.ends(index, units)).collect();
    ends.sort_by(|a, b| a.at.y.total_cmp(&b.at.y).then(a.at.x.total_cmp(&b.at.x)));
    let reach_north = if units == Units::Degrees { reach / METRES_IN_A_DEGREE } else { reach };

    let mut joints = Vec::new();
    for (rank, one) in ends.iter().enumerate() {
        let level = ends[rank + 1..].iter().take_while(|other| other.at.y - one.at.y <= reach_north);
        for other in level.take(MOST_COMPARED).filter(|other| piece_of(other.number) != piece_of(one.number)) {
            let gap = units.distance(one.at, other.at) / reach;
            let turn = one.outward.turn_to(other.outward * -1.0).abs();
            let carries_on = gap < NO_GAP && is_a_stop(one.number) != is_a_stop(other.number);
            if gap <= 1.0 && (turn < SHARPEST_JOINT || carries_on) {
                joints.push(Joint { ends: [one.number, other.number], cost: gap * COST_OF_A_GAP + turn });
            }
        }
    }
    joints
}

/// The ends at which a recording stops, and starts again a little further on.
fn pauses(pieces: &[Piece], units: Units, reach: f64) -> impl Iterator<Item = [usize; 2]> {
    (1..pieces.len()).filter_map(move |index| {
        let before = &pieces[index - 1];
        let after = &pieces[index];
        let is_short = units.distance(before.stop(), after.start()) < (before.length + after.length) * PAUSE_SHARE;
        let are_open = !before.is_closed(units, reach) && !after.is_closed(units, reach);
        (after.line.follows && is_short && are_open).then_some([stop_of(index - 1), start_of(index)])
    })
}

/// Empties the pieces that are joined to the one at `first`, and makes a line of them. It runs as most of them do, and
/// has the name of the longest.
fn take_chain(first: usize, partners: &[Option<usize>], pieces: &mut [Piece]) -> Option<Line> {
    if pieces[first].line.fixes.is_empty() {
        return None;
    }
    let mut head = start_of(first);
    while let Some(before) = partners[head] {
        head = other_end(before);
        if head == start_of(first) {
            break;
        }
    }

    let mut chain = Line::default();
    let mut fixes = Vec::new();
    let mut longest = 0.0;
    let mut forward_less_backward = 0.0;
    let mut next = Some(head);
    while let Some(entry) = next.filter(|&entry| !pieces[piece_of(entry)].line.fixes.is_empty()) {
        let Piece { line, length } = &mut pieces[piece_of(entry)];
        let is_backward = is_a_stop(entry);
        if is_backward {
            line.fixes.reverse();
        }
        forward_less_backward += if is_backward { -*length } else { *length };
        fixes.append(&mut line.fixes);
        if *length > longest {
            longest = *length;
            chain = mem::take(line);
        }
        next = partners[other_end(entry)];
    }
    let is_ring = next.is_some();
    if is_ring {
        fixes.push(fixes[0]);
    }
    if forward_less_backward < 0.0 {
        fixes.reverse();
    }
    Some(Line { fixes, ..chain })
}
