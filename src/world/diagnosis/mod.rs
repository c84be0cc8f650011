//! The problems of a content file, from a loader that stops at the first. A slip in the TOML itself, or a problem that
//! has no position, ends the search.
//!
//! The item at fault is blanked out with spaces, so that all else keeps its offset, and the file is loaded again. What
//! only follows from an earlier blanking, such as the key now being missing, is blanked too but not reported.

mod item;

use std::ops::Range;

use toml::de::DeTable;

use self::item::TomlItem;
use super::problem::Cause;
use super::{Problem, Source};

/// A file is loaded at most this many times.
const MOST_LOADS: usize = 200;
/// A large one is loaded only until this many bytes have been read.
const MOST_BYTES: usize = 3 << 20;

pub struct Diagnosis<T> {
    /// What the file gives without its faulty items, if it can do without them.
    pub loaded: Option<T>,
    /// In the order of the file.
    pub problems: Vec<Problem>,
    blanked: Vec<TomlItem>,
}

impl<T> Diagnosis<T> {
    pub fn of(source: &Source, load: impl Fn(&Source) -> Result<T, Problem>) -> Self {
        let mut diagnosis = Self { loaded: None, problems: Vec::new(), blanked: Vec::new() };
        let mut remainder = source.clone();
        let most_loads = (MOST_BYTES / (1 + source.text().len())).clamp(1, MOST_LOADS);
        for _ in 0..most_loads {
            let problem = match load(&remainder) {
                Ok(loaded) => return Self { loaded: Some(loaded), ..diagnosis },
                Err(problem) => problem,
            };
            let Some(item) = diagnosis.examine(problem, source, &remainder) else { return diagnosis };
            for bytes in item.all_bytes() {
                remainder.blank(bytes);
            }
            diagnosis.blanked.push(item);
        }
        let message = "there may be more problems; mend these and check again";
        diagnosis.problems.push(Problem::in_file(source.name(), message));
        diagnosis
    }

    /// Reports a problem in its order in the file, unless it is known already.
    pub fn add(&mut self, problem: Problem) {
        if self.problems.contains(&problem) {
            return;
        }
        let order = |problem: &Problem| problem.offset().unwrap_or(usize::MAX);
        let index = self.problems.partition_point(|known| order(known) <= order(&problem));
        self.problems.insert(index, problem);
    }

    /// Whether an item of a list was left out from among these bytes.
    pub fn lost_an_item(&self, bytes: &Range<usize>) -> bool {
        self.blanked.iter().any(|item| item.key.is_none() && bytes.contains(&item.bytes.start))
    }

    /// Reports a problem of the `remainder` if it is one of the `source` too. Returns the item to blank next, if any.
    fn examine(&mut self, mut problem: Problem, source: &Source, remainder: &Source) -> Option<TomlItem> {
        let root = DeTable::parse(remainder.text()).ok();
        if root.is_none() && !self.blanked.is_empty() {
            // The blanking broke the syntax, by leaving half of a dotted key behind.
            return None;
        }
        let mut item = None;
        if let Some(offset) = problem.offset() {
            item = root.and_then(|root| TomlItem::at(root, remainder.text(), offset));
            // Blanks stand for bytes, not characters, so the column is counted in the real file.
            problem = source.locate(problem, offset);
        }
        if !self.is_consequence(problem.cause(), item.as_ref()) {
            self.add(problem);
        }
        item
    }

    /// Whether a problem in `item` comes of what has been blanked, or of a slip that is already reported.
    fn is_consequence(&self, cause: &Cause, item: Option<&TomlItem>) -> bool {
        match cause {
            // A word that is not known is its author's own: blanking makes none.
            Cause::Unknown { .. } => false,
            // `width = "wide"` is blanked, so `width` is missing; or `widht` is, whose message has asked for `width`.
            Cause::MissingKey(key) => self.has_blanked(key) || self.has_asked_for(key),
            // A faulty `[props.tree]` is blanked, so a rule that names `tree` finds none.
            Cause::Undefined(name) => self.has_blanked(name) || self.has_blanked_within(item),
            // A faulty leg is blanked, so no way leads to those that followed it.
            Cause::Mismatch => !self.blanked.is_empty(),
            // A faulty point is blanked, so its list is now too short.
            Cause::Other => self.has_blanked_within(item),
        }
    }

    fn has_blanked(&self, key: &str) -> bool {
        self.blanked.iter().any(|blanked| blanked.is_named(key))
    }

    fn has_blanked_within(&self, item: Option<&TomlItem>) -> bool {
        let Some(item) = item else { return false };
        self.blanked.iter().any(|blanked| item.contained(blanked))
    }

    /// Whether a problem that is reported already tells the user to write this key.
    fn has_asked_for(&self, key: &str) -> bool {
        self.problems.iter().any(|problem| match problem.cause() {
            Cause::Unknown { nearest: Some(asked_for) } | Cause::MissingKey(asked_for) => asked_for == key,
            _ => false,
        })
    }
}

#[cfg(test)]
mod tests;
