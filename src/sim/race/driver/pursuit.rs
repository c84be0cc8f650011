//! Hands and feet: the controls that take a car through a point at a speed.

use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::sim::race::Vehicle;
use crate::sim::race::assist::RECOVER_SPEED;
use crate::sim::race::car::{DRIFT_BRAKE, DRIFT_START_SPEED};
use crate::world::Track;

/// The pedals go from nothing to full over this much speed error, in m/s.
const PEDAL_BAND: Fixed = fx!(1);
/// A car that needs this many times full lock is running wide.
const RUNNING_WIDE: Fixed = fx!(1.25);
/// There is no room to drift if, within this many seconds, the road allows less than this many m/s.
const SWING_SECONDS: Fixed = fx!(0.7);
const TIGHTEST_DRIFT: Fixed = fx!(18);
/// That matters where the road allows less than this many times its speed, or if it is this many degrees off course.
const NEAR_THE_LIMIT: Fixed = fx!(1.25);
const OFF_COURSE: Fixed = fx!(9);

/// Pure pursuit: along the arc through `target`, at `speed`. It starts a drift once that arc needs `drifts_from` of
/// full lock, if that is given.
pub fn pursue(vehicle: &Vehicle, target: Vec2, speed: Fixed, drifts_from: Option<Fixed>, track: &Track) -> Controls {
    let car = &vehicle.car;
    let offset = target - car.position;
    let curvature = offset.cross(car.heading.direction()) * 2 / offset.dot(offset);
    let steer = curvature.limit(Fixed::ONE) / car.full_lock(&vehicle.spec.handling);

    let can_drift = car.drift.is_none() && car.speed > DRIFT_START_SPEED && car.stun == Ticks(0) && !car.is_airborne();
    // A swinging body needs room, which the inside of the tightest hairpins does not have.
    let pace_in = |seconds: Fixed| vehicle.pace.at(car.place.along + car.speed * seconds);
    let has_room = || pace_in(SWING_SECONDS / 2).min(pace_in(SWING_SECONDS)) > TIGHTEST_DRIFT;
    if can_drift && drifts_from.is_some_and(|from| steer.abs() > from) && has_room() {
        return flick(steer, car.controls);
    }

    // A car that full lock cannot turn tightly enough has to slow.
    let is_short_of_room =
        || vehicle.safe_speed() < car.speed * NEAR_THE_LIMIT || car.heading_error(track).degrees().abs() > OFF_COURSE;
    let is_running_wide = steer.abs() > RUNNING_WIDE && car.speed > RECOVER_SPEED && is_short_of_room();
    let most_spare = if is_running_wide { -steer.abs() } else { Fixed::ONE };
    let spare = ((speed - car.speed) / PEDAL_BAND).min(most_spare);
    let mut controls = Controls::from_shares(steer, Fixed::ONE + spare, -Fixed::ONE - spare);

    // A fresh press of the brake is kept too light to start a drift while the wheel is turned.
    let would_tap = car.controls.brake < DRIFT_BRAKE && controls.steer.unsigned_abs() > 64;
    if would_tap {
        controls.brake = controls.brake.min(DRIFT_BRAKE - 1);
    }
    // A touch of opposite lock ends a drift.
    if let Some(side) = car.drift.filter(|_| !has_room()) {
        controls.steer = i8::MAX / 2 * -side.sign() as i8;
    }
    controls
}

/// Full lock and a tap of the brake, which start a drift. A brake that is already down has to come up first.
fn flick(steer: Fixed, held: Controls) -> Controls {
    let brake = if held.brake < DRIFT_BRAKE { DRIFT_BRAKE } else { DRIFT_BRAKE - 1 };
    Controls { steer: i8::MAX * steer.signum() as i8, brake, ..held }
}
