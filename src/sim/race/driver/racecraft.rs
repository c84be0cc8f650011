//! Racecraft: when a driver gives way to a car behind, and when they spend nitro.

use super::{Course, Driver, THINKING_TIME};
use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::neighbours::{SIGHT_BEHIND, Who};
use crate::sim::race::roster::{Spending, Temperament};
use crate::sim::race::{Car, Nitro, Vehicle};

/// Nitro is worth spending where the road allows this many m/s more, for this many metres.
const NITRO_HEADROOM: Fixed = fx!(14);
const SHORTEST_RUN: i32 = 60;
const SHORT_RUN: i32 = 90;
const LONG_RUN: i32 = 180;
/// A car within this many metres is a fight.
const FIGHTING: Fixed = fx!(22);
/// A car is on the tail from this many metres behind, or if it will be there in two seconds.
const ON_THE_TAIL: Fixed = fx!(14);
/// A car has gone by once it is this many metres ahead.
const CLEAR_AHEAD: Fixed = fx!(7);
/// Any car that is this many m/s faster is worth giving way to.
const MUCH_FASTER: Fixed = fx!(6);
/// A player presses this many times as hard as a rival.
const PLAYERS_PRESSURE: i32 = 8;

impl Driver {
    pub(super) fn watch_mirrors(&mut self, car: &Car, course: Course<'_>) {
        // A car that is being let by is not by until it is clear.
        let going_by = course.neighbours.ahead_within(self.id, CLEAR_AHEAD, course.track).filter(|_| self.gives_way());
        let behind = course.neighbours.behind_within(self.id, SIGHT_BEHIND, course.track).take(1);
        let mut chasers = going_by.chain(behind).filter(|chaser| {
            let closing = chaser.speed - car.speed;
            let Who::Entrant(id) = chaser.who else { return false };
            // Those who started in front are the quicker, so of the rivals only they are let back by.
            let is_quicker = id.0 < course.seats || course.slots[id.0] < course.slots[self.id.0];
            -chaser.gap < ON_THE_TAIL + closing * 2 && (is_quicker || closing > MUCH_FASTER)
        });
        let Some(chaser) = chasers.next().filter(|_| course.clock > self.temperament.settles_in) else {
            self.tailed = Ticks(0);
            return;
        };
        self.tailed = self.tailed + THINKING_TIME;
        if let Some(mistakes) = &mut self.mistakes {
            let is_a_player = matches!(chaser.who, Who::Entrant(id) if id.0 < course.seats);
            let times = if is_a_player { PLAYERS_PRESSURE } else { 1 };
            mistakes.feel_pressure(THINKING_TIME.seconds() * times);
        }
    }

    /// Whose way of drifting and of spending nitro it has just now.
    pub(super) fn style(&self) -> &Temperament {
        let is_too_cautious =
            self.skill.is_flat_out && self.temperament.drifts_from > Temperament::AUTOPILOT.drifts_from;
        if is_too_cautious { &Temperament::AUTOPILOT } else { &self.temperament }
    }

    pub(super) fn gives_way(&self) -> bool {
        self.tailed > self.temperament.holds_out
    }

    pub(super) fn wants_nitro(&self, vehicle: &Vehicle, course: Course<'_>) -> bool {
        let car = &vehicle.car;
        if car.nitro.charges() == 0 || car.nitro.is_burning() || car.on_verge || car.stun > Ticks(0) {
            return false;
        }
        if course.speed_limit.is_some_and(|limit| limit < car.speed + NITRO_HEADROOM * 2) {
            return false;
        }
        let is_clear_for = |metres: i32| {
            let mut ahead = (0..=metres).step_by(30).map(|metres| car.place.along + Fixed::int(metres));
            ahead.all(|along| vehicle.pace.at(along) * self.skill.haste > car.speed + NITRO_HEADROOM)
        };
        let has_plenty = car.nitro.charges() >= Nitro::CHARGES - 1;
        let is_fighting = || course.neighbours.around(self.id, course.track).any(|other| other.gap.abs() < FIGHTING);
        match self.style().spending {
            _ if car.nitro.charges() == Nitro::CHARGES => is_clear_for(SHORTEST_RUN),
            Spending::Wisely if has_plenty => is_clear_for(SHORT_RUN),
            Spending::AtOnce => is_clear_for(SHORT_RUN),
            Spending::Wisely => is_clear_for(LONG_RUN),
            Spending::InAFight => is_fighting() && is_clear_for(SHORT_RUN),
        }
    }
}
