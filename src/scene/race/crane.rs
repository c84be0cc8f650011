//! The height of the chase camera over a jump or a crash.
//!
//! The road's camera is placed against the road under the car, and so would climb a ramp and drop off its lip. The
//! crane measures from the road as it would be with no jump, and rises by most of the car's height above that:
//!
//! ```text
//!                  . - ‾ ‾ - .          the car
//!              . ‾ _ . - - . _ ‾ .      the crane's lift
//!         _.-╲ - ‾             ‾ - ╲
//!   __.--‾    ╲_____________________╲_ . __
//!                                     ‾ it gives
//! ```
//!
//! It hangs on a spring that is damped against the speed of its target, not against the ground. So it does not lag in
//! flight, and when the car lands and the target stops, it carries on a little and comes back.

use super::jumps::{self, Ramp};
use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::Car;
use crate::world::Track;

/// The share of the car's height that it rises by.
const FOLLOWS: Fixed = fx!(0.8);
/// Of the spring: in 1/s² and 1/s.
const STIFFNESS: i32 = 130;
const DAMPING: i32 = 14;
/// A car that is set down somewhere else must not kick the spring. In m/s.
const FASTEST_TARGET: Fixed = fx!(15);
/// The eye is behind the car, and must clear a lip that a slow car has driven over. So the lip holds the crane up
/// until the car is the first of these many metres past it, and lets it go by the second.
const HELD_UNTIL: Fixed = fx!(7);
const LET_GO_BY: Fixed = fx!(20);
/// The most that it rises, in metres, with a tunnel's roof at any of these many metres ahead of the car.
const MOST_UNDER_A_ROOF: Fixed = fx!(1);
const ROOF_LOOKOUTS: [Fixed; 3] = [fx!(-10), fx!(0), fx!(15)];

#[derive(Clone, Copy, Debug, Default)]
pub struct Crane {
    /// In metres, a tick ago and now.
    previous_lift: Fixed,
    lift: Fixed,
    /// In m/s.
    speed: Fixed,
    target: Fixed,
}

impl Crane {
    pub fn tick(&mut self, car: &Car, track: &Track) {
        let along = car.place.along;
        let height = jumps::rise_at(track, along) + car.altitude;
        let wanted = height.max(held_by_a_lip(track, along)) * FOLLOWS;
        let is_under_a_roof = ROOF_LOOKOUTS.iter().any(|&ahead| track.road_at(along + ahead).covered);
        let target = if is_under_a_roof { wanted.min(MOST_UNDER_A_ROOF) } else { wanted };
        let target_speed = ((target - self.target) * Ticks::PER_SECOND).limit(FASTEST_TARGET);
        let push = (self.target - self.lift) * STIFFNESS + (target_speed - self.speed) * DAMPING;
        self.speed += push / Ticks::PER_SECOND;
        self.previous_lift = self.lift;
        self.lift += self.speed / Ticks::PER_SECOND;
        self.target = target;
        self.come_to_rest();
    }

    /// Rounding would leave it trembling for ever, and the car crawling between pixels.
    fn come_to_rest(&mut self) {
        const STILL: Fixed = fx!(0.001);
        if self.target == Fixed::ZERO && self.lift.abs() < STILL && self.speed.abs() < STILL * 10 {
            self.lift = Fixed::ZERO;
            self.speed = Fixed::ZERO;
        }
    }

    /// In metres.
    pub fn lift(&self, blend: Fixed) -> Fixed {
        self.previous_lift.lerp(self.lift, blend)
    }
}

fn held_by_a_lip(track: &Track, along: Fixed) -> Fixed {
    let hold = |ramp: Ramp| {
        let past_lip = ramp.passed(along, LET_GO_BY, track)? - ramp.to_lip;
        (past_lip >= Fixed::ZERO).then(|| ramp.height * past_lip.progress(LET_GO_BY, HELD_UNTIL).smoothstep())
    };
    Ramp::all(track).filter_map(hold).max().unwrap_or_default()
}
