//! The course of a cup: its next race, the bonus stages between races, and saving each result as soon as it is known.

use std::cmp::Ordering;
use std::sync::Arc;

use super::in_play::InPlay;
use super::outbox::Outbox;
use super::par::percent_of_par;
use super::save_data::{SaveData, chosen_setup};
use super::stored::{Campaign, Settings};
use super::widgets::wording::Counted;
use crate::math::Digest;
use crate::sim::race::{Entrant, Race, Setup};
use crate::world::{Cup, Kind, Library, Problem, Stage};

#[derive(Clone)]
pub struct CupUnderWay {
    pub cup: Cup,
    pub campaign: Campaign,
    /// The next race on its grid, or the last if all have been raced. It names the drivers.
    pub race: Race,
}

impl CupUnderWay {
    pub fn new(cup: Cup, campaign: Campaign, settings: &Settings, library: &Library) -> Result<Self, Problem> {
        let race = Race::new(next_setup(&cup, &campaign, settings, library)?);
        Ok(Self { cup, campaign, race })
    }

    pub fn races_done(&self) -> usize {
        self.campaign.results.len()
    }

    pub fn has_races_left(&self) -> bool {
        self.races_done() < self.cup.tracks.len()
    }

    /// There is one between each two races, until it has been won.
    pub fn offers_bonus(&self) -> bool {
        self.races_done() > 0 && self.has_races_left() && self.campaign.head_start.is_none()
    }

    pub fn nemesis(&self) -> &Entrant {
        &self.race.rivals()[nemesis_of(&self.cup, &self.campaign)]
    }

    /// A line on how the player stands against the nemesis, or has ended.
    pub fn rivalry(&self) -> String {
        let name = self.nemesis().profile.name;
        let own = self.campaign.players_points();
        let theirs = self.campaign.standing_of(self.nemesis().id.0).points;
        let gap = Counted(own.abs_diff(theirs), "point");
        match own.cmp(&theirs) {
            Ordering::Greater if self.has_races_left() => format!("You lead nemesis {name} by {gap}"),
            Ordering::Greater => format!("You beat nemesis {name} by {gap}"),
            Ordering::Less if self.has_races_left() => format!("Nemesis {name} leads by {gap}"),
            Ordering::Less => format!("Nemesis {name} beat you by {gap}"),
            Ordering::Equal => format!("You are level with nemesis {name}"),
        }
    }

    /// The two games take turns, and later cups have later levels.
    pub fn bonus_level(&self, library: &Library) -> Result<Stage, Problem> {
        let kind = if self.races_done() % 2 == 1 { Kind::Roll } else { Kind::LineBall };
        let cups_before = library.ids(Kind::Cup).iter().take_while(|id| **id != self.cup.id).count();
        let index = 2 * cups_before + self.races_done() / 2 + 1;
        let ids = library.ids(kind);
        library.stage(kind, ids[index % ids.len()])
    }
}

/// By index among the rivals. It follows from what every campaign has saved, so it needs no key of its own.
fn nemesis_of(cup: &Cup, campaign: &Campaign) -> usize {
    let mut digest = Digest::default();
    digest.add_text(&cup.id);
    digest.random(campaign.seed.into()).below(Setup::USUAL_RIVALS as usize)
}

/// Of the race that comes next, or of the last if all have been raced.
pub fn next_setup(cup: &Cup, campaign: &Campaign, settings: &Settings, library: &Library) -> Result<Setup, Problem> {
    let round = campaign.results.len().min(cup.tracks.len() - 1);
    let track = Arc::new(library.track(&cup.tracks[round])?);
    let with_the_cups_car = Settings { car: campaign.car.clone(), paint: campaign.paint.max(1), ..settings.clone() };
    Ok(Setup {
        rivals: Setup::USUAL_RIVALS,
        difficulty: campaign.difficulty,
        seed: u64::from(campaign.seed) + round as u64,
        head_start: campaign.head_start.unwrap_or(0),
        nemesis: Some(nemesis_of(cup, campaign)),
        ..chosen_setup(track, &with_the_cups_car, library)?
    })
}

/// A stage's result is saved twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Noting {
    /// So that it outlasts a game that is closed at the banner.
    AtTheFinish,
    /// In place of the first, now that more of the rivals are home.
    OnLeaving,
}

/// Saves the result of the stage in play, if it is part of a cup.
pub fn note_result(noting: Noting, in_play: &InPlay, save_data: &mut SaveData, outbox: &mut Outbox) {
    let Some(id) = in_play.purpose().cup() else { return };
    let mut progress = save_data.stored().cup(id);
    let Some(campaign) = &mut progress.campaign else { return };
    if let Some(race) = in_play.race() {
        if noting == Noting::OnLeaving {
            campaign.results.pop();
        }
        campaign.end_race(race.entrants().iter().map(|entrant| entrant.rank as u32).collect());
    } else {
        campaign.head_start = Some(head_start_won(in_play));
    }
    save_data.save_progress(outbox, progress);
}

/// How far up the next grid a bonus stage puts the player, by how near they came to its par.
fn head_start_won(bonus: &InPlay) -> u32 {
    let outcome = bonus.outcome();
    match percent_of_par(&bonus.contest().stage(), outcome.time, outcome.ink) {
        Some(..=100) => 12,
        Some(101..=150) => 8,
        _ => 5,
    }
}
