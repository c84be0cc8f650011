//! One entrant of a race: its car, its driver and its progress, stepped together.

use std::sync::Arc;

use super::Event;
use super::assist::{self, RECOVER_SPEED};
use super::car::Car;
use super::driver::{Course, Driver};
use super::progress::Progress;
use super::wall::Scrape;
use crate::math::{Digest, Fixed, Ticks, fx};
use crate::sim::Controls;
use crate::world::track::Place;
use crate::world::{CarSpec, Track};

/// A car that has faced or rolled backward for this long is going the wrong way.
const WRONG_WAY_AFTER: Ticks = Ticks(75);
/// The assist recovers a car that is left facing backward for this long.
const RECOVER_AFTER: Ticks = Ticks(120);

#[derive(Clone, Debug)]
pub struct Racer {
    pub spec: Arc<CarSpec>,
    pub car: Car,
    /// The car one tick ago, for drawing between ticks.
    pub previous: Car,
    pub scrape: Scrape,
    pub progress: Progress,
    pub(super) driver: Driver,
    /// How long it has faced or rolled backward.
    backward: Ticks,
    /// How long it has been slow, facing backward, with its driver doing nothing about it.
    stranded: Ticks,
}

impl Racer {
    pub(super) fn new(spec: Arc<CarSpec>, place: Place, laps: u32, daring: Fixed, course: Course<'_>) -> Self {
        let car = Car::parked(course.track, place);
        Self {
            car,
            previous: car,
            scrape: Scrape::default(),
            progress: Progress::new(course.track, laps),
            driver: Driver::new(course.line, &car, &spec.handling, daring),
            backward: Ticks(0),
            stranded: Ticks(0),
            spec,
        }
    }

    pub fn finished(&self) -> bool {
        self.progress.finish().is_some()
    }

    /// Its race is run and it has stopped, so its engine is off.
    pub fn parked(&self) -> bool {
        self.finished() && self.car.speed == Fixed::ZERO
    }

    pub fn wrong_way(&self) -> bool {
        self.backward >= WRONG_WAY_AFTER && !self.finished()
    }

    /// Moves the car for one tick, heedless of walls.
    pub(super) fn drive(&mut self, controls: Controls, assisted: bool, track: &Track) -> Option<Event> {
        self.previous = self.car;
        let (slow, faces_backward) = (self.car.speed.abs() < RECOVER_SPEED, assist::faces_backward(&self.car, track));
        let count_while = |ticks: Ticks, going_on: bool| if going_on { ticks + Ticks(1) } else { Ticks(0) };
        self.backward =
            count_while(self.backward, if self.car.speed < fx!(-2) { !faces_backward } else { faces_backward });
        self.stranded = count_while(self.stranded, assisted && slow && faces_backward && controls.steer == 0);

        if slow && controls.recover && !self.car.controls.recover || self.stranded >= RECOVER_AFTER {
            self.car = Car { controls, ..assist::recovered(&self.car, track) };
            self.previous = self.car;
            return Some(Event::Recovered);
        }
        let handling = &self.spec.handling;
        let wheel = match controls.steer {
            0 if assisted => assist::straighten(&self.car, handling, track),
            _ => controls.steer_share(),
        };
        self.car.drive(controls, wheel, handling, track);
        None
    }

    /// Holds the car inside the walls. Touches after the finish are no part of its race.
    pub(super) fn meet_walls(&mut self, track: &Track) -> Option<Event> {
        let hits = self.scrape.hits;
        let hit = self.scrape.update(&mut self.car, track);
        if self.finished() {
            self.scrape.hits = hits;
        }
        hit.map(Event::WallHit)
    }

    /// Counts what the tick that started at `clock` has passed.
    pub(super) fn keep_time(&mut self, clock: Ticks, track: &Track) -> Option<Event> {
        let passed = self.progress.update([self.previous.place.along, self.car.place.along], clock, track);
        passed.then(|| match self.progress.at_line() {
            false => Event::Checkpoint,
            true => Event::Lap { best: self.progress.just_improved(), last: self.finished() },
        })
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        self.car.add_to(digest);
        digest.add(self.scrape.hits.into());
        self.progress.splits().iter().for_each(|split| digest.add(split.exact.0.into()));
    }
}
