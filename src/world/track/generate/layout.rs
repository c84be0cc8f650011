//! The plan of a generated track: a set of corners with straights between them, made to meet itself.
//!
//! The corners are shuffled and turned at random. Their angles are then eased until they add up to a whole turn, or to
//! none for a figure-eight, and the straights are stretched until the end lies on the start. Most attempts fail, or
//! run into themselves, and are thrown away. The corners are kept meanwhile, or the simplest sets would always win.
//!
//! All lengths are in metres.

use std::ops::RangeInclusive;

use super::corners::{Corner, Piece, RADIANS_PER_DEGREE, sum};
use super::{chance, pick, shuffle};
use crate::math::{Angle, Fixed, Random, Vec2, fx};

const FIGURE_EIGHT_PERCENT: usize = 16;
const ATTEMPTS_PER_SET: usize = 4000;
const LAP: RangeInclusive<Fixed> = fx!(1900)..=fx!(3500);

/// A link is the straight before a corner. It starts out short or long, and may be stretched to any of `LINK`.
const LINK: RangeInclusive<Fixed> = fx!(20)..=fx!(520);
const SHORT_LINK: RangeInclusive<Fixed> = fx!(30)..=fx!(140);
const LONG_LINK: RangeInclusive<Fixed> = fx!(200)..=fx!(400);
const LONG_LINK_PERCENT: usize = 25;
/// The straight road before the start line, which holds the grid.
const GRID_STRAIGHT: Fixed = fx!(140);
/// The least straight road after the line.
const START_STRAIGHT: Fixed = fx!(160);
/// Besides the start straight, there is one this long to overtake on.
const BACK_STRAIGHT: Fixed = fx!(210);

/// A corner is this much likelier than even, in percent, to turn the way that the whole lap does.
const TURN_BIAS_PERCENT: i32 = 15;
/// A corner's angle is eased by at most this share.
const MOST_EASING: Fixed = fx!(0.1);

/// The shape of a plan is judged at waypoints this far apart.
const JUDGING_SPACING: Fixed = fx!(14);
/// Places that are further apart than this along the lap are on different stretches of road.
const SAME_STRETCH: Fixed = fx!(100);
/// Different stretches keep this between their centres.
const CLEARANCE: Fixed = fx!(38);
/// The least sine of the angle at which a figure-eight crosses itself.
const LEAST_CROSSING_SINE: Fixed = fx!(0.8);
/// A lap is at least this many times as long as the plan is wide, so that it folds in on itself.
const LEAST_FOLDING: Fixed = fx!(3.1);
/// The loop holds at most the square of its length over this. A circle's is 4π, and lumpy circles are dull.
const LEAST_THINNESS: i32 = 28;

/// A place on the plan.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub position: Vec2,
    pub heading: Angle,
    pub along: Fixed,
    /// The piece that goes on from here.
    pub piece: Piece,
    /// How much of the piece is still to come.
    pub remaining: Fixed,
}

impl Waypoint {
    /// The place `share` of the way through its piece, for a waypoint at the start of one.
    ///
    /// The chord of an arc points halfway through its turn, and is shorter than the arc by sin θ / θ of that half.
    fn further(self, share: Fixed) -> Self {
        let length = self.piece.length * share;
        let half_radians = self.piece.turn * share / 2;
        let half_turn = Angle::from_radians(half_radians);
        let chord = if half_radians == Fixed::ZERO { length } else { length * half_turn.sin() / half_radians };
        Self {
            position: self.position + (self.heading + half_turn).direction() * chord,
            heading: self.heading + half_turn + half_turn,
            along: self.along + length,
            piece: self.piece,
            remaining: self.piece.length - length,
        }
    }
}

/// Where a figure-eight crosses itself: how far along the lap it is the first time, and the second.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub first: Fixed,
    pub second: Fixed,
}

pub struct Layout {
    /// From the start line round to it.
    pieces: Vec<Piece>,
    /// The indices of the pieces that are links.
    links: Vec<usize>,
    /// At the start line.
    heading: Angle,
    pub crossing: Option<Crossing>,
}

impl Layout {
    pub fn new(random: &mut Random) -> Self {
        // How many whole turns to the left a lap makes.
        let turns = if chance(random, FIGURE_EIGHT_PERCENT) { 0 } else { pick(random, &[-1, 1]) };
        loop {
            let mut corners = Corner::choose_for_lap(random);
            for _ in 0..ATTEMPTS_PER_SET {
                shuffle(&mut corners, random);
                let mut layout = Self::string_together(&corners, turns, random);
                if layout.ease_angles(turns)
                    && layout.stretch_links()
                    && layout.has_good_lengths()
                    && layout.judge_shape(turns == 0)
                {
                    return layout;
                }
            }
        }
    }

    /// The plan of an open road, which sets off to the north.
    pub fn of_open_road(pieces: Vec<Piece>) -> Self {
        Self { pieces, links: Vec::new(), heading: Angle::from_degrees(fx!(90)), crossing: None }
    }

    pub fn length(&self) -> Fixed {
        sum(&self.pieces, |piece| piece.length)
    }

    /// Places round the lap. Each piece is cut evenly, into parts no longer than its `spacing`.
    pub fn waypoints(&self, spacing: impl Fn(Piece) -> Fixed) -> Vec<Waypoint> {
        let mut waypoints = Vec::new();
        for start in self.piece_starts() {
            let parts = (start.piece.length / spacing(start.piece)).ceil();
            waypoints.extend((0..parts).map(|part| start.further(Fixed::int(part) / parts)));
        }
        waypoints
    }

    /// Where its last piece ends.
    pub fn end(&self) -> Waypoint {
        self.piece_starts()[self.pieces.len() - 1].further(Fixed::ONE)
    }

    fn piece_starts(&self) -> Vec<Waypoint> {
        let mut starts = Vec::with_capacity(self.pieces.len());
        let nothing = Piece::straight(Fixed::ZERO);
        let mut end = Waypoint {
            position: Vec2::ZERO,
            heading: self.heading,
            along: Fixed::ZERO,
            piece: nothing,
            remaining: Fixed::ZERO,
        };
        for &piece in &self.pieces {
            let start = Waypoint { piece, remaining: piece.length, ..end };
            starts.push(start);
            end = start.further(Fixed::ONE);
        }
        starts
    }

    /// The corners in order, each after a link and turned to a chance side. The end is nowhere near the start yet.
    fn string_together(corners: &[Corner], turns: i32, random: &mut Random) -> Self {
        let mut pieces = Vec::new();
        let mut links = Vec::new();
        for corner in corners {
            let is_long = pieces.is_empty() || chance(random, LONG_LINK_PERCENT);
            let lengths = if is_long { LONG_LINK } else { SHORT_LINK };
            links.push(pieces.len());
            pieces.push(Piece::straight(random.between(*lengths.start(), *lengths.end())));
            let to_the_right = chance(random, (50 - TURN_BIAS_PERCENT * turns) as usize);
            for piece in corner.pieces(random) {
                pieces.push(if to_the_right { piece.mirrored() } else { piece });
            }
        }
        pieces.push(Piece::straight(GRID_STRAIGHT));
        Self { pieces, links, heading: Angle::from_turns(random.share()), crossing: None }
    }

    /// Shares out among the arcs what their angles lack of so many whole `turns`. Each keeps its radius.
    ///
    /// Returns false if that changes them too much.
    fn ease_angles(&mut self, turns: i32) -> bool {
        let lacking = RADIANS_PER_DEGREE * 360 * turns - sum(&self.pieces, |piece| piece.turn);
        let share = lacking / sum(&self.pieces, |piece| piece.turn.abs());
        for piece in &mut self.pieces {
            let factor = Fixed::ONE + share * piece.turn.signum();
            piece.length *= factor;
            piece.turn *= factor;
        }
        share.abs() <= MOST_EASING
    }

    /// Closes the gap at the start line by the least change to the links, the long ones giving most.
    ///
    /// This is weighted least squares. A link of weight w and direction d grows by w d·p. The gap closes when
    /// Σ w d (d·p) = −gap, which is two linear equations in the pull p, solved by Cramer's rule.
    ///
    /// Returns false if the links are so near parallel that they cannot close it.
    fn stretch_links(&mut self) -> bool {
        let starts = self.piece_starts();
        let gap = self.end().position;
        let weight_of = |link: usize| starts[link].piece.length / 100;

        // How the end of the lap moves for a unit of pull to the east, and for one to the north.
        let mut east = Vec2::ZERO;
        let mut north = Vec2::ZERO;
        for &link in &self.links {
            let direction = starts[link].heading.direction();
            east += direction * (weight_of(link) * direction.x);
            north += direction * (weight_of(link) * direction.y);
        }
        let determinant = east.cross(north);
        if determinant <= Fixed::ONE {
            return false;
        }
        let pull = Vec2::new(north.cross(gap) / determinant, gap.cross(east) / determinant);
        for &link in &self.links {
            self.pieces[link].length += weight_of(link) * starts[link].heading.direction().dot(pull);
        }
        true
    }

    fn has_good_lengths(&self) -> bool {
        let links = || self.links.iter().map(|&link| self.pieces[link].length);
        links().all(|length| LINK.contains(&length))
            && LAP.contains(&self.length())
            && self.pieces[0].length >= START_STRAIGHT
            && links().skip(1).any(|length| length >= BACK_STRAIGHT)
    }

    /// Finds the crossing, if there is one. Returns false if the plan is too round, sprawls, or comes near itself
    /// other than at the one square crossing of a figure-eight.
    fn judge_shape(&mut self, may_cross: bool) -> bool {
        let waypoints = self.waypoints(|_| JUDGING_SPACING);
        let length = self.length();
        if area_within(&waypoints) >= length * length / LEAST_THINNESS {
            return false;
        }
        let widest = length / LEAST_FOLDING;
        for (index, earlier) in waypoints.iter().enumerate() {
            for later in &waypoints[index + 1..] {
                let offset = later.position - earlier.position;
                let distance_squared = offset.dot(offset);
                if distance_squared >= widest * widest {
                    return false;
                }
                let between = later.along - earlier.along;
                let is_close = distance_squared < CLEARANCE * CLEARANCE && between.min(length - between) > SAME_STRETCH;
                if is_close && !(may_cross && self.admit_crossing(earlier, later)) {
                    return false;
                }
            }
        }
        true
    }

    /// Whether two waypoints that lie close together can be part of the one crossing. The first such pair places it.
    fn admit_crossing(&mut self, earlier: &Waypoint, later: &Waypoint) -> bool {
        let crossing = *self.crossing.get_or_insert(Crossing { first: earlier.along, second: later.along });
        let is_same = (earlier.along - crossing.first).abs() < SAME_STRETCH
            && (later.along - crossing.second).abs() < SAME_STRETCH;
        let is_square = (earlier.heading - later.heading).sin().abs() > LEAST_CROSSING_SINE;
        let is_off_the_start = earlier.along > START_STRAIGHT && later.along < self.length() - GRID_STRAIGHT * 2;
        is_same && is_square && is_off_the_start
    }
}

/// By the shoelace formula. The first waypoint is the origin, so the side that closes the loop adds nothing.
fn area_within(waypoints: &[Waypoint]) -> Fixed {
    let mut area = Fixed::ZERO;
    for side in waypoints.windows(2) {
        area += side[0].position.cross(side[1].position) / 2;
    }
    area.abs()
}
