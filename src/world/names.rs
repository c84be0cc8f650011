//! Names that a user has typed: which known one they meant, and how to put one in a file's name.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Only this many characters of a word are compared. Names are short, and the cost is the product of the lengths.
const LONGEST_COMPARED: usize = 64;
/// A name is near a word if it takes no more than one slip for so many of the word's characters.
const CHARACTERS_A_SLIP: usize = 3;
/// A word of this many characters is also near a name that starts with it.
const SHORTEST_START: usize = 3;
/// When no name is near, up to this many are listed.
const MOST_LISTED: usize = 12;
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

/// Whichever of `known` is the fewest slips of the finger from `word`, by the Damerau–Levenshtein distance, if any is
/// near enough to have been meant.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = folded(word).chars().take(LONGEST_COMPARED).collect();
    let slips_to = |name: &&str| strsim::osa_distance(&word, &folded(name));
    let length = word.chars().count();
    let most_slips = (length / CHARACTERS_A_SLIP).max(1);
    let is_cut_short = |name: &&str| length >= SHORTEST_START && folded(name).starts_with(&word);
    known.into_iter().filter(|name| slips_to(name) <= most_slips || is_cut_short(name)).min_by_key(slips_to)
}

/// `did you mean "width"?`, naming whichever of `known` is near to `word`. If none is, it lists them, if they are few.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    advice_among(word, &Vec::from_iter(known))
}

fn advice_among(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()) {
        Some(nearest) => format!("did you mean \"{nearest}\"?"),
        None if known.is_empty() => "nothing belongs here".to_owned(),
        None if known.len() <= MOST_LISTED => format!("choose from {}", known.join(", ")),
        None => "check its spelling, as no name is like it".to_owned(),
    }
}

/// A user's words as part of a file's name: short, and with nothing that any system reads as a path.
pub fn file_stem(text: &str) -> String {
    let harmless = |character: char| if character.is_alphanumeric() { character } else { '-' };
    text.chars().take(LONGEST_STEM).map(harmless).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_is_near_is_offered() {
        let known = ["micro", "hut", "home-straight"];
        assert_eq!(did_you_mean("Mirco", known), "did you mean \"micro\"?");
        assert_eq!(did_you_mean("home", known), "did you mean \"home-straight\"?");
        for word in ["ember", "lighthouse", "h"] {
            assert_eq!(did_you_mean(word, known), "choose from micro, hut, home-straight");
        }
    }
}
