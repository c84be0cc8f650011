//! How a car's body rolls, squats, shakes and lifts. It is only for show: the simulation knows nothing of it.

use super::chassis::Stance;
use super::{CarAhead, Motion};
use crate::math::{Angle, Fixed, Random, fx};
use crate::road::Constants;
use crate::scene::bake::BODY_TRAVEL;
use crate::scene::race::{Moment, jumps};
use crate::world::Track;

/// A slope is measured over this many metres to each side.
const SLOPE_REACH: Fixed = fx!(4);
/// The sideways acceleration at which the body rolls fully, in m/s².
const FULL_ROLL: Fixed = fx!(22);
/// A roll is shown by the roof alone moving sideways, which must then move this many times as far to be felt.
const LEAN_GAIN: Fixed = fx!(2.2);
/// Metres that the body rides above its mesh's place, which shows more of the tread.
const RIDE_HEIGHT: Fixed = fx!(0.025);
/// Metres that the tail sinks in a full squat.
const SQUAT_DEPTH: Fixed = fx!(0.05);
/// The body hops by a texel, at random, on some of this many beats a second. From the first of these speeds, in m/s,
/// it does so ever more often, until at the second it is on half of them.
const BUZZ_HEIGHT: Fixed = fx!(0.0125);
const BUZZ_RATE: i32 = 30;
const BUZZES_FROM: Fixed = fx!(3);
const FULL_BUZZ_SPEED: Fixed = fx!(50);
/// The verge or a wall shakes a car by this many metres, this many times a second, from this speed in m/s.
const SHAKE_HEIGHT: Fixed = fx!(0.022);
const SHAKE_RATE: i32 = 13;
const FULL_SHAKE_SPEED: i32 = 15;
/// Metres that a crest lifts a car for each m/s² by which the road falls away, and the most.
const LIFT_GAIN: Fixed = fx!(0.008);
const MOST_LIFT: Fixed = fx!(0.14);

/// A car lies wholly along its flight from this many metres up, and comes round to the road's slope below that.
const FULL_FLIGHT: Fixed = fx!(1.2);
/// The classic law's camera cannot rise, so heights are this many times as great there.
const CLASSIC_HEIGHT_SCALE: Fixed = fx!(0.55);

/// How much the road climbs for each metre along, apart from any jump.
pub fn slope_at(track: &Track, along: Fixed) -> Fixed {
    let height = |along: Fixed| track.height_at(along) - jumps::rise_at(track, along);
    (height(along + SLOPE_REACH) - height(along - SLOPE_REACH)) / (SLOPE_REACH * 2)
}

/// How much a car's nose climbs for each metre ahead: with the road, up a ramp, or through the air.
pub fn slope_of(car: &Motion, track: &Track) -> Fixed {
    let above_the_plain_road = car.altitude + jumps::rise_at(track, car.along);
    let flight = if car.tumbling { Fixed::ZERO } else { above_the_plain_road.progress(Fixed::ZERO, FULL_FLIGHT) };
    slope_at(track, car.along).lerp(car.pitch.radians(), flight)
}

/// What multiplies a height above the road. Hills are exaggerated, and a flight must be too, or it would bend where
/// the road falls away under it.
pub fn height_scale(constants: &Constants) -> Fixed {
    if constants.has_classic_law() { CLASSIC_HEIGHT_SCALE } else { constants.hill_strength.max(Fixed::ONE) }
}

/// Metres that the body leans to the right for each metre up. It leans out of a bend.
pub fn lean(car: &Motion, constants: &Constants) -> Fixed {
    let roll = Angle::from_degrees(constants.car_tilt * (car.cornering / FULL_ROLL).limit(Fixed::ONE));
    -roll.radians() * LEAN_GAIN
}

/// Metres that the body has sunk over its wheels.
pub fn sag(car: &CarAhead, stance: Stance, moment: Moment<'_>) -> Fixed {
    let squat = stance.squat * SQUAT_DEPTH * moment.constants.car_squat;
    (squat - buzz(car, moment) - RIDE_HEIGHT).limit(BODY_TRAVEL)
}

fn buzz(car: &CarAhead, moment: Moment<'_>) -> Fixed {
    let beat = (moment.time() * BUZZ_RATE).floor() as u64;
    let mut random = Random::new(beat << u8::BITS | car.index as u64);
    let chance = car.motion.speed.abs().progress(BUZZES_FROM, FULL_BUZZ_SPEED) / 2;
    let height = BUZZ_HEIGHT * moment.constants.car_buzz * moment.constants.shake.min(Fixed::ONE);
    if random.share() < chance { height } else { Fixed::ZERO }
}

/// Metres that the whole car is above where it rests on the road.
pub fn rise(car: &Motion, moment: Moment<'_>) -> Fixed {
    let on_its_springs = lift(car, moment.track()) + shake(car, moment.time());
    car.altitude * height_scale(moment.constants) + on_its_springs * moment.constants.shake
}

/// Over a crest of curvature k, the road falls away at k × speed² m/s².
fn lift(car: &Motion, track: &Track) -> Fixed {
    let slope_lost = slope_at(track, car.along - SLOPE_REACH) - slope_at(track, car.along + SLOPE_REACH);
    let curvature = (slope_lost / (SLOPE_REACH * 2)).limit(Fixed::ONE);
    (curvature * car.speed * car.speed * LIFT_GAIN).clamp(Fixed::ZERO, MOST_LIFT)
}

fn shake(car: &Motion, time: Fixed) -> Fixed {
    if !car.rough || car.altitude > Fixed::ZERO {
        return Fixed::ZERO;
    }
    let strength = (car.speed.abs() / FULL_SHAKE_SPEED).min(Fixed::ONE);
    Angle::from_turns(time * SHAKE_RATE).sin() * SHAKE_HEIGHT * strength
}
