//! The plan of a generated track: a hand of corners with straights between them, made to meet itself.
//!
//! The corners are shuffled and turned at random. Their angles are then eased until they add up to a whole turn, or to
//! none for a figure-eight, and the straights are stretched until the end lies on the start. Most attempts fail, or
//! run into themselves, and are thrown away. The hand is kept meanwhile, or the simplest hands would always win.

use std::ops::RangeInclusive;

use super::corners::{Corner, Piece, RADIANS_PER_DEGREE};
use super::{chance, pick};
use crate::math::{Angle, Fixed, Random, Vec2, fx};

const FIGURE_EIGHT_PERCENT: usize = 16;
const ATTEMPTS_PER_HAND: usize = 4000;
/// In metres, as are all the lengths here.
const LAP: RangeInclusive<Fixed> = fx!(1900)..=fx!(3500);
const STRAIGHT: RangeInclusive<Fixed> = fx!(20)..=fx!(520);
/// The straight road before the start line, which holds the grid, and the least after it.
const START_STRAIGHT: [Fixed; 2] = [fx!(140), fx!(160)];
/// A corner's angle is eased by at most this share.
const MOST_EASING: Fixed = fx!(0.1);
/// Stretches of road that are further apart along the lap than the first keep the second between their centres.
const CLEARANCE: [Fixed; 2] = [fx!(100), fx!(38)];
/// A lap is at least this many times as long as the plan is wide, so that it folds in on itself.
const LEAST_FOLDING: Fixed = fx!(3.1);

/// The loop holds at most the square of its length over this. A circle's is 4π, and lumpy circles are dull.
const LEAST_THINNESS: i32 = 28;
/// Besides the start straight, there is one this long to overtake on.
const BACK_STRAIGHT: Fixed = fx!(210);

/// A place on the plan.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub position: Vec2,
    pub heading: Angle,
    pub along: Fixed,
    /// The piece that goes on from here, and how much of it is left.
    pub piece: Piece,
    pub left: Fixed,
}

impl Stop {
    /// The place `share` of the way through its piece, for a stop at the start of one.
    fn further(self, share: Fixed) -> Self {
        let (length, half_turn) = (self.piece.length * share, self.piece.turn * share / 2);
        let half = Angle::from_radians(half_turn);
        let chord = if half_turn == Fixed::ZERO { length } else { length * half.sin() / half_turn };
        Self {
            position: self.position + (self.heading + half).direction() * chord,
            heading: self.heading + half + half,
            along: self.along + length,
            piece: self.piece,
            left: self.piece.length - length,
        }
    }
}

pub struct Layout {
    /// From the start line round to it.
    pieces: Vec<Piece>,
    heading: Angle,
    /// Where a figure-eight crosses itself, along the lap: the first time and the second.
    pub crossing: Option<[Fixed; 2]>,
}

impl Layout {
    pub fn new(random: &mut Random) -> Self {
        let turns = if chance(random, FIGURE_EIGHT_PERCENT) { 0 } else { pick(random, &[-1, 1]) };
        loop {
            let mut hand = Corner::hand(random);
            if let Some(layout) = (0..ATTEMPTS_PER_HAND).find_map(|_| Self::attempt(&mut hand, turns, random)) {
                return layout;
            }
        }
    }

    fn attempt(hand: &mut [Corner], turns: i32, random: &mut Random) -> Option<Self> {
        for last in 1..hand.len() {
            hand.swap(last, random.below(last + 1));
        }
        let (mut pieces, mut links) = (Vec::new(), Vec::new());
        for corner in hand {
            let is_long = pieces.is_empty() || chance(random, 25);
            links.push(pieces.len());
            let [least, most] = if is_long { [fx!(200), fx!(400)] } else { [fx!(30), fx!(140)] };
            pieces.push(Piece::straight(random.between(least, most)));
            let to_the_right = chance(random, (50 - 15 * turns) as usize);
            let arcs = corner.pieces(random).into_iter();
            pieces.extend(arcs.map(|piece| if to_the_right { piece.mirrored() } else { piece }));
        }
        pieces.push(Piece::straight(START_STRAIGHT[0]));

        let mut layout = Self { pieces, heading: Angle::from_turns(random.share()), crossing: None };
        layout.ease_angles(RADIANS_PER_DEGREE * 360 * turns)?;
        layout.stretch_straights(&links)?;
        (LAP.contains(&layout.length()) && layout.pieces[0].length >= START_STRAIGHT[1]).then_some(())?;
        links[1..].iter().find(|&&link| layout.pieces[link].length >= BACK_STRAIGHT)?;
        layout.keep_clear(turns == 0)?;
        Some(layout)
    }

    pub fn length(&self) -> Fixed {
        self.pieces.iter().fold(Fixed::ZERO, |sum, piece| sum + piece.length)
    }

    /// The start of each piece.
    fn joints(&self) -> impl Iterator<Item = Stop> {
        self.pieces.iter().scan((Vec2::ZERO, self.heading, Fixed::ZERO), |next, &piece| {
            let start = Stop { position: next.0, heading: next.1, along: next.2, piece, left: piece.length };
            let end = start.further(Fixed::ONE);
            *next = (end.position, end.heading, end.along);
            Some(start)
        })
    }

    /// Places round the lap. Each piece is cut evenly, into parts no longer than its `spacing`.
    pub fn stops(&self, spacing: impl Fn(Piece) -> Fixed) -> Vec<Stop> {
        let cut = |start: Stop| {
            let parts = (start.piece.length / spacing(start.piece)).ceil();
            (0..parts).map(move |part| start.further(Fixed::int(part) / parts))
        };
        self.joints().flat_map(cut).collect()
    }

    /// Shares out among the arcs what their angles lack of `total`. Each keeps its radius.
    fn ease_angles(&mut self, total: Fixed) -> Option<()> {
        let sum = |part: fn(&Piece) -> Fixed| self.pieces.iter().fold(Fixed::ZERO, |sum, piece| sum + part(piece));
        let share = (total - sum(|piece| piece.turn)) / sum(|piece| piece.turn.abs());
        for piece in &mut self.pieces {
            let factor = Fixed::ONE + share * piece.turn.signum();
            *piece = Piece { length: piece.length * factor, turn: piece.turn * factor };
        }
        (share.abs() <= MOST_EASING).then_some(())
    }

    /// Closes the gap at the start line by the least change to the straights at `links`, the long ones giving most.
    ///
    /// A straight of weight w and direction d grows by w d·p. The gap closes when Σ w d (d·p) = −gap, which is two
    /// linear equations in the pull p.
    fn stretch_straights(&mut self, links: &[usize]) -> Option<()> {
        let joints: Vec<Stop> = self.joints().collect();
        let gap = joints.last()?.further(Fixed::ONE).position;
        let straight = |link: usize| (joints[link].piece.length / 100, joints[link].heading.direction());
        let [east, north] = links
            .iter()
            .map(|&link| straight(link))
            .fold([Vec2::ZERO; 2], |[east, north], (w, d)| [east + d * (w * d.x), north + d * (w * d.y)]);
        let determinant = Some(east.cross(north)).filter(|&determinant| determinant > Fixed::ONE)?;
        let pull = Vec2::new(north.cross(gap) / determinant, gap.cross(east) / determinant);
        for &link in links {
            let (weight, direction) = straight(link);
            self.pieces[link].length += weight * direction.dot(pull);
        }
        links.iter().all(|&link| STRAIGHT.contains(&self.pieces[link].length)).then_some(())
    }

    /// Fails if the plan is too round, sprawls, or comes near itself other than at the one square crossing of a figure-eight.
    fn keep_clear(&mut self, may_cross: bool) -> Option<()> {
        let (stops, length) = (self.stops(|_| fx!(14)), self.length());
        let area = stops.windows(2).fold(Fixed::ZERO, |sum, pair| sum + pair[0].position.cross(pair[1].position) / 2);
        (area.abs() < length * length / LEAST_THINNESS).then_some(())?;
        let widest = length / LEAST_FOLDING;
        for (place, a) in stops.iter().enumerate() {
            for b in &stops[place + 1..] {
                let (offset, between) = (b.position - a.position, b.along - a.along);
                let square = offset.dot(offset);
                (square < widest * widest).then_some(())?;
                if square < CLEARANCE[1] * CLEARANCE[1] && between.min(length - between) > CLEARANCE[0] {
                    let [first, second] = *self.crossing.get_or_insert([a.along, b.along]);
                    let is_same = (a.along - first).abs().max((b.along - second).abs()) < CLEARANCE[0];
                    let is_square = (a.heading - b.heading).sin().abs() > fx!(0.8);
                    let is_off_the_start = a.along > START_STRAIGHT[1] && b.along < length - START_STRAIGHT[0] * 2;
                    (may_cross && is_same && is_square && is_off_the_start).then_some(())?;
                }
            }
        }
        Some(())
    }
}
