//! A cup that is raced on a split screen. It lasts for one sitting, and is no part of anybody's career.

use std::cmp::Reverse;
use std::sync::Arc;

use super::stored::{Campaign, Standing};
use crate::sim::race::{Race, Setup};
use crate::world::{Cup, Library, Problem};

pub struct SplitCup {
    pub cup: Cup,
    /// The next race on its grid, or the last if all have been raced. It names the drivers.
    pub race: Box<Race>,
    /// In place of each track's own.
    laps: Option<u32>,
    /// Only its results are used.
    campaign: Campaign,
}

impl SplitCup {
    /// `first` is the set-up of its first race.
    pub fn new(cup: Cup, first: Setup, laps: Option<u32>) -> Self {
        Self { cup, race: Box::new(Race::new(first)), laps, campaign: Campaign::default() }
    }

    pub fn races_done(&self) -> usize {
        self.campaign.results.len()
    }

    pub fn has_races_left(&self) -> bool {
        self.races_done() < self.cup.tracks.len()
    }

    /// Counts a race that is over. If the next track does not load, nothing changes.
    pub fn count(&mut self, over: &Race, library: &Library) -> Result<(), Problem> {
        if let Some(id) = self.cup.tracks.get(self.races_done() + 1) {
            let track = Arc::new(library.track(id)?);
            let laps = self.laps.unwrap_or(track.laps);
            *self.race = Race::new(Setup { track, laps, ..self.race.setup().clone() });
        }
        self.campaign.results.push(over.entrants().iter().map(|entrant| entrant.rank as u32).collect());
        Ok(())
    }

    /// From the leader down. A tie goes to whoever did better in the latest race.
    pub fn standings(&self) -> Vec<Standing> {
        let entrants = 0..self.race.entrants().len();
        let mut table: Vec<Standing> = entrants.map(|entrant| self.campaign.standing_of(entrant)).collect();
        let latest_rank = |entrant: usize| self.campaign.results.last().and_then(|race| race.get(entrant));
        table.sort_by_key(|standing| (Reverse(standing.points), latest_rank(standing.entrant)));
        table
    }
}
