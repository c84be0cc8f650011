//! Where across the road a driver wants to be among other cars, and how fast they may go behind one.
//!
//! Overtaking, defending, towing and giving room are not separate plans. A few lanes are each given a cost, counted
//! in metres off the racing line, and the driver takes the cheapest.

use crate::math::{Fixed, fx};
use crate::sim::race::car::{Car, HALF_WIDTH};
use crate::sim::race::line::Waypoint;
use crate::sim::race::neighbours::{Sighting, Who};
use crate::sim::race::roster::Temperament;
use crate::sim::race::slipstream;
use crate::world::Track;
use crate::world::track::Surface;

/// Of a car, as other cars meet it, in metres.
const BODY_WIDTH: Fixed = fx!(2.4);
const BODY_LENGTH: Fixed = fx!(4.62);
/// How many lanes are weighed beside the racing line, from one edge of the road to the other.
const LANES: i32 = 7;
/// The cost of each metre that a lane lies from the car, which keeps a driver from dithering.
const CHANGE_COST: Fixed = fx!(0.6);
/// The racing line wins by this much whenever nothing speaks against it, however far off it the car is.
const LINE_WORTH: Fixed = Fixed::HALF;
/// The cost of a lane with a slower car just ahead. It falls to nothing for one that is this many seconds away.
const BLOCKED_COST: Fixed = fx!(22);
const BLOCKED_SECONDS: Fixed = fx!(3);
/// The cost of a lane that lies beyond a car alongside.
const CUT_OFF_COST: Fixed = fx!(40);
/// The cost of a lane that the car behind is in, to a driver who is giving way.
const IN_THE_WAY_COST: Fixed = fx!(9);
/// What a boost pad is worth, and how many seconds ahead a driver goes for one.
const PAD_WORTH: Fixed = fx!(6);
const PAD_SECONDS: Fixed = fx!(1.8);
/// Cars within this many metres along the road are side by side.
const ALONGSIDE: Fixed = fx!(6);
/// Traffic comes up so fast that a driver who is clear of it keeps to that side from this many seconds before.
const PASSING_SECONDS: Fixed = fx!(1.1);
/// How hard a driver means to brake for a car ahead, in m/s².
const CATCHING_BRAKE: Fixed = fx!(9);
/// Within this many metres of its distance, a driver closes on a car ahead gently.
const CLOSING_GENTLY: Fixed = fx!(18);
/// A driver always creeps on at this speed, in m/s, to get round a car that has stopped or to shove it aside.
const CREEP: Fixed = fx!(4);

/// A line along the road that a driver might take.
#[derive(Clone, Copy)]
struct Lane {
    across: Fixed,
    cost: Fixed,
}

/// What a driver has in mind when choosing.
pub struct Situation<'a> {
    pub car: &'a Car,
    pub temperament: Temperament,
    /// The racing line, where they are aiming.
    pub line: Waypoint,
    /// The speed that they would do on an empty road, in m/s.
    pub wish: Fixed,
    /// Whether they will be flat out for a while. Only then is there time for games.
    pub on_straight: bool,
    /// Whether they are letting the car behind go by.
    pub gives_way: bool,
}

impl Situation<'_> {
    /// The `across` to hold, or `None` to follow the racing line.
    pub fn choose_lane(&self, others: impl Iterator<Item = Sighting>, track: &Track) -> Option<Fixed> {
        let mut lanes: [Lane; LANES as usize + 1] = std::array::from_fn(|index| self.empty_lane(index));
        for other in others {
            for lane in &mut lanes {
                lane.cost += self.cost_of(lane.across, &other);
            }
        }
        if let Some(pad) = self.next_boost(track) {
            let reach = Surface::Boost.half_width() - Fixed::HALF;
            for lane in lanes.iter_mut().filter(|lane| (lane.across - pad).abs() < reach) {
                lane.cost -= PAD_WORTH;
            }
        }
        let cheapest = (0..lanes.len()).min_by_key(|&index| lanes[index].cost)?;
        (cheapest > 0).then_some(lanes[cheapest].across)
    }

    /// A lane with no car in it. The first is the racing line, and the rest lie from left to right.
    fn empty_lane(&self, index: usize) -> Lane {
        let [left, right] = self.line.room;
        let is_line = index == 0;
        let across = if is_line { self.line.across } else { left + (right - left) * (index as i32 - 1) / (LANES - 1) };
        let off_line = if is_line { -LINE_WORTH } else { (across - self.line.across).abs() };
        Lane { across, cost: off_line + (across - self.car.place.across).abs() * CHANGE_COST }
    }

    fn clearance(&self) -> Fixed {
        BODY_WIDTH + self.temperament.room
    }

    /// Metres across the road from this car to another, either way, as if that were no wider than a car.
    fn beside(&self, other: &Sighting) -> Fixed {
        (other.across - self.car.place.across).abs() - other.extra_width
    }

    fn is_alongside(&self, other: &Sighting) -> bool {
        other.gap.abs() < ALONGSIDE && self.beside(other) > HALF_WIDTH || self.is_about_to_pass(other)
    }

    fn is_about_to_pass(&self, other: &Sighting) -> bool {
        let reach = || ALONGSIDE + (self.car.speed - other.speed) * PASSING_SECONDS;
        let is_traffic = matches!(other.who, Who::Motorist(_));
        is_traffic && (Fixed::ZERO..reach()).contains(&other.gap) && self.beside(other) > BODY_WIDTH
    }

    /// What another car adds to the cost of a lane.
    fn cost_of(&self, lane: Fixed, other: &Sighting) -> Fixed {
        let overlap = self.clearance() + other.extra_width + Fixed::HALF - (lane - other.across).abs();
        let in_line = overlap.clamp(Fixed::ZERO, Fixed::ONE);
        if self.is_alongside(other) {
            let is_beyond = (lane - other.across).signum() != (self.car.place.across - other.across).signum();
            return if is_beyond { CUT_OFF_COST } else { CUT_OFF_COST * in_line };
        }
        if in_line == Fixed::ZERO {
            return Fixed::ZERO;
        }
        let cost = if other.gap < Fixed::ZERO { self.cost_of_leading(other) } else { self.cost_of_following(other) };
        cost * in_line
    }

    /// Of being right in front of a car.
    fn cost_of_leading(&self, other: &Sighting) -> Fixed {
        let closing = other.speed - self.car.speed;
        // Nobody moves over on a car that is too near to answer.
        let is_too_late = -other.gap < ALONGSIDE + closing && self.beside(other) > BODY_WIDTH;
        if is_too_late {
            CUT_OFF_COST / 4
        } else if self.gives_way {
            IN_THE_WAY_COST
        } else if self.on_straight && closing > Fixed::ZERO {
            -self.temperament.defence
        } else {
            Fixed::ZERO
        }
    }

    /// Of being right behind a car.
    fn cost_of_following(&self, other: &Sighting) -> Fixed {
        let speed_soon = self.wish.min(self.car.speed + fx!(3)).max(self.car.speed);
        let gaining = speed_soon - other.speed;
        let mut cost = Fixed::ZERO;
        if gaining > Fixed::ZERO {
            let seconds_away = (other.gap - ALONGSIDE - self.temperament.distance) / gaining.max(fx!(0.01));
            cost += BLOCKED_COST * (Fixed::ONE - seconds_away.progress(Fixed::ZERO, BLOCKED_SECONDS));
        }
        if self.on_straight && other.gap < slipstream::REACH {
            cost -= self.temperament.towing;
        }
        cost
    }

    /// The `across` of a boost pad that is coming up on a straight.
    fn next_boost(&self, track: &Track) -> Option<Fixed> {
        if !self.on_straight {
            return None;
        }
        let along = track.in_lap(self.car.place.along);
        let ahead = &track.patches()[track.patches().partition_point(|patch| patch.start < along)..];
        let mut near = ahead.iter().take_while(|patch| patch.start - along < self.car.speed * PAD_SECONDS);
        near.find(|patch| patch.surface == Surface::Boost).map(|patch| patch.across)
    }

    /// The least and the most `across` that leave room for the cars alongside.
    pub fn room(&self, others: impl Iterator<Item = Sighting>) -> [Fixed; 2] {
        let [mut left, mut right] = self.line.room;
        for other in others.filter(|other| self.is_alongside(other)) {
            if other.across > self.car.place.across {
                right = right.min(other.across - other.extra_width - self.clearance());
            } else {
                left = left.max(other.across + other.extra_width + self.clearance());
            }
        }
        let squeezed = ((left + right) / 2).clamp(self.line.room[0], self.line.room[1]);
        [left.min(squeezed), right.max(squeezed)]
    }

    /// The speed from which the car can still stay off the tail of each that is in its way.
    pub fn following_speed(&self, ahead: impl Iterator<Item = Sighting>) -> Fixed {
        let mut speed = self.wish;
        for other in ahead.filter(|other| self.beside(other) < BODY_WIDTH + fx!(0.1)) {
            let spare = other.gap - BODY_LENGTH - self.temperament.distance - self.car.speed / 30;
            let closing = if spare > CLOSING_GENTLY { (spare * CATCHING_BRAKE * 2).sqrt() } else { spare };
            speed = speed.min((other.speed + closing).max(CREEP));
        }
        speed
    }
}
