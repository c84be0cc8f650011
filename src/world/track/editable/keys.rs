//! Sets and removes single keys of a TOML table, in the manner in which the table was typed.

use toml_edit::{Decor, DocumentMut, InlineTable, Item, RawString, TableLike, Value};

use crate::math::Fixed;

/// A key, with its value unless it is left out.
pub struct Field {
    pub key: &'static str,
    pub value: Option<Value>,
}

impl Field {
    pub fn new(key: &'static str, value: impl Into<Value>) -> Self {
        Self::optional(key, Some(value))
    }

    pub fn optional(key: &'static str, value: Option<impl Into<Value>>) -> Self {
        Self { key, value: value.map(Into::into) }
    }

    fn text(&self) -> Option<String> {
        self.value.as_ref().map(Value::to_string)
    }
}

pub fn number(number: Fixed) -> Value {
    number.to_string().parse().expect("a printed number is TOML")
}

/// The fields of `now` that differ from those of `was`, which has the same keys in the same order.
pub fn changes(was: Vec<Field>, now: Vec<Field>) -> impl Iterator<Item = Field> {
    was.into_iter().zip(now).filter(|(was, now)| was.text() != now.text()).map(|(_, now)| now)
}

/// `key` in the letter case that `table` has it in.
pub fn spelling(table: &dyn TableLike, key: &str) -> Option<String> {
    table.iter().map(|(typed, _)| typed).find(|typed| typed.eq_ignore_ascii_case(key)).map(str::to_owned)
}

/// The space and comments on one side of a key or a value.
pub fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments in a piece of TOML that holds no strings.
pub fn comments(toml: &str) -> Vec<String> {
    toml.lines().filter_map(|line| Some(line[line.find('#')?..].to_owned())).collect()
}

/// Gives a key a new value, with the space and the comment that the old one had round it. A new key goes last.
pub fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let Some(old) = spelling(table, key).and_then(|key| table.get_mut(&key)) else {
        table.insert(key, value.into());
        return;
    };
    *value.decor_mut() = old.as_value().map_or_else(Decor::default, |old| old.decor().clone());
    *old = value.into();
}

/// Like [`set`], but a new key goes above the long list of points, where it will be seen.
pub fn set_before_points(document: &mut DocumentMut, key: &str, value: Value) {
    let typed: Vec<String> = document.iter().map(|(key, _)| key.to_owned()).collect();
    set(document.as_table_mut(), key, value);
    let points = typed.iter().position(|key| key.eq_ignore_ascii_case("points")).unwrap_or(typed.len());
    // A key that was not typed takes the index of `points`, and sorts before it because false is less than true.
    let order = |key: &str| {
        let index = typed.iter().position(|typed| typed == key);
        (index.unwrap_or(points), index.is_some())
    };
    document.sort_values_by(|a, _, b, _| order(a).cmp(&order(b)));
}

/// Removes a key, and returns the comments that were above it and beside it.
pub fn remove(table: &mut dyn TableLike, key: &str) -> Vec<String> {
    let mut lost = Vec::new();
    let Some(key) = spelling(table, key) else { return lost };
    if let Some(key) = table.key(&key) {
        lost.extend(comments(text(key.leaf_decor().prefix())));
    }
    if let Some(Item::Value(value)) = table.remove(&key) {
        lost.extend(comments(text(value.decor().suffix())));
    }
    lost
}

/// Makes a `change` to a table in braces. The space before the closing brace stays there, whichever key ends up last.
pub fn within_braces<T>(table: &mut InlineTable, change: impl FnOnce(&mut InlineTable) -> T) -> T {
    let closing_space = replace_last_suffix(table, RawString::default()).unwrap_or_else(|| " ".into());
    let result = change(table);
    replace_last_suffix(table, closing_space);
    result
}

/// Sets the text that follows a table's last value. Returns what was typed there.
fn replace_last_suffix(table: &mut InlineTable, suffix: RawString) -> Option<RawString> {
    let (_, last) = table.iter_mut().last()?;
    let old = last.decor().suffix().cloned();
    last.decor_mut().set_suffix(suffix);
    old
}
