//! What a car's picture remembers from tick to tick: how far its wheels have turned, and how it sits on its springs.
//! It is only for show, and all views share it.

use crate::math::{Fixed, Ticks, fx};
use crate::sim::race::Vehicle;

/// Metres of road for each block of a tyre's tread, and for each spoke.
const BLOCK_LENGTH: Fixed = fx!(0.145);
const SPOKE_LENGTH: Fixed = fx!(0.43);
/// No more blocks or spokes than this go by in a second. From half of one a frame they would seem to turn backward.
const FASTEST_SHOWN: Fixed = fx!(14);

/// The acceleration at which a car squats fully, and the braking at which it dives fully, in m/s².
const FULL_SQUAT: Fixed = fx!(10);
const FULL_DIVE: Fixed = fx!(20);
/// The spring's stiffness and damping for a unit of mass. It swings twice a second, and overshoots once.
const STIFFNESS: i32 = 170;
const DAMPING: i32 = 11;

/// A chassis at one instant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stance {
    /// How many blocks of the tread have gone by, and how many spokes.
    pub blocks: Fixed,
    pub spokes: Fixed,
    /// How far the tail has sunk: 1 in a full squat, and −1 in a full dive.
    pub squat: Fixed,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Chassis {
    previous: Stance,
    stance: Stance,
    /// How fast the squat is growing, for each second.
    squat_rate: Fixed,
}

impl Chassis {
    /// Follows the tick that the vehicle has just made.
    pub fn tick(&mut self, vehicle: &Vehicle) {
        let speed = vehicle.car.speed;
        let passed = |length: Fixed| (speed / length).limit(FASTEST_SHOWN) / Ticks::PER_SECOND;
        self.previous = self.stance;
        self.stance.blocks += passed(BLOCK_LENGTH);
        self.stance.spokes += passed(SPOKE_LENGTH);

        let acceleration = (speed - vehicle.previous.speed) * Ticks::PER_SECOND;
        let load = acceleration / if acceleration > Fixed::ZERO { FULL_SQUAT } else { FULL_DIVE };
        let pull = (load.limit(Fixed::ONE) - self.stance.squat) * STIFFNESS - self.squat_rate * DAMPING;
        self.squat_rate += pull / Ticks::PER_SECOND;
        self.stance.squat += self.squat_rate / Ticks::PER_SECOND;
    }

    /// `blend` of the way from the tick before to the latest.
    pub fn stance(&self, blend: Fixed) -> Stance {
        Stance {
            blocks: self.previous.blocks.lerp(self.stance.blocks, blend),
            spokes: self.previous.spokes.lerp(self.stance.spokes, blend),
            squat: self.previous.squat.lerp(self.stance.squat, blend),
        }
    }
}
