//! The slipstream: a car that follows another closely is towed along.

use super::car::Car;
use super::neighbours::Sighting;
use crate::math::{Fixed, Ticks, fx};

/// It reaches this many metres behind a car.
pub const REACH: Fixed = fx!(30);
/// It adds this share to the speed of a car that is fully in it.
pub const GAIN: Fixed = fx!(0.06);
/// Both cars must be faster than this, in m/s.
const LEAST_SPEED: Fixed = fx!(20);
/// It spreads this many metres to each side.
const HALF_WIDTH: Fixed = fx!(1.8);
const SECONDS_TO_BUILD: Fixed = fx!(0.5);
/// It lingers, so that a car can pull out and pass.
const SECONDS_TO_FADE: Fixed = fx!(2);

/// Builds or fades a car's tow for one tick. `ahead` are the cars within [`REACH`].
pub fn update(car: &mut Car, mut ahead: impl Iterator<Item = Sighting>) {
    const TICK: Fixed = Fixed::ratio(1, Ticks::PER_SECOND as i64);
    let tows = |other: Sighting| other.speed > LEAST_SPEED && (other.across - car.place.across).abs() < HALF_WIDTH;
    car.tow = if car.speed > LEAST_SPEED && ahead.any(tows) {
        car.tow.approach(Fixed::ONE, TICK / SECONDS_TO_BUILD)
    } else {
        car.tow.approach(Fixed::ZERO, TICK / SECONDS_TO_FADE)
    };
}
