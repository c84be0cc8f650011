//! How ranks, times and levels of difficulty are written on screen. None of it allocates, as it is done each frame.

use std::fmt;

use crate::math::Millis;
use crate::sim::race::Difficulty;

/// In the order of the menus.
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "EASY",
        Difficulty::Normal => "NORMAL",
        Difficulty::Hard => "HARD",
    }
}

/// 1ST, 2ND, and so on.
pub struct Ordinal(pub usize);

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_teen = self.0 / 10 % 10 == 1;
        let ending = match self.0 % 10 {
            1 if !is_teen => "ST",
            2 if !is_teen => "ND",
            3 if !is_teen => "RD",
            _ => "TH",
        };
        write!(f, "{}{ending}", self.0)
    }
}

/// So many of a thing: 1 lap, 2 laps.
pub struct Counted(pub u32, pub &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = self;
        write!(f, "{count} {noun}{}", if *count == 1 { "" } else { "s" })
    }
}

/// A short time, to the millisecond: 1.250 s.
pub struct Seconds(pub Millis);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Millis(milliseconds) = self.0;
        write!(f, "{}.{:03} s", milliseconds / 1000, milliseconds % 1000)
    }
}

/// A time to the millisecond, or dashes where there is none.
pub struct TimeOrDashes(pub Option<Millis>);

impl fmt::Display for TimeOrDashes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(time) => write!(f, "{time:#}"),
            None => f.write_str("--.--.---"),
        }
    }
}

/// A text in capitals.
pub struct UpperCase<'a>(pub &'a str);

impl fmt::Display for UpperCase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| character.to_uppercase().fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teens_are_all_th() {
        let ordinals = [1, 2, 3, 4, 10, 11, 12, 13, 21, 112].map(|rank| Ordinal(rank).to_string());
        assert_eq!(ordinals, ["1ST", "2ND", "3RD", "4TH", "10TH", "11TH", "12TH", "13TH", "21ST", "112TH"]);
    }
}
