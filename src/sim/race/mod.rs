//! A race: ready, set, go, and then laps until the finish.

mod assist;
mod car;
mod contact;
mod driver;
mod grid;
mod line;
mod medals;
mod parking;
mod path;
mod progress;
mod racer;
mod roster;
mod setup;
mod tactics;
mod traffic;
mod trail;
mod wall;

use std::cmp::Reverse;
use std::sync::Arc;

pub use car::{Car, HALF_LENGTH, HALF_WIDTH};
pub use medals::{Medal, Medals};
pub use path::Path;
pub use progress::Time;
pub use racer::Racer;
pub use setup::{Difficulty, Setup};

use self::car::SLIPSTREAM;
use self::driver::Course;
use self::grid::Grid;
use self::line::RacingLine;
use self::traffic::Traffic;
use super::Controls;
use crate::math::{Digest, Fixed, Millis, Ticks, fx};
use crate::world::Track;
use crate::world::track::Place;

/// How long ready and set each last.
pub const BEAT: Ticks = Ticks(96);
/// The wait for go: a moment to look round, then ready, then set.
const COUNTDOWN: Ticks = Ticks(2 * BEAT.0 + 48);
/// The last car parks this many metres past the line, and each before it this much further on. So no car that has
/// finished has to pass one that has stopped.
const PARKING: [Fixed; 2] = [fx!(220), fx!(8)];
/// A car has a slipstream from this speed, in m/s, and for this many metres to each side.
const TOWING: [Fixed; 2] = [fx!(20), fx!(1.8)];
/// Seconds that a slipstream takes to build up and to fade. It lingers, so that a car can pull out and pass.
const TOW_TIMES: [Fixed; 2] = [fx!(0.5), fx!(2)];

/// The start lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Dark,
    Ready,
    Set,
    Go,
}

/// Something that happened to the player in the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Signal(Signal),
    Checkpoint,
    /// `best` if it beat the earlier laps of the race; `last` if it was the finish.
    Lap {
        best: bool,
        last: bool,
    },
    /// With its strength, from 0 to 1.
    WallHit(Fixed),
    /// Against another car, likewise.
    Bump(Fixed),
    Boost,
    /// A place was gained.
    Overtake,
    Recovered,
}

#[derive(Clone, Debug)]
pub struct Race {
    setup: Setup,
    grid: Arc<Grid>,
    /// The player, then the rivals.
    racers: Vec<Racer>,
    /// Their places in `racers`, from the leader down.
    order: Vec<usize>,
    traffic: Traffic,
    /// Ticks until go.
    countdown: Ticks,
    /// Ticks since go.
    clock: Ticks,
    events: Vec<Event>,
}

impl Race {
    pub fn new(setup: Setup) -> Self {
        Self::on_grid(Arc::new(Grid::new(&setup)), setup)
    }

    /// The same race from the start.
    pub fn restarted(&self) -> Self {
        Self::on_grid(self.grid.clone(), self.setup.clone())
    }

    fn on_grid(grid: Arc<Grid>, setup: Setup) -> Self {
        let racers = grid.racers(&setup);
        let (traffic, events) = (Traffic::new(&racers, setup.track.length()), Vec::with_capacity(8));
        let order = (0..racers.len()).collect();
        let mut race = Self { setup, grid, racers, order, traffic, countdown: COUNTDOWN, clock: Ticks(0), events };
        race.rank();
        race
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn track(&self) -> &Track {
        &self.setup.track
    }

    pub fn player(&self) -> &Racer {
        &self.racers[0]
    }

    /// The player, then the rivals.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    /// From the leader down.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = &Racer> {
        self.order.iter().map(|&number| &self.racers[number])
    }

    /// Seconds by which `behind` trails `ahead`.
    pub fn gap(&self, ahead: &Racer, behind: &Racer) -> Fixed {
        match ahead.progress.finish().zip(behind.progress.finish()) {
            Some((first, second)) => Fixed::ratio((second.exact - first.exact).0.into(), 1000),
            None => self.clock.seconds() - ahead.trail.reached(behind.car.place.along),
        }
    }

    /// Where each car stood at the start.
    pub fn slots(&self) -> impl Iterator<Item = Place> {
        (0..=self.setup.rivals).map(|slot| self.grid.place(slot, &self.setup))
    }

    /// Ticks since go.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Ticks since the race was set up.
    pub fn age(&self) -> Ticks {
        COUNTDOWN - self.countdown + self.clock
    }

    pub fn line(&self) -> &RacingLine {
        &self.grid.line
    }

    /// The player's time: the clock, stopped at their finish.
    pub fn time(&self) -> Millis {
        self.player().progress.finish().map_or(self.clock.into(), |finish| finish.exact)
    }

    pub fn signal(&self) -> Signal {
        match self.countdown.0.div_ceil(BEAT.0) {
            0 => Signal::Go,
            1 => Signal::Set,
            2 => Signal::Ready,
            _ => Signal::Dark,
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What the autopilot would do with the player's car in the next tick.
    pub fn autopilot(&mut self) -> Controls {
        if self.signal() == Signal::Go { self.decide(0) } else { Controls::default() }
    }

    fn decide(&mut self, number: usize) -> Controls {
        let Self { setup, grid, racers, traffic, clock, .. } = self;
        let behind = (racers.len() - racers[number].position) as i32;
        let spot = setup.track.length() * setup.laps as i32 + PARKING[0] + PARKING[1] * behind;
        racers[number].decide(spot, Course { track: &setup.track, line: &grid.line, traffic, clock: *clock })
    }

    /// One tick. Before go the cars and the clock wait; after the finish the player's car parks itself.
    pub fn step(&mut self, controls: Controls) {
        if self.count_down(controls) {
            return;
        }
        for number in 0..self.racers.len() {
            let is_human = number == 0 && !self.player().finished();
            let controls = if is_human { controls } else { self.decide(number) };
            self.draw_slipstream(number);
            let event = self.racers[number].drive(controls, is_human && self.setup.assist, &self.setup.track);
            self.events.extend(event.filter(|_| number == 0));
        }
        self.traffic.update(&self.racers);
        self.part_cars();
        for (number, racer) in self.racers.iter_mut().enumerate() {
            self.events.extend(racer.meet_walls(&self.setup.track).filter(|_| number == 0));
        }
        self.keep_time();
    }

    /// One tick in which no rules apply: each car is put where its path says, or stays where that ended.
    pub fn step_along(&mut self, paths: &[Path]) {
        if self.count_down(Controls::default()) {
            return;
        }
        for (racer, path) in self.racers.iter_mut().zip(paths) {
            racer.previous = racer.car;
            racer.car =
                path.car(self.clock + Ticks(1), &self.setup.track).unwrap_or(Car { speed: Fixed::ZERO, ..racer.car });
        }
        self.keep_time();
    }

    /// Starts a tick. Returns whether it was one of the countdown's.
    fn count_down(&mut self, controls: Controls) -> bool {
        self.events.clear();
        let signal = self.signal();
        if signal != Signal::Go {
            // Only the engine hears the throttle. The race itself starts from nothing held.
            self.countdown = self.countdown - Ticks(1);
            self.racers[0].car.controls.throttle = if self.countdown == Ticks(0) { 0 } else { controls.throttle };
            self.events.extend((self.signal() != signal).then_some(Event::Signal(self.signal())));
        }
        signal != Signal::Go
    }

    fn draw_slipstream(&mut self, number: usize) {
        let car = &mut self.racers[number].car;
        let mut ahead = self.traffic.within(number, 1, SLIPSTREAM.0);
        let towed = car.speed > TOWING[0]
            && ahead.any(|other| other.speed > TOWING[0] && (other.across - car.place.across).abs() < TOWING[1]);
        let rate = const { Fixed::ratio(1, Ticks::PER_SECOND as i64) } / TOW_TIMES[usize::from(!towed)];
        car.tow = car.tow.approach(Fixed::int(towed.into()), rate);
    }

    fn part_cars(&mut self) {
        for number in 0..self.racers.len() {
            for other in self.traffic.within(number, 1, contact::REACH) {
                let [first, second] = self.racers.get_disjoint_mut([number, other.racer]).expect("two different cars");
                let Some(overlap) = contact::overlap(&first.car, &second.car) else { continue };
                if first.shield > Ticks(0) || second.shield > Ticks(0) {
                    // Two ticks, as one goes at the start of the next.
                    for racer in [first, second].into_iter().filter(|racer| racer.shield > Ticks(0)) {
                        racer.shield = racer.shield.max(Ticks(2));
                    }
                    continue;
                }
                let strength = contact::part([&mut first.car, &mut second.car], overlap, &self.setup.track);
                self.events.extend(first.touch(second.car.position, strength).filter(|_| number == 0));
                self.events.extend(second.touch(first.car.position, strength).filter(|_| other.racer == 0));
            }
        }
    }

    /// Ends a tick.
    fn keep_time(&mut self) {
        for (number, racer) in self.racers.iter_mut().enumerate() {
            self.events.extend(racer.keep_time(self.clock, &self.setup.track).filter(|_| number == 0));
        }
        self.clock = self.clock + Ticks(1);
        let position = self.player().position;
        self.rank();
        self.events.extend((self.player().position < position).then_some(Event::Overtake));
    }

    fn rank(&mut self) {
        self.order.sort_unstable_by_key(|&number| match self.racers[number].progress.finish() {
            Some(finish) => (finish.exact, Reverse(Fixed::ZERO), number),
            None => (Millis(u32::MAX), Reverse(self.racers[number].car.place.along), number),
        });
        for (position, &number) in (1..).zip(&self.order) {
            self.racers[number].position = position;
        }
    }

    /// A digest of the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(self.clock.0.into());
        self.racers.iter().for_each(|racer| racer.add_to(&mut digest));
        digest
    }
}

#[cfg(test)]
mod tests;
