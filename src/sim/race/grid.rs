//! What is worked out once for a race and kept for its restarts, and the cars as they stand at the start.

use std::sync::Arc;

use super::car::Car;
use super::driver::Driver;
use super::line::{Pace, RacingLine};
use super::{Entrant, EntrantId, Footprint, Setup, Vehicle, roster};
use crate::math::{Fixed, fx};
use crate::world::track::Place;
use crate::world::{CarSpec, Track};

/// How far behind the line the first car stands, in metres.
const POLE: Fixed = fx!(14);
/// How far each further one stands behind the last.
const STAGGER: Fixed = fx!(5);
/// How far to the side of the centre the two files stand, in metres, if the road is wide enough.
const FILE: Fixed = fx!(2.4);

/// A model of car as it handles in a track's weather, with its pace on the racing line.
#[derive(Debug)]
struct Prepared {
    spec: Arc<CarSpec>,
    pace: Arc<Pace>,
}

impl Prepared {
    fn new(spec: &CarSpec, line: &RacingLine, track: &Track) -> Self {
        let grip = track.weather.grip();
        let mut spec = spec.clone();
        spec.handling.grip = spec.handling.grip.map(|dry| dry * grip);
        spec.handling.brake *= grip;
        Self { pace: Arc::new(line.pace(&spec.handling, track)), spec: Arc::new(spec) }
    }
}

#[derive(Debug)]
pub struct Grid {
    pub line: RacingLine,
    /// In the order of [`Setup::models`].
    models: Vec<Prepared>,
}

impl Grid {
    pub fn new(setup: &Setup) -> Self {
        let line = RacingLine::new(&setup.track);
        let models = setup.models().map(|spec| Prepared::new(spec, &line, &setup.track)).collect();
        Self { line, models }
    }

    /// Where the car in a `slot` stands. A lone car has the middle of the road.
    pub fn place(&self, slot: u32, setup: &Setup) -> Place {
        let along = -POLE - STAGGER * slot as i32;
        let [left, right] = self.line.at(along).room;
        let file = if slot.is_multiple_of(2) { -FILE } else { FILE };
        let across = if setup.cars() == 1 { Fixed::ZERO } else { file.clamp(left, right) };
        setup.track.place(along, across)
    }

    /// The seats', then the rivals.
    pub fn entrants(&self, setup: &Setup) -> Vec<Entrant> {
        let (seats_models, rivals_models) = self.models.split_at(setup.players.len());
        let models = seats_models.iter().chain(rivals_models.iter().cycle());
        let mut entrants = Vec::new();
        for (profile, model) in roster::profiles(setup).into_iter().zip(models) {
            let car = Car::parked(&setup.track, self.place(profile.slot, setup));
            let vehicle = Vehicle::new(model.spec.clone(), Footprint::CAR, car);
            let driver = Driver::new(EntrantId(entrants.len()), &profile, model.pace.clone(), &car);
            entrants.push(Entrant::new(profile, vehicle, driver, setup.laps, &setup.track));
        }
        entrants
    }
}
