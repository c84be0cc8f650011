//! All that the player has won, and the stars that it is worth. Nothing in it is ever lost or made worse, so two copies
//! of it merge by taking the better of each thing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use crate::sim::race::{Difficulty, Medal};
use crate::world::{Kind, any_case};

/// The worst rank that is on the podium.
pub const LAST_ON_THE_PODIUM: u32 = 3;

/// How well a level of Roll or Draw has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelWin {
    Won,
    Par,
}

/// What has been won in one place. Each kind of place has only some of these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wins {
    /// In a time trial.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_in_any_case")]
    pub medal: Option<Medal>,
    /// The hardest level at which an ending has been reached.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_in_any_case")]
    pub reached: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_in_any_case")]
    pub result: Option<LevelWin>,
    /// In a race or a cup: the best rank at each level, where that is on the podium.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub podiums: BTreeMap<Difficulty, u32>,
}

fn some_in_any_case<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: serde::Deserializer<'de>,
    T: serde::de::DeserializeOwned,
{
    any_case(deserializer).map(Some)
}

impl Wins {
    /// Nothing, unless the rank is on the podium.
    pub fn of_rank(difficulty: Difficulty, rank: u32) -> Self {
        let podium = (1..=LAST_ON_THE_PODIUM).contains(&rank).then_some((difficulty, rank));
        Self { podiums: podium.into_iter().collect(), ..Self::default() }
    }

    /// The hardest level with a podium, and the rank there.
    pub fn best_podium(&self) -> Option<(Difficulty, u32)> {
        self.podiums.last_key_value().map(|(&difficulty, &rank)| (difficulty, rank))
    }

    /// For a podium or an ending: one on easy, and one more for each level above.
    pub fn stars_for_level(&self) -> u32 {
        let hardest = self.best_podium().map(|(difficulty, _)| difficulty).max(self.reached);
        hardest.map_or(0, |difficulty| difficulty as u32 + 1)
    }

    pub fn stars_for_medal(&self) -> u32 {
        match self.medal {
            None => 0,
            Some(Medal::Bronze) => 1,
            Some(Medal::Silver) => 2,
            Some(Medal::Gold) => 3,
        }
    }

    pub fn stars_for_result(&self) -> u32 {
        self.result.map_or(0, |result| result as u32 + 1)
    }

    pub fn stars(&self) -> u32 {
        self.stars_for_level() + self.stars_for_medal() + self.stars_for_result()
    }

    fn add(&mut self, other: Self) {
        if other.stars_for_medal() > self.stars_for_medal() {
            self.medal = other.medal;
        }
        self.reached = self.reached.max(other.reached);
        self.result = self.result.max(other.result);
        for (difficulty, rank) in other.podiums {
            let best = self.podiums.entry(difficulty).or_insert(rank);
            *best = rank.min(*best);
        }
    }
}

type WinsById = BTreeMap<String, Wins>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tracks: WinsById,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    cups: WinsById,
    /// See [`Career::ending_id`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    endings: WinsById,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    roll: WinsById,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    draw: WinsById,
}

impl Career {
    pub const FILE: &str = "career.toml";

    /// What the end of a trip on one of its legs goes by, with the kind [`Kind::Trip`].
    pub fn ending_id(trip: &str, leg: &str) -> String {
        format!("{trip}/{leg}")
    }

    /// With the kind and the id of the place where each was won.
    pub fn all(&self) -> impl Iterator<Item = (Kind, &str, &Wins)> {
        let tables = [
            (Kind::Track, &self.tracks),
            (Kind::Cup, &self.cups),
            (Kind::Trip, &self.endings),
            (Kind::Roll, &self.roll),
            (Kind::LineBall, &self.draw),
        ];
        tables.into_iter().flat_map(|(kind, table)| table.iter().map(move |(id, wins)| (kind, id.as_str(), wins)))
    }

    pub fn wins(&self, kind: Kind, id: &str) -> Wins {
        let found = self.all().find(|&(own_kind, own_id, _)| own_kind == kind && own_id == id);
        found.map(|(_, _, wins)| wins.clone()).unwrap_or_default()
    }

    /// Keeps whatever in `wins` is better than what is known.
    pub fn add(&mut self, kind: Kind, id: &str, wins: Wins) {
        let table = match kind {
            Kind::Track => &mut self.tracks,
            Kind::Cup => &mut self.cups,
            Kind::Trip => &mut self.endings,
            Kind::Roll => &mut self.roll,
            Kind::LineBall => &mut self.draw,
            _ => return,
        };
        if wins != Wins::default() {
            table.entry(id.to_owned()).or_default().add(wins);
        }
    }
}

impl StoredFile for Career {
    const KIND: Kind = Kind::Career;

    fn path(&self) -> String {
        Self::FILE.to_owned()
    }

    fn merged(self, mut known: Self) -> Self {
        for (kind, id, wins) in self.all() {
            known.add(kind, id, wins.clone());
        }
        known
    }
}
