//! A track as a rear-view mirror shows it: end for end, with left and right as they were.
//!
//! What lay at `along` lies at the lap's length less `along`, so the chequered lines fall on each other. The map is
//! flipped from east to west, so that a bend to the right is still one when it is driven the other way.

use super::{Obstacle, Patch, PerSection, Section, Track};
use crate::math::{Fixed, Vec2};

impl Track {
    /// It is only to be looked at. Its jumps are plain road of the same shape, it has no bends to warn of, and what stands
    /// in its rough is only scenery.
    pub fn reflected(&self) -> Self {
        let topology = self.topology.reflected(self.sections_in_a_lap());
        let mut obstacles: Vec<Obstacle> = self.obstacles.iter().map(|one| self.reflected_obstacle(one)).collect();
        obstacles.reverse();
        Self {
            sections: topology.indices().map(|index| self.reflected_section(index)).collect(),
            topology,
            bends: Vec::new(),
            patches: self.patches.iter().rev().map(|patch| self.reflected_patch(patch)).collect(),
            jumps: Vec::new(),
            obstacles,
            hazards: Vec::new(),
            zones: Vec::new(),
            landmarks: Vec::new(),
            ..self.clone()
        }
    }

    /// Where what lies at `along` lies in the reflection, or the other way round.
    pub fn reflect(&self, along: Fixed) -> Fixed {
        self.step * self.sections_in_a_lap() - along
    }

    /// A table for this track, from the same table for its reflection.
    pub fn reflected_table<T: Clone>(&self, table: &PerSection<T>) -> PerSection<T> {
        self.per_section(|index| table[self.sections_in_a_lap() - 1 - index].clone())
    }

    pub(super) fn sections_in_a_lap(&self) -> i32 {
        (self.length / self.step).round()
    }

    /// A section starts where its original ends, and has the slope and the roof of the road before that.
    fn reflected_section(&self, index: i32) -> Section {
        let start = self.section(self.sections_in_a_lap() - index);
        let body = self.section(self.sections_in_a_lap() - index - 1);
        Section {
            centre: flipped(start.centre),
            heading: -start.heading,
            forward: -flipped(start.forward),
            slope: -body.slope,
            covered: body.covered,
            rough: body.rough,
            ..*start
        }
    }

    fn reflected_patch(&self, patch: &Patch) -> Patch {
        let end = patch.start + patch.surface.length();
        Patch { start: self.in_lap(self.reflect(end)), ..*patch }
    }

    fn reflected_obstacle(&self, obstacle: &Obstacle) -> Obstacle {
        Obstacle { along: self.reflect(obstacle.along), position: flipped(obstacle.position), ..*obstacle }
    }
}

fn flipped(point: Vec2) -> Vec2 {
    Vec2::new(-point.x, point.y)
}
