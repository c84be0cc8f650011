//! The trees and rocks of the rough. They never give way: a car that meets one takes a blow, and is moved off it.

use super::{Event, Impact, Vehicle};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::world::Track;
use crate::world::track::{Hazard, Side};

/// One that is further than this along the road, in metres, is out of a car's reach.
const REACH: Fixed = fx!(6);
/// A car that is in the air by this many metres clears a rock.
const OVER_THE_TOP: Fixed = fx!(3);
/// The most that a car is moved aside in a tick, in metres.
const MOST_PUSH: Fixed = fx!(0.25);

pub fn meet(vehicle: &mut Vehicle, track: &Track) -> Option<Event> {
    let car = vehicle.car;
    if !car.on_verge || car.altitude > OVER_THE_TOP {
        return None;
    }
    let (hazard, push) =
        track.hazards_near(car.place.along, REACH).find_map(|one| Some((one, way_off(vehicle, one)?)))?;
    vehicle.car.move_by(push, track);
    // It is one blow, however long the car takes to get round.
    if car.tumble.is_some() || car.stun > Ticks(0) {
        return None;
    }
    let side = Side::of(hazard.across - car.place.across);
    let blow = vehicle.blow(car.speed.abs() * hazard.kind.hardness(), side);
    blow.strike(&mut vehicle.car, track);
    Some(Event::WallHit(Impact { severity: blow.severity(), strength: blow.strength(), side }))
}

/// The shift that takes a vehicle toward being clear of a hazard, if it touches it: to one side, and back as well
/// if it has only just run into it.
fn way_off(vehicle: &Vehicle, hazard: &Hazard) -> Option<Vec2> {
    let forward = vehicle.car.heading.direction();
    let offset = hazard.position - vehicle.car.position;
    let ahead = offset.dot(forward);
    let beside = offset.dot(forward.right());
    let lengthways = vehicle.footprint.half_length + hazard.kind.radius() - ahead.abs();
    let sideways = vehicle.footprint.half_width + hazard.kind.radius() - beside.abs();
    if lengthways <= Fixed::ZERO || sideways <= Fixed::ZERO {
        return None;
    }
    // A crash has to end on the road, so a car that is in one goes by on that side.
    let away_from = if vehicle.car.tumble.is_some() { hazard.across } else { beside };
    let aside = forward.right() * (sideways.min(MOST_PUSH) * -Side::of(away_from).sign());
    let back = if lengthways < sideways { forward * (lengthways * -ahead.signum()) } else { Vec2::ZERO };
    Some(aside + back)
}
