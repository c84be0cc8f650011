//! A track, or a trip, from any word.
//!
//! The word seeds everything, and the work is in integers and reads no library, so a word gives the same track on
//! every machine. People share words, so a change here takes their tracks away from them. Even the order of the random
//! draws must stay as it is.

mod corners;
mod dressing;
mod hills;
mod layout;
mod leg;
mod trip;

use unicode_normalization::UnicodeNormalization;

use self::layout::Layout;
pub use self::trip::generate_trip;
use super::{Draft, Track};
use crate::math::Random;
use crate::world::{Library, Problem, Source};

/// A track's name is cut to this many characters. The rest of the word still counts.
const LONGEST_NAME: usize = 200;

/// The text of the track file for a word. Letter case, space round the word and the way that its accents are encoded
/// make no difference to the road.
pub fn generate(word: &str) -> String {
    draft(word).text()
}

impl Track {
    /// The track that a word makes.
    pub fn of_word(word: &str, library: &Library) -> Result<Self, Problem> {
        let made = Self::parse("", &Source::new(word, generate(word).as_bytes())?, library)?;
        // The colon is in no file's id, so its records are never taken for another track's.
        Ok(Self { id: format!("word:{}", made.name), ..made })
    }
}

fn draft(word: &str) -> Draft {
    let word = tidied(word);
    let mut random = Random::new(seed_of(&word));
    let layout = Layout::new(&mut random);
    Draft { name: name_of(&word), ..dressing::dress(&layout, &mut random) }
}

fn tidied(word: &str) -> String {
    word.trim().nfc().collect()
}

fn name_of(word: &str) -> Option<String> {
    (!word.is_empty()).then(|| word.chars().take(LONGEST_NAME).collect())
}

fn seed_of(word: &str) -> u64 {
    let mut seed = 0;
    for character in word.to_lowercase().nfc() {
        seed = Random::new(seed ^ u64::from(character)).bits();
    }
    seed
}

/// Whether something that happens `percent` times in a hundred does now.
fn chance(random: &mut Random, percent: usize) -> bool {
    random.below(100) < percent
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// The Fisher–Yates shuffle.
fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in 1..items.len() {
        items.swap(last, random.below(last + 1));
    }
}

#[cfg(test)]
mod tests;
