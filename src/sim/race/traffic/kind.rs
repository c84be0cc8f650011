//! The kinds of vehicle that traffic is made of.

use std::ops::Range;

use crate::math::{Fixed, Random, fx};
use crate::sim::race::Footprint;
use crate::world::{CarSpec, Handling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrafficKind {
    Hatchback,
    Saloon,
    Pickup,
    Van,
    Bus,
    Lorry,
}

impl TrafficKind {
    pub const ALL: [Self; 6] = [Self::Hatchback, Self::Saloon, Self::Pickup, Self::Van, Self::Bus, Self::Lorry];

    /// The id of its mesh.
    pub fn body(self) -> &'static str {
        ["hatchback", "saloon", "pickup", "van", "bus", "lorry"][self as usize]
    }

    pub fn footprint(self) -> Footprint {
        match self {
            Self::Hatchback => Footprint { half_width: fx!(0.88), half_length: fx!(1.9) },
            Self::Saloon => Footprint { half_width: fx!(0.94), half_length: fx!(2.35) },
            Self::Pickup => Footprint { half_width: fx!(1), half_length: fx!(2.7) },
            Self::Van => Footprint { half_width: fx!(1.05), half_length: fx!(2.8) },
            Self::Bus => Footprint { half_width: fx!(1.27), half_length: fx!(5.5) },
            Self::Lorry => Footprint { half_width: fx!(1.27), half_length: fx!(5) },
        }
    }

    /// Whether it keeps to the slower lanes.
    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Bus | Self::Lorry)
    }

    /// What its drivers cruise at, in km/h.
    pub(super) fn speeds(self) -> Range<i32> {
        match self {
            Self::Hatchback => 95..125,
            Self::Saloon => 105..130,
            Self::Pickup => 90..120,
            Self::Van => 90..115,
            Self::Bus => 82..98,
            Self::Lorry => 80..90,
        }
    }

    /// Against a racing car's. It is far from the truth, which would make every touch a wreck.
    fn weight(self) -> Fixed {
        match self {
            Self::Hatchback => fx!(0.8),
            Self::Saloon => fx!(1),
            Self::Pickup => fx!(1.2),
            Self::Van => fx!(1.4),
            Self::Bus | Self::Lorry => fx!(2),
        }
    }

    /// Cars are the most common.
    pub(super) fn random(random: &mut Random) -> Self {
        use TrafficKind::{Bus, Hatchback, Lorry, Pickup, Saloon, Van};
        const MIX: [TrafficKind; 12] =
            [Hatchback, Hatchback, Hatchback, Saloon, Saloon, Saloon, Pickup, Van, Van, Bus, Lorry, Lorry];
        MIX[random.below(MIX.len())]
    }

    /// Traffic is not driven by a car's laws, so of the handling only its weight counts. The rest is that of `like`.
    pub(super) fn spec(self, like: &CarSpec) -> CarSpec {
        let handling = Handling { weight: self.weight(), ..like.handling };
        CarSpec { id: self.body().to_owned(), body: self.body().to_owned(), handling, ..like.clone() }
    }
}
