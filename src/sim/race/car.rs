//! One car in motion: the law of speed, steering and drift.
//!
//! A car goes where its heading points; grip only limits how fast the heading can turn. It never spins of itself,
//! which is what lets on-off keys drive it.

use super::slipstream;
use crate::math::{Angle, Digest, Fixed, Ticks, Vec2, fx};
use crate::sim::Controls;
use crate::world::track::{Place, Side, Surface};
use crate::world::{Handling, Track};

/// A racing car's half width, in metres.
pub const HALF_WIDTH: Fixed = fx!(1);
/// A racing car's half length, in metres.
pub const HALF_LENGTH: Fixed = fx!(2.1);

/// How hard the verge slows a car that is over half its top speed, in m/s².
const VERGE_DRAG: Fixed = fx!(16);
/// A drift starts above this speed, in m/s, with the wheel turned this far.
const DRIFT_START_SPEED: Fixed = fx!(22);
const DRIFT_START_STEERING: Fixed = fx!(0.6);
/// It lasts down to this speed and this much steering.
const DRIFT_END_SPEED: Fixed = fx!(14);
const DRIFT_END_STEERING: Fixed = fx!(0.2);
/// The brake starts a drift when it is pressed past this, out of 255.
pub const DRIFT_BRAKE: u8 = 190;
/// A drift turns a third tighter than grip alone.
pub const DRIFT_TURN: Fixed = Fixed::ratio(4, 3);
/// What a drift costs, in m/s².
const DRIFT_DRAG: Fixed = fx!(3.5);
/// How far the tail hangs out in a drift, in degrees.
const DRIFT_SLIP: Fixed = fx!(20);
/// The share of the way to its new angle that the tail swings each tick.
const SLIP_EASE: Fixed = fx!(0.06);
/// A boost pad pushes for this long.
const BOOST_TIME: Ticks = Ticks(120);
/// In m/s².
const BOOST_PUSH: Fixed = fx!(20);
/// It pushes up to this share of top speed.
const BOOST_LIMIT: Fixed = fx!(1.22);
/// The share of its grip and brakes that a car has on ice.
pub const ICE_GRIP: Fixed = fx!(0.45);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Car {
    pub position: Vec2,
    pub place: Place,
    /// Metres from the road up to its wheels.
    pub altitude: Fixed,
    /// The way that it rolls.
    pub heading: Angle,
    /// How much further than `heading` the body is turned, in a drift.
    pub slip: Angle,
    /// In m/s; negative in reverse.
    pub speed: Fixed,
    /// The wheel, from −1 at full left lock to 1.
    pub steer: Fixed,
    /// The side that it is drifting toward.
    pub drift: Option<Side>,
    pub on_verge: bool,
    /// The patch that it is on.
    pub surface: Option<Surface>,
    /// How much longer a boost pad pushes it.
    pub boost: Ticks,
    /// How fully it has a slipstream, from 0 to 1.
    pub tow: Fixed,
    /// What its driver last did.
    pub controls: Controls,
}

impl Car {
    /// At rest at `place`, facing along the road.
    pub fn parked(track: &Track, place: Place) -> Self {
        Self { position: track.position(place), place, heading: track.at(place).heading, ..Self::default() }
    }

    /// The way that its body points.
    pub fn facing(&self) -> Angle {
        self.heading + self.slip
    }

    /// In m/s.
    pub fn velocity(&self) -> Vec2 {
        self.heading.direction() * self.speed
    }

    /// How far its heading is to the left of the road's.
    pub fn heading_error(&self, track: &Track) -> Angle {
        let from = track.section(self.place.index);
        let to = track.section(self.place.index + 1);
        self.heading - from.heading.lerp(to.heading, self.place.share)
    }

    /// The curvature, in 1/m, that full lock gives now: the steering's limit when slow, and the grip's when fast.
    pub fn full_lock(&self, handling: &Handling) -> Fixed {
        let Some(mut grip) = handling.grip else { return handling.lock };
        if self.drift.is_some() {
            grip *= DRIFT_TURN;
        }
        handling.lock.min(grip * self.hold() / (self.speed * self.speed))
    }

    /// The share of its grip and brakes that the surface leaves it.
    fn hold(&self) -> Fixed {
        if self.surface == Some(Surface::Ice) { ICE_GRIP } else { Fixed::ONE }
    }

    /// Its sideways acceleration, in m/s², to the right.
    pub fn cornering(&self, handling: &Handling) -> Fixed {
        self.steer * self.full_lock(handling) * self.speed * self.speed
    }

    /// How hard its tyres protest, from 0 to 1. Over a half, they are sliding. It changes nothing in the race.
    pub fn skid(&self, handling: &Handling) -> Fixed {
        if self.on_verge || self.surface == Some(Surface::Ice) {
            return Fixed::ZERO;
        }
        if self.drift.is_some() {
            return Fixed::ONE;
        }
        if self.controls.brake == u8::MAX && self.speed > DRIFT_END_SPEED {
            return fx!(0.4);
        }
        let Some(grip) = handling.grip else { return Fixed::ZERO };
        let grip_used = self.cornering(handling).abs() / grip;
        grip_used.progress(fx!(0.8), Fixed::ONE) * fx!(0.3)
    }

    /// One tick of driving. `wheel` is where the steering is heading, which the assist may have chosen.
    pub fn drive(&mut self, controls: Controls, wheel: Fixed, handling: &Handling, track: &Track) {
        self.update_drift(controls, handling);
        self.controls = controls;
        self.update_speed(handling);

        // The wheel comes back to the centre twice as fast as it leaves, so that a change of mind feels prompt.
        let returning = (wheel - self.steer).signum() * self.steer.signum() < 0;
        self.steer = self.steer.approach(wheel, handling.steer_rate * if returning { 2 } else { 1 });

        let distance = self.speed / Ticks::PER_SECOND;
        self.heading -= Angle::from_radians(self.steer * self.full_lock(handling) * distance);
        self.move_by(self.heading.direction() * distance, track);
    }

    /// Shifts the car, and finds its new place.
    pub fn move_by(&mut self, shift: Vec2, track: &Track) {
        if shift == Vec2::ZERO {
            return;
        }
        self.position += shift;
        self.place = track.locate(self.position, self.place.index);
        let edge = track.section(self.place.index).edge[Side::of(self.place.across) as usize];
        self.on_verge = self.place.across.abs() > edge;
        self.surface = if self.on_verge { None } else { track.surface(self.place) };
    }

    fn update_speed(&mut self, handling: &Handling) {
        let towed = Fixed::ONE + slipstream::GAIN * self.tow;
        let top_speed = if self.on_verge { handling.top_speed / 2 } else { handling.top_speed * towed };
        self.speed *= handling.decay;
        self.apply_boost(top_speed);
        if self.speed < top_speed {
            self.speed = (self.speed + handling.gain * towed * self.controls.throttle_share()).min(top_speed);
        } else if self.on_verge {
            self.speed = self.speed.approach(top_speed, VERGE_DRAG / Ticks::PER_SECOND);
        }
        if self.drift.is_some() {
            self.speed -= DRIFT_DRAG / Ticks::PER_SECOND;
        }
        self.apply_brake(handling);
    }

    fn apply_boost(&mut self, top_speed: Fixed) {
        let is_cut_short = self.controls.brake > 0 || self.on_verge || self.speed <= Fixed::ZERO;
        if is_cut_short {
            self.boost = Ticks(0);
        } else if self.surface == Some(Surface::Boost) {
            self.boost = BOOST_TIME;
        } else {
            self.boost = self.boost - Ticks(1);
        }
        if self.boost > Ticks(0) {
            let fastest = self.speed.max(top_speed * BOOST_LIMIT);
            self.speed = (self.speed + BOOST_PUSH / Ticks::PER_SECOND).min(fastest);
        }
    }

    fn apply_brake(&mut self, handling: &Handling) {
        let Controls { throttle, brake, .. } = self.controls;
        if brake > 0 {
            // With both pedals down, the brake holds the car and does not reverse it.
            let slowest = if throttle > 0 { self.speed.min(Fixed::ZERO) } else { -handling.reverse_speed };
            self.speed = (self.speed - handling.brake * self.hold() * self.controls.brake_share()).max(slowest);
        } else if throttle == 0 && self.speed.abs() < handling.cut_off {
            self.speed = Fixed::ZERO;
        }
    }

    fn update_drift(&mut self, controls: Controls, handling: &Handling) {
        let steering = controls.steer_share();
        let is_held = |side: &Side| steering * side.sign() >= DRIFT_END_STEERING && self.speed >= DRIFT_END_SPEED;
        self.drift = self.drift.filter(is_held);

        let is_tapped = controls.brake >= DRIFT_BRAKE && self.controls.brake < DRIFT_BRAKE;
        let is_turning_fast = steering.abs() >= DRIFT_START_STEERING && self.speed >= DRIFT_START_SPEED;
        if is_tapped && is_turning_fast && handling.grip.is_some() {
            self.drift = Some(Side::of(steering));
        }
        let slip = Angle::from_degrees(DRIFT_SLIP * -self.drift.map_or(0, Side::sign));
        self.slip = self.slip.lerp(slip, SLIP_EASE);
    }

    pub fn add_to(&self, digest: &mut Digest) {
        let Self { position, heading, slip, speed, steer, place, .. } = *self;
        digest.add_numbers([position.x, position.y, heading.turns(), slip.turns(), speed, steer, place.along]);
    }
}
