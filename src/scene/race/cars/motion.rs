//! A car between two ticks: all that any view needs to know to draw it.

use crate::math::{Angle, Fixed, Ticks, Vec2, fx};
use crate::sim::race::{Car, Footprint, Motorist, Vehicle};
use crate::world::track::Side;

/// The rush of a boost dies away this many times a second, as the boost runs out.
const RUSH_FADE_RATE: i32 = 4;

/// Flames die away this many times a second, as what feeds them runs out.
const FLAME_FADE_RATE: i32 = 5;
/// A slower car than this, in m/s, pitches as if it were this fast, and so never points straight down.
const LEAST_FLYING_SPEED: Fixed = fx!(25);
/// An indicator is lit for this long, and then dark for as long.
const BLINK: Ticks = Ticks(30);

/// What only a vehicle of the traffic has.
#[derive(Clone, Copy, Debug)]
pub struct Motoring {
    /// The side of the road that an indicator is lit on.
    pub indicator: Option<Side>,
    /// Multiplies its size, as it comes and goes in the far distance.
    pub presence: Fixed,
    pub is_oncoming: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub position: Vec2,
    pub along: Fixed,
    pub across: Fixed,
    /// Metres above the road.
    pub altitude: Fixed,
    pub footprint: Footprint,
    pub facing: Angle,
    /// How far it has rolled over, to its right.
    pub roll: Angle,
    /// How far above the level it is heading: up a slope, or through the air.
    pub pitch: Angle,
    /// In a spin or a roll.
    pub tumbling: bool,
    /// The length of its nitro's flames, and of those of a boost, from 0 to 1.
    pub nitro: Fixed,
    pub boost: Fixed,
    pub speed: Fixed,
    pub steer: Fixed,
    /// In m/s², to the right.
    pub cornering: Fixed,
    pub braking: bool,
    /// How fast the air streams past it, in a slipstream or a boost, from 0 to 1.
    pub rush: Fixed,
    /// On the verge, or against a wall or another car.
    pub rough: bool,
    /// Other cars pass through it: it is the ghost, or has just been recovered.
    pub see_through: bool,
    pub motoring: Option<Motoring>,
}

impl Motion {
    pub fn of(vehicle: &Vehicle, blend: Fixed) -> Self {
        let car = &vehicle.car;
        Self {
            cornering: car.cornering(&vehicle.spec.handling),
            rough: car.on_verge || vehicle.scrape.touching.is_some() || vehicle.touched.is_some(),
            rush: car.tow.max(car.boost.max(car.nitro.burn).seconds() * RUSH_FADE_RATE).min(Fixed::ONE),
            see_through: vehicle.is_shielded(),
            ..Self::of_ghost(&vehicle.previous, car, vehicle.footprint, blend)
        }
    }

    pub fn of_motorist(motorist: &Motorist, blend: Fixed) -> Self {
        let is_lit = (motorist.signalled.0 / BLINK.0).is_multiple_of(2);
        let Motorist { signal, presence, is_oncoming, .. } = *motorist;
        let motoring = Motoring { indicator: signal.filter(|_| is_lit), presence, is_oncoming };
        Self { motoring: Some(motoring), ..Self::of(&motorist.vehicle, blend) }
    }

    /// A ghost only moves: it feels no forces and touches nothing.
    pub fn of_ghost(from: &Car, to: &Car, footprint: Footprint, blend: Fixed) -> Self {
        Self {
            position: from.position.lerp(to.position, blend),
            along: from.place.along.lerp(to.place.along, blend),
            across: from.place.across.lerp(to.place.across, blend),
            altitude: from.altitude.lerp(to.altitude, blend),
            footprint,
            facing: from.facing().lerp(to.facing(), blend),
            roll: from.roll.lerp(to.roll, blend),
            pitch: pitch(from).lerp(pitch(to), blend),
            tumbling: to.tumble.is_some() || to.roll != Angle::ZERO,
            nitro: flame(from.nitro.burn).lerp(flame(to.nitro.burn), blend),
            boost: flame(from.boost).lerp(flame(to.boost), blend),
            speed: to.speed,
            steer: from.steer.lerp(to.steer, blend),
            cornering: Fixed::ZERO,
            braking: to.controls.brake > 0,
            rush: Fixed::ZERO,
            rough: false,
            see_through: true,
            motoring: None,
        }
    }
}

fn pitch(car: &Car) -> Angle {
    if car.climb == Fixed::ZERO {
        return Angle::ZERO;
    }
    Angle::of(Vec2::new(car.speed.max(LEAST_FLYING_SPEED), car.climb * car.speed.signum()))
}

fn flame(time_left: Ticks) -> Fixed {
    (time_left.seconds() * FLAME_FADE_RATE).min(Fixed::ONE)
}
