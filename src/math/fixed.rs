//! The one fixed-point number: 32 whole bits and 32 of fraction.
//!
//! That spans ten million metres of racing and still resolves the curvature of a nearly straight road, so no code
//! has to pick a format. Products and quotients pass through 128 bits and never lose their high part.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

pub(super) const FRACTION_BITS: u32 = 32;
/// In steps: what a quotient that is out of range is held to.
const LARGEST_QUOTIENT: u64 = 1 << 61;

/// A decimal literal as a [`Fixed`], read from its digits at compile time.
macro_rules! fx {
    ($decimal:literal) => {
        const { $crate::math::Fixed::from_decimal(stringify!($decimal)).expect("a plain decimal") }
    };
}
pub(crate) use fx;

/// A signed fixed-point number with a step of 2⁻³².
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i64);

impl Fixed {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 0.5.
    pub const HALF: Self = Self(1 << (FRACTION_BITS - 1));
    /// 1.
    pub const ONE: Self = Self::int(1);

    /// A whole number.
    pub const fn int(whole: i32) -> Self {
        Self((whole as i64) << FRACTION_BITS)
    }

    /// `numerator / denominator`, rounded toward zero.
    pub const fn ratio(numerator: i64, denominator: i64) -> Self {
        Self((((numerator as i128) << FRACTION_BITS) / denominator as i128) as i64)
    }

    /// The number that is `bits` steps of 2⁻³².
    pub const fn from_bits(bits: i64) -> Self {
        Self(bits)
    }

    /// The number in steps of 2⁻³².
    pub const fn to_bits(self) -> i64 {
        self.0
    }

    /// Reads digits with an optional sign and point, such as `-12.5`. `None` if the text is anything else, or is
    /// a thousand million or more.
    pub const fn from_decimal(text: &str) -> Option<Self> {
        const TOO_LARGE: i128 = 1_000_000_000;
        /// Places past the twelfth are finer than a step.
        const FINEST_DIVISOR: i128 = 1_000_000_000_000;

        let is_negative = matches!(text.as_bytes(), [b'-', ..]);
        let ([b'-' | b'+', unsigned @ ..] | unsigned) = text.as_bytes();
        let mut rest = unsigned;
        // The number so far is `digits / divisor`.
        let mut digits = 0i128;
        let mut divisor = 1i128;
        let mut has_digit = false;
        let mut after_point = false;
        while let [byte, tail @ ..] = rest {
            match *byte {
                b'.' if !after_point => after_point = true,
                b'0'..=b'9' if divisor >= FINEST_DIVISOR => {}
                b'0'..=b'9' => {
                    digits = digits * 10 + (*byte - b'0') as i128;
                    if after_point {
                        divisor *= 10;
                    }
                    has_digit = true;
                }
                _ => return None,
            }
            if digits >= TOO_LARGE * divisor {
                return None;
            }
            rest = tail;
        }
        if !has_digit {
            return None;
        }
        let bits = (((digits << FRACTION_BITS) + divisor / 2) / divisor) as i64;
        Some(Self(if is_negative { -bits } else { bits }))
    }

    /// The largest whole number that is not above this one.
    pub const fn floor(self) -> i32 {
        (self.0 >> FRACTION_BITS) as i32
    }

    /// The smallest whole number that is not below this one.
    pub const fn ceil(self) -> i32 {
        Self(self.0.wrapping_add(Self::ONE.0 - 1)).floor()
    }

    /// The nearest whole number; a half goes up.
    pub const fn round(self) -> i32 {
        Self(self.0 + Self::HALF.0).floor()
    }

    /// What is left above [`floor`](Self::floor): from 0 up to 1.
    pub const fn fract(self) -> Self {
        Self(self.0 & (Self::ONE.0 - 1))
    }

    /// The size, without the sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// −1, 0 or 1.
    pub const fn signum(self) -> i32 {
        self.0.signum() as i32
    }

    /// The remainder of a division by `period`: from 0 up to `period`, for negative numbers too.
    pub const fn rem_euclid(self, period: Self) -> Self {
        Self(self.0.rem_euclid(period.0))
    }

    /// The square root; 0 for a negative number.
    #[inline(never)]
    pub fn sqrt(self) -> Self {
        Self(((self.0.max(0) as u128) << FRACTION_BITS).isqrt() as i64)
    }

    /// The same to only 16 binary places, at a fraction of the cost.
    #[inline]
    pub(crate) fn rough_sqrt(self) -> Self {
        Self(self.0.max(0).isqrt() << (FRACTION_BITS / 2))
    }

    /// Exactly `ONE / self`, by a division of 64 bits, which needs no call.
    #[inline]
    pub(crate) fn recip(self) -> Self {
        const LEAST_DIVISOR: u64 = ((1 << (2 * FRACTION_BITS)) / LARGEST_QUOTIENT as u128) as u64;
        let divisor = self.0.unsigned_abs().max(LEAST_DIVISOR);
        // The dividend is 2⁶⁴, which fits once the divisor has been taken from it.
        let size = (divisor.wrapping_neg() / divisor + 1) as i64;
        Self(if self.0 < 0 { -size } else { size })
    }

    /// The number that lies `share` of the way from this one to `other`.
    pub fn lerp(self, other: Self, share: Self) -> Self {
        self + (other - self) * share
    }

    /// How far this number has come from `start` to `end`, held between 0 and 1.
    #[inline]
    pub(crate) fn progress(self, start: Self, end: Self) -> Self {
        let come = self - start;
        let whole = end - start;
        // It is most often past one end or the other, which takes no division to find.
        if (come < Self::ZERO) != (whole < Self::ZERO) {
            Self::ZERO
        } else if come.abs() > whole.abs() {
            Self::ONE
        } else {
            come / whole
        }
    }

    /// This number moved toward `target` by at most `step`.
    pub(crate) fn approach(self, target: Self, step: Self) -> Self {
        self + (target - self).limit(step)
    }

    /// This number held between `-size` and `size`.
    pub(crate) fn limit(self, size: Self) -> Self {
        self.clamp(-size, size)
    }

    /// Eases a share between 0 and 1 in and out: 3t² − 2t³.
    pub(crate) fn smoothstep(self) -> Self {
        self * self * (Self::int(3) - self * 2)
    }
}

impl Add for Fixed {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Fixed {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Fixed {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul for Fixed {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = (i128::from(self.0) * i128::from(other.0)) >> FRACTION_BITS;
        debug_assert!(i64::try_from(product).is_ok(), "{self} × {other} overflows");
        Self(product as i64)
    }
}

/// Saturates: a quotient out of range, or a division by zero, gives a large number of the right sign.
impl Div for Fixed {
    type Output = Self;
    // It calls the library's division in any case, and a copy at each use would add much to the program.
    #[inline(never)]
    fn div(self, other: Self) -> Self {
        // Without signs, and with a divisor of 64 bits, this comes down to one instruction.
        let dividend = u128::from(self.0.unsigned_abs()) << FRACTION_BITS;
        let divisor = u128::from(other.0.unsigned_abs().max(1));
        let size = (dividend / divisor).min(LARGEST_QUOTIENT.into()) as i64;
        Self(if (self.0 < 0) == (other.0 < 0) { size } else { -size })
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    #[inline]
    fn mul(self, whole: i32) -> Self {
        Self(self.0 * i64::from(whole))
    }
}

impl Div<i32> for Fixed {
    type Output = Self;
    #[inline]
    fn div(self, whole: i32) -> Self {
        Self(self.0 / i64::from(whole))
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign for Fixed {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

/// Rounds to the precision asked for, up to nine places. With none, it shows up to six and drops trailing zeros.
impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const USUAL_PLACES: usize = 6;
        const MOST_PLACES: usize = 9;
        let mut places = f.precision().unwrap_or(USUAL_PLACES).min(MOST_PLACES);
        // The size in units of the last place, rounded.
        let scaled_bits = u128::from(self.0.unsigned_abs()) * 10u128.pow(places as u32);
        let mut scaled = (scaled_bits + Self::HALF.0 as u128) >> FRACTION_BITS;
        while f.precision().is_none() && places > 0 && scaled.is_multiple_of(10) {
            scaled /= 10;
            places -= 1;
        }
        let unit = 10u128.pow(places as u32);
        let sign = if self.0 < 0 && scaled > 0 { "-" } else { "" };
        match places {
            0 => write!(f, "{sign}{scaled}"),
            _ => write!(f, "{sign}{}.{:0places$}", scaled / unit, scaled % unit),
        }
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_read_from_their_digits() {
        assert_eq!(fx!(-2.25), Fixed::ratio(-9, 4));
        assert_eq!(Fixed::from_decimal("+.5"), Some(Fixed::HALF));
        assert_eq!(Fixed::from_decimal("1.00000000000000000000000000000000000000000001"), Some(Fixed::ONE));
        for text in ["", "-", ".", "1.2.3", "1e3", "nan", "1,5", "1000000000"] {
            assert_eq!(Fixed::from_decimal(text), None, "{text}");
        }
    }

    #[test]
    fn rounding_treats_negative_numbers_as_mathematics_does() {
        let number = fx!(-2.25);
        assert_eq!(number.floor(), -3);
        assert_eq!(number.ceil(), -2);
        assert_eq!(number.round(), -2);
        assert_eq!(number.fract(), fx!(0.75));
    }

    #[test]
    fn large_products_keep_their_high_bits() {
        assert_eq!(fx!(30000) * fx!(30000), fx!(900000000));
        assert_eq!(fx!(900000000).sqrt(), fx!(30000));
        assert_eq!(fx!(900000000).rough_sqrt(), fx!(30000));
        assert_eq!(fx!(900000000) / fx!(-30000), fx!(-30000));
    }

    #[test]
    fn division_by_zero_saturates() {
        assert!(fx!(3) / Fixed::ZERO > fx!(100000000));
        assert!(fx!(-3) / Fixed::ZERO < fx!(-100000000));
    }

    #[test]
    fn a_reciprocal_is_the_quotient_of_one_to_the_last_bit() {
        let near_powers = (0..63).flat_map(|power| [-1, 0, 1].map(|beside| (1i64 << power) + beside));
        for number in near_powers.chain(0..100).map(Fixed::from_bits) {
            assert_eq!(number.recip(), Fixed::ONE / number);
            assert_eq!((-number).recip(), Fixed::ONE / -number);
        }
    }

    #[test]
    fn printing_rounds_and_carries() {
        assert_eq!(fx!(0.96).to_string(), "0.96");
        assert_eq!(fx!(-40).to_string(), "-40");
        assert_eq!(format!("{:.2}", fx!(9.999)), "10.00");
        assert_eq!(format!("{:.1}", fx!(-0.01)), "0.0");
    }
}
