//! Angles as shares of a turn, so that they wrap round by overflow, with their sines and arctangents.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::{Fixed, Vec2, fx};

const TAU: Fixed = fx!(6.283185307180);
const TURNS_PER_RADIAN: Fixed = fx!(0.159154943092);
const TAN_22_5_DEGREES: Fixed = fx!(0.4142);

/// An angle, anticlockwise, in steps of 2⁻³² turn. Read as a number it lies between −180° and 180°.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(i32);

impl Angle {
    /// 0°.
    pub const ZERO: Self = Self(0);
    /// 90°.
    pub const QUARTER: Self = Self(1 << 30);
    /// 180°.
    pub const HALF: Self = Self(i32::MIN);
    const EIGHTH: Self = Self(1 << 29);

    /// The angle of that many whole turns and parts of one.
    pub const fn from_turns(turns: Fixed) -> Self {
        Self(turns.to_bits() as i32)
    }

    /// The angle of that many degrees.
    pub const fn from_degrees(degrees: Fixed) -> Self {
        Self((degrees.to_bits() / 360) as i32)
    }

    /// The angle of that many radians.
    pub fn from_radians(radians: Fixed) -> Self {
        Self::from_turns(radians * TURNS_PER_RADIAN)
    }

    /// In turns, from −0.5 up to 0.5.
    pub const fn turns(self) -> Fixed {
        Fixed::from_bits(self.0 as i64)
    }

    /// In degrees, from −180 up to 180.
    pub fn degrees(self) -> Fixed {
        self.turns() * 360
    }

    /// In radians, from −π up to π.
    pub fn radians(self) -> Fixed {
        self.turns() * TAU
    }

    /// The sine, to within 10⁻⁷.
    #[inline(never)]
    pub fn sin(self) -> Fixed {
        // Fold onto −90°..90°, where six terms of the Taylor series are enough.
        let is_obtuse = self.0.unsigned_abs() > Self::QUARTER.0.unsigned_abs();
        let folded = if is_obtuse { Self::HALF - self } else { self };
        let x = folded.radians();
        let square = x * x;
        // By Horner's rule, from the inside out: x (1 − x²/(2·3) (1 − x²/(4·5) (1 − …))).
        let mut series = Fixed::ONE;
        for divisor in [10 * 11, 8 * 9, 6 * 7, 4 * 5, 2 * 3] {
            series = Fixed::ONE - square * series / divisor;
        }
        x * series
    }

    /// The same to within 0.06, as a parabola for each half turn. That will do for a wave that is only seen.
    #[inline]
    pub(crate) fn rough_sin(self) -> Fixed {
        let half_turns = self.turns() * 2;
        half_turns * (Fixed::ONE - half_turns.abs()) * 4
    }

    /// The cosine, to within 10⁻⁷.
    pub fn cos(self) -> Fixed {
        (self + Self::QUARTER).sin()
    }

    /// The vector of length 1 that points this way.
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.cos(), self.sin())
    }

    /// The way that `vector` points; zero for the zero vector.
    pub fn of(vector: Vec2) -> Self {
        let (x, y) = (vector.x.abs(), vector.y.abs());
        let first_quadrant = if y <= x { arctangent(y, x) } else { Self::QUARTER - arctangent(x, y) };
        let upper_half = if vector.x < Fixed::ZERO { Self::HALF - first_quadrant } else { first_quadrant };
        if vector.y < Fixed::ZERO { -upper_half } else { upper_half }
    }

    /// The angle that lies `share` of the way to `other`, going the short way round.
    pub fn lerp(self, other: Self, share: Fixed) -> Self {
        self + (other - self) * share
    }
}

/// The angle whose tangent is `rise / run`, for 0 ≤ rise ≤ run.
fn arctangent(rise: Fixed, run: Fixed) -> Angle {
    // Measuring steep slopes from 45° keeps the series' argument under tan 22.5°, where it converges fast.
    if rise > run * TAN_22_5_DEGREES {
        Angle::EIGHTH + small_arctangent((rise - run) / (rise + run))
    } else {
        small_arctangent(rise / run)
    }
}

/// Gregory's series, by Horner's rule: x (1 − x² (1/3 − x² (1/5 − …))).
fn small_arctangent(x: Fixed) -> Angle {
    let square = x * x;
    let mut series = Fixed::ZERO;
    for odd in [15, 13, 11, 9, 7, 5, 3, 1] {
        series = Fixed::ONE / odd - square * series;
    }
    Angle::from_radians(x * series)
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl Mul<Fixed> for Angle {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::from_turns(self.turns() * factor)
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Angle {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_and_arctangents_agree_with_floating_point_all_round() {
        let real = |number: Fixed| number.to_bits() as f64 / 2f64.powi(32);
        for tenths in -1800..1800 {
            let angle = Angle::from_degrees(Fixed::ratio(tenths, 10));
            let (sin, cos) = (tenths as f64 / 10.0).to_radians().sin_cos();
            assert!((real(angle.sin()) - sin).abs() < 1e-7, "sine of {tenths} tenths");
            assert!((real(angle.rough_sin()) - sin).abs() < 0.06, "rough sine of {tenths} tenths");
            assert!((real(angle.cos()) - cos).abs() < 1e-7, "cosine of {tenths} tenths");
            let found = Angle::of(angle.direction() * fx!(250));
            assert!((found - angle).degrees().abs() < fx!(0.0001), "arctangent at {tenths} tenths");
        }
    }

    #[test]
    fn angles_blend_the_short_way_round() {
        let between = Angle::from_degrees(fx!(170)).lerp(Angle::from_degrees(fx!(-150)), Fixed::HALF);
        assert_eq!(between.degrees().round(), -170);
    }
}
