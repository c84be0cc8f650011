//! Points and vectors in the plane, in floats. x is east and y is north.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

impl Xy {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points to the left of this.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// Of length 1, unless it has none.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { self }
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Anticlockwise.
    pub fn rotated(self, radians: f64) -> Self {
        self * radians.cos() + self.left() * radians.sin()
    }

    /// The radians from this direction to another, anticlockwise.
    pub fn turn_to(self, other: Self) -> f64 {
        self.cross(other).atan2(self.dot(other))
    }

    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let side = to - from;
        let share = (self - from).dot(side) / side.dot(side).max(f64::MIN_POSITIVE);
        self.distance(from.lerp(to, share.clamp(0.0, 1.0)))
    }

    /// On the cubic Bézier curve with these control points, by de Casteljau's construction.
    pub fn on_bezier([from, leaving, arriving, to]: [Self; 4], share: f64) -> Self {
        let middle = leaving.lerp(arriving, share);
        let early = from.lerp(leaving, share).lerp(middle, share);
        let late = middle.lerp(arriving.lerp(to, share), share);
        early.lerp(late, share)
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl AddAssign for Xy {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Xy {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// The smallest upright rectangle round some points.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Xy,
    pub high: Xy,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Xy>) -> Self {
        let mut points = points.into_iter();
        let mut low = points.next().unwrap_or_default();
        let mut high = low;
        for point in points {
            low = Xy::new(low.x.min(point.x), low.y.min(point.y));
            high = Xy::new(high.x.max(point.x), high.y.max(point.y));
        }
        Self { low, high }
    }

    pub fn middle(self) -> Xy {
        self.low.lerp(self.high, 0.5)
    }

    pub fn diagonal(self) -> f64 {
        self.low.distance(self.high)
    }

    pub fn longer_side(self) -> f64 {
        (self.high.x - self.low.x).max(self.high.y - self.low.y)
    }

    pub fn contains(self, point: Xy) -> bool {
        (self.low.x..=self.high.x).contains(&point.x) && (self.low.y..=self.high.y).contains(&point.y)
    }
}
