//! The text of a user's file, and where in it a problem lies.

use std::fmt::Display;
use std::ops::Range;

use super::Problem;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A text file, with every line ending in a line feed however it was saved.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    /// What the file starts with before its text: a byte order mark, or nothing.
    mark: &'static str,
    /// How the file's first line ends.
    line_end: &'static str,
}

impl Source {
    /// The largest track, car, theme or level, in bytes.
    pub const CONTENT_LIMIT: u64 = 2 << 20;
    /// The largest replay, in bytes: room for six hours of a full grid.
    pub const REPLAY_LIMIT: u64 = 160 << 20;
    /// The largest picture file, in bytes: room for the largest picture, uncompressed.
    pub const PICTURE_LIMIT: u64 = 160 << 20;

    /// `name` is what messages call the file.
    pub fn new(name: impl Display, bytes: &[u8]) -> Result<Self, Problem> {
        let text = str::from_utf8(bytes).map_err(|error| {
            let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            Problem::in_file(format_args!("{name}:{line}"), "this is not UTF-8 text; save the file as UTF-8")
        })?;
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let line_end = first_line_end(text);
        let text = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name: name.to_string(), text, mark, line_end })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A new text for the file, with the line ends and any byte order mark that it was saved with.
    pub fn as_saved(&self, text: &str) -> String {
        self.mark.to_owned() + &text.replace('\n', self.line_end)
    }

    /// Puts a space in place of each of these bytes. The lines stay as they are.
    pub(super) fn blank(&mut self, bytes: Range<usize>) {
        let blank_of = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
        let blanks: String = self.text[bytes.clone()].bytes().map(blank_of).collect();
        self.text.replace_range(bytes, &blanks);
    }

    /// A problem at byte `offset` of the text.
    pub fn problem_at(&self, offset: usize, message: impl Display) -> Problem {
        self.locate(Problem::new(message), offset)
    }

    /// `problem`, with the line and the column of byte `offset` of the text.
    pub(super) fn locate(&self, problem: Problem, offset: usize) -> Problem {
        let before = self.text.get(..offset).unwrap_or(&self.text);
        let line = 1 + before.matches('\n').count();
        let column = 1 + before.chars().rev().take_while(|&character| character != '\n').count();
        problem.located(format!("{}:{line}:{column}", self.name), offset)
    }
}

fn first_line_end(text: &str) -> &'static str {
    let from_line_end = &text[text.find(['\r', '\n']).unwrap_or(0)..];
    ["\r\n", "\r"].into_iter().find(|end| from_line_end.starts_with(end)).unwrap_or("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_as_one() {
        let source = Source::new("a.txt", "\u{feff}one\r\ntwo\rtrès\n".as_bytes()).unwrap();
        let offset = source.text().find('s').unwrap();
        assert_eq!(source.problem_at(offset, "no").to_string(), "a.txt:3:4: no");
    }

    #[test]
    fn text_in_another_encoding_is_refused_with_its_line() {
        let problem = Source::new("a.txt", b"one\ncaf\xE9").unwrap_err();
        assert_eq!(problem.to_string(), "a.txt:2: this is not UTF-8 text; save the file as UTF-8");
    }
}
