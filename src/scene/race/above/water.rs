//! The colours of the water, in belts from the shore out to the deep, and the waves that move those.

use std::array;

use super::nodes::UNIT;
use super::plots::Plot;
use crate::math::{Angle, Fixed, fx};
use crate::raster::Rgb;
use crate::scene::race::World;
use crate::scene::ramp::ramp;

/// Where the dry ground and each belt of water ends, in tenths of a metre from the waterline.
const BELT_ENDS: [i32; 9] = [0, -11, -18, -42, -80, -125, -190, -290, -440];
/// The first belts have a plot's own colours, and the last have the theme's. One between them mixes the two.
const SHORE_BELTS: usize = 4;
const MIXED_BELT: usize = SHORE_BELTS + 1;
const OPEN_BELTS: usize = 4;
/// Each belt of open water is this share further along the theme's floor, toward its horizon.
const FLOOR_STEP: Fixed = fx!(0.15);

/// Waves run up and down by this many metres, once in this many seconds.
const WAVE_REACH: Fixed = fx!(0.45);
const WAVE_SECONDS: i32 = 4;
/// Each belt follows the one before it by this share of a wave.
const WAVE_LAG: Fixed = fx!(0.08);

/// How the water looks at one moment.
pub struct WaterColours {
    /// A node's `dry` is under as many of these as the number of the belt that it lies in.
    pub thresholds: [i32; BELT_ENDS.len()],
    pub glint: Option<Rgb>,
    /// From near to far.
    open: [Rgb; OPEN_BELTS],
}

impl WaterColours {
    pub fn new(world: &World, time: Fixed) -> Self {
        Self {
            thresholds: array::from_fn(|belt| threshold(belt, time)),
            glint: world.art.theme.glint.map(Rgb::from),
            open: array::from_fn(|step| open_water(step, world)),
        }
    }

    /// The colour of a belt, counted from 1.
    #[inline]
    pub fn colour(&self, belt: usize, plot: &Plot) -> Rgb {
        match belt {
            ..MIXED_BELT => plot.shore[belt - 1],
            MIXED_BELT => plot.shore[SHORE_BELTS - 1].mix(self.open[0], Fixed::HALF),
            _ => self.open[belt - MIXED_BELT - 1],
        }
    }
}

/// Where a belt ends just now. The edge of the dry ground stays still.
fn threshold(belt: usize, time: Fixed) -> i32 {
    let at_rest = BELT_ENDS[belt] * UNIT / 10;
    if belt == 0 {
        return at_rest;
    }
    let phase = Angle::from_turns(time / WAVE_SECONDS - WAVE_LAG * belt as i32);
    at_rest + (phase.sin() * WAVE_REACH * UNIT).round()
}

/// The floor's first colour is never reached: it is the haze at the horizon, which is not seen from above.
fn open_water(step: usize, world: &World) -> Rgb {
    ramp(&world.art.theme.floor.0, Fixed::ONE - FLOOR_STEP * (step as i32 + 1))
}
