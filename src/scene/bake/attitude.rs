//! How a thing lies when it is not flat on the ground.

use crate::math::{Angle, Fixed, Vec3};

/// It is rolled first, and then pitched, about a point over the middle of its foot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attitude {
    /// Its top goes to its right.
    pub roll: Angle,
    /// Its nose goes up.
    pub pitch: Angle,
    /// Of that point, in metres.
    pub pivot_height: Fixed,
}

impl Attitude {
    pub fn rotation(self) -> Rotation {
        let roll = self.roll.direction();
        let pitch = self.pitch.direction();
        Rotation {
            right: Vec3::new(roll.x, -roll.y * pitch.x, roll.y * pitch.y),
            up: Vec3::new(roll.y, roll.x * pitch.x, -roll.x * pitch.y),
            forward: Vec3::new(Fixed::ZERO, pitch.y, pitch.x),
            pivot: Vec3::new(Fixed::ZERO, self.pivot_height, Fixed::ZERO),
        }
    }
}

/// An attitude, as the directions that the thing's own axes come to have.
pub struct Rotation {
    right: Vec3,
    up: Vec3,
    forward: Vec3,
    pivot: Vec3,
}

impl Rotation {
    #[inline]
    pub fn of_direction(&self, direction: Vec3) -> Vec3 {
        self.right * direction.x + self.up * direction.y + self.forward * direction.z
    }

    #[inline]
    pub fn of_point(&self, point: Vec3) -> Vec3 {
        self.of_direction(point - self.pivot) + self.pivot
    }
}
