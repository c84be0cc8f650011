//! What is stored for the player, as the game holds it. It cannot be changed without asking the disk to keep up.

use std::sync::Arc;

use super::disk::{DiskRequest, SettingsChange};
use super::outbox::Outbox;
use super::stored::{CupProgress, Record, ScoreTable, Settings, Stored};
use crate::sim::race::{Player, Setup};
use crate::world::{Library, Problem, Track};

pub struct SaveData {
    stored: Stored,
}

impl SaveData {
    pub fn new(stored: Stored) -> Self {
        Self { stored }
    }

    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    pub fn settings(&self) -> &Settings {
        &self.stored.settings
    }

    /// Changes the settings, and has them saved if that made any difference.
    pub fn change_settings(&mut self, outbox: &mut Outbox, change: impl FnOnce(&mut Settings)) {
        let before = self.stored.settings.clone();
        change(&mut self.stored.settings);
        if self.stored.settings != before {
            let after = self.stored.settings.clone();
            outbox.ask(DiskRequest::SaveSettings(Box::new(SettingsChange { before, after })));
        }
    }

    pub fn save_progress(&mut self, outbox: &mut Outbox, progress: CupProgress) {
        outbox.ask(DiskRequest::SaveProgress(progress.clone()));
        self.stored.set_cup(progress);
    }

    pub fn offer_scores(&mut self, outbox: &mut Outbox, offered: ScoreTable) {
        if self.stored.offer_scores(offered.clone()) {
            outbox.ask(DiskRequest::SaveScores(offered));
        }
    }

    /// Keeps whatever in `offered` is better than what is known.
    pub fn offer_record(&mut self, outbox: &mut Outbox, offered: Record) {
        if let Some(improved) = self.stored.offer(offered) {
            outbox.ask(DiskRequest::SaveRecord(Box::new(improved)));
        }
    }
}

/// A time trial on a track, in the car and paint that the settings name.
pub fn chosen_setup(track: Arc<Track>, settings: &Settings, library: &Library) -> Result<Setup, Problem> {
    let car = settings.chosen_car(library)?;
    let paint = settings.paint_index(&car);
    let player = Player { car: Arc::new(car), paint, assist: settings.assist };
    Ok(Setup { players: vec![player], ..Setup::usual(track, library)? })
}
