//! A time as the screen shows it.

use std::fmt;

use crate::math::Millis;

/// It prints as `M:SS.hh`, or with `{:#}` as `M:SS.mmm`.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub Millis);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Millis(time)) = *self;
        write!(f, "{}:{:02}.", time / 60_000, time / 1000 % 60)?;
        if f.alternate() { write!(f, "{:03}", time % 1000) } else { write!(f, "{:02}", time % 1000 / 10) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colon_parts_the_minutes_from_the_seconds() {
        assert_eq!(Clock(Millis(59_999)).to_string(), "0:59.99");
        assert_eq!(format!("{:#}", Clock(Millis(661_007))), "11:01.007");
    }
}
