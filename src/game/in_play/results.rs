//! What the player has won by the stage in play: a record, or a medal.

use super::purpose::Purpose;
use super::state::InPlay;
use crate::game::stored::Record;
use crate::sim::race::{Medal, Medals};

impl InPlay {
    /// Those that can still be won.
    pub fn medals(&self) -> Option<Medals> {
        self.medals.filter(|_| !self.playthrough.is_rewound())
    }

    /// The best lap and the result so far, if there is either and it counts for a record.
    pub fn achieved(&self) -> Option<Record> {
        if !self.counts_for_records() {
            return None;
        }
        Record::of(&self.playthrough, self.seat, &self.category, self.medals)
    }

    /// Whether the player has finished with a better result than any before.
    pub fn has_set_record(&self) -> bool {
        let has_result = self.achieved().is_some_and(|record| record.run.is_some());
        has_result && self.to_beat.as_ref().is_none_or(|best| best.is_beaten_by(&self.outcome()))
    }

    /// Whether there was a result to beat when this playthrough began.
    pub fn had_record(&self) -> bool {
        self.to_beat.is_some()
    }

    /// The medal of a time trial that has been finished.
    pub fn medal(&self) -> Option<Medal> {
        self.medals()?.earned_by(self.outcome().time)
    }

    /// A trip has high scores instead, and a split screen has neither.
    fn counts_for_records(&self) -> bool {
        let is_for_real = self.purpose != Purpose::Draft && !self.playthrough.is_rewound();
        is_for_real && self.trip().is_none() && !self.is_split() && self.is_driven_by_the_player()
    }
}
