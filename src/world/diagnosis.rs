//! Every problem of a content file, from a loader that stops at the first.
//!
//! The entry at fault is blanked out with spaces, so that all else keeps its place, and the file is loaded again. What
//! only follows from an earlier blanking, such as the key now being missing, is blanked too but not reported.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Problem, Source};

/// A file is loaded at most this many times, and a large one only until this many bytes have been read.
const MOST_LOADS: usize = 200;
const MOST_BYTES: usize = 3 << 20;

pub struct Diagnosis<T> {
    /// What the file gives without its faulty entries, if it can do without them.
    pub loaded: Option<T>,
    /// In the order of the file.
    pub problems: Vec<Problem>,
    blanked: Vec<Entry>,
}

/// A key with its value, or an item of a list.
struct Entry {
    key: Option<String>,
    /// The list's key, for an item that stands under a header like `[[points]]`.
    header: Option<String>,
    /// The bytes that it is written in. A table under a header has several runs.
    runs: Vec<Range<usize>>,
}

impl<T> Diagnosis<T> {
    pub fn of(source: &Source, load: impl Fn(&Source) -> Result<T, Problem>) -> Self {
        let mut diagnosis = Self { loaded: None, problems: Vec::new(), blanked: Vec::new() };
        let mut rest = source.clone();
        for _ in 0..(MOST_BYTES / (1 + source.text().len())).clamp(1, MOST_LOADS) {
            let Err(problem) = load(&rest).map(|loaded| diagnosis.loaded = Some(loaded)) else { return diagnosis };
            let entry = match DeTable::parse(rest.text()) {
                Ok(root) => problem.offset().and_then(|offset| entry_at(root, rest.text(), offset)),
                Err(_) if diagnosis.blanked.is_empty() => None,
                // Half of a dotted key was left behind.
                Err(_) => return diagnosis,
            };
            // Blanks stand for bytes, not characters, so the column is counted in the real file.
            let problem = problem.offset().map_or(problem.clone(), |offset| source.problem_at(offset, problem.cause()));
            if !diagnosis.follows(&problem, entry.as_ref()) {
                diagnosis.add(problem);
            }
            let Some(entry) = entry else { return diagnosis };
            rest = rest.blanked(&entry.runs);
            diagnosis.blanked.push(entry);
        }
        let cause = "there may be more problems; mend these and check again";
        diagnosis.problems.push(Problem::in_file(source.name(), cause));
        diagnosis
    }

    pub fn add(&mut self, problem: Problem) {
        let rank = |problem: &Problem| problem.offset().unwrap_or(usize::MAX);
        if !self.problems.contains(&problem) {
            self.problems.insert(self.problems.partition_point(|known| rank(known) <= rank(&problem)), problem);
        }
    }

    /// Whether an item of a list was left out from among these bytes.
    pub fn lost_an_item(&self, bytes: &Range<usize>) -> bool {
        self.blanked.iter().any(|entry| entry.key.is_none() && bytes.contains(&entry.runs[0].start))
    }

    /// Whether `problem`, which is in `entry`, comes of what has been blanked or of a slip that is already reported.
    fn follows(&self, problem: &Problem, entry: Option<&Entry>) -> bool {
        let (cause, word) = (problem.cause(), problem.cause().split('"').nth(1));
        let is_named = |lost: &Entry| lost.key.as_ref().or(lost.header.as_ref()).map(String::as_str) == word;
        let names_a_lost_key = word.is_some() && self.blanked.iter().any(is_named);
        if cause.starts_with("unknown ") {
            false
        } else if cause.ends_with("is missing") {
            names_a_lost_key || self.problems.iter().any(|known| known.cause().rsplit('"').nth(1) == word)
        } else {
            // A fault of a whole list is placed at its first header.
            let holds = |entry: &Entry, lost: &Entry| {
                entry.runs[0].contains(&lost.runs[0].start) || entry.header.is_some() && entry.header == lost.header
            };
            names_a_lost_key || entry.is_some_and(|entry| self.blanked.iter().any(|lost| holds(entry, lost)))
        }
    }
}

/// The innermost entry that holds a byte.
fn entry_at(root: Spanned<DeTable<'_>>, text: &str, offset: usize) -> Option<Entry> {
    let mut entry = innermost(&Spanned::new(root.span(), DeValue::Table(root.into_inner())), text, offset)?;
    let first = &mut entry.runs[0];
    if let Some(after_comma) = text[first.end..].trim_start().strip_prefix(',') {
        first.end = text.len() - after_comma.len();
    }
    Some(entry)
}

/// What a table or a list holds: each value, with its key and the bytes from the start of that to its own end.
fn parts<'a, 'text>(
    value: &'a Spanned<DeValue<'text>>,
) -> impl Iterator<Item = (Option<&'a str>, Range<usize>, &'a Spanned<DeValue<'text>>)> {
    let keyed = value.get_ref().as_table().into_iter().flatten().map(|(key, value)| {
        (Some(key.get_ref().as_ref()), key.span().start.min(value.span().start)..value.span().end, value)
    });
    keyed.chain(value.get_ref().as_array().into_iter().flatten().map(|item| (None, item.span(), item)))
}

fn innermost(value: &Spanned<DeValue<'_>>, text: &str, offset: usize) -> Option<Entry> {
    fn runs(bytes: Range<usize>, value: &Spanned<DeValue<'_>>) -> Vec<Range<usize>> {
        let inner = parts(value).flat_map(|(_, bytes, part)| runs(bytes, part));
        [bytes].into_iter().chain(inner).collect()
    }
    parts(value).find_map(|(key, bytes, part)| {
        let header = text[bytes.clone()].strip_prefix("[[").filter(|_| part.get_ref().is_table());
        let header = header.map(|name| name.trim_end_matches(']').trim().to_lowercase());
        let whole = || Entry { key: key.map(str::to_lowercase), header, runs: runs(bytes.clone(), part) };
        innermost(part, text, offset).or_else(|| bytes.contains(&offset).then(whole))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::track::Survey;
    use crate::world::{CarSpec, Kind, Library};

    fn places(problems: &[Problem]) -> Vec<String> {
        problems.iter().map(|problem| problem.to_string().split(": ").next().unwrap().replace("t:", "")).collect()
    }

    fn of_track(keys: &str) -> Vec<Problem> {
        let source = Source::new("t", format!("format = 1\nkind = \"track\"\n{keys}").as_bytes()).unwrap();
        Survey::diagnose("t", &source, &Library::default()).1
    }

    #[test]
    fn every_unknown_key_bad_value_and_tight_bend_of_a_track_is_reported_once() {
        let problems = of_track(
            "\
widht = 3
theme = \"moon\"
laps = 0
points = [
  { x = 0, y = 0, height = \"é\", widht = 9 },
  { x = 300, y = 0 },
  { x = 900, y = 0 },
  { x = 400, y = 1 },
  { x = 300, y = 200 },
  { x = 200, yy = 300 },
  { x = 100, y = 400 },
  { x = 0, y = 400 },
  { x = -600, y = 400 },
  { x = -100, y = 399 },
]",
        );
        assert_eq!(places(&problems), ["3:1", "4:9", "5:8", "7:28", "7:33", "9:3", "12:14", "15:3"], "{problems:#?}");
    }

    #[test]
    fn points_under_headers_are_checked_one_by_one() {
        let problems =
            of_track("[[points]]\nx = nan\ny = 0\n[[points]]\nx = 5\ny = 1e9\n[[points]]\nx = 1\ny = 1\nz = 2");
        assert_eq!(places(&problems), ["4:5", "8:5", "12:1"], "{problems:#?}");
    }

    #[test]
    fn a_key_that_was_never_there_is_reported_beside_the_others() {
        let problems = of_track("widht = 3");
        assert_eq!(places(&problems), ["1:1", "3:1"], "{problems:#?}");
    }

    #[test]
    fn other_kinds_are_diagnosed_the_same_way() {
        let library = Library::default();
        let mut text = library.source(Kind::Car, "comet").unwrap().1.text().to_owned();
        let slips = [
            ("gears = ", "gears = 9"),
            ("tones = [\"", "tones = [\"z"),
            ("brake = ", "brake = -"),
            ("grip =", "grp ="),
        ];
        let lines = slips.map(|(good, bad)| {
            text = text.replacen(good, bad, 1);
            1 + text[..text.find(bad).unwrap()].matches('\n').count()
        });
        let source = Source::new("t", text.as_bytes()).unwrap();
        let problems = Diagnosis::of(&source, |source| CarSpec::parse("t", source, &library)).problems;
        let found: Vec<usize> =
            places(&problems).iter().map(|at| at.split(':').next().unwrap().parse().unwrap()).collect();
        assert_eq!(found, lines, "{problems:#?}");
    }

    #[test]
    fn a_file_of_nothing_but_slips_says_that_there_are_more() {
        let problems = of_track(&(0..300).map(|key| format!("k{key} = 1\n")).collect::<String>());
        assert_eq!(problems.len(), MOST_LOADS + 1);
        assert!(problems[MOST_LOADS].cause().contains("more problems"));
    }
}
