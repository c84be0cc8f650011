//! The fog at every depth, worked out once. Its law takes two divisions, and each row and each prop asks for it.

use super::{Constants, Road};
use crate::math::Fixed;

/// Metres between two entries. The fog between them is blended.
const STEP: i32 = 2;

#[derive(Debug, Default)]
pub struct FogTable {
    /// The constants that it was made from.
    made_from: Option<[Fixed; 3]>,
    /// From where the fog starts, on.
    shares: Vec<Fixed>,
}

impl FogTable {
    /// Makes it right for these constants, out to their draw distance.
    pub fn follow(&mut self, constants: &Constants) {
        let law = [constants.fog_start, constants.fog_depth, constants.fog_density];
        if self.made_from.replace(law) != Some(law) {
            self.shares.clear();
        }
        let wanted = constants.draw_distance.ceil() / STEP + 2;
        let missing = self.shares.len() as i32..wanted;
        self.shares.extend(missing.map(|index| constants.fog(constants.fog_start + Fixed::int(index * STEP))));
    }
}

impl Road {
    /// How much of a colour the fog replaces at `depth`, from 0 to 1.
    #[inline]
    pub(crate) fn fog(&self, depth: Fixed) -> Fixed {
        let steps = (depth - self.constants.fog_start).max(Fixed::ZERO) / STEP;
        match self.fog_table.shares.get(steps.floor() as usize..) {
            Some(&[near, far, ..]) => near.lerp(far, steps.fract()),
            _ => self.constants.fog(depth),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::fx;

    #[test]
    fn the_table_is_within_a_level_of_colour_of_the_law_as_the_constants_change() {
        let mut road = Road::default();
        for fog_depth in [fx!(330), fx!(10), fx!(3000)] {
            road.constants.fog_depth = fog_depth;
            road.fog_table.follow(&road.constants);
            for depth in (0..3000).map(|thirds| Fixed::int(thirds) / 3) {
                let error = road.fog(depth) - road.constants.fog(depth);
                assert!(error.abs() < Fixed::ratio(1, 256), "{depth} m into fog of {fog_depth} m");
            }
        }
    }
}
