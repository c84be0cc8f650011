//! Words that messages share.

use std::fmt;

/// So many of a thing: 1 lap, 2 laps.
pub struct Counted(pub u32, pub &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = self;
        write!(f, "{count} {noun}{}", if *count == 1 { "" } else { "s" })
    }
}

/// The same, for the length of a list.
pub fn counted(count: usize, noun: &'static str) -> Counted {
    Counted(u32::try_from(count).unwrap_or(u32::MAX), noun)
}
