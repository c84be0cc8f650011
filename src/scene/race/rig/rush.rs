//! What speed does to the view: a kick as a boost or nitro sets in, and a tremble near the top.
//!
//! ```text
//!          ╱╲                   The kick hangs on a spring. So it overshoots as the push sets in,
//!         ╱  ‾─────────╮        holds while that lasts,
//!   _____╱              ╲_____  and settles without a dip.
//!        ├─── boost ───┤
//! ```
//!
//! Whoever turns the shaking off gets none of it.

use crate::math::{Angle, Fixed, Ticks, Vec2, fx};
use crate::road::Constants;
use crate::scene::race::Moment;
use crate::sim::race::Vehicle;

/// Of the kick's spring, in 1/s².
const STIFFNESS: i32 = 260;
/// In 1/s: light while the car is pushed, and heavy afterward.
const DAMPING_PUSHED: i32 = 12;
const DAMPING_AFTER: i32 = 70;
/// A kick that is weaker than this is over.
const LEAST_KICK: Fixed = fx!(0.002);

/// The thrill sets in between these shares of top speed.
const THRILL_FROM: Fixed = fx!(0.66);
const THRILL_FULL: Fixed = fx!(0.96);
/// The share of the way to its target that it goes in a tick.
const THRILL_EASE: Fixed = fx!(0.04);
/// What a kick adds to it.
const KICK_THRILL: Fixed = fx!(0.7);

/// Metres that the eye trembles by at top speed, across and up. It moves and does not turn, so the distance is still.
const TREMBLE: Vec2 = Vec2::new(fx!(0.008), fx!(0.011));
/// Trembles a second, across and up.
const RATE_ACROSS: i32 = 13;
const RATE_UP: i32 = 17;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rush {
    /// A tick ago and now. It is 1 in a steady push.
    previous_kick: Fixed,
    kick: Fixed,
    /// In 1/s.
    kick_speed: Fixed,
    /// How near the car is to its top speed, from 0 to 1.
    thrill: Fixed,
}

impl Rush {
    pub fn tick(&mut self, vehicle: &Vehicle) {
        let car = &vehicle.car;
        let is_pushed = car.boost > Ticks(0) || car.nitro.is_burning();
        let damping = if is_pushed { DAMPING_PUSHED } else { DAMPING_AFTER };
        let pull = (Fixed::int(is_pushed.into()) - self.kick) * STIFFNESS - self.kick_speed * damping;
        self.kick_speed += pull / Ticks::PER_SECOND;
        self.previous_kick = self.kick;
        self.kick += self.kick_speed / Ticks::PER_SECOND;
        if !is_pushed && self.kick < LEAST_KICK {
            self.kick = Fixed::ZERO;
            self.kick_speed = Fixed::ZERO;
        }

        let pace = car.speed / vehicle.spec.handling.top_speed;
        let target = if car.tumble.is_some() { Fixed::ZERO } else { pace.progress(THRILL_FROM, THRILL_FULL) };
        self.thrill = self.thrill.lerp(target, THRILL_EASE).approach(target, LEAST_KICK);
    }

    /// About 1 while a boost or nitro pushes, and more as it sets in.
    pub fn kick(&self, moment: Moment<'_>) -> Fixed {
        self.kick_at(moment.blend) * moment.constants.speed_kick * share_allowed(moment.constants)
    }

    /// Metres that the eye is moved by: to the right, and up.
    pub fn tremble(&self, moment: Moment<'_>) -> Vec2 {
        let strength = self.excitement(moment) * self.thrill * moment.constants.speed_kick;
        let swing = |rate: i32| Angle::from_turns(moment.time() * rate).sin() * strength;
        Vec2::new(TREMBLE.x * swing(RATE_ACROSS), TREMBLE.y * swing(RATE_UP))
    }

    /// 1 at top speed, and more in a kick.
    pub fn excitement(&self, moment: Moment<'_>) -> Fixed {
        (self.thrill + self.kick_at(moment.blend) * KICK_THRILL) * share_allowed(moment.constants)
    }

    fn kick_at(&self, blend: Fixed) -> Fixed {
        self.previous_kick.lerp(self.kick, blend)
    }
}

/// The classic law keeps its road exact and bare.
fn share_allowed(constants: &Constants) -> Fixed {
    if constants.has_classic_law() { Fixed::ZERO } else { constants.shake.min(Fixed::ONE) }
}
