//! Sets and removes single keys of a TOML table, in the manner in which the table was typed.

use toml_edit::{Decor, DocumentMut, InlineTable, Item, RawString, TableLike, Value};

use crate::math::Fixed;

/// Keys, each with its value unless it is left out.
pub type Fields<const COUNT: usize> = [(&'static str, Option<Value>); COUNT];

pub fn number(number: Fixed) -> Value {
    number.to_string().parse().expect("a printed number is TOML")
}

/// The fields of `now` that differ from those of `was`.
pub fn changes<const COUNT: usize>(
    was: Fields<COUNT>,
    now: Fields<COUNT>,
) -> impl Iterator<Item = (&'static str, Option<Value>)> {
    let text = |value: &Option<Value>| value.as_ref().map(Value::to_string);
    was.into_iter().zip(now).filter(move |(was, now)| text(&was.1) != text(&now.1)).map(|(_, now)| now)
}

/// `key` in the letter case that `table` has it in.
pub fn spelling(table: &dyn TableLike, key: &str) -> Option<String> {
    table.iter().map(|(typed, _)| typed).find(|typed| typed.eq_ignore_ascii_case(key)).map(str::to_owned)
}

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
    let rank = |key: &str| typed.iter().position(|typed| typed == key).map_or((points, 0), |place| (place, 1));
    document.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
}

/// Removes a key, and returns the comments that went with it.
pub fn remove(table: &mut dyn TableLike, key: &str) -> Vec<String> {
    let Some(key) = spelling(table, key) else { return Vec::new() };
    let above = table.key(&key).map(|key| comments(text(key.leaf_decor().prefix()))).unwrap_or_default();
    let value = table.remove(&key);
    let beside = value.as_ref().and_then(Item::as_value).map(|value| comments(text(value.decor().suffix())));
    [above, beside.unwrap_or_default()].concat()
}

/// Makes a `change` to a table in braces. The space before the closing brace stays there, whichever key ends up last.
pub fn within_braces<T>(table: &mut InlineTable, change: impl FnOnce(&mut InlineTable) -> T) -> T {
    let swap_last_suffix = |table: &mut InlineTable, suffix: Option<RawString>| {
        let (_, last) = table.iter_mut().last()?;
        let old = last.decor().suffix().cloned();
        last.decor_mut().set_suffix(suffix.unwrap_or_default());
        old.or_else(|| Some(" ".into()))
    };
    let closing = swap_last_suffix(table, None).unwrap_or_else(|| " ".into());
    let result = change(table);
    swap_last_suffix(table, Some(closing));
    result
}
