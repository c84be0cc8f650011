//! A trip that the player has driven, and its place among the high scores.

use std::sync::Arc;

use super::in_play::{InPlay, Purpose};
use super::outbox::Outbox;
use super::save_data::SaveData;
use super::stored::{Career, HighScore, ScoreTable, Stored, Wins};
use crate::math::Ticks;
use crate::sim::race::{Difficulty, LegResult, Score};
use crate::world::trip::letters_of;
use crate::world::{Kind, Trip};

/// Stands for the initials of a player who has never given any.
pub const NO_INITIALS: &str = "---";

#[derive(Clone)]
pub struct DrivenTrip {
    pub trip: Arc<Trip>,
    pub difficulty: Difficulty,
    /// Each leg that was begun: its index among the trip's, and how it went.
    pub legs: Vec<(usize, LegResult)>,
    pub score: Score,
    pub finished: bool,
    /// It has none if the player was not driving, or never moved.
    entry: Option<HighScore>,
}

impl DrivenTrip {
    /// If the stage in play is a trip.
    pub fn of(in_play: &InPlay) -> Option<Self> {
        let race = in_play.race()?;
        let journey = race.journey()?;
        let outcome = in_play.outcome();
        let driven = outcome.trip?;
        let indices = journey.route().legs.iter().map(|leg| leg.index);
        let legs: Vec<_> = indices.zip(driven.legs.iter().map(|(_, result)| *result)).collect();
        let entry = HighScore {
            initials: String::new(),
            points: driven.score.total(),
            route: letters_of(&driven.arms),
            reached: journey.trip().legs[legs.last()?.0].track.name.clone(),
            finished: outcome.finished,
            car: race.setup().player(in_play.seat()).car.id.clone(),
            shape: in_play.category().shape.clone(),
            checksum: outcome.checksum.to_string(),
        };
        let counts = *in_play.purpose() == Purpose::Single && in_play.is_driven_by_the_player() && entry.points > 0;
        Some(Self {
            trip: journey.trip().clone(),
            difficulty: race.setup().difficulty,
            legs,
            score: driven.score,
            finished: outcome.finished,
            entry: counts.then_some(entry),
        })
    }

    /// On the clock at the end.
    pub fn time_left(&self) -> Ticks {
        self.legs.last().map_or(Ticks(0), |(_, result)| result.time_left)
    }

    /// Puts it in the table, if it is good enough, under the initials that were last given. Its ending goes in
    /// the career.
    pub fn offer(&self, save_data: &mut SaveData, outbox: &mut Outbox) {
        let Some(entry) = self.entry.clone() else { return };
        if let Some((last, _)) = self.legs.last().filter(|_| self.finished) {
            let ending = Career::ending_id(&self.trip.id, &self.trip.legs[*last].track.id);
            let mut won = Career::default();
            won.add(Kind::Trip, &ending, Wins { reached: Some(self.difficulty), ..Wins::default() });
            save_data.offer_wins(outbox, won);
        }
        let known = &save_data.settings().initials;
        let initials = if known.is_empty() { NO_INITIALS } else { known }.to_owned();
        let scores = vec![HighScore { initials, ..entry }];
        save_data.offer_scores(outbox, ScoreTable { scores, ..ScoreTable::empty(&self.trip.id, self.difficulty) });
    }

    /// Where it stands in the table, from 0, if it is there.
    pub fn index_in_table(&self, stored: &Stored) -> Option<usize> {
        stored.score_table(&self.trip.id, self.difficulty)?.index_of(&self.entry.as_ref()?.checksum)
    }
}
