//! What is worked out once for a race and kept for its restarts, and the cars as they stand at the start.

use std::sync::Arc;

use super::car::Car;
use super::driver::Driver;
use super::line::{Pace, RacingLine};
use super::{Racer, Setup, roster};
use crate::math::{Fixed, fx};
use crate::world::CarSpec;
use crate::world::track::Place;

/// How far behind the line the first car stands, and each further one behind the last, in metres.
const POLE: Fixed = fx!(14);
const STAGGER: Fixed = fx!(5);
/// How far to the side of the centre the two files stand, in metres, if the road is wide enough.
const FILE: Fixed = fx!(2.4);

#[derive(Debug)]
pub struct Grid {
    pub line: RacingLine,
    /// Each of the set-up's models as it handles in the weather, with its pace on the line.
    models: Vec<(Arc<CarSpec>, Arc<Pace>)>,
}

impl Grid {
    pub fn new(setup: &Setup) -> Self {
        let (line, grip) = (RacingLine::new(&setup.track), setup.track.weather.grip());
        let in_weather = |spec: &Arc<CarSpec>| {
            let mut spec = CarSpec::clone(spec);
            spec.handling.grip = spec.handling.grip.map(|dry| dry * grip);
            spec.handling.brake *= grip;
            let pace = line.pace(&spec.handling, &setup.track);
            (Arc::new(spec), Arc::new(pace))
        };
        Self { models: setup.models().map(in_weather).collect(), line }
    }

    /// Where the car in a `slot` stands. A lone car has the middle of the road.
    pub fn place(&self, slot: u32, setup: &Setup) -> Place {
        let along = -POLE - STAGGER * slot as i32;
        let [left, right] = self.line.at(along).room;
        let file = if slot.is_multiple_of(2) { -FILE } else { FILE };
        setup.track.place(along, if setup.rivals == 0 { Fixed::ZERO } else { file.clamp(left, right) })
    }

    /// The player, then the rivals.
    pub fn racers(&self, setup: &Setup) -> Vec<Racer> {
        let models = self.models[..1].iter().chain(self.models[1..].iter().cycle());
        let racers =
            roster::entrants(setup).into_iter().zip(models).enumerate().map(|(number, (entrant, (spec, pace)))| {
                let car = Car::parked(&setup.track, self.place(entrant.slot, setup));
                Racer::new(
                    spec.clone(),
                    car,
                    Driver::new(number, entrant, pace.clone(), &car),
                    setup.laps,
                    &setup.track,
                )
            });
        racers.collect()
    }
}
