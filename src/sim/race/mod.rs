//! A race: ready, set, go, and then laps until the finish.
//!
//! [`Race::step`] is one tick. Every car is driven, cars that overlap are parted, the walls have the last word, and
//! then the timekeeper counts what has been passed.

mod assist;
mod car;
mod contact;
mod driver;
mod entrant;
mod events;
mod grid;
mod line;
mod medals;
mod neighbours;
mod path;
mod progress;
mod roster;
mod setup;
mod slipstream;
mod tactics;
mod trail;
mod vehicle;
mod wall;

use std::cmp::Reverse;
use std::sync::Arc;

pub use car::{Car, HALF_LENGTH, HALF_WIDTH};
pub use entrant::{Entrant, EntrantId};
pub use events::{Event, Signal};
pub use medals::{Medal, Medals};
pub use path::Path;
pub use progress::Time;
pub use setup::{Difficulty, Player, Setup};
pub use vehicle::{Footprint, Vehicle};

use self::driver::Course;
use self::events::Events;
use self::grid::Grid;
use self::line::RacingLine;
use self::neighbours::Neighbours;
use super::{Controls, Seat};
use crate::math::{Digest, Fixed, Millis, Ticks, fx};
use crate::world::Track;
use crate::world::track::Place;

/// How long ready and set each last.
pub const BEAT: Ticks = Ticks(96);
/// The wait for go: a moment to look round, then ready, then set.
const COUNTDOWN: Ticks = Ticks(2 * BEAT.0 + 48);
/// The last car parks this many metres past the line.
const NEAREST_PARKING: Fixed = fx!(220);
/// Each before it parks this much further on, so that no car that has finished has to pass one that has stopped.
const PARKING_SPACE: Fixed = fx!(8);

#[derive(Clone, Debug)]
pub struct Race {
    setup: Setup,
    grid: Arc<Grid>,
    entrants: Vec<Entrant>,
    /// From the leader down.
    order: Vec<EntrantId>,
    neighbours: Neighbours,
    /// Ticks until go.
    countdown: Ticks,
    /// Ticks since go.
    clock: Ticks,
    events: Events,
}

/// Setting a race up, and reading it.
impl Race {
    pub fn new(setup: Setup) -> Self {
        let setup = Setup { laps: setup.track.possible_laps(setup.laps), ..setup };
        Self::on_grid(Arc::new(Grid::new(&setup)), setup)
    }

    /// The same race from the start.
    pub fn restarted(&self) -> Self {
        Self::on_grid(self.grid.clone(), self.setup.clone())
    }

    fn on_grid(grid: Arc<Grid>, setup: Setup) -> Self {
        let entrants = grid.entrants(&setup);
        let mut race = Self {
            order: entrants.iter().map(|entrant| entrant.id).collect(),
            neighbours: Neighbours::new(&entrants, &setup.track),
            events: Events::new(entrants.len()),
            countdown: COUNTDOWN,
            clock: Ticks(0),
            entrants,
            grid,
            setup,
        };
        race.rank();
        race.events.clear();
        race
    }

    /// Stands a car at rest in the middle of the road, for a picture of the track. No race does this.
    pub fn stand_at(&mut self, id: impl Into<EntrantId>, along: Fixed) {
        let car = Car::parked(self.track(), self.track().place(along, Fixed::ZERO));
        let vehicle = &mut self.entrants[id.into().0].vehicle;
        vehicle.car = car;
        vehicle.previous = car;
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn track(&self) -> &Track {
        &self.setup.track
    }

    pub fn line(&self) -> &RacingLine {
        &self.grid.line
    }

    /// An entrant, by its id or its seat.
    pub fn entrant(&self, id: impl Into<EntrantId>) -> &Entrant {
        &self.entrants[id.into().0]
    }

    /// The seats', then the rivals.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The entrants that have no seat.
    pub fn rivals(&self) -> &[Entrant] {
        &self.entrants[self.setup.players.len()..]
    }

    /// All that moves on the road, in the order of the entrants.
    pub fn vehicles(&self) -> impl ExactSizeIterator<Item = &Vehicle> {
        self.entrants.iter().map(|entrant| &entrant.vehicle)
    }

    /// From the leader down.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = &Entrant> {
        self.order.iter().map(|&id| self.entrant(id))
    }

    /// Seconds by which `behind` trails `ahead`.
    pub fn gap(&self, ahead: &Entrant, behind: &Entrant) -> Fixed {
        match ahead.progress.finish().zip(behind.progress.finish()) {
            Some((first, second)) => Fixed::ratio((second.exact - first.exact).0.into(), 1000),
            None => self.clock.seconds() - ahead.trail.reached(behind.vehicle.car.place.along),
        }
    }

    /// Where each car stood at the start.
    pub fn slots(&self) -> impl Iterator<Item = Place> {
        (0..self.entrants.len() as u32).map(|slot| self.grid.place(slot, &self.setup))
    }

    /// Ticks since go.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Ticks since the race was set up.
    pub fn age(&self) -> Ticks {
        COUNTDOWN - self.countdown + self.clock
    }

    /// An entrant's time: the clock, stopped at its finish.
    pub fn time_of(&self, id: impl Into<EntrantId>) -> Millis {
        self.entrant(id).progress.finish().map_or(self.clock.into(), |finish| finish.exact)
    }

    pub fn signal(&self) -> Signal {
        match self.countdown.0.div_ceil(BEAT.0) {
            0 => Signal::Go,
            1 => Signal::Set,
            2 => Signal::Ready,
            _ => Signal::Dark,
        }
    }

    /// What happened to an entrant in the last tick.
    pub fn events_of(&self, id: impl Into<EntrantId>) -> impl Iterator<Item = Event> {
        self.events.of(id.into())
    }

    /// A digest of the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(self.clock.0.into());
        for entrant in &self.entrants {
            entrant.add_to(&mut digest);
        }
        digest
    }
}

/// A tick.
impl Race {
    /// What the autopilot would do with a seat's car in the next tick.
    pub fn autopilot(&mut self, seat: Seat) -> Controls {
        if self.signal() == Signal::Go { self.decide(seat.into()) } else { Controls::default() }
    }

    /// One tick, on the controls of each seat in turn; a seat that is left out holds nothing. Before go the cars and
    /// the clock wait. After its finish a seat's car parks itself.
    pub fn step(&mut self, controls: &[Controls]) {
        self.events.clear();
        if self.signal() != Signal::Go {
            return self.count_down(controls);
        }
        for index in 0..self.entrants.len() {
            self.drive(EntrantId(index), controls);
        }
        self.neighbours.update(&self.entrants, &self.setup.track);
        self.part_cars();
        for entrant in &mut self.entrants {
            self.events.note(entrant.id, entrant.meet_walls(&self.setup.track));
        }
        self.keep_time();
    }

    /// One tick in which no rules apply: each car is put where its path says, or stays where that ended.
    pub fn step_along(&mut self, paths: &[Path]) {
        self.events.clear();
        if self.signal() != Signal::Go {
            return self.count_down(&[]);
        }
        for (entrant, path) in self.entrants.iter_mut().zip(paths) {
            let vehicle = &mut entrant.vehicle;
            let stopped = Car { speed: Fixed::ZERO, ..vehicle.car };
            vehicle.previous = vehicle.car;
            vehicle.car = path.car(self.clock + Ticks(1), &self.setup.track).unwrap_or(stopped);
        }
        self.keep_time();
    }

    fn count_down(&mut self, controls: &[Controls]) {
        let before = self.signal();
        self.countdown = self.countdown - Ticks(1);
        let signal = self.signal();
        for seat in self.setup.seats() {
            // Only the engine hears the throttle. The race itself starts from nothing held.
            let throttle = if signal == Signal::Go { 0 } else { seat.controls(controls).throttle };
            self.entrants[seat.0].vehicle.car.controls.throttle = throttle;
        }
        if signal != before {
            for entrant in &self.entrants {
                self.events.note(entrant.id, Event::Signal(signal));
            }
        }
    }

    fn drive(&mut self, id: EntrantId, seats_controls: &[Controls]) {
        let seat = self.setup.seat_of(id).filter(|_| !self.entrant(id).finished());
        let assisted = seat.is_some_and(|seat| self.setup.player(seat).assist);
        let controls = match seat {
            Some(seat) => seat.controls(seats_controls),
            None => self.decide(id),
        };
        let track = &self.setup.track;
        let entrant = &mut self.entrants[id.0];
        slipstream::update(&mut entrant.vehicle.car, self.neighbours.ahead_within(id, slipstream::REACH, track));
        self.events.note(id, entrant.drive(controls, assisted, track));
    }

    fn decide(&mut self, id: EntrantId) -> Controls {
        let track = &self.setup.track;
        let cars_behind = (self.entrants.len() - self.entrant(id).rank) as i32;
        let finish = track.length() * self.setup.laps as i32;
        let parking_spot = finish + NEAREST_PARKING + PARKING_SPACE * cars_behind;
        let course = Course { track, line: &self.grid.line, neighbours: &self.neighbours, clock: self.clock };
        self.entrants[id.0].decide(parking_spot, course)
    }

    fn part_cars(&mut self) {
        let track = &self.setup.track;
        for id in (0..self.entrants.len()).map(EntrantId) {
            for other in self.neighbours.ahead_within(id, contact::REACH, track) {
                let [first, second] = self.entrants.get_disjoint_mut([id.0, other.id.0]).expect("two different cars");
                let Some(strength) = contact::meet(&mut first.vehicle, &mut second.vehicle, track) else { continue };
                self.events.note(first.id, first.vehicle.touch(second.vehicle.car.position, strength));
                self.events.note(second.id, second.vehicle.touch(first.vehicle.car.position, strength));
            }
        }
    }

    /// Ends a tick.
    fn keep_time(&mut self) {
        for entrant in &mut self.entrants {
            self.events.note(entrant.id, entrant.keep_time(self.clock, &self.setup.track));
        }
        self.clock = self.clock + Ticks(1);
        self.rank();
    }

    /// Those who have finished come first, by their times, and then the rest, by how far they have come.
    fn rank(&mut self) {
        self.order.sort_unstable_by_key(|&id| {
            let entrant = &self.entrants[id.0];
            match entrant.progress.finish() {
                Some(finish) => (finish.exact, Reverse(Fixed::ZERO), id),
                None => (Millis(u32::MAX), Reverse(entrant.vehicle.car.place.along), id),
            }
        });
        for (rank, &id) in (1..).zip(&self.order) {
            let entrant = &mut self.entrants[id.0];
            if rank < entrant.rank {
                self.events.note(id, Event::Overtake);
            }
            entrant.rank = rank;
        }
    }
}

#[cfg(test)]
mod tests;
