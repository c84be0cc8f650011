//! Writes a changed list over the one that was typed, whether in brackets or as tables like `[[points]]`.
//!
//! An entry takes its comments with it. Those of an entry that is gone move down to the next, so none is lost.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, Value};

use super::brackets;
use super::entries::Entry;
use super::keys::{self, comments, text};

pub fn rewrite(document: &mut DocumentMut, key: &str, now: &[Entry]) {
    let key = keys::spelling(document.as_table(), key).unwrap_or_else(|| key.to_owned());
    match &mut document[&key] {
        Item::ArrayOfTables(tables) => {
            let left_over = comment_lines(&rewrite_tables(tables, now));
            document.set_trailing(left_over + text(Some(document.trailing())));
        }
        Item::Value(Value::Array(array)) => brackets::rewrite(array, now),
        other => {
            let mut array = Array::new();
            brackets::rewrite(&mut array, now);
            *other = array.into();
        }
    }
}

/// For each of `count` typed entries, the comments that it inherits from those just before it that are gone; and last,
/// those that no entry follows.
pub fn inherited_comments(count: usize, now: &[Entry], whole_text: impl Fn(usize) -> String) -> Vec<Vec<String>> {
    let mut kept = vec![false; count];
    for origin in now.iter().filter_map(|entry| entry.origin) {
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
fn rewrite_tables(tables: &mut ArrayOfTables, now: &[Entry]) -> Vec<String> {
    let typed: Vec<Table> = std::mem::take(tables).into_iter().collect();
    let mut inherited = inherited_comments(typed.len(), now, |index| whole_text(&typed[index]));
    // Tables are written in the order of their positions, and those that share one in the order of their list.
    let position = typed.first().and_then(Table::position);
    for entry in now {
        let mut table = entry.origin.map_or_else(Table::new, |origin| typed[origin].clone());
        let mut above = entry.origin.map_or_else(Vec::new, |origin| inherited[origin].clone());
        above.extend(entry.update(&mut table));
        if !above.is_empty() {
            let own = text(table.decor().prefix()).trim_start_matches('\n');
            let prefix = format!("\n{}{own}", comment_lines(&above));
            table.decor_mut().set_prefix(prefix);
        }
        table.set_position(position);
        tables.push(table);
    }
    inherited.swap_remove(typed.len())
}

/// A table's keys, after the comments that are above and beside its header.
fn whole_text(table: &Table) -> String {
    format!("{}{}\n{table}", text(table.decor().prefix()), text(table.decor().suffix()))
}
