//! What happens at a fork. The first car to reach the divider chooses the arm, by the side of it that it is on.
//! The choice stands until every car has backed out again, and none can back out once it has passed the gate.

use std::sync::Arc;

use super::Journey;
use crate::math::{Fixed, fx};
use crate::sim::race::{Event, Impact, Race, Vehicle};
use crate::world::Track;
use crate::world::track::{NOSE_HALF_WIDTH, Side};
use crate::world::trip::Route;

/// A car's corners are within this many times its half length of its middle, whichever way it faces.
const CORNER_REACH: Fixed = fx!(1.25);
/// A car that has reached a divider may be knocked back by this many metres in the same tick.
const JOSTLING: Fixed = fx!(1);
/// Hitting the divider is like meeting a wall at this share of the car's speed, and at no less than this many m/s.
const DIVIDER_HARDNESS: Fixed = fx!(0.45);
const SOFTEST_HIT: Fixed = fx!(15);
/// A car that goes this many metres back from a gate is set down at half the distance, facing forward.
const FURTHEST_BACK: Fixed = fx!(30);

impl Race {
    /// Keeps each car on the leg whose time it has been given.
    pub(in crate::sim::race) fn turn_back_at_gates(&mut self) {
        let Some(journey) = &self.journey else { return };
        for entrant in &mut self.entrants {
            let leg = entrant.progress.splits().len().min(journey.route.legs.len() - 1);
            let Some(link) = journey.route.link_before(leg) else { continue };
            if entrant.vehicle.car.place.along < link.gate - FURTHEST_BACK {
                entrant.vehicle.set_down_at(link.gate - FURTHEST_BACK / 2, &self.setup.track);
                self.events.note(entrant.id, Event::Recovered);
            }
        }
    }

    /// Takes or gives up an arm, by where the cars now are.
    pub(in crate::sim::race) fn choose_arms(&mut self) {
        let Some(journey) = &mut self.journey else { return };
        let vehicles = self.entrants.iter().map(|entrant| &entrant.vehicle);
        let Some(leader) = vehicles.max_by_key(|vehicle| front_of(vehicle)) else { return };
        let front = front_of(leader);

        let changed = if journey.nose_of(journey.arms.len()).is_some_and(|nose| front >= nose) {
            journey.arms.push(Side::of(leader.car.place.across));
            journey.arms.last().copied()
        } else if journey.last_nose().is_some_and(|nose| front < nose) {
            journey.arms.pop()
        } else {
            None
        };
        if changed == Some(Side::Right) {
            self.reroute();
        }
    }

    fn reroute(&mut self) {
        let Some(journey) = &mut self.journey else { return };
        let route = Route::new(journey.trip(), &journey.arms);
        let line = journey.itinerary.line_of(&route);
        let paces = journey.itinerary.paces_on(&route, &line);
        for entrant in &mut self.entrants {
            entrant.vehicle.pace = paces[self.setup.model_of(entrant.id)].clone();
            entrant.progress.reroute(&route.track);
        }
        self.obstacles.reroute(&route.track);
        self.setup.track = route.track.clone();
        self.line = Arc::new(line);
        journey.route = Arc::new(route);
    }

    /// Crashes each car that has just reached a divider and is not clear of it, on the side that was chosen.
    pub(in crate::sim::race) fn meet_dividers(&mut self) {
        let Some(journey) = &self.journey else { return };
        for entrant in &mut self.entrants {
            let vehicle = &mut entrant.vehicle;
            let reached =
                front_of(vehicle) - (vehicle.car.place.along - vehicle.previous.place.along)..front_of(vehicle);
            for (fork, &arm) in journey.arms.iter().enumerate() {
                if journey.nose_of(fork).is_some_and(|nose| reached.start < nose && nose <= reached.end) {
                    self.events.note(entrant.id, meet_divider(vehicle, arm, &self.setup.track));
                }
            }
        }
    }
}

/// The next fork that a car will come to.
#[derive(Clone, Copy)]
pub struct ForkAhead {
    /// The index among the trip's legs of the one that ends with it.
    pub leg: usize,
    /// The `along` of its divider.
    pub nose: Fixed,
    /// The arm, if a car that is further on has chosen it.
    pub chosen: Option<Side>,
}

impl Journey {
    pub fn fork_ahead_of(&self, vehicle: &Vehicle) -> Option<ForkAhead> {
        let is_behind = |&fork: &usize| self.nose_of(fork).is_some_and(|nose| front_of(vehicle) + JOSTLING < nose);
        let fork = (0..self.arms.len()).find(is_behind).unwrap_or(self.arms.len());
        let leg = self.route.forks().nth(fork)?;
        Some(ForkAhead { leg: leg.index, nose: leg.link?.nose, chosen: self.arms.get(fork).copied() })
    }

    /// The `along` of the divider of a fork of the route, counted from 0.
    fn nose_of(&self, fork: usize) -> Option<Fixed> {
        Some(self.route.forks().nth(fork)?.link?.nose)
    }

    /// Of the last fork that has been reached.
    fn last_nose(&self) -> Option<Fixed> {
        self.nose_of(self.arms.len().checked_sub(1)?)
    }
}

/// No part of a vehicle is further along than this.
fn front_of(vehicle: &Vehicle) -> Fixed {
    vehicle.car.place.along + vehicle.footprint.half_length * CORNER_REACH
}

fn meet_divider(vehicle: &mut Vehicle, arm: Side, track: &Track) -> Option<Event> {
    let car = &mut vehicle.car;
    let into_the_arm = car.place.across * arm.sign();
    let overlap = NOSE_HALF_WIDTH + vehicle.footprint.half_width - into_the_arm;
    if overlap <= Fixed::ZERO {
        return None;
    }
    // Only a car that follows another can be on the wrong side. It has to be carried over.
    let carried = (-into_the_arm).max(Fixed::ZERO);
    car.move_by(track.at(car.place).forward.right() * (carried * arm.sign()), track);
    if car.tumble.is_some() {
        return None;
    }
    let side = arm.opposite();
    let blow = vehicle.blow((vehicle.car.speed * DIVIDER_HARDNESS).max(SOFTEST_HIT), side);
    blow.strike(&mut vehicle.car, track);
    Some(Event::WallHit(Impact { severity: blow.severity(), strength: blow.strength(), side }))
}
