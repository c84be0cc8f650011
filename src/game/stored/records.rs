//! Best laps and best runs. A record and its ghost are one file, so they cannot disagree.
//!
//! The file's name holds a digest of the stage's shape and of the rules. A record that was set before either changed
//! is therefore never compared with a new one, or overwritten by it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Unit;
use crate::math::{Digest, Millis};
use crate::sim::race::{Medal, Medals, Path, Race, Setup};
use crate::sim::{Contest, Playthrough, rules};
use crate::world::{Kind, Stage, file_stem};

/// What a record is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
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

impl Event {
    pub fn of(contest: &Contest) -> Self {
        Self::new(&contest.stage(), contest.race().map(Race::setup))
    }

    /// A track needs a set-up, and a level has none.
    pub fn new(stage: &Stage, setup: Option<&Setup>) -> Self {
        Self {
            kind: stage.kind(),
            stage: stage.id().to_owned(),
            name: stage.name().to_owned(),
            car: setup.map(|setup| setup.player(crate::sim::Seat::FIRST).car.id.clone()).unwrap_or_default(),
            laps: setup.map_or(0, |setup| setup.laps),
            shape: stage.shape().to_string(),
            rules: rules(stage.kind(), setup.map(|setup| &*setup.player(crate::sim::Seat::FIRST).car)).to_string(),
        }
    }

    fn identity(&self) -> ([&str; 5], u32) {
        ([self.kind.name(), &self.stage, &self.car, &self.shape, &self.rules], self.laps)
    }

    /// Whether a run of one may be compared with a run of the other. A stage's name may change freely.
    pub fn is_same(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BestRun {
    pub time_ms: u32,
    /// Pixels of line, in Draw.
    pub ink: u32,
    /// When each checkpoint was passed, in a race.
    pub splits_ms: Vec<u32>,
    pub medal: Option<Medal>,
    pub ghost: Arc<Path>,
}

impl BestRun {
    pub fn time(&self) -> Millis {
        Millis(self.time_ms)
    }

    /// Less is better: the least ink wins, and then the least time.
    pub fn score(&self) -> (u32, u32) {
        (self.ink, self.time_ms)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// It may be from another run than the best, or from one that was not finished.
    pub best_lap_ms: Option<u32>,
    pub event: Event,
    pub run: Option<BestRun>,
}

impl Record {
    pub const FOLDER: &str = "records";

    /// What a run has achieved so far. Only the player's own runs count.
    pub fn of(run: &Playthrough, event: &Event, medals: Option<Medals>) -> Option<Self> {
        let (outcome, race) = (run.outcome(), run.contest().race());
        let splits = race.map_or(&[][..], |race| race.player().progress.splits());
        let best = outcome.finished.then(|| BestRun {
            time_ms: outcome.time.0,
            ink: outcome.ink,
            splits_ms: splits.iter().map(|split| split.exact.0).collect(),
            medal: medals.and_then(|medals| medals.earned_by(outcome.time)),
            ghost: Arc::new(run.path().clone()),
        });
        let best_lap_ms = outcome.laps.iter().map(|lap| lap.exact.0).min();
        (run.is_driven_by_the_player() && (best.is_some() || best_lap_ms.is_some())).then(|| Self {
            best_lap_ms,
            event: event.clone(),
            run: best,
        })
    }

    pub fn best_lap(&self) -> Option<Millis> {
        self.best_lap_ms.map(Millis)
    }
}

impl Unit for Record {
    const KIND: Kind = Kind::Record;

    fn path(&self) -> String {
        let (words, laps) = self.event.identity();
        let mut digest = Digest::default();
        words.iter().for_each(|word| digest.add_text(word));
        format!("{}/{}-{laps}-{digest}.toml", Self::FOLDER, file_stem(&self.event.stage))
    }

    fn merged(self, known: Self) -> Self {
        Self {
            best_lap_ms: known.best_lap_ms.into_iter().chain(self.best_lap_ms).min(),
            event: self.event,
            run: known.run.into_iter().chain(self.run).min_by_key(BestRun::score),
        }
    }
}
