//! The kinds of corner that a generated track is made of, each a few arcs of chance radius and angle.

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

impl Corner {
    /// The corners of a lap, in no order. Every lap has somewhere to brake and somewhere to flow.
    pub fn hand(random: &mut Random) -> Vec<Self> {
        use Corner::*;
        const FAST: &[Corner] = &[Sweeper, Sweeper, Sweeper, Kink, Kink, Esses, Carousel, Spiral, Elbow];
        const TWISTY: &[Corner] = &[Elbow, Elbow, Elbow, Hairpin, Chicane, DoubleApex, Esses, Kink, Spiral];
        const MIXED: &[Corner] = &[Kink, Sweeper, Sweeper, Elbow, Elbow, Hairpin, Carousel, Spiral, DoubleApex, Esses];
        let (deck, count) = pick(random, &[(FAST, 3), (TWISTY, 5), (MIXED, 4), (MIXED, 4)]);
        let mut hand = vec![pick(random, &[Hairpin, Hairpin, Elbow]), Sweeper, pick(random, &[Esses, Esses, Chicane])];
        hand.extend((0..count + random.below(3)).map(|_| pick(random, deck)));
        // More than two sets of swerves make a lap that only wobbles.
        let swerves = hand.iter_mut().filter(|corner| matches!(corner, Esses | Chicane));
        swerves.skip(2).for_each(|corner| *corner = Hairpin);
        hand
    }

    /// Its pieces, turning left first.
    pub fn pieces(self, random: &mut Random) -> Vec<Piece> {
        match self {
            Self::Kink => vec![arc(random, [140, 320], [20, 45])],
            Self::Sweeper => vec![arc(random, [95, 200], [70, 150])],
            Self::Elbow => vec![arc(random, [32, 70], [70, 120])],
            Self::Hairpin => vec![arc(random, [20, 32], [150, 185])],
            Self::Carousel => vec![arc(random, [55, 90], [170, 225])],
            Self::Spiral => {
                let (wide, tight) = (arc(random, [120, 180], [45, 75]), arc(random, [42, 60], [55, 95]));
                if chance(random, 50) { vec![wide, tight] } else { vec![tight, wide] }
            }
            Self::DoubleApex => {
                let apex = arc(random, [40, 65], [60, 88]);
                vec![apex, Piece::straight(random.between(fx!(35), fx!(70))), apex]
            }
            Self::Esses => {
                let swings = 1 + random.below(3);
                let mut arcs = vec![arc(random, [65, 120], [30, 60])];
                arcs.extend((0..swings).map(|_| arc(random, [55, 90], [65, 100])));
                arcs.push(arc(random, [65, 120], [30, 70]));
                arcs.iter_mut().skip(1).step_by(2).for_each(|arc| *arc = arc.mirrored());
                arcs
            }
            Self::Chicane => {
                vec![
                    arc(random, [30, 45], [55, 80]),
                    Piece::straight(fx!(20)),
                    arc(random, [30, 45], [55, 80]).mirrored(),
                ]
            }
        }
    }
}

/// An arc to the left, with its radius in metres and its angle in degrees between these.
fn arc(random: &mut Random, radii: [i32; 2], degrees: [i32; 2]) -> Piece {
    let [radius, degrees] = [radii, degrees].map(|[low, high]| random.between(Fixed::int(low), Fixed::int(high)));
    let turn = degrees * RADIANS_PER_DEGREE;
    Piece { length: radius * turn, turn }
}
