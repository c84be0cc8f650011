//! How far a cup has got, and the best that has been done in it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Unit;
use crate::math::Digest;
use crate::sim::race::{Difficulty, Setup};
use crate::world::{Kind, file_stem};

/// For the winner of a race, and so on down.
const POINTS: [u32; 15] = [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

/// A cup under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub difficulty: Difficulty,
    pub car: String,
    /// From 1.
    pub paint: u32,
    pub seed: u32,
    /// For each race so far, the position of each racer, the player first.
    pub results: Vec<Vec<u32>>,
    /// The places on the next grid that the bonus stage has won, once it has been played.
    pub head_start: Option<u32>,
}

/// One line of a cup's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place among the racers.
    pub racer: usize,
    pub points: u32,
    /// Those of them that the last race gave.
    pub gained: u32,
}

impl Campaign {
    /// From the leader down. A tie goes to whoever did better in the latest race.
    pub fn standings(&self) -> Vec<Standing> {
        let position = |race: &Vec<u32>, racer: usize| race.get(racer).copied().unwrap_or(u32::MAX);
        let points = |race, racer| POINTS.get((position(race, racer) as usize).wrapping_sub(1)).copied().unwrap_or(0);
        let standing = |racer| Standing {
            racer,
            points: self.results.iter().map(|race| points(race, racer)).sum(),
            gained: self.results.last().map_or(0, |race| points(race, racer)),
        };
        let mut table: Vec<Standing> = (0..=Setup::USUAL_RIVALS as usize).map(standing).collect();
        table.sort_by_key(|line| (Reverse(line.points), self.results.last().map(|race| position(race, line.racer))));
        table
    }

    /// The player's place in the table, from 1.
    pub fn place(&self) -> u32 {
        1 + self.standings().iter().take_while(|line| line.racer != 0).count() as u32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupProgress {
    pub cup: String,
    /// The best final place at each level.
    #[serde(default)]
    pub best: BTreeMap<Difficulty, u32>,
    pub campaign: Option<Campaign>,
}

impl CupProgress {
    pub const FOLDER: &str = "progress";

    pub fn note_place(&mut self, difficulty: Difficulty, place: u32) {
        let best = self.best.entry(difficulty).or_insert(place);
        *best = place.min(*best);
    }
}

impl Unit for CupProgress {
    const KIND: Kind = Kind::Progress;

    fn path(&self) -> String {
        let mut digest = Digest::default();
        digest.add_text(&self.cup);
        format!("{}/{}-{digest}.toml", Self::FOLDER, file_stem(&self.cup))
    }

    fn merged(mut self, known: Self) -> Self {
        known.best.into_iter().for_each(|(difficulty, place)| self.note_place(difficulty, place));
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
        let top: Vec<_> = campaign.standings().iter().map(|line| (line.racer, line.points, line.gained)).collect();
        assert_eq!(
            (&top[..3], top[19], campaign.place()),
            (&[(1, 45, 25), (0, 45, 20), (2, 32, 16)][..], (19, 0, 0), 2)
        );
    }
}
