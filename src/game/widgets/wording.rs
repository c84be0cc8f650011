//! How ranks, times and levels of difficulty are written on screen. None of it allocates, as it is done each frame.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::math::Millis;
use crate::scene::ui::Clock;
pub use crate::scene::ui::Ordinal;
use crate::sim::race::Difficulty;
pub use crate::world::Counted;

/// The button that runs a cup's race again, with so many retries left.
pub fn retry_label(left: u32) -> &'static str {
    match left {
        0 => "NO RETRIES LEFT",
        1 => "RETRY (1 LEFT)",
        2 => "RETRY (2 LEFT)",
        _ => "RETRY (3 LEFT)",
    }
}

pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "EASY",
        Difficulty::Normal => "NORMAL",
        Difficulty::Hard => "HARD",
        Difficulty::Expert => "EXPERT",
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
            Some(time) => write!(f, "{:#}", Clock(time)),
            None => f.write_str("-:--.---"),
        }
    }
}

/// A text in capitals.
pub struct UpperCase<'a>(pub &'a str);

impl fmt::Display for UpperCase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut greek = GreekAccents::default();
        let capitals = self.0.nfd().flat_map(char::to_uppercase);
        capitals.flat_map(|capital| greek.respell(capital)).flatten().nfc().try_for_each(|capital| capital.fmt(f))
    }
}

/// Greek in capitals has no tonos. Where that parted two vowels, a dialytika does so instead: Μάιος is ΜΑΪΟΣ.
#[derive(Default)]
struct GreekAccents {
    previous: char,
    /// Whether the previous letter had a tonos.
    was_stressed: bool,
    /// Whether it has been given a dialytika.
    was_parted: bool,
}

impl GreekAccents {
    const TONOS: char = '\u{301}';
    const DIALYTIKA: char = '\u{308}';

    /// What stands for the next character of a text in capitals, whose accents come after their letters.
    fn respell(&mut self, character: char) -> [Option<char>; 2] {
        match character {
            Self::TONOS if ('Α'..='Ω').contains(&self.previous) => {
                self.was_stressed = true;
                [None, None]
            }
            Self::DIALYTIKA => [(!self.was_parted).then_some(character), None],
            letter => {
                let is_diphthong = matches!((self.previous, letter), ('Α' | 'Ε' | 'Ο', 'Ι' | 'Υ') | ('Υ', 'Ι'));
                let is_parted = self.was_stressed && is_diphthong;
                *self = Self { previous: letter, was_stressed: false, was_parted: is_parted };
                [Some(letter), is_parted.then_some(Self::DIALYTIKA)]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_keep_their_accents_except_the_greek_tonos() {
        let names = ["Café", "Ёлочный ґай", "Ѓорче", "Ολυμπιακός", "Μάιος", "Ταΰγετος", "Εύβοια"];
        let capitals = ["CAFÉ", "ЁЛОЧНЫЙ ҐАЙ", "ЃОРЧЕ", "ΟΛΥΜΠΙΑΚΟΣ", "ΜΑΪΟΣ", "ΤΑΫΓΕΤΟΣ", "ΕΥΒΟΙΑ"];
        assert_eq!(names.map(|name| UpperCase(name).to_string()), capitals);
    }

    #[test]
    fn the_teens_are_all_th() {
        let ordinals = [1, 2, 3, 4, 10, 11, 12, 13, 21, 112].map(|rank| Ordinal(rank).to_string());
        assert_eq!(ordinals, ["1ST", "2ND", "3RD", "4TH", "10TH", "11TH", "12TH", "13TH", "21ST", "112TH"]);
    }
}
