//! Best laps and best results. A record and its ghost are one file, so they cannot disagree.
//!
//! The file's name holds a digest of the stage's shape and of the rules. A record that was set before either changed
//! is therefore never compared with a new one, or overwritten by it.
//!
//! A race starts far back on a grid, so its time says nothing of a time trial's, or of a race with other rivals. Each
//! has a record of its own, and only a time trial's has a ghost, splits and a medal.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::StoredFile;
use crate::math::{Digest, Millis};
use crate::sim::race::{Difficulty, Medal, Medals, Path, Race, Setup};
use crate::sim::{Contest, Outcome, Playthrough, Seat, rules_of_levels, rules_of_setup};
use crate::world::{Kind, Stage, Track, file_stem};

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
    /// Of a race. The first release kept races and time trials together, and left it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<Field>,
    /// Vehicles a kilometre, if there are any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub traffic: Option<u32>,
}

/// Whom a race is against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub rivals: u32,
    pub difficulty: Difficulty,
}

impl Field {
    fn of(setup: &Setup) -> Option<Self> {
        (setup.rivals > 0).then_some(Self { rivals: setup.rivals, difficulty: setup.difficulty })
    }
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
            field: setup.and_then(Field::of),
            traffic: setup.map(Setup::traffic_count).filter(|&count| count > 0),
        }
    }

    /// What, with the laps, the field and the traffic, tells it from any other. A stage's name may change freely.
    fn identifying_words(&self) -> [&str; 5] {
        [self.kind.name(), &self.stage, &self.car, &self.shape, &self.rules]
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let has_same_terms = self.laps == other.laps && self.field == other.field && self.traffic == other.traffic;
        self.identifying_words() == other.identifying_words() && has_same_terms
    }

    /// Whether the road ran then just where it does on `track`. The first release took the plan for the shape.
    pub fn has_plan_of(&self, track: &Track) -> bool {
        self.shape == track.shape().to_string() || self.shape == track.plan().to_string()
    }
}

/// The best playthrough that was finished. A file calls it the run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "struct BestRun")]
pub struct BestResult {
    pub time_ms: u32,
    /// Pixels of line, in Draw.
    pub ink: u32,
    /// When each checkpoint was passed, in a time trial.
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
        let bare = Self { time_ms: outcome.time.0, ink: outcome.ink, ..Self::default() };
        let Some(trial) = playthrough.contest().race().filter(|race| race.rivals().is_empty()) else { return bare };
        let splits = trial.entrant(seat).progress.splits();
        Self {
            splits_ms: splits.iter().map(|split| split.exact.0).collect(),
            medal: medals.and_then(|medals| medals.earned_by(outcome.time)),
            ghost: Arc::new(playthrough.path_of(seat).clone()),
            ..bare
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
        // A head start shortens the race, so only its laps count.
        let had_head_start = playthrough.contest().race().is_some_and(|race| race.setup().head_start > 0);
        let time_counts = outcome.finished && !had_head_start;
        if !time_counts && best_lap_ms.is_none() {
            return None;
        }
        let best = time_counts.then(|| BestResult::of(playthrough, seat, &outcome, medals));
        Some(Self { best_lap_ms, event: category.clone(), run: best })
    }

    /// Of a track. Where a record of the first release does not say, its ghost does, by where it starts.
    pub fn is_of_a_race(&self) -> bool {
        self.event.field.is_some() || self.run.as_ref().is_some_and(|best| !best.ghost.starts_alone())
    }

    /// Whether this was the record of `category` under earlier rules, on whatever shape the stage had then.
    pub fn is_forerunner_of(&self, category: &Category) -> bool {
        let own = &self.event;
        let is_same_stage = own.kind == category.kind && own.stage == category.stage;
        let has_same_terms = own.car == category.car && own.laps == category.laps && own.traffic == category.traffic;
        let has_same_field = match own.field {
            Some(_) => own.field == category.field,
            // A lap alone may have been driven in either.
            None => self.run.is_none() || self.is_of_a_race() == category.field.is_some(),
        };
        is_same_stage && has_same_terms && has_same_field && own.rules != category.rules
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
        if let Some(field) = self.event.field {
            digest.add_counts([field.rivals, field.difficulty as u32]);
        }
        if let Some(traffic) = self.event.traffic {
            digest.add_counts([traffic]);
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
