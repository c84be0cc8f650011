//! The heights of a generated track: hills all round the lap, level at the start, and a bridge where it crosses itself.

use super::layout::{Crossing, Layout};
use crate::math::{Angle, Fixed, Random, fx};

/// The road is level for this many metres to each side of the line.
const LEVEL_REACH: Fixed = fx!(60);
/// It has its full hills from this many metres away.
const FULL_HILLS_FROM: Fixed = fx!(420);
/// One road of a figure-eight passes this many metres over the other.
const BRIDGE_HEIGHT: Fixed = fx!(8);
/// In metres. The last quarter of a ramp is level.
const RAMP_LENGTH: Fixed = fx!(260);
/// A sine's steepest slope is 2π times its height over its length. Each of the three waves has a third of the limit,
/// which is in percent, so this is 2π × 3 × 100.
const SLOPE_DIVISOR: i32 = 1885;
/// A wave has at least this share of the height that the slope allows.
const LEAST_HEIGHT_SHARE: Fixed = fx!(0.45);

/// A sine that goes evenly into the lap.
struct Undulation {
    /// How many times it repeats in a lap.
    count: i32,
    /// In metres.
    height: Fixed,
    /// In turns.
    phase: Fixed,
}

pub struct Hills {
    /// A long climb, hills and short crests.
    waves: Vec<Undulation>,
    lap: Fixed,
    crossing: Option<Crossing>,
}

impl Hills {
    pub fn new(layout: &Layout, steepest_percent: i32, random: &mut Random) -> Self {
        let lap = layout.length();
        let mut waves = Vec::new();
        for counts in [1..3, 3..6, 7..11] {
            let count = counts.start + random.below(counts.len()) as i32;
            let highest = lap * steepest_percent / (count * SLOPE_DIVISOR);
            let height = highest * random.between(LEAST_HEIGHT_SHARE, Fixed::ONE);
            waves.push(Undulation { count, height, phase: random.share() });
        }
        Self { waves, lap, crossing: layout.crossing }
    }

    /// The height of the road, `along` metres from the start line.
    pub fn height(&self, along: Fixed) -> Fixed {
        self.ground(along) + self.ramps(along)
    }

    fn sum_of_waves(&self, along: Fixed) -> Fixed {
        let mut sum = Fixed::ZERO;
        for wave in &self.waves {
            let angle = Angle::from_turns(along * wave.count / self.lap + wave.phase);
            sum += wave.height * angle.sin();
        }
        sum
    }

    /// The waves, faded to nothing near the start line.
    fn ground(&self, along: Fixed) -> Fixed {
        let from_line = along.min(self.lap - along);
        let strength = from_line.progress(LEVEL_REACH, FULL_HILLS_FROM).smoothstep();
        (self.sum_of_waves(along) - self.sum_of_waves(Fixed::ZERO)) * strength
    }

    /// At a crossing, the higher road rises and the lower dips, each by half of what the bridge lacks.
    fn ramps(&self, along: Fixed) -> Fixed {
        let Some(Crossing { first, second }) = self.crossing else { return Fixed::ZERO };
        let first_is_lower = self.ground(first) < self.ground(second);
        let under = if first_is_lower { first } else { second };
        let over = if first_is_lower { second } else { first };
        let lacking = (BRIDGE_HEIGHT - self.ground(over) + self.ground(under)).max(Fixed::ZERO);
        let ramp_to = |top: Fixed| (along - top).abs().progress(RAMP_LENGTH, RAMP_LENGTH / 4).smoothstep();
        lacking * (ramp_to(over) - ramp_to(under)) / 2
    }
}
