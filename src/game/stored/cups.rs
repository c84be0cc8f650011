//! How far a cup has got, and the best that has been done in it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use crate::math::Digest;
use crate::sim::race::{Difficulty, Setup};
use crate::world::{Kind, file_stem};

/// For the winner of a race, and so on down.
const POINTS: [u32; 15] = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
/// The player's index in a race's results.
const PLAYER: usize = 0;

/// A cup under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub difficulty: Difficulty,
    pub car: String,
    /// From 1.
    pub paint: u32,
    pub seed: u32,
    /// For each race so far, the rank of each entrant, the player first.
    pub results: Vec<Vec<u32>>,
    /// How far up the next grid the bonus stage has put the player, once it has been played.
    pub head_start: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub retries_used: u32,
    /// Whether go has been given in the next race, so that it takes a retry to start it again.
    #[serde(rename = "race_begun", skip_serializing_if = "is_default")]
    pub is_race_begun: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One line of a cup's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its index among the entrants.
    pub entrant: usize,
    pub points: u32,
    /// Those of them that the last race gave.
    pub gained: u32,
}

impl Campaign {
    pub const RETRIES: u32 = 3;

    pub fn retries_left(&self) -> u32 {
        Self::RETRIES.saturating_sub(self.retries_used)
    }

    /// With the rank of each entrant.
    pub fn end_race(&mut self, ranks: Vec<u32>) {
        self.results.push(ranks);
        self.head_start = None;
        self.is_race_begun = false;
    }

    /// From the leader down. A tie goes to whoever did better in the latest race.
    pub fn standings(&self) -> Vec<Standing> {
        let entrants = 0..=Setup::USUAL_RIVALS as usize;
        let mut table: Vec<Standing> = entrants.map(|entrant| self.standing_of(entrant)).collect();
        let latest_rank = |entrant| self.results.last().map(|race| rank_in(race, entrant));
        table.sort_by_key(|standing| (Reverse(standing.points), latest_rank(standing.entrant)));
        table
    }

    pub fn players_points(&self) -> u32 {
        self.standing_of(PLAYER).points
    }

    pub fn standing_of(&self, entrant: usize) -> Standing {
        let points_in = |race: &Vec<u32>| points_for(rank_in(race, entrant));
        let points = self.results.iter().map(points_in).sum();
        let gained = self.results.last().map_or(0, points_in);
        Standing { entrant, points, gained }
    }

    /// The player's rank in one of the races, if that has been raced.
    pub fn rank_in_race(&self, race: usize) -> Option<u32> {
        self.results.get(race)?.get(PLAYER).copied()
    }

    /// The player's rank in the table, from 1.
    pub fn rank(&self) -> u32 {
        let ahead = self.standings().iter().take_while(|standing| standing.entrant != PLAYER).count();
        ahead as u32 + 1
    }
}

/// An entrant whom a file leaves out came last.
fn rank_in(race: &[u32], entrant: usize) -> u32 {
    race.get(entrant).copied().unwrap_or(u32::MAX)
}

fn points_for(rank: u32) -> u32 {
    let Some(index) = rank.checked_sub(1) else { return 0 };
    POINTS.get(index as usize).copied().unwrap_or(0)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupProgress {
    pub cup: String,
    /// The best final rank at each level.
    #[serde(default)]
    pub best: BTreeMap<Difficulty, u32>,
    pub campaign: Option<Campaign>,
}

impl CupProgress {
    pub const FOLDER: &str = "progress";

    pub fn note_rank(&mut self, difficulty: Difficulty, rank: u32) {
        let best = self.best.entry(difficulty).or_insert(rank);
        *best = rank.min(*best);
    }
}

impl StoredFile for CupProgress {
    const KIND: Kind = Kind::Progress;

    fn path(&self) -> String {
        let mut digest = Digest::default();
        digest.add_text(&self.cup);
        format!("{}/{}-{digest}.toml", Self::FOLDER, file_stem(&self.cup))
    }

    fn merged(mut self, known: Self) -> Self {
        for (difficulty, rank) in known.best {
            self.note_rank(difficulty, rank);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_add_up_and_a_tie_goes_to_the_latest_race() {
        let race = |first: [u32; 3]| first.into_iter().chain(4..=20).collect();
        let campaign = Campaign { results: vec![race([1, 2, 3]), race([2, 1, 3])], ..Campaign::default() };
        let table = campaign.standings();
        assert_eq!(table[0], Standing { entrant: 1, points: 45, gained: 25 });
        assert_eq!(table[1], Standing { entrant: 0, points: 45, gained: 20 });
        assert_eq!(table[2], Standing { entrant: 2, points: 32, gained: 16 });
        assert_eq!(table[19], Standing { entrant: 19, points: 0, gained: 0 });
        assert_eq!(campaign.rank(), 2);
    }
}
