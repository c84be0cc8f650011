//! Walls that guide. A touch turns the car along the wall, and costs speed by the angle of the hit and by how long it
//! lasts. Speed is only ever scaled down, so a car never stops dead and never bounces backward.
//!
//! This is part of `classic`'s law, which is fixed.

use super::Meeting;
use crate::math::{Angle, Fixed, fx};
use crate::sim::race::{Car, Impact, Severity};
use crate::world::track::Side;

/// The share of its speed that a hit takes, for the sine of its angle and for that sine squared.
const HIT_COST: Fixed = fx!(0.25);
const SQUARE_HIT_COST: Fixed = fx!(0.4);
/// The share that each tick of a touch takes: always, and for the sine of its angle.
const SCRAPE_COST: Fixed = fx!(0.003);
const ANGLED_SCRAPE_COST: Fixed = fx!(0.02);
/// The speed into a wall of the hardest hit that can be told from a harder one, in m/s.
const HARDEST: i32 = 25;
/// The wall turns a car until it points this many degrees away.
const DEFLECTION: Fixed = fx!(2.5);
/// Degrees a tick that the wall turns a car: at rest, for each m/s, and at most.
const TURN_AT_REST: Fixed = fx!(0.6);
const TURN_WITH_SPEED: Fixed = fx!(0.15);
const FASTEST_TURN: Fixed = fx!(4);
/// A car within this many degrees of forward is turned forward, so that a square hit does not turn it round.
const FORWARD_BIAS: Fixed = fx!(110);

/// One tick against the wall. Returns the hit, if it `is_fresh`.
pub fn meet(car: &mut Car, meeting: &Meeting, is_fresh: bool) -> Option<Impact> {
    let Meeting { side, along_wall, into, is_touching } = *meeting;
    let strength = (into * car.speed.abs() / HARDEST).min(Fixed::ONE);
    if is_fresh {
        car.speed *= Fixed::ONE - into * (HIT_COST + SQUARE_HIT_COST * into);
    }
    car.speed *= Fixed::ONE - SCRAPE_COST - ANGLED_SCRAPE_COST * into;
    car.interrupt();

    // The turn is finished off after the touch, unless the driver is steering back in.
    let steers_in = car.steer * side.sign() > Fixed::ZERO;
    if into > Fixed::ZERO && (is_touching || !steers_in) {
        turn_away(car, along_wall, side);
    }
    is_fresh.then_some(Impact { severity: Severity::Graze, strength, side })
}

fn turn_away(car: &mut Car, along_wall: Angle, side: Side) {
    let forward = (car.heading - along_wall).degrees().abs() < FORWARD_BIAS;
    let away = Angle::from_degrees(DEFLECTION * side.sign() * car.speed.signum());
    let target = if forward { along_wall + away } else { along_wall + Angle::HALF - away };
    let rate = (TURN_AT_REST + TURN_WITH_SPEED * car.speed.abs()).min(FASTEST_TURN);
    car.heading += Angle::from_degrees((target - car.heading).degrees().limit(rate));
}
