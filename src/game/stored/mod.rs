//! What the game keeps between launches: settings, records and the progress of cups. Each is a small TOML file.
//!
//! The game holds them in memory and asks for them to be written; `platform` does that, off the frame thread.

mod cups;
mod records;
mod settings;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use cups::{Campaign, CupProgress, Standing};
pub use records::{BestRun, Event, Record};
pub use settings::{Display, Settings, Units};

use crate::world::{Document, Kind, Problem, Source};

/// Something that has a file of its own in the user's folder.
pub trait Unit: Serialize + DeserializeOwned {
    const KIND: Kind;

    /// Where its file is, within the user's folder.
    fn path(&self) -> String;

    /// What to write, given what the file holds now. Another copy of the game may have been there since it was read.
    fn merged(self, _on_disk: Self) -> Self {
        self
    }

    fn parse(source: &Source) -> Result<Self, Problem> {
        Document::parse(source)?.read(Self::KIND)
    }

    fn text(&self) -> String {
        Document::write(Self::KIND, self)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Vec<Record>,
    pub cups: Vec<CupProgress>,
}

impl Stored {
    pub fn record(&self, event: &Event) -> Option<&Record> {
        self.records.iter().find(|record| record.event.is_same(event))
    }

    /// Keeps whatever in `offered` is better than what is known. Returns the record if that changed it.
    pub fn offer(&mut self, offered: Record) -> Option<Record> {
        let known = self.records.iter().position(|record| record.event.is_same(&offered.event));
        let known = known.map(|place| self.records.swap_remove(place));
        let merged = known.clone().into_iter().fold(offered, Record::merged);
        self.records.push(merged.clone());
        (Some(&merged) != known.as_ref()).then_some(merged)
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
