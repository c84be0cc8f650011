//! One entrant's clock and score on a trip.

use crate::math::{Digest, Fixed, Ticks, fx};
use crate::sim::Controls;
use crate::sim::race::{Car, Event};

/// Points for each metre of new road, at this many m/s. They grow in step with the speed.
const POINTS_A_METRE: i32 = 5;
const USUAL_SPEED: i32 = 60;
/// For a drift that earns a whole charge of nitro.
const DRIFT_POINTS: i32 = 4000;
pub const NEAR_MISS_POINTS: u32 = 500;
/// For each second that is left at the end.
const POINTS_A_SECOND: u32 = 1000;
/// How hard a car slows once its engine is cut, in m/s².
const ENGINE_BRAKING: Fixed = fx!(7);

/// Where an entrant's points have come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    speed: Fixed,
    pub drifts: u32,
    pub near_misses: u32,
    /// For the time that was left at the end.
    pub time: u32,
}

impl Score {
    pub fn for_speed(&self) -> u32 {
        in_tens(self.speed.floor() as u32)
    }

    pub fn total(&self) -> u32 {
        self.for_speed() + self.drifts + self.near_misses + self.time
    }
}

/// How a leg went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegResult {
    /// That it took.
    pub ticks: Ticks,
    /// On the clock at its end, before any was added.
    pub time_left: Ticks,
}

#[derive(Clone, Debug)]
pub struct Traveller {
    /// At 0 the engine is cut.
    pub time_left: Ticks,
    pub score: Score,
    /// Those that it has driven to their ends.
    pub legs: Vec<LegResult>,
    /// It ran out of time, and has come to rest. Its trip is over.
    pub is_stranded: bool,
    /// On the leg that it is driving.
    elapsed: Ticks,
    /// The largest `along` so far.
    furthest: Fixed,
}

impl Traveller {
    pub(super) fn new(time_left: Ticks, most_legs: usize) -> Self {
        let legs = Vec::with_capacity(most_legs);
        Self { time_left, score: Score::default(), legs, is_stranded: false, elapsed: Ticks(0), furthest: Fixed::ZERO }
    }

    /// The leg that it is driving, as far as that has gone.
    pub fn present_leg(&self) -> LegResult {
        LegResult { ticks: self.elapsed, time_left: self.time_left }
    }

    /// What is left of a driver's controls, and of the car's speed, once the time is up.
    pub(in crate::sim::race) fn restrain(&self, controls: Controls, car: &mut Car) -> Controls {
        if self.time_left > Ticks(0) {
            return controls;
        }
        car.interrupt();
        car.speed = car.speed.approach(Fixed::ZERO, ENGINE_BRAKING / Ticks::PER_SECOND);
        // The brake would reverse a car that has stopped.
        let brake = if car.speed > Fixed::ONE { controls.brake } else { 0 };
        Controls { steer: controls.steer, brake, ..Controls::default() }
    }

    /// Ends a tick in which its car has not finished.
    pub(super) fn tick(&mut self, car: &Car) -> Option<Event> {
        if self.is_stranded {
            return None;
        }
        let gained = (car.place.along - self.furthest).max(Fixed::ZERO);
        self.furthest += gained;
        self.score.speed += gained * car.speed.abs() * POINTS_A_METRE / USUAL_SPEED;
        self.elapsed = self.elapsed + Ticks(1);

        let runs_out = self.time_left == Ticks(1);
        self.time_left = self.time_left - Ticks(1);
        self.is_stranded = self.time_left == Ticks(0) && car.speed == Fixed::ZERO && !car.is_airborne();
        runs_out.then_some(Event::TimeUp)
    }

    pub(super) fn count(&mut self, event: Event) {
        match event {
            Event::NearMiss => self.score.near_misses += NEAR_MISS_POINTS,
            Event::DriftBanked(charge) => self.score.drifts += in_tens((charge * DRIFT_POINTS).round() as u32),
            _ => {}
        }
    }

    /// The clock gains the `allowance` of the next leg. With none, the trip is over and what is left turns to points.
    pub(super) fn end_leg(&mut self, allowance: Option<Ticks>) {
        self.legs.push(self.present_leg());
        self.elapsed = Ticks(0);
        self.is_stranded = false;
        match allowance {
            Some(allowance) => self.time_left = self.time_left + allowance,
            None => self.score.time = in_tens((self.time_left.seconds() * POINTS_A_SECOND as i32).floor() as u32),
        }
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        let Score { speed, drifts, near_misses, time } = self.score;
        digest.add_numbers([speed, self.furthest]);
        digest.add_counts([drifts, near_misses, time, self.time_left.0, self.elapsed.0, self.is_stranded.into()]);
    }
}

/// An arcade's scores end in 0.
fn in_tens(points: u32) -> u32 {
    points - points % 10
}
