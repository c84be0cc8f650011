//! The text of a user's file, and the problems that are found in it.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::Range;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Something wrong with a file or a name, said so that its user can mend it: where, what, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, with `:line:column` where there is one; empty if no file is at fault.
    place: String,
    cause: String,
    /// The byte of the file's text that is at fault.
    offset: Option<usize>,
}

impl Problem {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self::in_file("", cause)
    }

    pub(crate) fn in_file(file: impl Display, cause: impl Display) -> Self {
        Self { place: file.to_string(), cause: cause.to_string(), offset: None }
    }

    pub(super) fn cause(&self) -> &str {
        &self.cause
    }

    pub(super) fn offset(&self) -> Option<usize> {
        self.offset
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.is_empty() {
            write!(f, "{}: ", printable(&self.place))?;
        }
        f.write_str(&printable(&self.cause))
    }
}

impl std::error::Error for Problem {}

/// `text` with its control characters spelled out, so that a name cannot move a terminal's cursor.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// A user's words as part of a file's name: short, and with nothing that any system reads as a path.
pub fn file_stem(text: &str) -> String {
    text.chars().take(32).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
}

/// `did you mean "width"?`, naming whichever of `known` is nearest to `word`.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    // Names are short, and the distance costs the product of the lengths.
    let word: String = word.to_lowercase().chars().take(64).collect();
    match known.into_iter().min_by_key(|name| strsim::osa_distance(&word, name)) {
        Some(nearest) => format!("did you mean \"{nearest}\"?"),
        None => "nothing belongs here".to_owned(),
    }
}

/// A text file, with every line ending in a line feed however it was saved.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    /// What the file starts with before its text, and its first line end.
    mark: &'static str,
    line_end: &'static str,
}

impl Source {
    /// The largest track, car, theme or level, in bytes.
    pub const CONTENT_LIMIT: u64 = 2 << 20;
    /// The largest picture file, in bytes: room for the largest picture, uncompressed.
    pub const PICTURE_LIMIT: u64 = 160 << 20;

    /// `name` is what messages call the file.
    pub fn new(name: impl Display, bytes: &[u8]) -> Result<Self, Problem> {
        let text = str::from_utf8(bytes).map_err(|error| {
            let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            Problem::in_file(format_args!("{name}:{line}"), "this is not UTF-8 text; save the file as UTF-8")
        })?;
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let first_end = &text[text.find(['\r', '\n']).unwrap_or(0)..];
        let line_end = ["\r\n", "\r"].into_iter().find(|end| first_end.starts_with(end)).unwrap_or("\n");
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

    /// This file with a space for each of these bytes. Its lines stay as they are.
    pub(super) fn blanked(mut self, runs: &[Range<usize>]) -> Self {
        for run in runs {
            let blank: String =
                self.text[run.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
            self.text.replace_range(run.clone(), &blank);
        }
        self
    }

    /// A problem at byte `offset` of the text.
    pub fn problem_at(&self, offset: usize, cause: impl Display) -> Problem {
        let before = self.text.get(..offset).unwrap_or(&self.text);
        let line = 1 + before.matches('\n').count();
        let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
        Problem { offset: Some(offset), ..Problem::in_file(format_args!("{}:{line}:{column}", self.name), cause) }
    }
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

    #[test]
    fn a_message_cannot_steer_the_terminal() {
        assert_eq!(Problem::in_file("a\u{1b}[2J", "b\nc").to_string(), "a\\u{1b}[2J: b\\nc");
    }
}
