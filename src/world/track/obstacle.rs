//! Things that stand on the road and can be hit. They belong to the track, so no theme or setting can change a race.

use crate::math::{Fixed, Vec2, fx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObstacleKind {
    Cone,
    Sign,
    Bale,
    /// A stack of them.
    Tyres,
}

impl ObstacleKind {
    pub const ALL: [Self; 4] = [Self::Cone, Self::Sign, Self::Bale, Self::Tyres];

    /// The key of a point that puts a row of them there.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Cone => "cones",
            Self::Sign => "signs",
            Self::Bale => "bales",
            Self::Tyres => "tyres",
        }
    }

    /// Half the side of the square of road that one covers, in metres.
    pub const fn half_width(self) -> Fixed {
        match self {
            Self::Cone => fx!(0.3),
            Self::Sign | Self::Bale => fx!(0.6),
            Self::Tyres => fx!(0.45),
        }
    }

    /// In metres.
    pub const fn height(self) -> Fixed {
        match self {
            Self::Cone => fx!(0.85),
            Self::Sign => fx!(1.3),
            Self::Bale => fx!(0.9),
            Self::Tyres => fx!(1.1),
        }
    }

    /// Hitting one is like meeting a wall at this share of the car's speed.
    pub const fn hardness(self) -> Fixed {
        match self {
            Self::Cone => fx!(0.16),
            Self::Sign => fx!(0.22),
            Self::Bale => fx!(0.3),
            Self::Tyres => fx!(0.45),
        }
    }
}

/// One cone, sign, bale or stack of tyres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    /// In the first lap.
    pub along: Fixed,
    pub across: Fixed,
    pub position: Vec2,
}

/// The middles of as many of a kind as cover `span` metres across the road, measured from the middle of the span.
pub(super) fn spread(kind: ObstacleKind, span: Fixed) -> impl Iterator<Item = Fixed> {
    /// The most metres from one to the next: too few for a car to pass between.
    const WIDEST_SPACING: Fixed = fx!(1.4);
    let between_ends = (span - kind.half_width() * 2).max(Fixed::ZERO);
    let gaps = (between_ends / WIDEST_SPACING).ceil();
    (0..=gaps).map(move |index| between_ends * index / gaps.max(1) - between_ends / 2)
}
