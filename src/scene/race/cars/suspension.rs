//! How a car's body rolls, shakes and lifts. It is only for show: the simulation knows nothing of it.

use super::Motion;
use crate::math::{Angle, Fixed, fx};
use crate::road::Constants;
use crate::scene::race::Moment;
use crate::world::Track;

/// A slope is measured over this many metres to each side.
const SLOPE_REACH: Fixed = fx!(4);
/// The sideways acceleration at which the body rolls fully, in m/s².
const FULL_ROLL: Fixed = fx!(22);
/// The verge or a wall shakes a car by this many metres, this many times a second, from this speed in m/s.
const SHAKE_HEIGHT: Fixed = fx!(0.022);
const SHAKE_RATE: i32 = 13;
const FULL_SHAKE_SPEED: i32 = 15;
/// Metres that a crest lifts a car for each m/s² by which the road falls away, and the most.
const LIFT_GAIN: Fixed = fx!(0.008);
const MOST_LIFT: Fixed = fx!(0.14);

/// How much the road climbs for each metre along.
pub fn slope_at(track: &Track, along: Fixed) -> Fixed {
    let climb = track.road_at(along + SLOPE_REACH).height - track.road_at(along - SLOPE_REACH).height;
    climb / (SLOPE_REACH * 2)
}

pub fn roll(car: &Motion, constants: &Constants) -> Angle {
    Angle::from_degrees(constants.car_tilt * (car.cornering / FULL_ROLL).limit(Fixed::ONE))
}

/// Metres that the body is above where it rests on the road.
pub fn rise(car: &Motion, moment: Moment<'_>) -> Fixed {
    let on_its_springs = lift(car, moment.track()) + shake(car, moment.time());
    car.altitude + on_its_springs * moment.constants.shake
}

/// Over a crest of curvature k, the road falls away at k × speed² m/s².
fn lift(car: &Motion, track: &Track) -> Fixed {
    let slope_lost = slope_at(track, car.along - SLOPE_REACH) - slope_at(track, car.along + SLOPE_REACH);
    let curvature = (slope_lost / (SLOPE_REACH * 2)).limit(Fixed::ONE);
    (curvature * car.speed * car.speed * LIFT_GAIN).clamp(Fixed::ZERO, MOST_LIFT)
}

fn shake(car: &Motion, time: Fixed) -> Fixed {
    if !car.rough {
        return Fixed::ZERO;
    }
    let strength = (car.speed.abs() / FULL_SHAKE_SPEED).min(Fixed::ONE);
    Angle::from_turns(time * SHAKE_RATE).sin() * SHAKE_HEIGHT * strength
}
