//! How far a car's picture is turned from the line of sight.
//!
//! Its true heading always shows. Perspective and steering add to that, and those two are only for looks, so they give
//! way where they would turn a near car broadside, or swing its tail into another.

use super::CarAhead;
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::road::Spot;
use crate::scene::race::chase::ChaseFrame;
use crate::sim::race::Race;

/// From this speed, in m/s, steering turns the sprite fully.
const FULL_TURN_SPEED: i32 = 10;
/// A rival's turn is limited wholly within the first of these depths, in metres. Beyond the second it is free, and
/// shows its flank in a bend.
const LIMITED_WITHIN: Fixed = fx!(14);
const FREE_BEYOND: Fixed = fx!(30);
/// A car needs this many metres beyond its footprint to show all of its steering: to the side, and lengthways.
const ROOM_BESIDE: Fixed = fx!(1.5);
const ROOM_AHEAD: Fixed = fx!(2);
/// When two cars touch, their footprints are this many metres apart.
const TOUCHING: Fixed = fx!(0.4);

/// The angle by which a car's nose is turned to the viewer's right. `spot` is the road at its middle.
pub fn yaw_seen(frame: &ChaseFrame<'_>, car: &CarAhead, spot: &Spot) -> Angle {
    let camera = frame.road.camera();
    let car_to_road = frame.track().road_at(car.motion.along).heading - car.motion.facing;
    let road_to_camera = Angle::of(Vec2::new(Fixed::ONE, spot.sweep));
    // A car at the side of the picture shows its flank, even if it is going straight.
    let off_centre = spot.ground(car.motion.across).x - Fixed::int(camera.size.width.into()) / 2;
    let bearing = Angle::of(Vec2::new(camera.focal_length, off_centre));
    let for_looks = road_to_camera - bearing + steered(frame, car);
    if car.index == frame.moment.followed.0 {
        return car_to_road + for_looks;
    }
    let limited = limited(for_looks, car_to_road, frame.moment.constants.rival_turn);
    car_to_road + limited.lerp(for_looks, car.depth.progress(LIMITED_WITHIN, FREE_BEYOND))
}

/// As much of the turn `for_looks` as leaves a car within `most` degrees of end on. It never takes away from `own`.
fn limited(for_looks: Angle, own: Angle, most: Fixed) -> Angle {
    // Near end on, from the tail or the nose, this is the angle from there. Unlike that, it has no jump between them.
    let off_end_on = Angle::from_radians((own + own).sin() / 2).degrees();
    let leftmost = (-most - off_end_on).min(Fixed::ZERO);
    let rightmost = (most - off_end_on).max(Fixed::ZERO);
    Angle::from_degrees(for_looks.degrees().clamp(leftmost, rightmost))
}

fn steered(frame: &ChaseFrame<'_>, car: &CarAhead) -> Angle {
    let pace = (car.motion.speed / FULL_TURN_SPEED).limit(Fixed::ONE);
    let mut degrees = frame.moment.constants.car_turn * car.motion.steer * pace;
    if car.depth < FREE_BEYOND {
        let room = room_round(frame.moment.race, car.index);
        degrees *= room.lerp(Fixed::ONE, car.depth.progress(LIMITED_WITHIN, FREE_BEYOND));
    }
    Angle::from_degrees(degrees)
}

/// From 0 if the entrant with this index touches another car, to 1 if it can turn freely. The ghost always can.
fn room_round(race: &Race, index: usize) -> Fixed {
    let Some(own) = race.entrants().get(index).map(|entrant| &entrant.vehicle) else { return Fixed::ONE };
    let mut room = Fixed::ONE;
    let traffic = race.traffic().iter().map(|motorist| &motorist.vehicle);
    for other in race.vehicles().chain(traffic).filter(|&other| !std::ptr::eq(other, own)) {
        let lengthways = race.track().distance_between(own.car.place.along, other.car.place.along).abs();
        let gap_ahead = lengthways - own.footprint.half_length - other.footprint.half_length - TOUCHING;
        if gap_ahead < ROOM_AHEAD {
            let sideways = (other.car.place.across - own.car.place.across).abs();
            let gap_beside = sideways - own.footprint.half_width - other.footprint.half_width - TOUCHING;
            room = room.min((gap_beside / ROOM_BESIDE).max(gap_ahead / ROOM_AHEAD));
        }
    }
    room.max(Fixed::ZERO)
}
