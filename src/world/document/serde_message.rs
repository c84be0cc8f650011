//! Recovers the facts from one of serde's error messages.
//!
//! serde tells the `toml` crate which key is unknown or missing, but `toml` keeps only the sentence that serde makes of
//! that. So this is the one place that reads an error's text. Its test has serde write the sentences, and fails if
//! their wording ever changes.

#[derive(Debug, PartialEq, Eq)]
pub enum SerdeMessage<'a> {
    UnknownKey(Unknown<'a>),
    UnknownWord(Unknown<'a>),
    MissingKey(&'a str),
    /// Any other message, with Rust's names for numbers put in plain words.
    Other(String),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Unknown<'a> {
    pub typed: &'a str,
    pub known: Vec<&'a str>,
}

impl<'a> SerdeMessage<'a> {
    pub fn parse(message: &'a str) -> Self {
        if let Some(unknown) = Unknown::parse(message, "unknown field `") {
            return Self::UnknownKey(unknown);
        }
        if let Some(unknown) = Unknown::parse(message, "unknown variant `") {
            return Self::UnknownWord(unknown);
        }
        if let Some(key) = message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`')) {
            return Self::MissingKey(key);
        }
        let mut plain = message.to_owned();
        for rust_type in ["i64", "u32", "usize"] {
            plain = plain.replace(&format!("expected {rust_type}"), "expected a whole number");
        }
        Self::Other(plain.replace("expected f64", "expected a number"))
    }
}

impl<'a> Unknown<'a> {
    /// Reads a message like: unknown field \`widht\`, expected one of \`name\`, \`width\`
    fn parse(message: &'a str, opening: &str) -> Option<Self> {
        let (typed, list) = message.strip_prefix(opening)?.rsplit_once("`, expected ")?;
        let between_backticks = list.split('`').skip(1).step_by(2);
        Some(Self { typed, known: between_backticks.collect() })
    }
}

#[cfg(test)]
mod tests {
    use serde::de::Error as _;
    use toml::de::Error;

    use super::*;

    #[test]
    fn an_unknown_key_or_word_is_read_back_with_any_number_of_known_ones() {
        let lists: [&[&str]; 3] = [&["name"], &["name", "width"], &["name", "width", "laps"]];
        for known in lists {
            for typed in ["widht", "", "a`, expected `b"] {
                let unknown = || Unknown { typed, known: known.to_vec() };
                let key = Error::unknown_field(typed, known);
                assert_eq!(SerdeMessage::parse(key.message()), SerdeMessage::UnknownKey(unknown()));
                let word = Error::unknown_variant(typed, known);
                assert_eq!(SerdeMessage::parse(word.message()), SerdeMessage::UnknownWord(unknown()));
            }
        }
    }

    #[test]
    fn a_missing_key_is_read_back() {
        assert_eq!(SerdeMessage::parse(Error::missing_field("points").message()), SerdeMessage::MissingKey("points"));
    }

    #[test]
    fn a_rust_type_is_put_in_plain_words() {
        let error = toml::Value::from(true).try_into::<u32>().unwrap_err();
        let plain = "invalid type: boolean `true`, expected a whole number";
        assert_eq!(SerdeMessage::parse(error.message()), SerdeMessage::Other(plain.to_owned()));
    }
}
