//! The ball of Roll and of Draw.

use crate::math::{Digest, Fixed, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// Of its centre, in pixels from the top left.
    pub position: Vec2,
    /// In pixels a step.
    pub velocity: Vec2,
}

impl Ball {
    pub fn at_rest(position: Vec2) -> Self {
        Self { position, velocity: Vec2::ZERO }
    }

    /// In pixels a step.
    pub fn speed(self) -> Fixed {
        self.velocity.length()
    }

    pub(super) fn add_to(self, digest: &mut Digest) {
        digest.add_numbers([self.position.x, self.position.y, self.velocity.x, self.velocity.y]);
    }
}
