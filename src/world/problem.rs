//! What is wrong with a file or a name, as it is told to the user.

use std::borrow::Cow;
use std::fmt::{self, Display};

/// Something wrong with a file or a name, said so that its user can mend it: where, what, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, with `:line:column` where there is one; empty if no file is at fault.
    location: String,
    message: String,
    /// The byte of the file's text that is at fault.
    offset: Option<usize>,
    cause: Cause,
}

/// What sort of mistake a problem is. The message is for people; code decides by this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// A key, word or symbol that the format does not have, and the nearest that it does.
    Unknown {
        nearest: Option<String>,
    },
    /// A key that has to be there.
    MissingKey(String),
    /// A name that is used, but that is not a key of the table which should define it.
    Undefined(String),
    /// Parts of the file do not fit together, as they well may not once one has been left out.
    Mismatch,
    Other,
}

impl Problem {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::in_file("", message)
    }

    #[cold]
    pub(crate) fn in_file(file: impl Display, message: impl Display) -> Self {
        Self { location: file.to_string(), message: message.to_string(), offset: None, cause: Cause::Other }
    }

    /// `limit` is in bytes.
    pub(crate) fn too_large(file: impl Display, limit: u64) -> Self {
        Self::in_file(file, format_args!("the file is larger than the limit of {} MB", limit >> 20))
    }

    /// The same problem at byte `offset` of a file, which `location` gives as a line and a column.
    pub(super) fn located(self, location: String, offset: usize) -> Self {
        Self { location, offset: Some(offset), ..self }
    }

    /// The same problem, with more to say.
    pub(super) fn followed_by(self, more: impl Display) -> Self {
        let joint = if self.message.ends_with('?') { " For now" } else { "; for now" };
        Self { message: format!("{}{joint} {more}", self.message), ..self }
    }

    /// The same problem, and what is done about it.
    pub(crate) fn with_outcome(self, outcome: &str) -> Self {
        Self { message: format!("{}, so {outcome}", self.message), ..self }
    }

    /// The same problem in `original`, if it is in the `copy` of that file.
    pub(crate) fn traced_to(self, original: &str, copy: &str) -> Self {
        match self.location.strip_prefix(copy) {
            Some(position) => Self { location: format!("{original}{position}"), ..self },
            None => self,
        }
    }

    pub(super) fn caused_by(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }

    pub(super) fn cause(&self) -> &Cause {
        &self.cause
    }

    pub(super) fn offset(&self) -> Option<usize> {
        self.offset
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.location.is_empty() {
            write!(f, "{}: ", printable(&self.location))?;
        }
        f.write_str(&printable(&self.message))
    }
}

impl std::error::Error for Problem {}

/// `text` with its control characters spelled out, so that a name cannot move a terminal's cursor.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let mut spelled_out = String::new();
    for character in text.chars() {
        if character.is_control() {
            spelled_out.extend(character.escape_default());
        } else {
            spelled_out.push(character);
        }
    }
    spelled_out.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_cannot_steer_the_terminal() {
        assert_eq!(Problem::in_file("a\u{1b}[2J", "b\nc").to_string(), "a\\u{1b}[2J: b\\nc");
    }
}
