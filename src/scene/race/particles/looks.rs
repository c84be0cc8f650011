//! What one view adds to the shared particles: the lap on which it meets each, and how much fog lies on it.
//!
//! Both are settled as a particle is born. It travels with the cars, so neither would change much in its short life.

use super::{MOST_PARTICLES, Particle, Particles, distance_if_near};
use crate::math::{Fixed, Ticks};
use crate::road::Constants;
use crate::sim::race::Vehicle;
use crate::world::Track;

#[derive(Clone, Copy)]
pub struct ParticleLook {
    /// The whole laps, in metres, that bring it onto the lap of the followed car.
    pub shift: Fixed,
    /// How much of its colour the fog replaces.
    pub fog: Fixed,
}

/// A look for each slot that a particle can have.
#[derive(Clone)]
pub struct ParticleLooks([ParticleLook; MOST_PARTICLES]);

impl Default for ParticleLooks {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl ParticleLooks {
    pub const PLAIN: Self = Self([ParticleLook { shift: Fixed::ZERO, fog: Fixed::ZERO }; MOST_PARTICLES]);

    /// Settles the look of each particle that was born in the latest tick.
    pub fn note_newborn(&mut self, particles: &Particles, followed: &Vehicle, track: &Track, constants: &Constants) {
        let from = followed.car.place.along;
        for particle in particles.live().iter().rev().take_while(|particle| particle.age == Ticks(0)) {
            let source = particle.source_along;
            let ahead = distance_if_near(track, from, source).unwrap_or_else(|| track.distance_between(from, source));
            self.0[particle.slot] = ParticleLook { shift: from + ahead - source, fog: constants.fog(ahead) };
        }
    }

    pub(super) fn of(&self, particle: &Particle) -> ParticleLook {
        self.0[particle.slot]
    }
}
