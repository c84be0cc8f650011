//! Help for the driver: the steering assist, and setting a lost car back on the road.

use super::car::{Car, HALF_WIDTH};
use crate::math::{Fixed, fx};
use crate::world::{Handling, Track};

/// The assist takes most of a heading error out in this many seconds.
const STRAIGHTEN_TIME: Fixed = fx!(0.2);
/// The most sideways acceleration that it uses, in m/s².
const GRIP_ON_STRAIGHT: Fixed = fx!(18);
const GRIP_IN_BEND: Fixed = fx!(4);
/// Road is straight up to this curvature, in 1/m.
const STRAIGHT: Fixed = Fixed::ratio(1, 900);
/// It is a real bend from this one.
const REAL_BEND: Fixed = Fixed::ratio(1, 350);
/// A car that is turned this many degrees from the road faces backward.
const BACKWARD: Fixed = fx!(100);
/// However slow the car, the assist does no more than this share of the steering that a real bend needs.
const BEND_SHARE: Fixed = fx!(0.35);
/// A car can be recovered below this speed, in m/s.
pub const RECOVER_SPEED: Fixed = fx!(10);

/// Where the assist holds the wheel of a car whose driver is not steering.
pub fn straighten(car: &Car, handling: &Handling, track: &Track) -> Fixed {
    if car.speed < Fixed::ONE || faces_backward(car, track) {
        return Fixed::ZERO;
    }
    let bend = track.section(car.place.index).curvature.abs();
    let speed_squared = car.speed * car.speed;
    let most_on_straight = GRIP_ON_STRAIGHT / speed_squared;
    let most_in_bend = (GRIP_IN_BEND / speed_squared).min(bend * BEND_SHARE);
    let most = most_on_straight.lerp(most_in_bend, bend.progress(STRAIGHT, REAL_BEND));
    let wanted = car.heading_error(track).radians() / (car.speed * STRAIGHTEN_TIME);
    (wanted.limit(most) / car.full_lock(handling)).limit(Fixed::ONE)
}

pub fn faces_backward(car: &Car, track: &Track) -> bool {
    car.heading_error(track).degrees().abs() > BACKWARD
}

/// The car at rest on the tarmac, facing forward, at the start of the section that it is in: never further along.
pub fn recovered(car: &Car, track: &Track) -> Car {
    let [left, right] = track.section(car.place.index).edge.map(|edge| (edge - HALF_WIDTH * 2).max(Fixed::ZERO));
    let place = track.place(track.step() * car.place.index, car.place.across.clamp(-left, right));
    Car { controls: car.controls, nitro: car.nitro, ..Car::parked(track, place) }
}
