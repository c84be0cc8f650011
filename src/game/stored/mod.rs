//! What the game keeps between launches: settings, records, high scores, the career and the progress of cups.
//! Each is a small TOML file.
//!
//! The game holds them in memory and asks for them to be written; `platform` does that, off the frame thread.

mod career;
mod cups;
mod file;
mod radio;
mod records;
mod scores;
mod settings;

pub use career::{Career, LAST_ON_THE_PODIUM, LevelWin, Wins};
pub use cups::{Campaign, CupProgress, Standing};
pub use file::StoredFile;
pub use radio::Channel;
pub use records::{BestResult, Category, Field, Record};
pub use scores::{HighScore, ScoreTable};
pub use settings::{Display, Settings, Units};

use crate::sim::race::Difficulty;
use crate::world::Track;

#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Vec<Record>,
    pub career: Career,
    pub cups: Vec<CupProgress>,
    pub score_tables: Vec<ScoreTable>,
}

impl Stored {
    pub fn record(&self, category: &Category) -> Option<&Record> {
        self.records.iter().find(|record| record.event.is_same(category))
    }

    /// Those that a category had under earlier rules.
    pub fn earlier_records(&self, category: &Category) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.is_forerunner_of(category))
    }

    /// The result whose ghost drives in a time trial on `track`: the best, or until there is one, the best under earlier
    /// rules on the same road. A race has none.
    pub fn ghost(&self, category: &Category, track: &Track) -> Option<&BestResult> {
        if category.field.is_some() {
            return None;
        }
        let present = self.record(category).and_then(|record| record.run.as_ref());
        present.or_else(|| {
            let on_this_road = self.earlier_records(category).filter(|record| record.event.has_plan_of(track));
            let results = on_this_road.filter_map(|record| record.run.as_ref());
            results.min_by_key(|best| best.time_ms)
        })
    }

    /// Keeps whatever in `offered` is better than what is known. Returns the record if that changed it.
    pub fn offer(&mut self, offered: Record) -> Option<Record> {
        let index = self.records.iter().position(|record| record.event.is_same(&offered.event));
        let known = index.map(|index| self.records.swap_remove(index));
        let merged = match &known {
            Some(known) => offered.merged(known.clone()),
            None => offered,
        };
        self.records.push(merged.clone());
        let has_changed = known.as_ref() != Some(&merged);
        has_changed.then_some(merged)
    }

    pub fn score_table(&self, trip: &str, difficulty: Difficulty) -> Option<&ScoreTable> {
        self.score_tables.iter().find(|table| table.is_for(trip, difficulty))
    }

    /// Keeps the best of `offered` and what is known. Returns whether that changed the table.
    pub fn offer_scores(&mut self, offered: ScoreTable) -> bool {
        let index = self.score_tables.iter().position(|table| table.is_for(&offered.trip, offered.difficulty));
        let known = match index {
            Some(index) => self.score_tables.swap_remove(index),
            None => ScoreTable::empty(&offered.trip, offered.difficulty),
        };
        let merged = offered.merged(known.clone());
        let has_changed = merged != known;
        self.score_tables.push(merged);
        has_changed
    }

    pub fn cup(&self, id: &str) -> CupProgress {
        let known = self.cups.iter().find(|progress| progress.cup == id);
        known.cloned().unwrap_or_else(|| CupProgress { cup: id.to_owned(), ..CupProgress::default() })
    }

    pub fn set_cup(&mut self, progress: CupProgress) {
        self.cups.retain(|known| known.cup != progress.cup);
        self.cups.push(progress);
    }
}
