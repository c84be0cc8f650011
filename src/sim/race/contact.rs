//! Contact between two vehicles. It parts their bodies, and costs both speed: the one that caused it the most.
//! Neither ever gains any, so there is nothing to be had from ramming, nor from being rammed.
//!
//! A body is a rectangle, and the separating axis test finds how two overlap. The push is small in any one tick, and
//! the walls have the last word, so contact never throws a car through one.

use super::car::Car;
use super::crash::{Severity, WAG_TIME};
use super::events::Impact;
use super::vehicle::Vehicle;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::world::Track;
use crate::world::track::Side;

/// Cars further apart than this along the track, in metres, cannot touch, even on the inside of a hairpin.
pub const REACH: Fixed = fx!(12);
/// Vehicles are drawn this many times as wide and as long as their footprints, and it is the bodies on screen that
/// must not overlap.
pub const DRAWN_WIDTH: Fixed = fx!(1.2);
pub const DRAWN_LENGTH: Fixed = fx!(1.1);
/// The most that two are pushed apart in a tick, in metres.
const MOST_PUSH: Fixed = fx!(0.6);
/// How evenly a push from the side is shared, from 0 for all of it to the car at fault to 1 for half each.
const SHARED_PUSH: Fixed = fx!(0.6);
/// No corner of a body is further from its middle than this many times its footprint's half length.
const CORNER_REACH: Fixed = fx!(1.3);
/// Bodies that overlap sideways by less than this, in metres, glance off each other.
const GLANCING: Fixed = fx!(0.45);
/// Running into a car leaves the one behind slower than it: by this many m/s, and this share of the closing speed.
const SHUNT_COST: Fixed = fx!(2.5);
const SHUNT_REBOUND: Fixed = fx!(0.4);
/// The share of the closing speed that the one in front loses.
const SHUNTED_COST: Fixed = fx!(0.08);
/// A shunt is like meeting a wall at this share of the closing speed.
const SHUNT_HARDNESS: Fixed = fx!(0.7);
/// A car that is slower than this, in m/s, can be shoved out of the way.
const SHOVABLE: Fixed = fx!(4);
/// Side by side, each m/s that a car closes at costs it this many, up to this share of its speed.
const SIDESWIPE_COST: Fixed = fx!(1.6);
const DEAREST_SIDESWIPE: Fixed = fx!(0.25);
/// Steering into a car is like meeting a wall at this share of the speed toward it.
const SIDESWIPE_HARDNESS: Fixed = fx!(0.6);
/// The share of its speed that a car loses in each tick of rubbing.
const RUBBING_COST: Fixed = fx!(0.0008);
/// The most that a knock from the side turns a car in a tick, in radians.
const MOST_TURN: Fixed = fx!(0.2);
/// A knock turns a slower car as it would one at this speed, in m/s.
const LEAST_TURNING_SPEED: Fixed = fx!(8);
/// The closing speed of the hardest knock that can be told from a harder one, in m/s.
const HARDEST: Fixed = fx!(15);

/// A vehicle's rectangle.
struct Body {
    forward: Vec2,
    half_width: Fixed,
    half_length: Fixed,
}

impl Body {
    fn of(vehicle: &Vehicle) -> Self {
        Self {
            forward: vehicle.car.facing().direction(),
            half_width: vehicle.footprint.half_width * DRAWN_WIDTH,
            half_length: vehicle.footprint.half_length * DRAWN_LENGTH,
        }
    }

    /// How far it reaches from its middle along `axis`.
    fn reach(&self, axis: Vec2) -> Fixed {
        self.half_length * self.forward.dot(axis).abs() + self.half_width * self.forward.cross(axis).abs()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    /// From the first vehicle to the second.
    direction: Vec2,
    /// In metres.
    pub depth: Fixed,
}

pub fn overlap(first: &Vehicle, second: &Vehicle) -> Option<Overlap> {
    let apart = second.car.position - first.car.position;
    let furthest = (first.footprint.half_length + second.footprint.half_length) * CORNER_REACH;
    if apart.dot(apart) >= furthest * furthest {
        return None;
    }
    let bodies = [Body::of(first), Body::of(second)];
    let along_axis = |axis: Vec2| {
        let distance = apart.dot(axis);
        let direction = if distance < Fixed::ZERO { -axis } else { axis };
        Overlap { direction, depth: bodies[0].reach(axis) + bodies[1].reach(axis) - distance.abs() }
    };
    let shallower = |a: Overlap, b: Overlap| if a.depth <= b.depth { a } else { b };
    let lengthways = shallower(along_axis(bodies[0].forward), along_axis(bodies[1].forward));
    let sideways = shallower(along_axis(bodies[0].forward.right()), along_axis(bodies[1].forward.right()));
    if lengthways.depth <= Fixed::ZERO || sideways.depth <= Fixed::ZERO {
        return None;
    }
    Some(if sideways.depth < GLANCING { sideways } else { shallower(lengthways, sideways) })
}

/// One vehicle's part in a contact.
struct Party<'a> {
    vehicle: &'a mut Vehicle,
    /// The direction of the other.
    toward: Vec2,
    /// How much of it is this one's doing, from 0 to 1.
    blame: Fixed,
    /// How many times its own weight the other's is.
    outweighed: Fixed,
    /// Multiplies the force of a shunt.
    hardness: Fixed,
}

/// Parts two vehicles if they touch. Returns what each felt. The `hardness` of a shunt is 1 between racing cars.
pub fn meet(first: &mut Vehicle, second: &mut Vehicle, hardness: Fixed, track: &Track) -> Option<[Impact; 2]> {
    let Overlap { direction, depth } = overlap(first, second)?;
    if first.is_shielded() || second.is_shielded() {
        first.prolong_shield();
        second.prolong_shield();
        return None;
    }
    let closing = (first.car.velocity() - second.car.velocity()).dot(direction).max(Fixed::ZERO);
    let road = track.section(first.car.place.index).forward;
    let is_shunt = direction.dot(road).abs() > direction.cross(road).abs();
    let blame = blame_of_first([&first.car, &second.car], direction, is_shunt, track);
    let outweighed = second.spec.handling.weight / first.spec.handling.weight;
    // A push along the road would be a gift to the car in front, so the one behind takes it all.
    let can_be_shoved = first.car.speed.abs().min(second.car.speed.abs()) < SHOVABLE;
    let evenness = if is_shunt && !can_be_shoved { Fixed::ZERO } else { SHARED_PUSH };

    let parties = [
        Party { vehicle: first, toward: direction, blame, outweighed, hardness },
        Party {
            vehicle: second,
            toward: -direction,
            blame: Fixed::ONE - blame,
            outweighed: Fixed::ONE / outweighed,
            hardness,
        },
    ];
    Some(parties.map(|mut party| {
        let push = depth.min(MOST_PUSH) * party.blame.lerp(Fixed::HALF, evenness);
        party.vehicle.car.move_by(-party.toward * push, track);
        party.take_knock(closing, is_shunt, track)
    }))
}

/// Each is to blame by how fast it was moving toward the other: along the road in a shunt, and across it otherwise.
fn blame_of_first(cars: [&Car; 2], direction: Vec2, is_shunt: bool, track: &Track) -> Fixed {
    let approach = |car: &Car, toward: Vec2| {
        let road = car.road_heading(track).direction();
        let axis = if is_shunt { road } else { road.right() };
        (car.velocity().dot(axis) * toward.dot(axis).signum()).max(Fixed::ZERO)
    };
    let first = approach(cars[0], direction);
    let both = first + approach(cars[1], -direction);
    if both > Fixed::ZERO { first / both } else { Fixed::HALF }
}

impl Party<'_> {
    fn take_knock(&mut self, closing: Fixed, is_shunt: bool, track: &Track) -> Impact {
        let side = Side::of(self.toward.cross(self.vehicle.car.heading.direction()));
        let strength = (closing / HARDEST).min(Fixed::ONE);
        let mut severity = Severity::Graze;
        if self.vehicle.car.tumble.is_some() {
            return Impact { severity, strength, side };
        }

        self.lose(self.vehicle.car.speed.abs() * RUBBING_COST);
        if closing > Fixed::ZERO && is_shunt {
            severity = self.shunt(closing, side, track);
        } else if closing > Fixed::ZERO {
            severity = self.sideswipe(closing, side, track);
        }
        Impact { severity, strength, side }
    }

    fn shunt(&mut self, closing: Fixed, side: Side, track: &Track) -> Severity {
        let speed = self.vehicle.car.speed.abs();
        let blow = self.vehicle.blow(closing * SHUNT_HARDNESS * self.outweighed.sqrt() * self.hardness, side);
        if self.blame < Fixed::HALF {
            self.lose(closing * (self.blame + SHUNTED_COST * self.outweighed));
            if blow.severity() > Severity::Graze {
                self.vehicle.car.wag = WAG_TIME;
            }
            return Severity::Graze;
        }
        if blow.severity().is_crash() {
            self.lose(closing * self.blame);
        }
        if blow.severity() > Severity::Graze {
            blow.strike(&mut self.vehicle.car, track);
        }
        let car = &mut self.vehicle.car;
        car.interrupt();
        if car.tumble.is_none() {
            // A car that is creeping is left enough to shove the other aside.
            let rebound = (SHUNT_COST + closing * SHUNT_REBOUND).min(speed / 4);
            let fastest = (speed - closing * self.blame - rebound).max(speed.min(SHOVABLE / 2));
            car.speed = car.speed.limit(fastest);
        }
        blow.severity()
    }

    /// Another car is no more use than a wall, to lean on through a bend or to stop against before one.
    fn sideswipe(&mut self, closing: Fixed, side: Side, track: &Track) -> Severity {
        let own_closing = closing * self.blame;
        let is_at_fault = self.blame >= Fixed::HALF;
        let blow = self.vehicle.blow(own_closing * SIDESWIPE_HARDNESS, side);
        self.turn_away(own_closing);
        if is_at_fault && blow.severity() > Severity::Graze {
            blow.strike(&mut self.vehicle.car, track);
            return blow.severity();
        }

        if is_at_fault {
            self.vehicle.car.speed = self.vehicle.car.speed.min(self.vehicle.safe_speed());
            self.vehicle.car.nitro.interrupt();
        }
        let most = self.vehicle.car.speed.abs() * DEAREST_SIDESWIPE;
        self.lose(most.min(own_closing * SIDESWIPE_COST * self.outweighed));
        Severity::Graze
    }

    /// A car only rolls the way that it points, so a sideways shove of so many m/s has to turn it.
    fn turn_away(&mut self, shove: Fixed) {
        let car = &mut self.vehicle.car;
        let turn = self.toward.cross(car.heading.direction()) * shove / car.speed.abs().max(LEAST_TURNING_SPEED);
        car.turn_under_body(Angle::from_radians(turn.limit(MOST_TURN) * car.speed.signum()));
    }

    fn lose(&mut self, speed: Fixed) {
        let car = &mut self.vehicle.car;
        car.speed = car.speed.approach(Fixed::ZERO, speed);
    }
}
