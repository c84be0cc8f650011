//! A rival's mistakes. Some come of a car that sits on its tail, and some are in store from the start.

use crate::math::{Digest, Fixed, Random, Ticks, fx};
use crate::sim::race::Vehicle;
use crate::world::Track;
use crate::world::track::Side;

/// A mistake is made in a bend that takes this share of full lock.
const TRICKY: Fixed = fx!(0.3);
/// It has no bend of its own after this long.
const LONGEST: Ticks = Ticks(300);
/// A driver stands this many seconds of pressure at least and at most, times their composure.
const LEAST_NERVE: Fixed = fx!(25);
const MOST_NERVE: Fixed = fx!(220);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Too little lock, until the car has a wheel on the verge.
    RunningWide,
    /// Too little lock and no brakes, until it meets the wall.
    Blunder,
}

impl Mistake {
    fn has_run_its_course(self, vehicle: &Vehicle, track: &Track) -> bool {
        let is_at_wall = vehicle.scrape.touching.is_some();
        let car = &vehicle.car;
        let outside = Side::of(-car.steer);
        let edge = track.section(car.place.index).edge[outside as usize];
        let has_a_wheel_off = car.place.across * outside.sign() > edge - vehicle.footprint.half_width;
        is_at_wall || self == Self::RunningWide && has_a_wheel_off
    }
}

#[derive(Clone, Debug)]
pub struct Mistakes {
    random: Random,
    composure: Fixed,
    /// The seconds of pressure that it can still stand.
    nerve: Fixed,
    /// The `along` from which a blunder is in store.
    blunder_from: Option<Fixed>,
    /// The one that it is making, and for how long it has been.
    making: Option<(Mistake, Ticks)>,
}

impl Mistakes {
    pub fn new(seed: u64, composure: Fixed, blunder_from: Option<Fixed>) -> Self {
        let mut mistakes =
            Self { random: Random::new(seed), composure, nerve: Fixed::ZERO, blunder_from, making: None };
        mistakes.calm_down();
        mistakes
    }

    fn calm_down(&mut self) {
        self.nerve = self.random.between(LEAST_NERVE, MOST_NERVE) * self.composure;
    }

    pub fn feel_pressure(&mut self, seconds: Fixed) {
        self.nerve -= seconds;
    }

    /// One tick. Returns the mistake that is being made.
    pub fn update(&mut self, vehicle: &Vehicle, track: &Track) -> Option<Mistake> {
        let Some((mistake, lasted)) = self.making else {
            self.making = self.due(vehicle).map(|mistake| (mistake, Ticks(0)));
            return None;
        };
        self.making = Some((mistake, lasted + Ticks(1)));
        if mistake.has_run_its_course(vehicle, track) {
            self.making = None;
            self.calm_down();
            self.blunder_from.take_if(|_| mistake == Mistake::Blunder);
        } else if lasted > LONGEST {
            // The bend was too kind, so it waits for the next.
            self.making = None;
        }
        Some(mistake)
    }

    fn due(&self, vehicle: &Vehicle) -> Option<Mistake> {
        let car = &vehicle.car;
        if car.steer.abs() < TRICKY || car.on_verge || car.speed < vehicle.spec.handling.top_speed / 4 {
            None
        } else if self.blunder_from.is_some_and(|from| car.place.along >= from) {
            Some(Mistake::Blunder)
        } else {
            (self.nerve < Fixed::ZERO).then_some(Mistake::RunningWide)
        }
    }

    pub fn add_to(&self, digest: &mut Digest) {
        let Self { random, composure, nerve, blunder_from, making } = self;
        digest.add(random.clone().bits());
        digest.add_numbers([*composure, *nerve, blunder_from.unwrap_or_default()]);
        digest.add_counts(making.map_or([2, 0], |(mistake, lasted)| [mistake as u32, lasted.0]));
    }
}
