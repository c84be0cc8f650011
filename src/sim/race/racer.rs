//! One entrant of a race: its car, its driver and its progress, stepped together.

use std::sync::Arc;

use super::Event;
use super::assist::{self, RECOVER_SPEED};
use super::car::Car;
use super::driver::{Course, Driver};
use super::progress::Progress;
use super::roster::Entrant;
use super::trail::Trail;
use super::wall::Scrape;
use crate::math::{Digest, Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::{CarSpec, Track};

/// A car that has faced or rolled backward for this long is going the wrong way.
const WRONG_WAY_AFTER: Ticks = Ticks(75);
/// The assist recovers a car that is left facing backward for this long.
const RECOVER_AFTER: Ticks = Ticks(120);
/// Other cars pass through a recovered car for this long, and then until it is clear of them.
const SHIELD: Ticks = Ticks(180);
/// Touches closer together than this are one bump.
const SAME_BUMP: Ticks = Ticks(30);

#[derive(Clone, Debug)]
pub struct Racer {
    /// Its car, with the handling that the weather leaves it.
    pub spec: Arc<CarSpec>,
    pub car: Car,
    /// The car one tick ago, for drawing between ticks.
    pub previous: Car,
    pub scrape: Scrape,
    pub progress: Progress,
    /// Its position in the race, from 1.
    pub position: usize,
    /// Where it touched another car in the last tick: the middle of that car.
    pub touched: Option<Vec2>,
    /// How much longer other cars pass through it.
    pub shield: Ticks,
    pub(super) driver: Driver,
    pub(super) trail: Trail,
    pub(super) faces_backward: bool,
    /// How long it has faced or rolled backward.
    backward: Ticks,
    /// How long it has been slow, facing backward, with its driver doing nothing about it.
    stranded: Ticks,
    /// Whether recover has been let go since it last worked.
    may_recover: bool,
    /// How long a touch would still count as the last bump.
    bumped: Ticks,
    parked: bool,
}

impl Racer {
    pub(super) fn new(spec: Arc<CarSpec>, car: Car, driver: Driver, laps: u32, track: &Track) -> Self {
        Self {
            spec,
            car,
            previous: car,
            scrape: Scrape::default(),
            progress: Progress::new(track, laps),
            position: driver.entrant.slot as usize + 1,
            touched: None,
            shield: Ticks(0),
            driver,
            trail: Trail::new([car.place.along, track.length() * laps as i32], track.length()),
            faces_backward: false,
            backward: Ticks(0),
            stranded: Ticks(0),
            may_recover: true,
            bumped: Ticks(0),
            parked: false,
        }
    }

    pub fn entrant(&self) -> &Entrant {
        &self.driver.entrant
    }

    pub fn finished(&self) -> bool {
        self.progress.finish().is_some()
    }

    /// Its race is run and it has stopped, so its engine is off.
    pub fn parked(&self) -> bool {
        self.parked
    }

    pub fn wrong_way(&self) -> bool {
        self.backward >= WRONG_WAY_AFTER && !self.finished()
    }

    /// What the computer would do with this car. Once its race is run, that is to stop at `spot`.
    pub(super) fn decide(&mut self, spot: Fixed, course: Course<'_>) -> Controls {
        match self.finished() {
            _ if self.parked => Controls::default(),
            true => self.driver.park(&self.car, spot, &self.spec.handling, course),
            false => self.driver.race(&self.car, &self.spec.handling, course),
        }
    }

    /// Moves the car for one tick, heedless of walls.
    pub(super) fn drive(&mut self, controls: Controls, assisted: bool, track: &Track) -> Option<Event> {
        (self.previous, self.touched) = (self.car, None);
        (self.shield, self.bumped) = (self.shield - Ticks(1), self.bumped - Ticks(1));
        self.parked |= self.finished() && self.car.speed == Fixed::ZERO;
        let (slow, faces_backward) = (self.car.speed.abs() < RECOVER_SPEED, assist::faces_backward(&self.car, track));
        let count_while = |ticks: Ticks, going_on: bool| if going_on { ticks + Ticks(1) } else { Ticks(0) };
        self.backward =
            count_while(self.backward, if self.car.speed < fx!(-2) { !faces_backward } else { faces_backward });
        self.stranded = count_while(self.stranded, assisted && slow && faces_backward && controls.steer == 0);

        self.faces_backward = faces_backward;
        self.may_recover |= !controls.recover;
        if slow && controls.recover && self.may_recover || self.stranded >= RECOVER_AFTER {
            self.car = Car { controls, ..assist::recovered(&self.car, track) };
            (self.previous, self.shield, self.may_recover) = (self.car, SHIELD, false);
            return Some(Event::Recovered);
        }
        let handling = &self.spec.handling;
        let wheel = match controls.steer {
            0 if assisted => assist::straighten(&self.car, handling, track),
            _ => controls.steer_share(),
        };
        self.car.drive(controls, wheel, handling, track);
        (self.car.boost > self.previous.boost).then_some(Event::Boost)
    }

    /// Notes a touch of this `strength` from a car at `other`.
    pub(super) fn touch(&mut self, other: Vec2, strength: Fixed) -> Option<Event> {
        self.touched = Some(other);
        (std::mem::replace(&mut self.bumped, SAME_BUMP) == Ticks(0)).then_some(Event::Bump(strength))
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
        if !self.finished() {
            self.trail.update(self.car.place.along, clock + Ticks(1));
        }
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
