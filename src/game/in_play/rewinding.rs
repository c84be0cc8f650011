//! Running the stage in play backward, if it has a rewinder. It then wins nothing.

use super::state::InPlay;
use crate::audio::TapeMotion;
use crate::constants::Constants;
use crate::math::Ticks;

impl InPlay {
    pub fn can_rewind(&self) -> bool {
        self.rewinder.is_some()
    }

    /// While it is rewinding, how much further it can go.
    pub fn rewind_left(&self) -> Option<Ticks> {
        let rewinder = self.rewinder.as_ref().filter(|rewinder| rewinder.is_rewinding())?;
        Some(rewinder.reach_left(self.playthrough.elapsed()))
    }

    /// A tick backward, which is not seen until [`Self::catch_up`]. Returns false if it has to go forward instead.
    pub fn tick_back(&mut self) -> bool {
        self.rewinder.as_mut().is_some_and(|rewinder| rewinder.tick_back(self.playthrough.elapsed()))
    }

    /// Takes the race to where the ticks backward have got.
    pub fn catch_up(&mut self, constants: &Constants) {
        let Some((rewinder, view)) = self.rewinder.as_mut().zip(self.view.race_mut()) else { return };
        rewinder.catch_up(&mut self.playthrough, view, constants);
        if self.playthrough.is_rewound() {
            view.follower.briefing.medals = None;
        }
    }

    /// Before a tick forward.
    pub(super) fn stop_rewinding(&mut self, constants: &Constants) {
        self.catch_up(constants);
        if let Some(rewinder) = &mut self.rewinder {
            rewinder.stop();
        }
    }

    /// After one.
    pub(super) fn note_for_rewinding(&mut self) {
        if let Some((rewinder, view)) = self.rewinder.as_mut().zip(self.view.race_mut()) {
            rewinder.note(&self.playthrough, view);
        }
    }

    /// What the mixer's tape is to do while the race moves.
    pub fn tape_motion(&self) -> TapeMotion {
        match self.rewind_left() {
            Some(Ticks(0)) => TapeMotion::Stopped,
            Some(_) => TapeMotion::Rewinding,
            None if self.can_rewind() => TapeMotion::Recording,
            None => TapeMotion::Stopped,
        }
    }
}
