//! Contact between two cars. It pushes them apart, evens out their speeds and costs both some.
//!
//! A car is a capsule here: with round ends, cars slide off each other and cannot lock together. The push is small
//! in any one tick, and the walls have the last word, so contact never throws a car through one.

use super::car::{Car, HALF_LENGTH, HALF_WIDTH};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::world::Track;

/// Cars further apart than this along the track, in metres, cannot touch, even on the inside of a hairpin.
pub const REACH: Fixed = fx!(11);
/// The most that a car is pushed in a tick, in metres.
const MOST_PUSH: Fixed = fx!(0.2);
/// The share of the closing speed that the faster car loses, and that the slower gains.
const EXCHANGE: [Fixed; 2] = [fx!(0.7), fx!(0.4)];
/// The share of its speed that a car loses in each tick of rubbing.
const RUBBING_COST: Fixed = fx!(0.0008);
/// The most that a knock from the side turns a car in a tick, in radians.
const MOST_TURN: Fixed = fx!(0.05);
/// The closing speed of the hardest knock that can be told from a harder one, in m/s.
const HARDEST: Fixed = fx!(15);

/// The point of a car's spine that is nearest to `point`.
fn nearest_on_spine(car: &Car, forward: Vec2, point: Vec2) -> Vec2 {
    car.position + forward * (point - car.position).dot(forward).limit(HALF_LENGTH - HALF_WIDTH)
}

/// If two cars overlap: the direction from the first to the second, and by how many metres.
pub fn overlap(first: &Car, second: &Car) -> Option<(Vec2, Fixed)> {
    let apart = second.position - first.position;
    if apart.dot(apart) >= HALF_LENGTH * HALF_LENGTH * 4 {
        return None;
    }
    let forwards = [first, second].map(|car| car.facing().direction());
    let on_second = nearest_on_spine(second, forwards[1], nearest_on_spine(first, forwards[0], second.position));
    let between = on_second - nearest_on_spine(first, forwards[0], on_second);
    let distance = between.length();
    let direction = if distance > fx!(0.01) { between.unit() } else { forwards[0].right() };
    (distance < HALF_WIDTH * 2).then_some((direction, HALF_WIDTH * 2 - distance))
}

/// Parts two cars that overlap. Returns the strength of the knock, from 0 to 1.
pub fn part(cars: [&mut Car; 2], (direction, depth): (Vec2, Fixed), track: &Track) -> Fixed {
    let velocity = |car: &Car| car.heading.direction() * car.speed;
    let closing = (velocity(cars[0]) - velocity(cars[1])).dot(direction).max(Fixed::ZERO);
    for (car, away) in cars.into_iter().zip([-direction, direction]) {
        let forward = car.heading.direction();
        let shove = away.dot(forward) * closing;
        let slows = shove.signum() * car.speed.signum() < 0;
        car.speed = match slows {
            true => car.speed.approach(Fixed::ZERO, shove.abs() * EXCHANGE[0]),
            false => car.speed + shove * EXCHANGE[1],
        } * (Fixed::ONE - RUBBING_COST);
        // A car only rolls the way that it points, so a sideways shove has to turn it.
        let turn = forward.cross(away) * closing / 2 / car.speed.abs().max(fx!(8));
        car.heading += Angle::from_radians(turn.limit(MOST_TURN) * car.speed.signum());
        car.move_by(away * (depth / 2).min(MOST_PUSH), track);
    }
    (closing / HARDEST).min(Fixed::ONE)
}
