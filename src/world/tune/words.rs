//! Cuts a tune's text into lines of words, each of which knows where it stands.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::world::names::folded;

pub const BAR_LINE: &str = "|";
/// A message shows this many characters of a word.
const LONGEST_QUOTED: usize = 32;

/// Something wrong at a byte of the text.
pub struct Fault {
    pub offset: usize,
    pub message: String,
}

pub struct Word<'a> {
    typed: &'a str,
    /// In lower case, and with `#` and `b` for the signs of music.
    pub text: String,
    /// The byte of the text at which it starts.
    pub offset: usize,
}

impl<'a> Word<'a> {
    fn new(typed: &'a str, offset: usize) -> Self {
        Self { typed, text: folded(typed).replace('♯', "#").replace('♭', "b"), offset }
    }

    pub fn fault(&self, message: impl Display) -> Fault {
        Fault { offset: self.offset, message: message.to_string() }
    }

    /// What stands before the first `separator`, and what stands after it if there is one.
    pub fn split_at(&self, separator: char) -> (Self, Option<Self>) {
        match self.typed.split_once(separator) {
            Some((before, after)) => {
                let offset_after = self.offset + before.len() + separator.len_utf8();
                (Self::new(before, self.offset), Some(Self::new(after, offset_after)))
            }
            None => (Self::new(self.typed, self.offset), None),
        }
    }

    /// `what` the number is, as in "a tempo".
    pub fn number(&self, what: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        let number = self.text.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| {
            self.fault(format_args!("{self} is not {what}; write a whole number from {least} to {most}"))
        })
    }
}

/// As it was typed, in quotes.
impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{:.LONGEST_QUOTED$}\"", self.typed)
    }
}

/// The words of each line, without its comment.
pub fn lines(text: &str) -> impl Iterator<Item = Vec<Word<'_>>> {
    let mut offset = 0;
    text.split_inclusive('\n').map(move |line| {
        let words = words_of(line, offset);
        offset += line.len();
        words
    })
}

/// A bar line is a word, with or without spaces round it. A `#` starts a comment only where it starts a word, as it is
/// also the sharp of `F#5`.
fn words_of(line: &str, offset: usize) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        let gap = rest.find(|character: char| character.is_whitespace() || BAR_LINE.contains(character));
        let length = gap.unwrap_or(rest.len()).max(BAR_LINE.len());
        words.push(Word::new(&rest[..length], offset + line.len() - rest.len()));
        rest = rest[length..].trim_start();
    }
    words
}
