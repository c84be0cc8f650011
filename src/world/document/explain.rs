//! Puts TOML's and serde's errors into the words of someone who writes files, not Rust.

use toml::de::Error;

use super::serde_message::{SerdeMessage, Unknown};
use crate::world::names::nearest;
use crate::world::problem::Cause;
use crate::world::{Problem, Source, did_you_mean};

/// Text from a web page or a word processor has characters that look right, and that TOML blames on something else.
pub fn syntax_error(source: &Source, error: &Error) -> Problem {
    let text = source.text();
    let offset = text.floor_char_boundary(error.span().unwrap_or_default().start);
    let line_start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    // Any character is welcome in a comment or a string.
    let bare_part = text[line_start..].split(['\n', '#', '"', '\'']).next().unwrap_or_default();
    for (offset_in_line, character) in bare_part.char_indices() {
        if let Some(advice) = lookalike_advice(character) {
            return source.problem_at(line_start + offset_in_line, advice);
        }
    }
    value_error(source, error)
}

fn lookalike_advice(character: char) -> Option<&'static str> {
    match character {
        '“' | '”' | '„' | '‘' | '’' => Some("this is a curly quote; type a straight one"),
        '−' | '–' => Some("this is a dash; type a plain minus"),
        _ if character.is_whitespace() && !character.is_ascii() => {
            Some("this is a no-break or other special space; type a plain one")
        }
        _ => None,
    }
}

/// For an error that knows where it is.
pub fn value_error(source: &Source, error: &Error) -> Problem {
    value_error_at(source, error.span().unwrap_or_default().start, error)
}

pub fn value_error_at(source: &Source, offset: usize, error: &Error) -> Problem {
    let problem = match SerdeMessage::parse(error.message()) {
        SerdeMessage::UnknownKey(key) => unknown("key", key),
        SerdeMessage::UnknownWord(word) => unknown("word", word),
        SerdeMessage::MissingKey(key) => {
            Problem::new(format_args!("the key \"{key}\" is missing")).caused_by(Cause::MissingKey(key.to_owned()))
        }
        SerdeMessage::Other(message) => match key_before(source.text(), offset) {
            Some(key) => Problem::new(format_args!("{key}: {message}")),
            None => Problem::new(message),
        },
    };
    source.locate(problem, offset)
}

fn unknown(noun: &str, Unknown { typed, known }: Unknown<'_>) -> Problem {
    let known = Vec::from_iter(known);
    let nearest = nearest(typed, known.iter().copied());
    let message = format!("unknown {noun} \"{typed}\"; {}", did_you_mean(typed, known));
    Problem::new(message).caused_by(Cause::Unknown { nearest: nearest.map(str::to_owned) })
}

/// The key of the value that starts at `offset`, if the value follows an equals sign.
fn key_before(text: &str, offset: usize) -> Option<&str> {
    let up_to_key = text.get(..offset)?.trim_end().strip_suffix('=')?.trim_end();
    let is_part_of_key = |character: char| character.is_alphanumeric() || character == '_' || character == '-';
    let key = up_to_key.rsplit(|character| !is_part_of_key(character)).next()?;
    (!key.is_empty()).then_some(key)
}
