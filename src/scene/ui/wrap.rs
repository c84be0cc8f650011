//! Word wrapping, by the greedy rule: each line takes as many words as fit.

use super::lettering::Font;

/// What happens at the edge. They differ over a word that only just fits, and over one that fits on no line.
#[derive(Clone, Copy, Debug)]
pub enum Wrap {
    /// A word needs room for the space after it. One that is longer than a line is cut.
    Loose,
    /// A word may reach the very edge. One that is longer than a line is cut.
    Tight,
    /// A word may reach the very edge. One that is longer than a line sticks out.
    WholeWords,
}

/// The lines of a text, from the top. It allocates nothing.
#[derive(Clone)]
pub struct WrappedLines<'a> {
    pub(super) font: &'a Font,
    pub(super) rest: &'a str,
    /// The width of a line, in points.
    pub(super) room: i32,
    pub(super) wrap: Wrap,
}

impl WrappedLines<'_> {
    /// How many bytes go on the next line.
    fn next_length(&self) -> usize {
        let fitting = fitting_start(self.font, self.rest, self.room);
        let Some(overflowing) = self.rest[fitting.len()..].chars().next() else {
            return self.rest.len();
        };
        let last_space = fitting.rfind(' ');
        match self.wrap {
            Wrap::Loose => last_space.filter(|&space| space > 0).unwrap_or(fitting.len()),
            Wrap::Tight if overflowing.is_whitespace() => fitting.len(),
            Wrap::Tight => last_space.unwrap_or(fitting.len()),
            Wrap::WholeWords if overflowing == ' ' => fitting.len(),
            Wrap::WholeWords => last_space.or_else(|| self.rest.find(' ')).unwrap_or(self.rest.len()),
        }
    }
}

impl<'a> Iterator for WrappedLines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, rest) = self.rest.split_at(self.next_length());
        self.rest = rest.trim_start();
        Some(line)
    }
}

/// As much of the start of `text` as fits in `room` points. One character always fits.
pub(super) fn fitting_start<'a>(font: &Font, text: &'a str, room: i32) -> &'a str {
    let mut width = 0;
    for (index, character) in text.char_indices() {
        width += font.width(character);
        if width > room && index > 0 {
            return &text[..index];
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::ui::{Fonts, TextSize};

    /// The lines of `text`, where a line has just the room for `measure`.
    fn wrapped(text: &str, measure: &str, wrap: Wrap) -> Vec<String> {
        let fonts = Fonts::default();
        let font = fonts.get(TextSize::Small);
        WrappedLines { font, rest: text, room: font.width(measure), wrap }.map(String::from).collect()
    }

    #[test]
    fn a_word_that_reaches_the_edge_moves_down_only_in_loose_text() {
        assert_eq!(wrapped("oo oo o", "oo oo", Wrap::Loose), ["oo", "oo o"]);
        assert_eq!(wrapped("oo oo o", "oo oo", Wrap::Tight), ["oo oo", "o"]);
        assert_eq!(wrapped("oo oo o", "oo oo", Wrap::WholeWords), ["oo oo", "o"]);
    }

    #[test]
    fn a_word_longer_than_a_line_is_cut_unless_words_are_kept_whole() {
        assert_eq!(wrapped("ooooo oo", "ooo", Wrap::Loose), ["ooo", "oo", "oo"]);
        assert_eq!(wrapped("ooooo oo", "ooo", Wrap::Tight), ["ooo", "oo", "oo"]);
        assert_eq!(wrapped("ooooo oo", "ooo", Wrap::WholeWords), ["ooooo", "oo"]);
    }

    #[test]
    fn with_no_room_each_line_still_takes_a_character() {
        assert_eq!(wrapped("éa", "", Wrap::Loose), ["é", "a"]);
        assert!(wrapped("", "", Wrap::Loose).is_empty());
    }
}
