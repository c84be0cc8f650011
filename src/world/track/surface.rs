//! What changes the road's grip or the car's speed: the weather, boost pads and ice.

use serde::Deserialize;

use super::{Place, Track};
use crate::math::{Fixed, fx};

const LONGEST_PATCH: Fixed = Surface::Ice.length();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    #[default]
    Clear,
    Fog,
    Rain,
    Snow,
}

impl Weather {
    pub const ALL: [Self; 4] = [Self::Clear, Self::Fog, Self::Rain, Self::Snow];

    /// Its word in a file.
    pub fn name(self) -> &'static str {
        ["clear", "fog", "rain", "snow"][self as usize]
    }

    /// The share of a car's grip and brakes that is left.
    pub fn grip(self) -> Fixed {
        match self {
            Self::Clear | Self::Fog => Fixed::ONE,
            Self::Rain => fx!(0.85),
            Self::Snow => fx!(0.75),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Boost,
    Ice,
}

impl Surface {
    /// The length of a patch, in metres.
    pub const fn length(self) -> Fixed {
        match self {
            Self::Boost => fx!(10),
            Self::Ice => fx!(30),
        }
    }

    /// Half the width of a patch, in metres.
    pub const fn half_width(self) -> Fixed {
        match self {
            Self::Boost => fx!(1.8),
            Self::Ice => fx!(3),
        }
    }
}

/// A piece of road with a surface of its own. It follows the road's bends, and may run on over the start line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub surface: Surface,
    /// The `along` of its near end, in the first lap.
    pub start: Fixed,
    /// The `across` of its middle.
    pub across: Fixed,
}

impl Track {
    /// In order from the start line.
    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// The surface at a place, if it is not plain road.
    pub fn surface(&self, place: Place) -> Option<Surface> {
        if self.patches.is_empty() {
            return None;
        }
        let along = self.in_lap(place.along);
        let started = self.patches.partition_point(|patch| patch.start <= along);
        for steps in 1..=self.patches.len() as i32 {
            let reached = self.count_on(started, -steps, self.patches.len())?;
            let patch = &self.patches[reached.index];
            let past_start = along - (patch.start + reached.shift);
            if past_start >= LONGEST_PATCH {
                break;
            }
            let beside = (place.across - patch.across).abs();
            if past_start < patch.surface.length() && beside < patch.surface.half_width() {
                return Some(patch.surface);
            }
        }
        None
    }
}
