//! A TOML content file: its `format` and `kind`, and its keys read into a type.
//!
//! Keys ignore letter case. Every error becomes a [`Problem`] with a line and a column.

mod explain;
mod serde_message;

use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

pub use self::serde_message::SerdeMessage;
use super::names::folded;
use super::problem::Cause;
use super::values::Word;
use super::{Kind, Problem, Source};

/// The newest version of the content formats.
const FORMAT: i64 = 1;

/// A file that is valid TOML in a known format.
pub struct Document<'a> {
    source: &'a Source,
    /// The keys, less `format` and `kind`.
    table: Spanned<DeTable<'a>>,
    kind: Spanned<Kind>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, Problem> {
        let mut table = DeTable::parse(source.text()).map_err(|error| explain::syntax_error(source, &error))?;
        lower_keys(table.get_mut(), source)?;
        take_format(table.get_mut(), source)?;
        let kind = take_kind(table.get_mut(), source)?;
        Ok(Self { source, table, kind })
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
            let message = format!("this is a {}, but a {} is needed here", self.kind().noun(), kind.noun());
            return Err(self.source.problem_at(self.kind.span().start, message));
        }
        T::deserialize(Deserializer::from(self.table)).map_err(|error| explain::value_error(self.source, &error))
    }
}

/// Refuses any format but the known one.
fn take_format(table: &mut DeTable<'_>, source: &Source) -> Result<(), Problem> {
    let number: Spanned<i64> = take(table, "format", "1", source)?;
    if *number.get_ref() != FORMAT {
        let message = format!("format {number} is not known; this version of Rasterway reads format {FORMAT}");
        return Err(source.problem_at(number.span().start, message));
    }
    Ok(())
}

fn take_kind(table: &mut DeTable<'_>, source: &Source) -> Result<Spanned<Kind>, Problem> {
    let word: Spanned<Word> = take(table, "kind", "\"track\"", source)?;
    match Kind::deserialize(StrDeserializer::new(&word.get_ref().0)) {
        Ok(kind) => Ok(Spanned::new(word.span(), kind)),
        Err(error) => Err(explain::value_error_at(source, word.span().start, &error)),
    }
}

/// Removes a key that every file must have, and reads its value. `example` is a value to suggest.
fn take<T: DeserializeOwned>(table: &mut DeTable<'_>, key: &str, example: &str, source: &Source) -> Result<T, Problem> {
    let Some(value) = table.remove(key) else {
        let message = format!("the key \"{key}\" is missing; add a line like {key} = {example}");
        return Err(source.problem_at(0, message).caused_by(Cause::MissingKey(key.to_owned())));
    };
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| explain::value_error(source, &error))
}

/// Puts every key in lower case with its accents composed, at any depth, and refuses two that then come out the same.
fn lower_keys(table: &mut DeTable<'_>, source: &Source) -> Result<(), Problem> {
    for (mut key, mut value) in std::mem::take(table) {
        lower_keys_within(value.get_mut(), source)?;
        if key.get_ref().contains(|character: char| character.is_uppercase() || !character.is_ascii()) {
            *key.get_mut() = folded(key.get_ref()).into();
        }
        if let Some((twin, _)) = table.get_key_value(key.get_ref().as_ref()) {
            let later = key.span().start.max(twin.span().start);
            return Err(source.problem_at(later, format_args!("the key \"{key}\" is given twice; remove one")));
        }
        table.insert(key, value);
    }
    Ok(())
}

fn lower_keys_within(value: &mut DeValue<'_>, source: &Source) -> Result<(), Problem> {
    match value {
        DeValue::Table(table) => lower_keys(table, source),
        DeValue::Array(items) => items.iter_mut().try_for_each(|item| lower_keys_within(item.get_mut(), source)),
        _ => Ok(()),
    }
}
