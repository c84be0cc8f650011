//! The law of speed: drag, the engine, the pushes of a pad and of nitro, and the brake, in that order.

use super::Car;
use crate::math::{Fixed, Ticks, fx};
use crate::sim::Controls;
use crate::sim::race::{nitro, slipstream};
use crate::world::track::Surface;
use crate::world::{Handling, Track};

/// How hard the verge slows a car that is over half its top speed, in m/s².
const VERGE_DRAG: Fixed = fx!(16);
/// What a drift costs, in m/s².
const DRIFT_DRAG: Fixed = fx!(3.5);
/// A slope of 1 in 10 takes a tenth of this share from the engine's pull and top speed, or adds it.
const HILL_PULL: Fixed = fx!(0.7);
/// A steeper slope than this pulls no harder.
const STEEPEST_PULL: Fixed = fx!(0.2);
/// A boost pad pushes for this long.
const BOOST_TIME: Ticks = Ticks(120);
/// In m/s².
const BOOST_PUSH: Fixed = fx!(20);
/// It pushes up to this share of top speed.
const BOOST_LIMIT: Fixed = fx!(1.22);

impl Car {
    /// What multiplies its engine's pull and its top speed: the slipstream and the hill.
    fn pull(&self, handling: &Handling, track: &Track) -> Fixed {
        let towed = Fixed::ONE + slipstream::GAIN * self.tow;
        if handling.is_classic() {
            return towed;
        }
        towed - track.section(self.place.index).slope.limit(STEEPEST_PULL) * HILL_PULL
    }

    /// One tick on the ground.
    pub(super) fn update_speed(&mut self, handling: &Handling, track: &Track) {
        let pull = self.pull(handling, track);
        let usual_top_speed = if self.on_verge { handling.top_speed / 2 } else { handling.top_speed * pull };
        self.speed *= handling.decay;
        self.apply_boost(usual_top_speed);

        let is_pushed = self.nitro.is_burning() && self.controls.brake == 0 && !self.on_verge;
        let top_speed =
            if is_pushed { usual_top_speed.max(handling.top_speed * nitro::TOP_SPEED) } else { usual_top_speed };
        if self.speed < top_speed {
            let throttle = if self.stun > Ticks(0) { Fixed::ZERO } else { self.controls.throttle_share() };
            let push = if is_pushed { nitro::PUSH / Ticks::PER_SECOND } else { Fixed::ZERO };
            self.speed = (self.speed + handling.gain * pull * throttle + push).min(top_speed);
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
}
