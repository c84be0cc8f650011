//! Writes a changed list of points over the one that was typed, whether in brackets or as `[[points]]` tables.
//!
//! A point takes its comments with it. Those of a point that is gone move down to the next, so none is lost.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::brackets;
use super::keys::{self, Field, comments, number, text};
use crate::math::Fixed;
use crate::world::track::{ObstacleKind, Point};

/// `was` is the list that `document` holds.
pub fn rewrite(document: &mut DocumentMut, was: &[Point], now: &[Point]) {
    let key = keys::spelling(document.as_table(), "points").unwrap_or_else(|| "points".to_owned());
    match &mut document[&key] {
        Item::ArrayOfTables(tables) => {
            let left_over = comment_lines(&rewrite_tables(tables, was, now));
            document.set_trailing(left_over + text(Some(document.trailing())));
        }
        Item::Value(Value::Array(array)) => brackets::rewrite(array, was, now),
        other => {
            let mut array = Array::new();
            brackets::rewrite(&mut array, was, now);
            *other = array.into();
        }
    }
}

fn fields(point: &Point) -> Vec<Field> {
    let mut fields = vec![
        Field::new("x", number(point.position.x)),
        Field::new("y", number(point.position.y)),
        Field::optional("height", (point.height != Fixed::ZERO).then(|| number(point.height))),
        Field::optional("width", point.width.map(number)),
        Field::optional("boost", point.boost.map(number)),
        Field::optional("ice", point.ice.map(number)),
        Field::optional("tunnel", point.tunnel.then_some(true)),
        Field::optional("jump", point.jump.map(number)),
    ];
    for (kind, across) in ObstacleKind::ALL.into_iter().zip(point.obstacles) {
        fields.push(Field::optional(kind.key(), across.map(number)));
    }
    fields.push(Field::optional("span", point.span.map(number)));
    fields.push(Field::optional("rough", point.rough.map(|rough| rough.name())));
    fields.push(Field::optional("zone", point.zone.map(i64::from)));
    fields
}

/// The fields that `point` had in `was`. A new point had every one left out.
fn former_fields(point: &Point, was: &[Point]) -> Vec<Field> {
    match was.binary_search_by_key(&point.origin, |old| old.origin) {
        Ok(index) if point.origin.is_some() => fields(&was[index]),
        _ => fields(point).into_iter().map(|field| Field { value: None, ..field }).collect(),
    }
}

/// Makes `table` hold `point`, and returns the comments of the keys that it lost.
pub fn update(table: &mut dyn TableLike, point: &Point, was: &[Point]) -> Vec<String> {
    let mut lost = Vec::new();
    for Field { key, value } in keys::changes(former_fields(point, was), fields(point)) {
        match value {
            Some(value) => keys::set(table, key, value),
            None => lost.extend(keys::remove(table, key)),
        }
    }
    lost
}

/// For each of `count` typed entries, the comments that it inherits from those just before it that are gone; and last,
/// those that no entry follows.
pub fn inherited_comments(count: usize, now: &[Point], whole_text: impl Fn(usize) -> String) -> Vec<Vec<String>> {
    let mut kept = vec![false; count];
    for origin in now.iter().filter_map(|point| point.origin) {
        kept[origin] = true;
    }
    let mut inherited = vec![Vec::new(); count + 1];
    for gone in (0..count).filter(|&index| !kept[index]) {
        inherited[gone + 1] = std::mem::take(&mut inherited[gone]);
        inherited[gone + 1].extend(comments(&whole_text(gone)));
    }
    inherited
}

fn comment_lines(comments: &[String]) -> String {
    comments.iter().map(|comment| format!("{comment}\n")).collect()
}

/// Returns the comments that no table is left to hold.
fn rewrite_tables(tables: &mut ArrayOfTables, was: &[Point], now: &[Point]) -> Vec<String> {
    let typed: Vec<Table> = std::mem::take(tables).into_iter().collect();
    let mut inherited = inherited_comments(typed.len(), now, |index| whole_text(&typed[index]));
    for (position, point) in (1..).zip(now) {
        let mut table = point.origin.map_or_else(Table::new, |origin| typed[origin].clone());
        let mut above = point.origin.map_or_else(Vec::new, |origin| inherited[origin].clone());
        above.extend(update(&mut table, point, was));
        if !above.is_empty() {
            let own = text(table.decor().prefix()).trim_start_matches('\n');
            let prefix = format!("\n{}{own}", comment_lines(&above));
            table.decor_mut().set_prefix(prefix);
        }
        table.set_position(Some(position));
        tables.push(table);
    }
    inherited.swap_remove(typed.len())
}

/// A table's keys, after the comments that are above and beside its header.
fn whole_text(table: &Table) -> String {
    format!("{}{}\n{table}", text(table.decor().prefix()), text(table.decor().suffix()))
}
