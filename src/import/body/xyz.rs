//! Points and vectors in space, in floats.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xyz {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Xyz {
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);

    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Of length 1, unless it has none.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { self }
    }

    pub fn in_millimetres(self) -> [i32; 3] {
        [self.x, self.y, self.z].map(|metres| (metres * 1000.0).round() as i32)
    }
}

/// As long as the area of a polygon, and toward the side from which its corners run anticlockwise in a body's space,
/// where x is right, y up and z forward.
pub fn area_of(corners: &[Xyz]) -> Xyz {
    let mut twice_the_area = Xyz::default();
    for pair in corners[1..].windows(2) {
        twice_the_area += (pair[1] - corners[0]).cross(pair[0] - corners[0]);
    }
    twice_the_area * 0.5
}

impl Add for Xyz {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl AddAssign for Xyz {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Xyz {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Sub for Xyz {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul<f64> for Xyz {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// The smallest upright box round some points.
#[derive(Clone, Copy, Debug)]
pub struct Cuboid {
    pub low: Xyz,
    pub high: Xyz,
}

impl Cuboid {
    /// It holds nothing, and its size is negative.
    pub const EMPTY: Self =
        Self { low: Xyz::new(f64::MAX, f64::MAX, f64::MAX), high: Xyz::new(f64::MIN, f64::MIN, f64::MIN) };

    pub fn including(self, Xyz { x, y, z }: Xyz) -> Self {
        let Self { low, high } = self;
        Self {
            low: Xyz::new(low.x.min(x), low.y.min(y), low.z.min(z)),
            high: Xyz::new(high.x.max(x), high.y.max(y), high.z.max(z)),
        }
    }

    pub fn middle(self) -> Xyz {
        (self.low + self.high) * 0.5
    }

    pub fn size(self) -> Xyz {
        self.high - self.low
    }
}
