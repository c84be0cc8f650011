//! One instant of a race, as one view sees it. Nearly all that draws is handed one.

use super::World;
use super::cars::{Livery, Motion};
use super::particles::ParticleLooks;
use crate::math::{Angle, Fixed, Ticks, Vec2};
use crate::road::Constants;
use crate::sim::race::{Car, EntrantId, MOST_MOTORISTS, Race, Vehicle};
use crate::world::Track;

/// The car of an earlier race, a tick ago and now.
pub struct Ghost<'a> {
    pub previous: Car,
    pub car: Car,
    pub livery: &'a Livery,
}

/// Where a view is, against the car that it follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vantage {
    Outside,
    /// In the car, looking ahead.
    Aboard,
    /// In the car, looking into its mirror. The track, the cars and every `along` are reflected.
    Mirror,
}

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub race: &'a Race,
    /// The region's, or its reflection.
    pub track: &'a Track,
    pub vantage: Vantage,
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
        Self {
            race,
            track: race.track(),
            vantage: Vantage::Outside,
            followed: followed.into(),
            ghost: None,
            particle_looks,
            blend: Fixed::ONE,
            constants,
        }
    }

    pub fn track(&self) -> &'a Track {
        self.track
    }

    /// Where what is at `along` in the race lies on this moment's track.
    pub fn along_seen(&self, along: Fixed) -> Fixed {
        if self.vantage == Vantage::Mirror { self.track.reflect(along) } else { along }
    }

    /// Whether the obstacle with this index on this moment's track has been knocked away.
    pub fn is_knocked(&self, index: usize) -> bool {
        let count = self.track.obstacles().len();
        let in_the_race = if self.vantage == Vantage::Mirror { count - 1 - index } else { index };
        self.race.knocks()[in_the_race].is_some()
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
        self.along_seen(previous.place.along.lerp(car.place.along, self.blend))
    }

    pub fn followed_car(&self) -> Motion {
        self.car_seen(Motion::of(self.followed_vehicle(), self.blend))
    }

    /// Each entrant's car in turn, then any ghost, and then the traffic.
    pub fn cars(&self) -> impl Iterator<Item = Motion> {
        let entrants = self.race.vehicles().map(|vehicle| Motion::of(vehicle, self.blend));
        let footprint = self.followed_vehicle().footprint;
        let ghost = self.ghost.map(|ghost| Motion::of_ghost(&ghost.previous, &ghost.car, footprint, self.blend));
        let traffic = self.race.traffic().iter().map(|motorist| Motion::of_motorist(motorist, self.blend));
        entrants.chain(ghost).chain(traffic).map(|car| self.car_seen(car))
    }

    /// There are never more [`cars`](Self::cars) than this.
    pub fn most_cars(&self) -> usize {
        self.race.entrants().len() + 1 + MOST_MOTORISTS
    }

    /// In the mirror a car faces the other way, and its right is its left.
    fn car_seen(&self, car: Motion) -> Motion {
        if self.vantage != Vantage::Mirror {
            return car;
        }
        Motion {
            position: Vec2::new(-car.position.x, car.position.y),
            along: self.track.reflect(car.along),
            facing: Angle::HALF - car.facing,
            roll: -car.roll,
            steer: -car.steer,
            cornering: -car.cornering,
            ..car
        }
    }

    /// The livery of the car with this index among the [`cars`](Self::cars).
    pub fn livery(&self, index: usize, world: &'a World) -> &'a Livery {
        let entrants = self.race.entrants().len();
        let Some(past_the_entrants) = index.checked_sub(entrants) else { return &world.liveries[index] };
        match self.ghost {
            Some(ghost) if past_the_entrants == 0 => ghost.livery,
            ghost => {
                let motorist = &self.race.traffic()[past_the_entrants - usize::from(ghost.is_some())];
                &world.liveries[entrants + Livery::index_of(motorist)]
            }
        }
    }
}
