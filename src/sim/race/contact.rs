//! Contact between two vehicles. It pushes them apart, evens out their speeds and costs both some.
//!
//! A vehicle is a capsule here: with round ends, they slide off each other and cannot lock together. The push is
//! small in any one tick, and the walls have the last word, so contact never throws a car through one.

use super::car::Car;
use super::vehicle::Vehicle;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::world::Track;

/// Cars further apart than this along the track, in metres, cannot touch, even on the inside of a hairpin.
pub const REACH: Fixed = fx!(11);
/// The most that a car is pushed in a tick, in metres.
const MOST_PUSH: Fixed = fx!(0.2);
/// The share of the closing speed that the faster car loses.
const LOST: Fixed = fx!(0.7);
/// The share that the slower car gains.
const GAINED: Fixed = fx!(0.4);
/// The share of its speed that a car loses in each tick of rubbing.
const RUBBING_COST: Fixed = fx!(0.0008);
/// The most that a knock from the side turns a car in a tick, in radians.
const MOST_TURN: Fixed = fx!(0.05);
/// A knock turns a slower car as it would one at this speed, in m/s.
const LEAST_TURNING_SPEED: Fixed = fx!(8);
/// The closing speed of the hardest knock that can be told from a harder one, in m/s.
const HARDEST: Fixed = fx!(15);
/// Spines nearer than this, in metres, give no direction to part in.
const CROSSED: Fixed = fx!(0.01);

/// The line down the middle of a capsule.
struct Spine {
    middle: Vec2,
    forward: Vec2,
    half_length: Fixed,
}

impl Spine {
    fn of(vehicle: &Vehicle) -> Self {
        Self {
            middle: vehicle.car.position,
            forward: vehicle.car.facing().direction(),
            half_length: vehicle.footprint.half_length - vehicle.footprint.half_width,
        }
    }

    fn nearest_to(&self, point: Vec2) -> Vec2 {
        let ahead = (point - self.middle).dot(self.forward);
        self.middle + self.forward * ahead.limit(self.half_length)
    }
}

pub struct Overlap {
    /// From the first vehicle to the second.
    direction: Vec2,
    /// In metres.
    depth: Fixed,
}

pub fn overlap(first: &Vehicle, second: &Vehicle) -> Option<Overlap> {
    let apart = second.car.position - first.car.position;
    let nose_to_tail = first.footprint.half_length + second.footprint.half_length;
    if apart.dot(apart) >= nose_to_tail * nose_to_tail {
        return None;
    }

    // Going to and fro between the spines comes near enough to their closest points.
    let first_spine = Spine::of(first);
    let second_spine = Spine::of(second);
    let on_second = second_spine.nearest_to(first_spine.nearest_to(second_spine.middle));
    let between = on_second - first_spine.nearest_to(on_second);

    let distance = between.length();
    let depth = first.footprint.half_width + second.footprint.half_width - distance;
    let direction = if distance > CROSSED { between.unit() } else { first_spine.forward.right() };
    (depth > Fixed::ZERO).then_some(Overlap { direction, depth })
}

/// Parts two vehicles if they touch. Returns the strength of the knock, from 0 to 1.
pub fn meet(first: &mut Vehicle, second: &mut Vehicle, track: &Track) -> Option<Fixed> {
    let Overlap { direction, depth } = overlap(first, second)?;
    if first.is_shielded() || second.is_shielded() {
        first.prolong_shield();
        second.prolong_shield();
        return None;
    }
    let closing = (first.car.velocity() - second.car.velocity()).dot(direction).max(Fixed::ZERO);
    let push = (depth / 2).min(MOST_PUSH);
    for (car, away) in [(&mut first.car, -direction), (&mut second.car, direction)] {
        knock(car, away, closing);
        car.move_by(away * push, track);
    }
    Some((closing / HARDEST).min(Fixed::ONE))
}

/// Changes the speed and the heading of a car that is knocked toward `away` at `closing` m/s.
fn knock(car: &mut Car, away: Vec2, closing: Fixed) {
    let forward = car.heading.direction();
    let shove = away.dot(forward) * closing;
    let slows = shove.signum() * car.speed.signum() < 0;
    if slows {
        car.speed = car.speed.approach(Fixed::ZERO, shove.abs() * LOST);
    } else {
        car.speed += shove * GAINED;
    }
    car.speed *= Fixed::ONE - RUBBING_COST;

    // A car only rolls the way that it points, so a sideways shove has to turn it.
    let turn = forward.cross(away) * closing / 2 / car.speed.abs().max(LEAST_TURNING_SPEED);
    car.heading += Angle::from_radians(turn.limit(MOST_TURN) * car.speed.signum());
}
