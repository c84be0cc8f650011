//! The kinds of corner that a generated track is made of, each a few arcs of chance radius and angle.

use std::ops::RangeInclusive;

use self::Corner::{Carousel, Chicane, DoubleApex, Elbow, Esses, Hairpin, Kink, Spiral, Sweeper};
use super::{chance, pick};
use crate::math::{Fixed, Random, fx};

pub const RADIANS_PER_DEGREE: Fixed = fx!(0.0174532925);

/// An arc or a straight.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// In metres.
    pub length: Fixed,
    /// In radians, to the left.
    pub turn: Fixed,
}

impl Piece {
    pub fn straight(length: Fixed) -> Self {
        Self { length, turn: Fixed::ZERO }
    }

    pub fn is_straight(self) -> bool {
        self.turn == Fixed::ZERO
    }

    pub fn mirrored(self) -> Self {
        Self { turn: -self.turn, ..self }
    }

    /// In metres; very large for a straight.
    pub fn radius(self) -> Fixed {
        self.length / self.turn.abs()
    }
}

pub fn sum(pieces: &[Piece], measure: fn(&Piece) -> Fixed) -> Fixed {
    pieces.iter().fold(Fixed::ZERO, |sum, piece| sum + measure(piece))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    Kink,
    Sweeper,
    Elbow,
    Hairpin,
    /// More than half a circle, at a steady speed.
    Carousel,
    /// One that tightens, or opens.
    Spiral,
    DoubleApex,
    Esses,
    Chicane,
}

/// What sort of lap it is: the corners that it may have besides the three that every lap has.
#[derive(Clone, Copy)]
struct Style {
    /// One that is listed twice is twice as likely.
    corners: &'static [Corner],
    /// It takes this many of them, or one or two more.
    fewest: usize,
}

const FAST: Style =
    Style { corners: &[Sweeper, Sweeper, Sweeper, Kink, Kink, Esses, Carousel, Spiral, Elbow], fewest: 3 };
const TWISTY: Style =
    Style { corners: &[Elbow, Elbow, Elbow, Hairpin, Chicane, DoubleApex, Esses, Kink, Spiral], fewest: 5 };
const MIXED: Style =
    Style { corners: &[Kink, Sweeper, Sweeper, Elbow, Elbow, Hairpin, Carousel, Spiral, DoubleApex, Esses], fewest: 4 };

/// More esses and chicanes than this make a lap that only wobbles.
const MOST_SWERVES: usize = 2;

impl Corner {
    /// The corners of a lap, in no order. Every lap has somewhere to brake and somewhere to flow.
    pub fn choose_for_lap(random: &mut Random) -> Vec<Self> {
        let style = pick(random, &[FAST, TWISTY, MIXED, MIXED]);
        let slow = pick(random, &[Hairpin, Hairpin, Elbow]);
        let swerve = pick(random, &[Esses, Esses, Chicane]);
        let mut corners = vec![slow, Sweeper, swerve];
        for _ in 0..style.fewest + random.below(3) {
            corners.push(pick(random, style.corners));
        }
        let swerves = corners.iter_mut().filter(|corner| matches!(corner, Esses | Chicane));
        for surplus in swerves.skip(MOST_SWERVES) {
            *surplus = Hairpin;
        }
        corners
    }

    /// Its pieces, turning left first.
    pub fn pieces(self, random: &mut Random) -> Vec<Piece> {
        match self {
            Kink => vec![arc(random, 140..=320, 20..=45)],
            Sweeper => vec![arc(random, 95..=200, 70..=150)],
            Elbow => vec![arc(random, 32..=70, 70..=120)],
            Hairpin => vec![arc(random, 20..=32, 150..=185)],
            Carousel => vec![arc(random, 55..=90, 170..=225)],
            Spiral => {
                let wide = arc(random, 120..=180, 45..=75);
                let tight = arc(random, 42..=60, 55..=95);
                if chance(random, 50) { vec![wide, tight] } else { vec![tight, wide] }
            }
            DoubleApex => {
                let apex = arc(random, 40..=65, 60..=88);
                let between = Piece::straight(random.between(fx!(35), fx!(70)));
                vec![apex, between, apex]
            }
            Esses => esses(random),
            Chicane => {
                let entry = arc(random, 30..=45, 55..=80);
                let exit = arc(random, 30..=45, 55..=80).mirrored();
                vec![entry, Piece::straight(fx!(20)), exit]
            }
        }
    }
}

/// A gentle arc in, one to three full swings, and a gentle arc out, to the left and the right in turn.
fn esses(random: &mut Random) -> Vec<Piece> {
    let swings = 1 + random.below(3);
    let mut arcs = vec![arc(random, 65..=120, 30..=60)];
    for _ in 0..swings {
        arcs.push(arc(random, 55..=90, 65..=100));
    }
    arcs.push(arc(random, 65..=120, 30..=70));
    for arc in arcs.iter_mut().skip(1).step_by(2) {
        *arc = arc.mirrored();
    }
    arcs
}

/// An arc to the left, with a radius among these metres and an angle among these degrees.
fn arc(random: &mut Random, metres: RangeInclusive<i32>, degrees: RangeInclusive<i32>) -> Piece {
    let mut among = |range: RangeInclusive<i32>| random.between(Fixed::int(*range.start()), Fixed::int(*range.end()));
    let radius = among(metres);
    let turn = among(degrees) * RADIANS_PER_DEGREE;
    Piece { length: radius * turn, turn }
}
