//! The drift: how one starts and ends, how the tail hangs out, and the nitro that it earns.

use super::Car;
use crate::math::{Angle, Fixed, Ticks, fx};
use crate::sim::race::crash::WAG_TIME;
use crate::world::track::Side;
use crate::world::{Handling, Track};

/// A drift starts above this speed, in m/s, with the wheel turned this far.
pub const DRIFT_START_SPEED: Fixed = fx!(22);
const DRIFT_START_STEERING: Fixed = fx!(0.6);
/// It lasts down to this speed and this much steering.
pub(super) const DRIFT_END_SPEED: Fixed = fx!(14);
const DRIFT_END_STEERING: Fixed = fx!(0.2);
/// It outlasts the steering by this long, so that a key can be feathered to widen the turn.
const DRIFT_SLACK: Ticks = Ticks(26);
/// The brake starts a drift when it is pressed past this, out of 255.
pub const DRIFT_BRAKE: u8 = 190;
/// A drift turns a third tighter than grip alone.
pub const DRIFT_TURN: Fixed = Fixed::ratio(4, 3);
/// How far a wagging tail swings at first, in degrees, and how many times a second.
const WAG_ANGLE: Fixed = fx!(42);
const WAG_RATE: Fixed = fx!(2.5);
/// The share of the way to its new angle that the tail swings each tick.
const SLIP_EASE: Fixed = fx!(0.06);

impl Car {
    /// `is_tapped` if the brake has just gone down.
    pub(super) fn update_drift(&mut self, is_tapped: bool, handling: &Handling) {
        let steering = self.controls.steer_share();
        if let Some(side) = self.drift {
            let into_drift = steering * side.sign();
            self.slack = if into_drift >= DRIFT_END_STEERING { Ticks(0) } else { self.slack + Ticks(1) };
            let is_steered_out = into_drift <= -DRIFT_END_STEERING || self.slack > DRIFT_SLACK;
            if is_steered_out || self.speed < DRIFT_END_SPEED {
                self.drift = None;
            }
        }

        let is_turning_fast = steering.abs() >= DRIFT_START_STEERING && self.speed >= DRIFT_START_SPEED;
        let has_hold = !self.is_airborne() && self.stun == Ticks(0);
        if is_tapped && is_turning_fast && has_hold && !handling.is_classic() {
            self.drift = Some(Side::of(steering));
            self.slack = Ticks(0);
        }
    }

    pub(super) fn swing_tail(&mut self, handling: &Handling) {
        let mut degrees = handling.drift_angle * -self.drift.map_or(0, Side::sign);
        if self.wag > Ticks(0) {
            let fading = self.wag.seconds() / WAG_TIME.seconds();
            degrees += Angle::from_turns(self.wag.seconds() * WAG_RATE).sin() * WAG_ANGLE * fading;
        }
        self.slip = self.slip.lerp(Angle::from_degrees(degrees), SLIP_EASE);
    }

    pub(super) fn earn_nitro(&mut self, handling: &Handling, track: &Track) {
        let new_road = self.nitro.break_ground(self.place.along);
        if self.tow > Fixed::ZERO && new_road > Fixed::ZERO {
            self.nitro.earn_by_following(self.tow);
        }
        match self.drift {
            Some(_) if self.on_verge || self.is_airborne() => {}
            Some(side) => {
                let turned = track.section(self.place.index).curvature * new_road * side.sign();
                self.nitro.earn_by_drifting(turned * handling.drift_bonus);
            }
            None => self.nitro.bank(),
        }
    }
}
