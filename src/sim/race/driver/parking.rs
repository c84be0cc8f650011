//! After the finish a car rolls to a stop, out of the way. It remembers nothing, so a race ends alike whoever drove it.

use super::pursuit::pursue;
use super::tactics::Situation;
use super::{Course, Driver, look_ahead};
use crate::math::{Fixed, fx};
use crate::sim::Controls;
use crate::sim::race::assist::faces_backward;
use crate::sim::race::{Car, HALF_LENGTH, HALF_WIDTH, Vehicle};
use crate::world::track::Side;

/// A finished car goes at this share of its pace.
const PARKING_PACE: Fixed = fx!(0.66);
/// How hard it slows, in m/s².
const PARKING_BRAKE: Fixed = fx!(11);
/// It leaves the tarmac this many metres before its spot.
const PULLING_IN: Fixed = fx!(55);
/// It stops this many metres clear of the tarmac and of the wall.
const PARKING_CLEARANCE: Fixed = fx!(0.3);

impl Driver {
    /// Rolls to a stop at `spot` along the track, on the nearer verge.
    pub fn park(&self, vehicle: &Vehicle, spot: Fixed, course: Course<'_>) -> Controls {
        let car = &vehicle.car;
        let side = Side::of(car.place.across);
        let to_go = self.metres_to_parking(car, spot, course);
        if to_go < Fixed::ONE || faces_backward(car, course.track) {
            let is_rolling = car.speed > vehicle.spec.handling.cut_off.max(Fixed::ONE);
            return if is_rolling { Controls::BRAKE } else { Controls::default() };
        }

        let line = course.line.at(look_ahead(car));
        let road = course.track.road_at(look_ahead(car));
        let clear_of_tarmac = road.edge[side as usize] + HALF_WIDTH + PARKING_CLEARANCE;
        let clear_of_wall = road.wall[side as usize] - HALF_WIDTH - PARKING_CLEARANCE;
        let on_verge = clear_of_tarmac.min(clear_of_wall) * side.sign();
        let across = if to_go < PULLING_IN { on_verge } else { line.room[side as usize] };

        let cruising = vehicle.safe_speed() * PARKING_PACE;
        let stopping = (to_go * PARKING_BRAKE * 2).sqrt();
        let wish = cruising.min(stopping);
        let situation =
            Situation { car, temperament: self.temperament, line, wish, on_straight: false, gives_way: false };
        let speed = situation.following_speed(course.neighbours.ahead(self.id, course.track));
        pursue(vehicle, line.position_at(across), speed, None, course.track)
    }

    /// To `spot`, or to just behind a car that has pulled in sooner than its turn.
    fn metres_to_parking(&self, car: &Car, spot: Fixed, course: Course<'_>) -> Fixed {
        let side = Side::of(car.place.across);
        let edge = course.track.section(car.place.index).edge[side as usize];
        let mut to_go = spot - car.place.along;
        for other in course.neighbours.ahead(self.id, course.track) {
            let has_pulled_in = other.across * side.sign() > edge - HALF_WIDTH;
            if has_pulled_in {
                let stopping_distance = other.speed * other.speed / (PARKING_BRAKE * 2);
                to_go = to_go.min(other.gap - HALF_LENGTH * 3 + stopping_distance);
            }
        }
        to_go
    }
}
