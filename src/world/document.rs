//! A TOML content file: its `format` and `kind`, and its keys read into a type.
//!
//! Keys ignore letter case. Every error becomes a [`Problem`] with a line and a column.

use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::values::Word;
use super::{Problem, Source, did_you_mean};

/// The newest version of the content formats.
const FORMAT: i64 = 1;

/// What a content file describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Track,
    Car,
    Body,
    Theme,
    Roll,
    #[serde(rename = "draw")]
    LineBall,
    Cup,
    Preset,
    Replay,
    Settings,
    Record,
    /// Of a cup.
    Progress,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Track => "track",
            Self::Car => "car",
            Self::Body => "body",
            Self::Theme => "theme",
            Self::Roll => "roll",
            Self::LineBall => "draw",
            Self::Cup => "cup",
            Self::Preset => "preset",
            Self::Replay => "replay",
            Self::Settings => "settings",
            Self::Record => "record",
            Self::Progress => "progress",
        }
    }

    /// What a file of this kind is called in a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Roll => "roll level",
            Self::LineBall => "draw level",
            _ => self.name(),
        }
    }
}

/// A file that is valid TOML in a known format.
pub struct Document<'a> {
    source: &'a Source,
    /// The keys, less `format` and `kind`.
    table: Spanned<DeTable<'a>>,
    kind: Spanned<Kind>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, Problem> {
        let mut table = DeTable::parse(source.text()).map_err(|error| explain_syntax(source, &error))?;
        lower_keys(table.get_mut(), source)?;
        let mut take = |key: &str, example: &str| {
            let missing =
                || source.problem_at(0, format_args!("the key \"{key}\" is missing; add a line like {example}"));
            table.get_mut().remove(key).map(toml::de::ValueDeserializer::from).ok_or_else(missing)
        };
        let format =
            Spanned::<i64>::deserialize(take("format", "format = 1")?).map_err(|error| explain(source, &error))?;
        if *format.get_ref() != FORMAT {
            let cause =
                format!("format {} is not known; this version of Rasterway reads format {FORMAT}", format.get_ref());
            return Err(source.problem_at(format.span().start, cause));
        }
        let word =
            Spanned::<Word>::deserialize(take("kind", "kind = \"track\"")?).map_err(|error| explain(source, &error))?;
        let kind = Kind::deserialize(StrDeserializer::<toml::de::Error>::new(&word.get_ref().0))
            .map_err(|error| explain_at(source, word.span().start, error.message()))?;
        Ok(Self { source, table, kind: Spanned::new(word.span(), kind) })
    }

    /// The text of a file of this `kind` in the newest format, with the keys of `value`.
    pub fn write(kind: Kind, value: &impl Serialize) -> String {
        let keys = toml::to_string(value).expect("what is stored is plain data");
        format!("format = {FORMAT}\nkind = \"{}\"\n{keys}", kind.name())
    }

    pub fn kind(&self) -> Kind {
        *self.kind.get_ref()
    }

    /// Reads the keys of a file that must be of this `kind`.
    pub fn read<T: DeserializeOwned>(self, kind: Kind) -> Result<T, Problem> {
        if self.kind() != kind {
            let cause = format!("this is a {}, but a {} is needed here", self.kind().noun(), kind.noun());
            return Err(self.source.problem_at(self.kind.span().start, cause));
        }
        T::deserialize(Deserializer::from(self.table)).map_err(|error| explain(self.source, &error))
    }
}

fn lower_keys(table: &mut DeTable<'_>, source: &Source) -> Result<(), Problem> {
    fn lower_within(value: &mut DeValue<'_>, source: &Source) -> Result<(), Problem> {
        match value {
            DeValue::Table(table) => lower_keys(table, source),
            DeValue::Array(items) => items.iter_mut().try_for_each(|item| lower_within(item.get_mut(), source)),
            _ => Ok(()),
        }
    }
    for (mut key, mut value) in std::mem::take(table) {
        lower_within(value.get_mut(), source)?;
        if key.get_ref().contains(char::is_uppercase) {
            *key.get_mut() = key.get_ref().to_lowercase().into();
        }
        if let Some((other, _)) = table.get_key_value(key.get_ref().as_ref()) {
            let cause = format!("the key \"{}\" is given twice; remove one", key.get_ref());
            return Err(source.problem_at(key.span().start.max(other.span().start), cause));
        }
        table.insert(key, value);
    }
    Ok(())
}

/// Text from a web page or a word processor has characters that look right, and that TOML blames on something else.
fn explain_syntax(source: &Source, error: &toml::de::Error) -> Problem {
    let text = source.text();
    let start = text.floor_char_boundary(error.span().unwrap_or_default().start);
    let line = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let bare = text[line..].split(['\n', '#', '"', '\'']).next().unwrap_or_default();
    let lookalike = bare.char_indices().find_map(|(place, character)| match character {
        '“' | '”' | '„' | '‘' | '’' => Some((place, "this is a curly quote; type a straight one")),
        '−' | '–' => Some((place, "this is a dash; type a plain minus")),
        _ if character.is_whitespace() && !character.is_ascii() => {
            Some((place, "this is a no-break or other special space; type a plain one"))
        }
        _ => None,
    });
    lookalike.map_or_else(|| explain(source, error), |(place, cause)| source.problem_at(line + place, cause))
}

/// Puts serde's and TOML's messages into the words of someone who writes files, not Rust.
fn explain(source: &Source, error: &toml::de::Error) -> Problem {
    explain_at(source, error.span().unwrap_or_default().start, error.message())
}

fn explain_at(source: &Source, start: usize, message: &str) -> Problem {
    // serde writes: unknown field `widht`, expected one of `name`, `width`
    let unknown = |prefix: &str, noun: &str| {
        let (word, known) = message.strip_prefix(prefix)?.rsplit_once("`, expected ")?;
        Some(format!("unknown {noun} \"{word}\"; {}", did_you_mean(word, known.split('`').skip(1).step_by(2))))
    };
    let missing =
        || Some(format!("the key \"{}\" is missing", message.strip_prefix("missing field `")?.strip_suffix('`')?));
    let cause = unknown("unknown field `", "key").or_else(|| unknown("unknown variant `", "word")).or_else(missing);
    let message = ["i64", "u32", "usize"].iter().fold(message.to_owned(), |message, number| {
        message.replace(&format!("expected {number}"), "expected a whole number")
    });
    let cause = cause.unwrap_or_else(|| match key_before(source.text(), start) {
        Some(key) => format!("{key}: {message}"),
        None => message,
    });
    source.problem_at(start, cause)
}

/// The key of the value that starts at `offset`, if the value follows an equals sign.
fn key_before(text: &str, offset: usize) -> Option<&str> {
    let before = text.get(..offset)?.trim_end().strip_suffix('=')?.trim_end();
    before.rsplit(|c: char| !(c.is_alphanumeric() || c == '_' || c == '-')).next().filter(|key| !key.is_empty())
}
