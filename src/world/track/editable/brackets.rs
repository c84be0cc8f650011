//! Rewrites a list that is typed in brackets, keeping the space and the comments between its entries.
//!
//! `toml_edit` holds all the text before an entry as that entry's prefix, but a comment on the line of the entry before
//! belongs to that one. So each gap is cut at its first line end:
//!
//! ```text
//!   { x = 0, y = 0 },  # the line       <- beside the first
//!   # Up the hill.                      <- leading to the second, with its indent
//!   { x = 500, y = 0 },
//! ```

use toml_edit::{Array, InlineTable, Value};

use super::entries::Entry;
use super::keys::{self, text};
use super::list::inherited_comments;

/// What comes before an entry of a new list.
const NEW_LINE: &str = "\n  ";

/// The text between two entries, or between an entry and a bracket.
struct Gap {
    /// What ends the line of the entry before.
    beside: String,
    /// What leads to the entry after.
    leading: String,
}

impl Gap {
    fn of(text: &str) -> Self {
        let (beside, leading) = text.split_at(text.find('\n').unwrap_or(0));
        Self { beside: beside.to_owned(), leading: leading.to_owned() }
    }
}

/// The list as it was typed.
struct TypedList {
    entries: Vec<Value>,
    /// Gap `n` lies before entry `n`, and the last before the closing bracket.
    gaps: Vec<Gap>,
}

impl TypedList {
    fn of(array: &Array) -> Self {
        let mut entries: Vec<Value> = array.iter().cloned().collect();
        let mut ending = text(Some(array.trailing())).to_owned();
        match entries.last_mut() {
            // With no comma after it, the last entry holds the text up to the bracket itself.
            Some(last) if !array.trailing_comma() => {
                ending.insert_str(0, text(last.decor().suffix()));
                last.decor_mut().set_suffix("");
            }
            None if !ending.contains('\n') => ending.push('\n'),
            _ => {}
        }
        let mut gaps: Vec<Gap> = entries.iter().map(|entry| Gap::of(text(entry.decor().prefix()))).collect();
        gaps.push(Gap::of(&ending));
        Self { entries, gaps }
    }

    /// The space that leads to a new entry: the same as to the last one.
    fn usual_leading(&self) -> &str {
        let Some(last) = self.entries.len().checked_sub(1) else { return NEW_LINE };
        let leading = &self.gaps[last].leading;
        &leading[leading.rfind('\n').unwrap_or(0)..]
    }

    /// An entry with the comments above and beside it.
    fn whole_text(&self, index: usize) -> String {
        let mut entry = self.entries[index].clone();
        entry.decor_mut().set_prefix(&self.gaps[index].leading);
        format!("{entry}{}", self.gaps[index + 1].beside)
    }

    /// The text of a gap, with more `comments` in the middle of it, each on a line of its own.
    fn join(&self, beside: &str, comments: &[String], leading: &str) -> String {
        let usual = self.usual_leading();
        let new_line = if usual.starts_with('\n') { usual } else { NEW_LINE };
        let mut gap = beside.to_owned();
        for comment in comments {
            gap += new_line;
            gap += comment;
        }
        // A comment runs to the end of its line, so a new line must follow it.
        let needs_new_line = gap.contains('#') && !leading.starts_with('\n');
        gap += if needs_new_line { new_line } else { leading };
        gap
    }
}

pub fn rewrite(array: &mut Array, now: &[Entry]) {
    let typed = TypedList::of(array);
    let count = typed.entries.len();
    let inherited = inherited_comments(count, now, |index| typed.whole_text(index));
    if count == 0 {
        array.set_trailing_comma(true);
    }

    array.clear();
    let mut beside_previous = typed.gaps[0].beside.as_str();
    for entry in now {
        let mut value = entry.origin.map_or_else(|| InlineTable::new().into(), |origin| typed.entries[origin].clone());
        let mut above = entry.origin.map_or_else(Vec::new, |origin| inherited[origin].clone());
        if let Some(table) = value.as_inline_table_mut() {
            above.extend(keys::within_braces(table, |table| entry.update(table)));
        }
        let leading = entry.origin.map_or(typed.usual_leading(), |origin| &typed.gaps[origin].leading);
        value.decor_mut().set_prefix(typed.join(beside_previous, &above, leading));
        array.push_formatted(value);
        beside_previous = entry.origin.map_or("", |origin| &typed.gaps[origin + 1].beside);
    }
    array.set_trailing(typed.join(beside_previous, &inherited[count], &typed.gaps[count].leading));
}
