//! What is stored for the player, as the game holds it. It cannot be changed without asking the disk to keep up.

use std::sync::Arc;

use super::career::prizes::Unlocks;
use super::career::stars;
use super::disk::{DiskRequest, SettingsChange};
use super::outbox::Outbox;
use super::stored::{Campaign, Career, CupProgress, Record, ScoreTable, Settings, Stored, StoredFile};
use crate::scene::ui::cycle;
use crate::sim::race::{Player, Setup};
use crate::world::{Library, Problem, Track};

pub struct SaveData {
    stored: Stored,
    /// Those of the career, which are asked for in every frame of some menus.
    stars: u32,
}

impl SaveData {
    pub fn new(mut stored: Stored, library: &Library) -> Self {
        stored.career = stars::with_earlier_wins(&stored, library);
        Self { stars: stars::total(&stored.career), stored }
    }

    pub fn unlocks(&self) -> Unlocks {
        Unlocks { stars: self.stars, is_all_open: self.stored.settings.open_everything }
    }

    /// Keeps whatever in `won` is better than what is known, and tells the player of the stars that it brings.
    pub fn offer_wins(&mut self, outbox: &mut Outbox, won: Career) {
        let career = won.merged(self.stored.career.clone());
        if career != self.stored.career {
            let before = self.unlocks();
            outbox.ask(DiskRequest::SaveCareer(Box::new(career.clone())));
            self.stars = stars::total(&career);
            self.stored.career = career;
            outbox.awards.announce(before, self.unlocks());
        }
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

    /// To the next level that way, of those that are open.
    pub fn step_difficulty(&mut self, outbox: &mut Outbox, step: i32) {
        let levels = self.unlocks().difficulties();
        self.change_settings(outbox, |settings| {
            let current = levels.partition_point(|&level| level < settings.difficulty);
            settings.difficulty = levels[cycle(current, step, levels.len())];
        });
    }

    pub fn save_progress(&mut self, outbox: &mut Outbox, progress: CupProgress) {
        outbox.ask(DiskRequest::SaveProgress(progress.clone()));
        self.stored.set_cup(progress);
    }

    /// Changes the cup with this id, if it is under way.
    pub fn change_campaign(&mut self, outbox: &mut Outbox, id: &str, change: impl FnOnce(&mut Campaign)) {
        let mut progress = self.stored.cup(id);
        if let Some(campaign) = &mut progress.campaign {
            change(campaign);
            self.save_progress(outbox, progress);
        }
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
