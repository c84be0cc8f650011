//! One instant of a race, as one view sees it. Nearly all that draws is handed one.

use super::World;
use super::cars::{Livery, Motion};
use super::particles::ParticleLooks;
use crate::math::{Fixed, Ticks};
use crate::road::Constants;
use crate::sim::race::{Car, EntrantId, Race, Vehicle};
use crate::world::Track;

/// The car of an earlier race, a tick ago and now.
pub struct Ghost<'a> {
    pub previous: Car,
    pub car: Car,
    pub livery: &'a Livery,
}

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub race: &'a Race,
    pub followed: EntrantId,
    pub ghost: Option<&'a Ghost<'a>>,
    pub particle_looks: &'a ParticleLooks,
    /// How far it is from the tick before to the latest, from 0 to 1.
    pub blend: Fixed,
    /// With the fog of the theme and the weather.
    pub constants: &'a Constants,
}

impl<'a> Moment<'a> {
    /// The latest tick, with no ghost, and no fog on any particle.
    #[cfg(test)]
    pub fn latest(race: &'a Race, followed: impl Into<EntrantId>, constants: &'a Constants) -> Self {
        let particle_looks = &ParticleLooks::PLAIN;
        Self { race, followed: followed.into(), ghost: None, particle_looks, blend: Fixed::ONE, constants }
    }

    pub fn track(&self) -> &'a Track {
        self.race.track()
    }

    /// Seconds since the race was set up.
    pub fn time(&self) -> Fixed {
        self.race.age().seconds() + self.blend / Ticks::PER_SECOND
    }

    fn followed_vehicle(&self) -> &'a Vehicle {
        &self.race.entrant(self.followed).vehicle
    }

    pub fn followed_along(&self) -> Fixed {
        let Vehicle { previous, car, .. } = self.followed_vehicle();
        previous.place.along.lerp(car.place.along, self.blend)
    }

    pub fn followed_car(&self) -> Motion {
        Motion::of(self.followed_vehicle(), self.blend)
    }

    /// Each entrant's car in turn, and then any ghost.
    pub fn cars(&self) -> impl Iterator<Item = Motion> {
        let entrants = self.race.vehicles().map(|vehicle| Motion::of(vehicle, self.blend));
        let footprint = self.followed_vehicle().footprint;
        let ghost = self.ghost.map(|ghost| Motion::of_ghost(&ghost.previous, &ghost.car, footprint, self.blend));
        entrants.chain(ghost)
    }

    /// The livery of the car with this index among the [`cars`](Self::cars).
    pub fn livery(&self, index: usize, world: &'a World) -> &'a Livery {
        match self.ghost {
            Some(ghost) if index == self.race.entrants().len() => ghost.livery,
            _ => &world.liveries[index],
        }
    }
}
