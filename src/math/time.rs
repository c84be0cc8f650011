//! Game time: a count of ticks, and the finer times that are interpolated between two ticks.

use std::fmt;
use std::ops::{Add, Sub};

use super::Fixed;
use super::fixed::FRACTION_BITS;

/// A number of simulation ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How many ticks make a second.
    pub const PER_SECOND: i32 = 120;

    /// The nearest number of ticks; none for a negative time.
    pub const fn from_seconds(seconds: Fixed) -> Self {
        // In 128 bits, so that no time overflows.
        let tick_bits = seconds.to_bits() as i128 * Self::PER_SECOND as i128;
        let ticks = (tick_bits + Fixed::HALF.to_bits() as i128) >> FRACTION_BITS;
        Self(if ticks < 0 { 0 } else { ticks as u32 })
    }

    /// The same time in seconds.
    pub const fn seconds(self) -> Fixed {
        Fixed::ratio(self.0 as i64, Self::PER_SECOND as i64)
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// A race time in milliseconds. It prints as `MM.SS.hh`, or with `{:#}` as `MM.SS.mmm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millis(pub u32);

impl Millis {
    /// The moment `share` of a tick after `ticks`, truncated.
    pub fn at(ticks: Ticks, share: Fixed) -> Self {
        let thousandths = u64::from(ticks.0) * 1000 + (share * 1000).floor() as u64;
        Self((thousandths / Ticks::PER_SECOND as u64) as u32)
    }
}

impl From<Ticks> for Millis {
    fn from(ticks: Ticks) -> Self {
        Self::at(ticks, Fixed::ZERO)
    }
}

/// Stops at zero.
impl Sub for Millis {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.0 / 60_000;
        let seconds = self.0 / 1000 % 60;
        let thousandths = self.0 % 1000;
        if f.alternate() {
            write!(f, "{minutes:02}.{seconds:02}.{thousandths:03}")
        } else {
            write!(f, "{minutes:02}.{seconds:02}.{:02}", thousandths / 10)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hundredths_are_truncated_not_rounded() {
        assert_eq!(Millis(59_999).to_string(), "00.59.99");
        assert_eq!(format!("{:#}", Millis(61_007)), "01.01.007");
    }

    #[test]
    fn a_moment_between_ticks_is_timed_to_the_millisecond() {
        assert_eq!(Millis::at(Ticks(120), Fixed::HALF), Millis(1004));
    }
}
