//! Points and directions in a model's space.

use std::ops::{Add, Mul, Sub};

/// A point or a direction: x to the right, y up, z toward the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

pub const fn vec3(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3 { x, y, z }
}

/// The value that lies `share` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl Vec3 {
    pub const ZERO: Self = vec3(0.0, 0.0, 0.0);
    pub const RIGHT: Self = vec3(1.0, 0.0, 0.0);
    pub const UP: Self = vec3(0.0, 1.0, 0.0);
    pub const FRONT: Self = vec3(0.0, 0.0, 1.0);

    pub const fn splat(value: f32) -> Self {
        vec3(value, value, value)
    }

    /// The level direction `azimuth` radians round from the right, by way of the viewer.
    pub fn level(azimuth: f32) -> Self {
        vec3(azimuth.cos(), 0.0, azimuth.sin())
    }

    /// This level direction, raised by `elevation` radians.
    pub fn raised(self, elevation: f32) -> Self {
        self * elevation.cos() + Self::UP * elevation.sin()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        vec3(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// The same direction at length one. Zero stays zero.
    pub fn unit(self) -> Self {
        self * self.dot(self).sqrt().max(f32::MIN_POSITIVE).recip()
    }

    /// Scaled along each axis by the matching part of `factors`.
    pub fn stretched(self, factors: Self) -> Self {
        vec3(self.x * factors.x, self.y * factors.y, self.z * factors.z)
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Vec3 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        vec3(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Vec3 {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self.stretched(Self::splat(factor))
    }
}
