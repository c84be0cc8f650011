//! Walls that are hard. A touch is a [`Blow`], graded by the speed into the wall.

use super::Meeting;
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::sim::race::crash::Blow;
use crate::sim::race::{Car, Impact, Severity};
use crate::world::Track;

/// A car within this many degrees of the way that the wall runs is going forward.
const FORWARD: Fixed = fx!(110);
/// Degrees that a car leaves the wall at.
const EASED_OFF: Fixed = fx!(1.5);
const REBOUND: Fixed = fx!(5);
/// While a scrape goes on, each m/s into the wall costs this many along it.
const FRICTION: Fixed = fx!(2.5);
/// A scrape keeps the engine from pulling for this long, above this speed in m/s. A slower car can drive off.
const STUN: Ticks = Ticks(24);
const STUNNED_ABOVE: Fixed = fx!(12);
/// The share of its speed that a car keeps out of a square hit, before the blow's own cost.
const KEPT_SQUARE_ON: Fixed = fx!(0.5);

pub fn applies(car: &Car, meeting: &Meeting) -> bool {
    car.speed > Fixed::ZERO && (car.heading - meeting.along_wall).degrees().abs() < FORWARD
}

/// One tick against the wall. Returns the hit, if it is worse than the `worst` of this scrape so far.
pub fn meet(
    car: &mut Car,
    meeting: &Meeting,
    safe_speed: Fixed,
    worst: Option<Severity>,
    track: &Track,
) -> Option<Impact> {
    if !meeting.is_touching {
        return None;
    }
    let speed_into = meeting.into * car.speed;
    let blow = Blow::new(car, speed_into, meeting.side, safe_speed);
    let severity = blow.severity();
    let is_new = Some(severity) > worst;
    if is_new {
        blow.strike(car, track);
    } else if meeting.into > Fixed::ZERO {
        scrape(car, speed_into, safe_speed);
    }
    if meeting.into > Fixed::ZERO && car.tumble.is_none() {
        deflect(car, meeting, if severity == Severity::Graze { EASED_OFF } else { REBOUND });
    }
    is_new.then_some(Impact { severity, strength: blow.strength(), side: meeting.side })
}

fn scrape(car: &mut Car, speed_into: Fixed, safe_speed: Fixed) {
    car.interrupt();
    let speed = car.speed.min(safe_speed);
    car.speed = speed - (speed_into * FRICTION).min(speed / 4);
    if car.speed > STUNNED_ABOVE {
        car.stun = car.stun.max(STUN);
    }
}

/// Sends the car off the wall at an angle of so many `degrees`.
fn deflect(car: &mut Car, meeting: &Meeting, degrees: Fixed) {
    let along = (car.heading - meeting.along_wall).cos().max(Fixed::ZERO);
    car.speed *= KEPT_SQUARE_ON.lerp(Fixed::ONE, along);
    let leaving = meeting.along_wall + Angle::from_degrees(degrees * meeting.side.sign());
    car.turn_under_body(leaving - car.heading);
}
