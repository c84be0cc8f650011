//! A place in a race, in words.

use std::fmt;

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
