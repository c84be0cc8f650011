//! The computer's driver. It sees what a player sees and answers with [`Controls`], under the same physics.

use super::assist::{RECOVER_SPEED, faces_backward};
use super::car::{Car, DRIFT_BRAKE, HALF_WIDTH};
use super::line::{Pace, RacingLine};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::track::Side;
use crate::world::{Handling, Track};

/// The driver aims at the line this many metres ahead, and this many seconds.
const LOOK_AHEAD: [Fixed; 2] = [fx!(4.5), fx!(0.22)];
/// The pedals go from nothing to full over this much speed error, in m/s.
const PEDAL_BAND: Fixed = fx!(1);
/// A car that has gained no ground for this long is stuck.
const PATIENCE: Ticks = Ticks(240);
/// How hard a finished car brakes, as a share.
const PARKING_BRAKE: Fixed = fx!(0.25);

/// What every driver of a race knows.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub track: &'a Track,
    pub line: &'a RacingLine,
}

#[derive(Clone, Debug)]
pub struct Driver {
    pace: Pace,
    /// The `along` that counts as gaining ground, and how long the car has fallen short of it.
    milestone: Fixed,
    waited: Ticks,
}

impl Driver {
    /// A driver who uses `daring`, a share, of the car's grip and brakes.
    pub fn new(line: &RacingLine, car: &Car, handling: &Handling, daring: Fixed) -> Self {
        Self { pace: line.pace(handling, daring), milestone: car.place.along, waited: Ticks(0) }
    }

    /// Races on.
    pub fn race(&mut self, car: &Car, handling: &Handling, Course { track, line }: Course<'_>) -> Controls {
        self.waited = self.waited + Ticks(1);
        if car.place.along >= self.milestone {
            (self.milestone, self.waited) = (car.place.along + fx!(2), Ticks(0));
        }
        if self.waited > PATIENCE || faces_backward(car, track) {
            let recover = car.speed.abs() < RECOVER_SPEED;
            if recover {
                (self.milestone, self.waited) = (car.place.along, Ticks(0));
            }
            return Controls { recover, ..Controls::from_keys(false, !recover, false, false) };
        }

        let steer = steer_toward(line.at(look_ahead(car)).position(), car, handling);
        let spare = (self.pace.at(line, car.place.along + car.speed / 15) - car.speed) / PEDAL_BAND;
        without_drifting(Controls::from_shares(steer, Fixed::ONE + spare, -Fixed::ONE - spare), car)
    }

    /// Rolls to a stop on the nearer verge.
    pub fn park(&self, car: &Car, handling: &Handling, Course { track, line }: Course<'_>) -> Controls {
        if car.speed < handling.cut_off.max(Fixed::HALF) {
            return Controls::default();
        }
        let side = Side::of(car.place.across);
        let ahead = track.place(look_ahead(car) + car.speed / 2, Fixed::ZERO);
        let road = track.at(ahead);
        let across =
            (road.edge[side as usize] + HALF_WIDTH + fx!(0.3)).min(road.wall[side as usize] - HALF_WIDTH - fx!(0.5));
        let steer = steer_toward(road.centre + road.forward.right() * (across * side.sign()), car, handling);
        let too_fast = car.speed > self.pace.at(line, car.place.along) * fx!(0.8);
        without_drifting(
            Controls::from_shares(steer, Fixed::ZERO, if too_fast { Fixed::ONE } else { PARKING_BRAKE }),
            car,
        )
    }
}

fn look_ahead(car: &Car) -> Fixed {
    car.place.along + LOOK_AHEAD[0] + LOOK_AHEAD[1] * car.speed.abs()
}

/// The share of full lock that takes the car along an arc through `target`.
fn steer_toward(target: Vec2, car: &Car, handling: &Handling) -> Fixed {
    let offset = target - car.position;
    let curvature = offset.cross(car.heading.direction()) * 2 / offset.dot(offset);
    curvature.limit(Fixed::ONE) / car.full_lock(handling)
}

/// Keeps a fresh press of the brake too light to start a drift while the wheel is turned.
fn without_drifting(controls: Controls, car: &Car) -> Controls {
    let would_tap = car.controls.brake < DRIFT_BRAKE && controls.steer.unsigned_abs() > 64;
    Controls { brake: if would_tap { controls.brake.min(DRIFT_BRAKE - 1) } else { controls.brake }, ..controls }
}
