//! A tick of the stage in play: first its playthrough, and then its picture.

use super::state::InPlay;
use crate::constants::Constants;
use crate::math::Ticks;
use crate::scene::StageView;
use crate::sim::Controls;

impl InPlay {
    /// Returns whether the playthrough made a tick. The picture moves on even if it waits.
    pub fn tick(&mut self, controls: Controls, constants: &Constants) -> bool {
        if let Some(ending) = &mut self.ending {
            ending.tick();
            // Its time goes on unseen, for a command that waits for a later moment.
            self.playthrough.step(&[]);
            return false;
        }
        self.stop_rewinding(constants);
        let waits = self.waits_for_the_player(controls);
        if !waits {
            self.playthrough.step(&[controls]);
        }
        self.view.tick(self.playthrough.contest(), constants);
        self.note_for_rewinding();
        !waits
    }

    /// A tick of a split screen, on the controls of each seat.
    pub fn tick_seats(&mut self, controls: &[Controls], constants: &Constants) {
        self.playthrough.step(controls);
        self.view.tick(self.playthrough.contest(), constants);
    }

    /// Roll waits for a player's first key, and while they are shown a fall.
    fn waits_for_the_player(&self, controls: Controls) -> bool {
        let StageView::Roll(view) = &self.view else { return false };
        let is_untouched = self.playthrough.elapsed() == Ticks(0) && controls == Controls::default();
        let is_being_read = self.from_menu && is_untouched;
        self.is_driven_by_the_player() && (is_being_read || view.is_showing_fall())
    }
}
