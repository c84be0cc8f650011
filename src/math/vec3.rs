//! Points and directions in space: x right, y up and z forward.

use std::ops::{Add, Mul, Sub};

use super::{Fixed, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Vec3 {
    pub x: Fixed,
    pub y: Fixed,
    pub z: Fixed,
}

impl Vec3 {
    pub const fn new(x: Fixed, y: Fixed, z: Fixed) -> Self {
        Self { x, y, z }
    }

    #[inline]
    pub fn dot(self, other: Self) -> Fixed {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// `Vec2::length` squares in 128 bits, so the normal of a tiny face does not vanish.
    pub fn length(self) -> Fixed {
        Vec2::new(Vec2::new(self.x, self.y).length(), self.z).length()
    }

    /// The vector of length 1 that points the same way; zero stays zero.
    pub fn unit(self) -> Self {
        self * (Fixed::ONE / self.length())
    }

    /// Its twin on the other side of x = 0.
    pub fn mirrored(self) -> Self {
        Self { x: -self.x, ..self }
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -Fixed::ONE
    }
}

impl Mul<Fixed> for Vec3 {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}
