//! What only a replay does to the stage in play: it is cut to another moment, seen from any car, or raced as a ghost.

use super::{InPlay, Purpose};
use crate::scene::{GhostBall, StageView};
use crate::sim::race::EntrantId;
use crate::sim::{Challenge, Contest, Ghost, Playthrough};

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

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    pub fn take_on(&mut self, challenge: Challenge) {
        self.challenge = Some(challenge);
        self.show_challenge();
    }

    /// Its ghost takes the place of the record's.
    pub(super) fn show_challenge(&mut self) {
        let Some(challenge) = &self.challenge else { return };
        match (&mut self.view, challenge.ghost.clone()) {
            (StageView::Race(view), Ghost::Car { path, splits, arms }) => {
                view.follower.ghost = Some(path);
                view.follower.ghost_arms = arms;
                view.follower.briefing.ghost_splits = splits;
            }
            (StageView::Roll(view), Ghost::Ball(positions)) => view.ghost = Some(GhostBall(positions)),
            (StageView::LineBall(view), Ghost::Ball(positions)) => view.ghost = Some(GhostBall(positions)),
            _ => {}
        }
    }
}
