//! The colours of the water, from the shore out to the deep, and the waves that move their borders.

use std::array;

use super::nodes::UNIT;
use super::plots::Plot;
use crate::math::{Angle, Fixed, fx};
use crate::raster::Rgb;
use crate::scene::race::World;
use crate::scene::ramp::ramp;

/// Where the dry ground and each depth of water ends, in tenths of a metre from the waterline.
const DEPTH_ENDS: [i32; 9] = [0, -11, -18, -42, -80, -125, -190, -290, -440];
/// The first depths have a plot's own colours, and the last have the theme's. One between them mixes the two.
const SHORE_DEPTHS: usize = 4;
const MIXED_DEPTH: usize = SHORE_DEPTHS + 1;
const OPEN_DEPTHS: usize = 4;
/// Each depth of open water is this share further along the theme's floor, toward its horizon.
const FLOOR_STEP: Fixed = fx!(0.15);

/// Waves run up and down by this many metres, once in this many seconds.
const WAVE_REACH: Fixed = fx!(0.45);
const WAVE_SECONDS: i32 = 4;
/// Each depth follows the one before it by this share of a wave.
const WAVE_LAG: Fixed = fx!(0.08);

/// How the water looks at one moment.
pub struct WaterColours {
    /// A node's `dry` is under as many of these as the water there is deep.
    pub thresholds: [i32; DEPTH_ENDS.len()],
    pub glint: Option<Rgb>,
    /// From near to far.
    open: [Rgb; OPEN_DEPTHS],
}

impl WaterColours {
    pub fn new(world: &World, time: Fixed) -> Self {
        Self {
            thresholds: array::from_fn(|depth| threshold(depth, time)),
            glint: world.art.theme.glint.map(Rgb::from),
            open: array::from_fn(|step| open_water(step, world)),
        }
    }

    /// The colour at a depth, counted from 1.
    #[inline]
    pub fn colour(&self, depth: usize, plot: &Plot) -> Rgb {
        match depth {
            ..MIXED_DEPTH => plot.shore[depth - 1],
            MIXED_DEPTH => plot.shore[SHORE_DEPTHS - 1].mix(self.open[0], Fixed::HALF),
            _ => self.open[depth - MIXED_DEPTH - 1],
        }
    }
}

/// Where a depth ends just now. The edge of the dry ground stays still.
fn threshold(depth: usize, time: Fixed) -> i32 {
    let at_rest = DEPTH_ENDS[depth] * UNIT / 10;
    if depth == 0 {
        return at_rest;
    }
    let phase = Angle::from_turns(time / WAVE_SECONDS - WAVE_LAG * depth as i32);
    at_rest + (phase.sin() * WAVE_REACH * UNIT).round()
}

/// The floor's first colour is never reached: it is the haze at the horizon, which is not seen from above.
fn open_water(step: usize, world: &World) -> Rgb {
    ramp(&world.art.theme.floor.0, Fixed::ONE - FLOOR_STEP * (step as i32 + 1))
}
