//! Help for the driver: the steering assist, and setting a lost car back on the road.

use super::car::{Car, HALF_WIDTH};
use crate::math::{Fixed, fx};
use crate::world::{Handling, Track};

/// The assist takes most of a heading error out in this many seconds.
const STRAIGHTEN_TIME: Fixed = fx!(0.2);
/// The most sideways acceleration that it uses, in m/s², on a straight and in a real bend.
const ASSIST_GRIP: [Fixed; 2] = [fx!(18), fx!(4)];
/// Road is straight up to the first curvature, in 1/m, and a real bend from the second.
const REAL_BEND: [Fixed; 2] = [Fixed::ratio(1, 900), Fixed::ratio(1, 350)];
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
    let [on_straight, in_bend] = ASSIST_GRIP.map(|grip| grip / (car.speed * car.speed));
    let most = on_straight.lerp(in_bend.min(bend * BEND_SHARE), bend.progress(REAL_BEND[0], REAL_BEND[1]));
    let wanted = car.heading_error(track).radians() / (car.speed * STRAIGHTEN_TIME);
    (wanted.limit(most) / car.full_lock(handling)).limit(Fixed::ONE)
}

pub fn faces_backward(car: &Car, track: &Track) -> bool {
    car.heading_error(track).degrees().abs() > fx!(100)
}

/// The car at rest on the tarmac, facing forward, at the start of the section that it is in: never further along.
pub fn recovered(car: &Car, track: &Track) -> Car {
    let room = track.section(car.place.index).edge.map(|edge| (edge - HALF_WIDTH * 2).max(Fixed::ZERO));
    let place = track.place(track.step() * car.place.index, car.place.across.clamp(-room[0], room[1]));
    Car { controls: car.controls, ..Car::parked(track, place) }
}
