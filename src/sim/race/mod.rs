//! A race: ready, set, go, and then laps until the finish.
//!
//! [`Race::step`] is one tick. Every car is driven, cars that overlap are parted, obstacles are knocked away, the walls
//! have the last word, and then the timekeeper counts what has been passed.

mod assist;
mod car;
mod contact;
mod crash;
mod driver;
mod entrant;
mod events;
mod flight;
mod grid;
mod line;
mod medals;
mod neighbours;
mod nitro;
mod obstacles;
mod pace;
mod par;
mod path;
mod progress;
mod roster;
mod setup;
mod skill;
mod slipstream;
mod trail;
mod vehicle;
mod wall;

use std::cmp::Reverse;
use std::sync::Arc;

pub use car::{Car, HALF_LENGTH, HALF_WIDTH};
pub use crash::Severity;
pub use entrant::{Entrant, EntrantId};
pub use events::{Event, Impact, Signal};
pub use medals::{Medal, Medals};
pub use nitro::Nitro;
pub use obstacles::Knock;
pub use path::Path;
pub use progress::Time;
pub use setup::{Difficulty, Player, Setup};
pub use vehicle::{Footprint, Vehicle};

use self::driver::Course;
use self::events::Events;
use self::grid::Grid;
use self::line::RacingLine;
use self::neighbours::Neighbours;
use self::obstacles::Obstacles;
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
    obstacles: Obstacles,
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
            obstacles: Obstacles::new(&setup.track),
            events: Events::new(entrants.len()),
            countdown: COUNTDOWN,
            clock: Ticks(0),
            entrants,
            grid,
            setup,
        };
        race.line_up();
        race
    }

    /// Moves each car to where its path starts, as the grid was under the rules that made it.
    pub fn line_up_for(&mut self, paths: &[Path]) {
        for (entrant, path) in self.entrants.iter_mut().zip(paths) {
            let Some(car) = path.car(Ticks(0), &self.setup.track) else { continue };
            entrant.start = car.place;
            entrant.vehicle.car = Car::parked(&self.setup.track, car.place);
            entrant.vehicle.previous = entrant.vehicle.car;
        }
        self.line_up();
    }

    /// Ranks the cars as they stand.
    fn line_up(&mut self) {
        self.sort_order();
        for (rank, &id) in (1..).zip(&self.order) {
            self.entrants[id.0].rank = rank;
        }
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
        self.entrants.iter().map(|entrant| entrant.start)
    }

    /// For each of the track's obstacles: how it was knocked away, unless it is standing.
    pub fn knocks(&self) -> &[Option<Knock>] {
        self.obstacles.knocks()
    }

    /// The metres along the road from an entrant to the nearest rival, ahead or behind, if there is one.
    pub fn nearest_rival(&self, id: impl Into<EntrantId>) -> Option<Fixed> {
        let own = self.entrant(id);
        let along = own.vehicle.car.place.along;
        let others = self.rivals().iter().filter(|rival| rival.id != own.id);
        others.map(|rival| self.track().distance_between(along, rival.vehicle.car.place.along).abs()).min()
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

    /// A digest of all the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(self.clock.0.into());
        for entrant in &self.entrants {
            entrant.add_to(&mut digest);
        }
        for rival in self.rivals() {
            rival.driver.add_to(&mut digest);
        }
        self.obstacles.add_to(&mut digest);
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
            self.events.note(entrant.id, self.obstacles.meet(&mut entrant.vehicle, self.clock, &self.setup.track));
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
            self.obstacles.knock_away(vehicle, self.clock, &self.setup.track);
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
        let players = self.entrants[..self.setup.players.len()].iter();
        let leading_player = players.map(|player| player.vehicle.car.place.along).max().unwrap_or_default();
        let course = Course {
            track,
            line: &self.grid.line,
            neighbours: &self.neighbours,
            clock: self.clock,
            seats: self.setup.players.len(),
            leading_player,
            slots: &self.grid.slots,
            par: self.grid.par.as_ref(),
        };
        self.entrants[id.0].decide(parking_spot, course)
    }

    fn part_cars(&mut self) {
        let track = &self.setup.track;
        for id in (0..self.entrants.len()).map(EntrantId) {
            for other in self.neighbours.ahead_within(id, contact::REACH, track) {
                let [first, second] = self.entrants.get_disjoint_mut([id.0, other.id.0]).expect("two different cars");
                let Some(felt) = contact::meet(&mut first.vehicle, &mut second.vehicle, track) else { continue };
                self.events.note(first.id, first.vehicle.touch(second.vehicle.car.position, felt[0]));
                self.events.note(second.id, second.vehicle.touch(first.vehicle.car.position, felt[1]));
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
        for entrant in &self.entrants {
            for event in entrant.vehicle.changes() {
                self.events.note(entrant.id, event);
            }
        }
        let players = &self.entrants[..self.setup.players.len()];
        let alongs = players.iter().map(|player| player.vehicle.car.place.along);
        self.obstacles.stand_up(alongs, self.clock, &self.setup.track);
    }

    fn rank(&mut self) {
        self.sort_order();
        for (index, &id) in self.order.iter().enumerate() {
            let old_rank = self.entrants[id.0].rank;
            if index + 1 >= old_rank {
                continue;
            }
            self.events.note(id, Event::Overtake);
            for &other in &self.order[index + 1..] {
                if self.entrants[other.0].rank < old_rank {
                    self.events.note(id, self.entrants[id.0].overtake(other));
                }
            }
        }
        for (rank, &id) in (1..).zip(&self.order) {
            self.entrants[id.0].rank = rank;
        }
    }

    /// Those who have finished come first, by their times, and then the rest, by how far they have come.
    fn sort_order(&mut self) {
        self.order.sort_unstable_by_key(|&id| {
            let entrant = &self.entrants[id.0];
            match entrant.progress.finish() {
                Some(finish) => (finish.exact, Reverse(Fixed::ZERO), id),
                None => (Millis(u32::MAX), Reverse(entrant.vehicle.car.place.along), id),
            }
        });
    }
}

#[cfg(test)]
mod tests;
