//! Where across the road a driver wants to be among other cars, and how fast they may go behind one.
//!
//! Overtaking, defending, towing and giving room are not separate plans. A few lanes are each given a cost, counted
//! in metres off the racing line, and the driver takes the cheapest.

use super::car::{Car, HALF_LENGTH, HALF_WIDTH, SLIPSTREAM};
use super::line::Waypoint;
use super::roster::Temperament;
use super::traffic::Sighting;
use crate::math::{Fixed, fx};
use crate::world::Track;
use crate::world::track::Surface;

/// How many lanes are weighed beside the racing line, from one edge of the road to the other.
const LANES: i32 = 7;
/// The cost of each metre that a lane lies from the car, which keeps a driver from dithering.
const CHANGE_COST: Fixed = fx!(0.6);
/// The cost of a lane with a slower car just ahead. It falls to nothing for one that is this many seconds away.
const BLOCKED: (Fixed, Fixed) = (fx!(22), fx!(3));
/// The cost of a lane that lies beyond a car alongside.
const CUT_OFF_COST: Fixed = fx!(40);
/// What a boost pad is worth, and how many seconds ahead a driver goes for one.
const BOOST: (Fixed, Fixed) = (fx!(6), fx!(1.8));
/// Cars within this many metres along the road are side by side.
const ALONGSIDE: Fixed = fx!(5.5);
/// How hard a driver means to brake for a car ahead, in m/s².
const CATCHING_BRAKE: Fixed = fx!(9);
/// A driver always creeps on at this speed, in m/s, to get round a car that has stopped or to shove it aside.
const CREEP: Fixed = fx!(4);

/// What a driver has in mind when choosing.
pub struct Situation<'a> {
    pub car: &'a Car,
    pub temperament: &'a Temperament,
    /// The racing line, where they are aiming.
    pub line: Waypoint,
    /// The speed that they would do on an empty road, in m/s.
    pub wish: Fixed,
    /// Whether they will be flat out for a while. Only then is there time for games.
    pub on_straight: bool,
}

impl Situation<'_> {
    /// The `across` to hold, or `None` to follow the racing line.
    pub fn choose_lane(&self, others: impl Iterator<Item = Sighting>, track: &Track) -> Option<Fixed> {
        let [left, right] = self.line.room;
        let mut lanes: [(Fixed, Fixed); LANES as usize + 1] = std::array::from_fn(|place| {
            let lane =
                if place == 0 { self.line.across } else { left + (right - left) * (place as i32 - 1) / (LANES - 1) };
            (lane, (lane - self.line.across).abs() + (lane - self.car.place.across).abs() * CHANGE_COST)
        });
        // The line wins whenever nothing speaks against it, however far off it the car is.
        lanes[0].1 -= Fixed::HALF;
        for other in others {
            lanes.iter_mut().for_each(|(lane, cost)| *cost += self.cost_of(*lane, &other));
        }
        if let Some(pad) = self.next_boost(track) {
            let on_pad =
                lanes.iter_mut().filter(|(lane, _)| (*lane - pad).abs() < Surface::Boost.half_width() - Fixed::HALF);
            on_pad.for_each(|(_, cost)| *cost -= BOOST.0);
        }
        let (place, (lane, _)) = lanes.into_iter().enumerate().min_by_key(|(_, (_, cost))| *cost)?;
        (place > 0).then_some(lane)
    }

    fn clearance(&self) -> Fixed {
        HALF_WIDTH * 2 + self.temperament.room
    }

    fn cost_of(&self, lane: Fixed, other: &Sighting) -> Fixed {
        let (car, temperament) = (self.car, self.temperament);
        let in_line = (self.clearance() + Fixed::HALF - (lane - other.across).abs()).clamp(Fixed::ZERO, Fixed::ONE);
        if other.gap.abs() < ALONGSIDE && (other.across - car.place.across).abs() > HALF_WIDTH {
            let beyond = (lane - other.across).signum() != (car.place.across - other.across).signum();
            return CUT_OFF_COST * if beyond { Fixed::ONE } else { in_line };
        }
        if in_line == Fixed::ZERO {
            return Fixed::ZERO;
        }
        if other.gap < Fixed::ZERO {
            // Nobody moves over on a car that is too near to answer.
            let threatens = self.on_straight && other.speed > car.speed;
            let too_late = -other.gap < ALONGSIDE + (other.speed - car.speed)
                && (other.across - car.place.across).abs() > HALF_WIDTH * 2;
            return match too_late {
                true => CUT_OFF_COST / 4 * in_line,
                false if threatens => -temperament.defence * in_line,
                false => Fixed::ZERO,
            };
        }
        let gaining = self.wish.min(car.speed + fx!(3)).max(car.speed) - other.speed;
        let seconds_away = (other.gap - ALONGSIDE - temperament.distance) / gaining.max(fx!(0.01));
        let urgency = if gaining > Fixed::ZERO {
            Fixed::ONE - seconds_away.progress(Fixed::ZERO, BLOCKED.1)
        } else {
            Fixed::ZERO
        };
        let tow = if self.on_straight && other.gap < SLIPSTREAM.0 { temperament.towing } else { Fixed::ZERO };
        (BLOCKED.0 * urgency - tow) * in_line
    }

    /// The `across` of a boost pad that is coming up on a straight.
    fn next_boost(&self, track: &Track) -> Option<Fixed> {
        let along = self.car.place.along.rem_euclid(track.length());
        let ahead = &track.patches()[track.patches().partition_point(|patch| patch.start < along)..];
        let mut near =
            ahead.iter().take_while(|patch| self.on_straight && patch.start - along < self.car.speed * BOOST.1);
        near.find(|patch| patch.surface == Surface::Boost).map(|patch| patch.across)
    }

    /// The least and the most `across` that leave room for the cars alongside.
    pub fn room(&self, others: impl Iterator<Item = Sighting>) -> [Fixed; 2] {
        let [mut left, mut right] = self.line.room;
        let own = self.car.place.across;
        for other in others.filter(|other| other.gap.abs() < ALONGSIDE && (other.across - own).abs() > HALF_WIDTH) {
            match other.across > own {
                true => right = right.min(other.across - self.clearance()),
                false => left = left.max(other.across + self.clearance()),
            }
        }
        let squeezed = ((left + right) / 2).clamp(self.line.room[0], self.line.room[1]);
        [left.min(squeezed), right.max(squeezed)]
    }

    /// The speed from which the car can still stay off the tail of each that is in its way.
    pub fn following_speed(&self, ahead: impl Iterator<Item = Sighting>) -> Fixed {
        let in_the_way = ahead.filter(|other| (other.across - self.car.place.across).abs() < HALF_WIDTH * 2 + fx!(0.1));
        let behind = |other: Sighting| {
            let spare = other.gap - HALF_LENGTH * 2 - self.temperament.distance - self.car.speed / 30;
            other.speed + if spare > fx!(18) { (spare * CATCHING_BRAKE * 2).sqrt() } else { spare }
        };
        in_the_way.map(|other| behind(other).max(CREEP)).fold(self.wish, Fixed::min)
    }
}
