//! One tick of a race. Every car is driven, cars that overlap are parted, obstacles are knocked away, the walls have
//! the last word, and then the timekeeper counts what has been passed.

use std::cmp::Reverse;

use super::driver::{Course, Turning};
use super::neighbours::Who;
use super::{Car, EntrantId, Event, Path, Race, Signal, contact, hazards, slipstream};
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::sim::{Controls, Seat};
use crate::world::track::Side;

/// The last car parks this many metres past the line.
const NEAREST_PARKING: Fixed = fx!(220);
/// Each before it parks this much further on, so that no car that has finished has to pass one that has stopped.
const PARKING_SPACE: Fixed = fx!(8);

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
        self.turn_back_at_gates();
        self.choose_arms();
        self.meet_dividers();
        self.move_traffic();
        let traffic = self.traffic.as_ref().map_or(&[][..], |traffic| traffic.motorists());
        self.neighbours.update(&self.entrants, traffic, &self.setup.track);
        self.part_cars();
        self.meet_traffic();
        for entrant in &mut self.entrants {
            self.events.note(entrant.id, self.obstacles.meet(&mut entrant.vehicle, self.clock, &self.setup.track));
            self.events.note(entrant.id, hazards::meet(&mut entrant.vehicle, &self.setup.track));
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
        self.choose_arms();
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
        let mut controls = match seat {
            Some(seat) if self.is_timed_out(seat) => self.entrant(seat).vehicle.car.controls_to_stop(),
            Some(seat) => seat.controls(seats_controls),
            None => self.decide(id),
        };
        let track = &self.setup.track;
        let entrant = &mut self.entrants[id.0];
        if let Some(journey) = self.journey.as_ref().filter(|_| !entrant.finished()) {
            controls = journey.traveller(id).restrain(controls, &mut entrant.vehicle.car);
        }
        slipstream::update(&mut entrant.vehicle.car, self.neighbours.ahead_within(id, slipstream::REACH, track));
        self.events.note(id, entrant.drive(controls, assisted, track));
    }

    pub(super) fn decide(&mut self, id: EntrantId) -> Controls {
        let track = &self.setup.track;
        let cars_behind = (self.entrants.len() - self.entrant(id).rank) as i32;
        let finish = track.length() * self.setup.laps as i32;
        let parking_spot = finish + NEAREST_PARKING + PARKING_SPACE * cars_behind;
        let players = self.entrants[..self.setup.players.len()].iter();
        let leading_player = players.map(|player| player.vehicle.car.place.along).max().unwrap_or_default();
        let is_a_rival = self.setup.seat_of(id).is_none();
        let course = Course {
            track,
            line: &self.line,
            neighbours: &self.neighbours,
            clock: self.clock,
            seats: self.setup.players.len(),
            leading_player,
            slots: &self.grid.slots,
            par: self.grid.par.as_ref(),
            has_traffic: self.traffic.is_some(),
            turning: self.next_turning(id),
            speed_limit: self.speed_limit_for(self.entrant(id)).filter(|_| is_a_rival),
        };
        self.entrants[id.0].decide(parking_spot, course)
    }

    /// Where the computer is to take a car at its next fork of a trip.
    fn next_turning(&self, id: EntrantId) -> Option<Turning> {
        let journey = self.journey.as_ref()?;
        let fork = journey.fork_ahead_of(&self.entrant(id).vehicle)?;
        let planned = match self.setup.seat_of(id) {
            Some(_) => self.setup.route.get(journey.arms().len()).copied(),
            None => self.likely_arm(),
        };
        Some(Turning { nose: fork.nose, arm: fork.chosen.or(planned).unwrap_or(Side::Left) })
    }

    fn move_traffic(&mut self) {
        let Some(mut traffic) = self.traffic.take() else { return };
        traffic.step(self.clock, self.highway());
        for motorist in traffic.motorists() {
            self.obstacles.knock_away(&motorist.vehicle, self.clock, &self.setup.track);
        }
        self.traffic = Some(traffic);
    }

    /// A near miss earns a player nitro.
    fn meet_traffic(&mut self) {
        let Some(traffic) = &mut self.traffic else { return };
        let track = &self.setup.track;
        for entrant in &mut self.entrants {
            let ahead = self.neighbours.ahead_within(entrant.id, contact::REACH, track);
            for other in ahead.chain(self.neighbours.behind_within(entrant.id, contact::REACH, track)) {
                if let Who::Motorist(index) = other.who {
                    self.events.note(entrant.id, traffic.part(index, &mut entrant.vehicle, track));
                }
            }
        }
        for entrant in &mut self.entrants[..self.setup.players.len()] {
            traffic.watch(&entrant.vehicle, |event| self.events.note(entrant.id, event));
            let can_earn = !entrant.vehicle.spec.handling.is_classic();
            for _ in self.events.of(entrant.id).filter(|&event| can_earn && event == Event::NearMiss) {
                entrant.vehicle.car.nitro.earn_by_near_miss();
            }
        }
    }

    fn part_cars(&mut self) {
        let track = &self.setup.track;
        for id in (0..self.entrants.len()).map(EntrantId) {
            for other in self.neighbours.ahead_within(id, contact::REACH, track) {
                let Who::Entrant(other) = other.who else { continue };
                let [first, second] = self.entrants.get_disjoint_mut([id.0, other.0]).expect("two different cars");
                let Some(felt) = contact::meet(&mut first.vehicle, &mut second.vehicle, Fixed::ONE, track) else {
                    continue;
                };
                self.events.note(first.id, first.vehicle.touch(second.vehicle.car.position, felt[0]));
                self.events.note(second.id, second.vehicle.touch(first.vehicle.car.position, felt[1]));
            }
        }
    }

    /// Ends a tick.
    fn keep_time(&mut self) {
        let first_timed = if self.has_stopped_waiting() { self.setup.players.len() } else { 0 };
        for entrant in &mut self.entrants[first_timed..] {
            self.events.note(entrant.id, entrant.keep_time(self.clock, &self.setup.track));
        }
        self.clock = self.clock + Ticks(1);
        self.rank();
        for entrant in &self.entrants {
            for event in entrant.vehicle.changes() {
                self.events.note(entrant.id, event);
            }
        }
        self.keep_clocks();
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
    pub(super) fn sort_order(&mut self) {
        self.order.sort_unstable_by_key(|&id| {
            let entrant = &self.entrants[id.0];
            match entrant.progress.finish() {
                Some(finish) => (finish.exact, Reverse(Fixed::ZERO), id),
                None => (Millis(u32::MAX), Reverse(entrant.vehicle.car.place.along), id),
            }
        });
    }
}
