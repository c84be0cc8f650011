//! The high scores of one trip at one level.
//!
//! Only the score that is new is ever sent to the disk, where it joins those that the file has. So a second copy of the
//! game loses none of the first's.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use crate::math::Digest;
use crate::sim::race::Difficulty;
use crate::world::{Kind, any_case, file_stem};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    pub initials: String,
    pub points: u32,
    /// The arms that were taken, like `LRL`.
    pub route: String,
    /// The name of the last leg that was begun.
    pub reached: String,
    pub finished: bool,
    pub car: String,
    /// The trip's shape when it was driven.
    pub shape: String,
    /// That of the run, which tells it from any other.
    pub checksum: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTable {
    pub trip: String,
    #[serde(deserialize_with = "any_case")]
    pub difficulty: Difficulty,
    /// From the best down.
    #[serde(default)]
    pub scores: Vec<HighScore>,
}

impl ScoreTable {
    pub const FOLDER: &str = "scores";
    /// How many it keeps.
    pub const PLACES: usize = 10;

    pub fn empty(trip: &str, difficulty: Difficulty) -> Self {
        Self { trip: trip.to_owned(), difficulty, scores: Vec::new() }
    }

    pub fn is_for(&self, trip: &str, difficulty: Difficulty) -> bool {
        self.trip == trip && self.difficulty == difficulty
    }

    /// Where the run with this checksum stands, from 0.
    pub fn index_of(&self, checksum: &str) -> Option<usize> {
        self.scores.iter().position(|score| score.checksum == checksum)
    }
}

impl StoredFile for ScoreTable {
    const KIND: Kind = Kind::Scores;

    fn path(&self) -> String {
        let mut digest = Digest::default();
        digest.add_text(&self.trip);
        digest.add_counts([self.difficulty as u32]);
        format!("{}/{}-{digest}.toml", Self::FOLDER, file_stem(&self.trip))
    }

    /// A run that is known already takes its new initials. In a tie, what is known stays ahead.
    fn merged(self, mut known: Self) -> Self {
        for score in self.scores {
            match known.index_of(&score.checksum) {
                Some(index) => known.scores[index] = score,
                None => known.scores.push(score),
            }
        }
        known.scores.sort_by_key(|score| Reverse(score.points));
        known.scores.truncate(Self::PLACES);
        Self { scores: known.scores, ..self }
    }
}

#[cfg(test)]
impl ScoreTable {
    /// Of the built-in trip on normal, with runs that are told apart by their points and their initials' length.
    pub fn of_runs(runs: &[(&str, u32)]) -> Self {
        let run = |&(initials, points): &(&str, u32)| HighScore {
            initials: initials.to_owned(),
            points,
            route: "LRL".to_owned(),
            reached: "The end".to_owned(),
            finished: true,
            car: "comet".to_owned(),
            shape: String::new(),
            checksum: format!("{points}-{}", initials.len()),
        };
        Self { scores: runs.iter().map(run).collect(), ..Self::empty("road-trip", Difficulty::Normal) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_score_goes_below_an_equal_one_and_pushes_the_eleventh_out() {
        let ten: Vec<(&str, u32)> = (1..=10).rev().map(|hundreds| ("OLD", hundreds * 100)).collect();
        let table = ScoreTable::of_runs(&[("N", 900)]).merged(ScoreTable::of_runs(&ten));
        let initials: Vec<&str> = table.scores.iter().map(|score| score.initials.as_str()).collect();
        assert_eq!(initials[..4], ["OLD", "OLD", "N", "OLD"]);
        assert_eq!(table.scores.len(), 10);
        assert_eq!(table.scores[9].points, 200);
    }

    #[test]
    fn a_run_that_is_sent_again_only_changes_its_initials() {
        let table = ScoreTable::of_runs(&[("ZOE", 500)]).merged(ScoreTable::of_runs(&[("ABC", 700), ("---", 500)]));
        assert_eq!(table, ScoreTable::of_runs(&[("ABC", 700), ("ZOE", 500)]));
    }
}
