//! Writes a changed list of points over the one that was typed, whether in brackets or as `[[points]]` tables.
//!
//! A point takes its comments with it. Those of a point that is gone move down to the next, so none is lost.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::keys::{self, Fields, comments, number, text};
use crate::math::Fixed;
use crate::world::track::Point;

/// What comes before a point of a new list.
const NEW_LINE: &str = "\n  ";

/// `was` is the list that `document` holds.
pub fn rewrite(document: &mut DocumentMut, was: &[Point], now: &[Point]) {
    let key = keys::spelling(document.as_table(), "points").unwrap_or_else(|| "points".to_owned());
    match &mut document[&key] {
        Item::ArrayOfTables(tables) => {
            let left_over = comment_lines(&rewrite_tables(tables, was, now));
            document.set_trailing(left_over + text(Some(document.trailing())));
        }
        Item::Value(Value::Array(array)) => rewrite_array(array, was, now),
        other => {
            let mut array = Array::new();
            rewrite_array(&mut array, was, now);
            *other = array.into();
        }
    }
}

fn fields(point: &Point) -> Fields<7> {
    [
        ("x", Some(number(point.position.x))),
        ("y", Some(number(point.position.y))),
        ("height", (point.height != Fixed::ZERO).then(|| number(point.height))),
        ("width", point.width.map(number)),
        ("boost", point.boost.map(number)),
        ("ice", point.ice.map(number)),
        ("tunnel", point.tunnel.then(|| true.into())),
    ]
}

/// Makes `table` hold `point`, and returns the comments of the keys that it lost.
fn update(table: &mut dyn TableLike, point: &Point, was: &[Point]) -> Vec<String> {
    let old = point.origin.and_then(|_| was.binary_search_by_key(&point.origin, |old| old.origin).ok());
    let old = old.map_or_else(|| fields(point).map(|(key, _)| (key, None)), |old| fields(&was[old]));
    let mut lost = Vec::new();
    for (key, value) in keys::changes(old, fields(point)) {
        match value {
            Some(value) => keys::set(table, key, value),
            None => lost.extend(keys::remove(table, key)),
        }
    }
    lost
}

/// For each typed entry, the comments that it inherits from those just before it that are gone; and last, those that
/// no entry follows. `typed` gives an entry's whole text.
fn inherited(count: usize, now: &[Point], typed: impl Fn(usize) -> String) -> Vec<Vec<String>> {
    let mut kept = vec![false; count];
    now.iter().filter_map(|point| point.origin).for_each(|origin| kept[origin] = true);
    let mut inherited = vec![Vec::new(); count + 1];
    for gone in (0..count).filter(|&entry| !kept[entry]) {
        inherited[gone + 1] = std::mem::take(&mut inherited[gone]);
        inherited[gone + 1].extend(comments(&typed(gone)));
    }
    inherited
}

fn comment_lines(comments: &[String]) -> String {
    comments.iter().map(|comment| format!("{comment}\n")).collect()
}

/// Returns the comments that no table is left to hold.
fn rewrite_tables(tables: &mut ArrayOfTables, was: &[Point], now: &[Point]) -> Vec<String> {
    let typed: Vec<Table> = std::mem::take(tables).into_iter().collect();
    let mut inherited = inherited(typed.len(), now, |entry| {
        let decor = typed[entry].decor();
        format!("{}{}\n{}", text(decor.prefix()), text(decor.suffix()), typed[entry])
    });
    for (place, point) in (1..).zip(now) {
        let mut table = point.origin.map_or_else(Table::new, |origin| typed[origin].clone());
        let mut above = point.origin.map(|origin| inherited[origin].clone()).unwrap_or_default();
        above.extend(update(&mut table, point, was));
        if !above.is_empty() {
            let own = text(table.decor().prefix()).trim_start_matches('\n');
            let prefix = format!("\n{}{own}", comment_lines(&above));
            table.decor_mut().set_prefix(prefix);
        }
        table.set_position(Some(place));
        tables.push(table);
    }
    inherited.swap_remove(typed.len())
}

/// The text between two entries of an array, parted into what ends the line of the first and what leads to the second.
fn parted(gap: &str) -> [String; 2] {
    <[&str; 2]>::from(gap.split_at(gap.find('\n').unwrap_or(0))).map(str::to_owned)
}

/// The text between two entries. A comment runs to the end of its line, so a `new_line` must follow it.
fn joined(beside: &str, comments: &[String], leading: &str, new_line: &str) -> String {
    let mut gap = comments.iter().fold(beside.to_owned(), |gap, comment| gap + new_line + comment);
    gap += if gap.contains('#') && !leading.starts_with('\n') { new_line } else { leading };
    gap
}

fn rewrite_array(array: &mut Array, was: &[Point], now: &[Point]) {
    let mut typed: Vec<Value> = array.iter().cloned().collect();
    let mut ending = text(Some(array.trailing())).to_owned();
    match typed.last_mut() {
        Some(last) if !array.trailing_comma() => {
            ending.insert_str(0, text(last.decor().suffix()));
            last.decor_mut().set_suffix("");
        }
        Some(_) => {}
        None => {
            array.set_trailing_comma(true);
            ending += if ending.contains('\n') { "" } else { "\n" };
        }
    }
    // Gap `n` lies before entry `n`.
    let gaps: Vec<[String; 2]> =
        typed.iter().map(|entry| text(entry.decor().prefix())).chain([ending.as_str()]).map(parted).collect();
    let last_leading = typed.len().checked_sub(1).map_or(NEW_LINE, |last| &gaps[last][1]);
    let usual = &last_leading[last_leading.rfind('\n').unwrap_or(0)..];
    let new_line = if usual.starts_with('\n') { usual } else { NEW_LINE };
    let inherited = inherited(typed.len(), now, |entry| {
        let mut bare = typed[entry].clone();
        bare.decor_mut().set_prefix(&gaps[entry][1]);
        format!("{bare}{}", gaps[entry + 1][0])
    });

    array.clear();
    let mut beside = gaps[0][0].as_str();
    for point in now {
        let mut entry = point.origin.map_or_else(|| InlineTable::new().into(), |origin| typed[origin].clone());
        let mut above = point.origin.map(|origin| inherited[origin].clone()).unwrap_or_default();
        if let Some(table) = entry.as_inline_table_mut() {
            above.extend(keys::within_braces(table, |table| update(table, point, was)));
        }
        let leading = point.origin.map_or(usual, |origin| &gaps[origin][1]);
        entry.decor_mut().set_prefix(joined(beside, &above, leading, new_line));
        array.push_formatted(entry);
        beside = point.origin.map_or("", |origin| &gaps[origin + 1][0]);
    }
    array.set_trailing(joined(beside, &inherited[typed.len()], &gaps[typed.len()][1], new_line));
}
