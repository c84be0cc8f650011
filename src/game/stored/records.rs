//! Best laps and best results. A record and its ghost are one file, so they cannot disagree.
//!
//! The file's name holds a digest of the stage's shape and of the rules. A record that was set before either changed
//! is therefore never compared with a new one, or overwritten by it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use crate::math::{Digest, Millis};
use crate::sim::race::{Medal, Medals, Path, Race, Setup};
use crate::sim::{Contest, Outcome, Playthrough, Seat, rules_of_levels, rules_of_setup};
use crate::world::{Kind, Stage, file_stem};

/// What a record is for. Only results in one category are compared. A file calls it the event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Event")]
pub struct Category {
    pub kind: Kind,
    pub stage: String,
    /// What the stage was called when the record was set.
    pub name: String,
    /// Empty for a level.
    pub car: String,
    pub laps: u32,
    pub shape: String,
    pub rules: String,
}

impl Category {
    pub fn of(contest: &Contest) -> Self {
        Self::new(&contest.stage(), contest.race().map(Race::setup))
    }

    /// A track needs a set-up, and a level has none. The car is the first seat's.
    pub fn new(stage: &Stage, setup: Option<&Setup>) -> Self {
        let car = setup.map(|setup| &*setup.player(Seat::FIRST).car);
        Self {
            kind: stage.kind(),
            stage: stage.id().to_owned(),
            name: stage.name().to_owned(),
            car: car.map(|car| car.id.clone()).unwrap_or_default(),
            laps: setup.map_or(0, |setup| setup.laps),
            shape: stage.shape().to_string(),
            rules: setup.map_or_else(rules_of_levels, rules_of_setup).to_string(),
        }
    }

    /// What, with the laps, tells it from any other. A stage's name may change freely.
    fn identifying_words(&self) -> [&str; 5] {
        [self.kind.name(), &self.stage, &self.car, &self.shape, &self.rules]
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.identifying_words() == other.identifying_words() && self.laps == other.laps
    }
}

/// The best playthrough that was finished. A file calls it the run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "struct BestRun")]
pub struct BestResult {
    pub time_ms: u32,
    /// Pixels of line, in Draw.
    pub ink: u32,
    /// When each checkpoint was passed, in a race.
    pub splits_ms: Vec<u32>,
    pub medal: Option<Medal>,
    pub ghost: Arc<Path>,
}

/// Less is better: the least ink wins, and then the least time.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    ink: u32,
    time_ms: u32,
}

impl BestResult {
    fn of(playthrough: &Playthrough, seat: Seat, outcome: &Outcome, medals: Option<Medals>) -> Self {
        let splits = playthrough.contest().race().map_or(&[][..], |race| race.entrant(seat).progress.splits());
        Self {
            time_ms: outcome.time.0,
            ink: outcome.ink,
            splits_ms: splits.iter().map(|split| split.exact.0).collect(),
            medal: medals.and_then(|medals| medals.earned_by(outcome.time)),
            ghost: Arc::new(playthrough.path_of(seat).clone()),
        }
    }

    pub fn time(&self) -> Millis {
        Millis(self.time_ms)
    }

    pub fn is_beaten_by(&self, outcome: &Outcome) -> bool {
        Score { ink: outcome.ink, time_ms: outcome.time.0 } < self.score()
    }

    fn score(&self) -> Score {
        Score { ink: self.ink, time_ms: self.time_ms }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// It may be from another playthrough than the best, or from one that was not finished.
    pub best_lap_ms: Option<u32>,
    pub event: Category,
    pub run: Option<BestResult>,
}

impl Record {
    pub const FOLDER: &str = "records";

    /// What a seat has achieved so far, if it has finished a lap or the whole stage.
    pub fn of(playthrough: &Playthrough, seat: Seat, category: &Category, medals: Option<Medals>) -> Option<Self> {
        let outcome = playthrough.outcome_of(seat);
        let best_lap_ms = outcome.laps.iter().map(|lap| lap.exact.0).min();
        if !outcome.finished && best_lap_ms.is_none() {
            return None;
        }
        let best = outcome.finished.then(|| BestResult::of(playthrough, seat, &outcome, medals));
        Some(Self { best_lap_ms, event: category.clone(), run: best })
    }

    pub fn best_lap(&self) -> Option<Millis> {
        self.best_lap_ms.map(Millis)
    }

    pub fn best_time(&self) -> Option<Millis> {
        self.run.as_ref().map(BestResult::time)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.run.as_ref()?.medal
    }
}

impl StoredFile for Record {
    const KIND: Kind = Kind::Record;

    fn path(&self) -> String {
        let mut digest = Digest::default();
        for word in self.event.identifying_words() {
            digest.add_text(word);
        }
        format!("{}/{}-{}-{digest}.toml", Self::FOLDER, file_stem(&self.event.stage), self.event.laps)
    }

    /// In a tie, what is known stands.
    fn merged(self, known: Self) -> Self {
        Self {
            best_lap_ms: [known.best_lap_ms, self.best_lap_ms].into_iter().flatten().min(),
            event: self.event,
            run: [known.run, self.run].into_iter().flatten().min_by_key(BestResult::score),
        }
    }
}
