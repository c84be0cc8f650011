//! What the game keeps between launches: settings, records and the progress of cups. Each is a small TOML file.
//!
//! The game holds them in memory and asks for them to be written; `platform` does that, off the frame thread.

mod cups;
mod file;
mod records;
mod settings;

pub use cups::{Campaign, CupProgress, Standing};
pub use file::StoredFile;
pub use records::{BestResult, Category, Record};
pub use settings::{Display, Settings, Units};

#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub settings: Settings,
    pub records: Vec<Record>,
    pub cups: Vec<CupProgress>,
}

impl Stored {
    pub fn record(&self, category: &Category) -> Option<&Record> {
        self.records.iter().find(|record| record.event.is_same(category))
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

    pub fn cup(&self, id: &str) -> CupProgress {
        let known = self.cups.iter().find(|progress| progress.cup == id);
        known.cloned().unwrap_or_else(|| CupProgress { cup: id.to_owned(), ..CupProgress::default() })
    }

    pub fn set_cup(&mut self, progress: CupProgress) {
        self.cups.retain(|known| known.cup != progress.cup);
        self.cups.push(progress);
    }
}
