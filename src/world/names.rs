//! Names that a user has typed: which known one they meant, and how to put one in a file's name.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Only this many characters of a word are compared. Names are short, and the cost is the product of the lengths.
const LONGEST_COMPARED: usize = 64;
/// In characters.
const LONGEST_STEM: usize = 32;

/// The form in which names are compared: in lower case, with accents composed (Unicode's NFC).
pub fn folded(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

/// The name of the one of `files` that `name` spells, whatever its letter case and accents. An exact match comes
/// first. With no match it is `name` itself.
pub fn spelling_among<'a>(name: &'a str, files: &'a [PathBuf]) -> &'a str {
    let names = files.iter().map(PathBuf::as_path).filter_map(Path::file_name).filter_map(|own| own.to_str());
    let wanted = folded(name);
    names.filter(|own| folded(own) == wanted).max_by_key(|&own| (own == name, own)).unwrap_or(name)
}

/// Whichever of `known` is the fewest slips of the finger from `word`, by the Damerau–Levenshtein distance.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = folded(word).chars().take(LONGEST_COMPARED).collect();
    known.into_iter().min_by_key(|name| strsim::osa_distance(&word, name))
}

/// `did you mean "width"?`, naming whichever of `known` is nearest to `word`.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(word, known) {
        Some(nearest) => format!("did you mean \"{nearest}\"?"),
        None => "nothing belongs here".to_owned(),
    }
}

/// A user's words as part of a file's name: short, and with nothing that any system reads as a path.
pub fn file_stem(text: &str) -> String {
    let harmless = |character: char| if character.is_alphanumeric() { character } else { '-' };
    text.chars().take(LONGEST_STEM).map(harmless).collect()
}
