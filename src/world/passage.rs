//! A string in a content file that has a syntax of its own, such as a grid or a script.
//!
//! It remembers where it stands, so that a problem found inside it is given the file's line and column.

use std::fmt::Display;

use toml::Spanned;

use super::{Problem, Source};

#[derive(Clone, Debug)]
pub struct Passage {
    source: Source,
    text: String,
    /// Where the string starts in the file, with its quotes.
    start: usize,
    /// Where its text starts, unless escapes make that differ from what the file holds.
    text_start: Option<usize>,
}

impl Passage {
    pub(super) fn new(string: Spanned<String>, source: &Source) -> Self {
        let span = string.span();
        let text = string.into_inner();
        let quoted = source.text().get(span.clone());
        let offset = quoted.and_then(|quoted| quoted.rfind(&text));
        Self { source: source.clone(), text, start: span.start, text_start: offset.map(|offset| span.start + offset) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A problem with the whole passage.
    pub fn problem(&self, message: impl Display) -> Problem {
        self.source.problem_at(self.start, message)
    }

    /// A problem at `part`, which is a slice of the passage's text.
    pub fn problem_in(&self, part: &str, message: impl Display) -> Problem {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.source.problem_at(self.text_start.map_or(self.start, |start| start + offset), message)
    }
}
