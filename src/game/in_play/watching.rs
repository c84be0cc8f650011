//! What only a replay does: it is cut to another moment, or seen from any car.

use super::purpose::Purpose;
use super::state::InPlay;
use crate::scene::StageView;
use crate::sim::race::EntrantId;
use crate::sim::{Contest, Playthrough};

impl InPlay {
    /// Starts to make what it takes to show another moment of the contest. Returns whether that is ready.
    pub fn get_ready_for(&mut self, moment: &Contest) -> bool {
        self.view.get_ready_for(moment)
    }

    /// Goes on from another moment of the same playthrough.
    pub fn cut_to(&mut self, moment: Playthrough) {
        self.playthrough = moment;
        self.view.restart(self.playthrough.contest());
    }

    /// The car that a replay is seen and heard from, unless it is of a level or shows a split screen.
    pub fn watched_car(&self) -> Option<EntrantId> {
        let StageView::Race(view) = &self.view else { return None };
        (self.purpose == Purpose::Replay).then(|| view.follower.followed())
    }

    /// With no car, a race is seen as its players saw it.
    pub fn watch_car(&mut self, car: Option<EntrantId>) {
        if let Some(race) = self.playthrough.contest().race() {
            self.view.follow(car, race);
        }
    }
}
