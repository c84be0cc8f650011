//! Points and directions in a plane.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::Fixed;

/// A point or a direction. In the world x is east and y is north; on the screen y is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    /// The first coordinate.
    pub x: Fixed,
    /// The second coordinate.
    pub y: Fixed,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(Fixed::ZERO, Fixed::ZERO);

    /// The vector with these coordinates.
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// The vector with these whole coordinates.
    pub const fn int(x: i32, y: i32) -> Self {
        Self::new(Fixed::int(x), Fixed::int(y))
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> Fixed {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` points to the left of this vector, with y north.
    pub fn cross(self, other: Self) -> Fixed {
        self.x * other.y - self.y * other.x
    }

    /// The length. The squares are summed in 128 bits, so the largest track cannot overflow them.
    #[inline(never)]
    pub fn length(self) -> Fixed {
        let square = |part: Fixed| u128::from(part.to_bits().unsigned_abs()).pow(2);
        Fixed::from_bits((square(self.x) + square(self.y)).isqrt() as i64)
    }

    /// The vector of length 1 that points the same way; zero stays zero.
    pub fn unit(self) -> Self {
        let length = self.length();
        Self::new(self.x / length, self.y / length)
    }

    /// This vector turned a quarter turn to the right, with y north.
    pub fn right(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// The point that lies `share` of the way from this one to `other`.
    pub fn lerp(self, other: Self, share: Fixed) -> Self {
        self + (other - self) * share
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<Fixed> for Vec2 {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_spans_the_largest_track() {
        assert_eq!(Vec2::int(60_000, -80_000).length(), Fixed::int(100_000));
    }

    #[test]
    fn right_of_north_is_east() {
        assert_eq!(Vec2::int(0, 1).right(), Vec2::int(1, 0));
    }
}
