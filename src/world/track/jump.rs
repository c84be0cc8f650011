//! A jump: a ramp across the whole road. It is built into the road's heights, so a car leaves it as it would any crest.
//!
//! ```text
//!                  lip
//!               _.-╲
//!   ______..--‾‾    ╲______
//!   start           end
//! ```

use super::Track;
use crate::math::{Fixed, fx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The `along` of the foot of its ramp, in the first lap.
    pub start: Fixed,
    /// Of its lip above the road, in metres.
    pub height: Fixed,
}

impl Jump {
    /// Metres from its start to its lip.
    pub const RAMP: Fixed = fx!(20);
    /// Metres from its lip down to the road again.
    pub const DROP: Fixed = fx!(8);

    /// Metres that it raises the road by, `past` metres from its start.
    fn rise(&self, past: Fixed) -> Fixed {
        // A parabola starts level, so there is no step at the foot.
        let climbed = past.progress(Fixed::ZERO, Self::RAMP);
        let dropped = past.progress(Self::RAMP, Self::RAMP + Self::DROP);
        self.height * (climbed * climbed - dropped)
    }
}

impl Track {
    /// In order from the start line.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// Raises the road for each jump, and then works out every section's slope.
    pub(super) fn build_jumps_and_slopes(&mut self) {
        // Measured in whole sections, so that the lip is the start of one.
        let section_length = Jump::RAMP / (Jump::RAMP / self.step).round();
        let sections_in_jump = ((Jump::RAMP + Jump::DROP) / section_length).ceil();
        let mut rises = self.per_section(|_| Fixed::ZERO);
        for jump in &self.jumps {
            let first = (jump.start / self.step).round();
            for count in 0..sections_in_jump {
                // Ramps that overlap do not pile up.
                rises[first + count] = rises[first + count].max(jump.rise(section_length * count));
            }
        }
        for index in self.topology.indices() {
            self.sections[self.topology.slot(index)].height += rises[index];
        }
        for index in self.topology.indices() {
            let rise = self.section(index + 1).height - self.section(index).height;
            self.sections[self.topology.slot(index)].slope = rise / self.step;
        }
    }
}
