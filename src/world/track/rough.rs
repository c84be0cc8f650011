//! Open country beside the road. The wall gives way to rough ground, with trees and rocks that can be hit, and a
//! thicket at its far side that stops a car as a wall does.

use serde::Deserialize;

use super::{Side, Track};
use crate::math::{Fixed, Random, Vec2, fx};

/// Metres that the rough adds to the verge.
pub const ROUGH_WIDTH: Fixed = fx!(15);
/// One thing stands on each side in this many sections.
const SECTIONS_EACH: i32 = 9;
/// It keeps this many metres from the tarmac, so that running a little wide is no crash.
const CLEAR_OF_TARMAC: Fixed = fx!(5.5);
/// And this many from the thicket, so that no car is wedged between the two, even where the thicket closes in.
const CLEAR_OF_THICKET: Fixed = fx!(4.5);
const TREES_IN_TEN: usize = 6;

/// The sides of the road that are open country.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rough {
    #[default]
    None,
    Left,
    Right,
    Both,
}

impl Rough {
    pub const ALL: [Self; 4] = [Self::None, Self::Left, Self::Right, Self::Both];

    /// The same ground, to a driver who comes the other way.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::None | Self::Both => self,
        }
    }

    /// Its word in a file.
    pub fn name(self) -> &'static str {
        ["none", "left", "right", "both"][self as usize]
    }

    pub fn is_on(self, side: Side) -> bool {
        matches!((self, side), (Self::Both, _) | (Self::Left, Side::Left) | (Self::Right, Side::Right))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HazardKind {
    Tree,
    Rock,
}

impl HazardKind {
    /// Of the ground that it covers, in metres. A tree's is its trunk.
    pub const fn radius(self) -> Fixed {
        match self {
            Self::Tree => fx!(0.45),
            Self::Rock => fx!(1),
        }
    }

    /// Hitting one is like meeting a wall at this share of the car's speed.
    pub const fn hardness(self) -> Fixed {
        match self {
            Self::Tree => fx!(0.5),
            Self::Rock => fx!(0.62),
        }
    }
}

/// Something that stands in the rough. Unlike an [`Obstacle`](super::Obstacle), it stays there when it is hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazard {
    pub kind: HazardKind,
    /// In the first lap.
    pub along: Fixed,
    pub across: Fixed,
    pub position: Vec2,
}

impl Track {
    /// In order from the start line.
    pub fn hazards(&self) -> &[Hazard] {
        &self.hazards
    }

    /// Those within `reach` metres along the road of `along`.
    pub fn hazards_near(&self, along: Fixed, reach: Fixed) -> impl Iterator<Item = &Hazard> {
        let count = self.hazards.len();
        let from = self.in_lap(along - reach);
        let first = self.hazards.partition_point(|hazard| hazard.along < from);
        (0..count as i32).map_while(move |steps| {
            let reached = self.count_on(first, steps, count)?;
            let hazard = &self.hazards[reached.index];
            (hazard.along + reached.shift - from <= reach * 2).then_some(hazard)
        })
    }

    /// They depend on the road alone, so no theme or seed can move them.
    pub(super) fn scatter_hazards(&self) -> Vec<Hazard> {
        let mut hazards = Vec::new();
        let sections = (self.length / self.step).round();
        for patch in 0..sections / SECTIONS_EACH {
            let mut random = Random::new(patch as u64);
            for side in Side::BOTH {
                let index = patch * SECTIONS_EACH + random.below(SECTIONS_EACH as usize) as i32;
                hazards.extend(self.hazard_at(index, side, &mut random));
            }
        }
        hazards.sort_by_key(|hazard| hazard.along);
        hazards
    }

    fn hazard_at(&self, index: i32, side: Side, random: &mut Random) -> Option<Hazard> {
        let section = self.section(index);
        let nearest = section.edge[side as usize] + CLEAR_OF_TARMAC;
        let furthest = section.wall[side as usize] - CLEAR_OF_THICKET;
        let across = random.between(nearest, furthest) * side.sign();
        let kind = if random.below(10) < TREES_IN_TEN { HazardKind::Tree } else { HazardKind::Rock };
        let along = self.step * index;
        let has_room = section.rough.is_on(side) && nearest < furthest;
        has_room.then(|| Hazard { kind, along, across, position: self.position(self.place(along, across)) })
    }
}
