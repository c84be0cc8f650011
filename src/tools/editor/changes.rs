//! Changing the draft and the selection, and keeping up what follows from them: the history, the survey, the handles
//! and the cursor.

use super::history::Snapshot;
use super::{Editor, dressing, handles};
use crate::world::track::{Draft, Survey};

impl Editor {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot { draft: self.draft.clone(), selected: self.selected, selected_picture: self.selected_picture }
    }

    /// Ends a change that began with things as in `before`. It becomes one step to undo, unless it changed nothing.
    pub(super) fn commit(&mut self, before: Snapshot) {
        if before.draft != self.draft {
            self.history.remember(before);
            self.is_surveyed = false;
        }
        self.choose_handles();
    }

    pub(super) fn restore(&mut self, snapshot: Snapshot) {
        self.draft = snapshot.draft;
        self.selected = snapshot.selected;
        self.selected_picture = snapshot.selected_picture;
        self.take_selected_picture_in_hand();
        self.is_surveyed = false;
        self.choose_handles();
    }

    /// Takes up a whole other draft, as one step to undo.
    pub(super) fn change_draft_to(&mut self, draft: Draft) {
        let before = self.snapshot();
        self.restore(Snapshot { draft, selected: 0, selected_picture: None });
        self.commit(before);
        self.fit();
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.history.undo(self.snapshot()) {
            self.restore(earlier);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.history.redo(self.snapshot()) {
            self.restore(later);
        }
    }

    pub(super) fn select(&mut self, index: usize) {
        self.selected = index;
        self.selected_picture = None;
        self.update_survey();
        self.move_cursor_to_selected();
    }

    /// Surveys the draft if it has changed. That waits until it is needed, as a drag can change it often in one frame.
    pub(super) fn update_survey(&mut self) {
        if self.is_surveyed {
            return;
        }
        self.survey = self.draft.survey(self.file.id(), &self.library);
        self.is_surveyed = true;
        self.preview.outdate();
        self.move_cursor_to_selected();
    }

    pub(super) fn choose_handles(&mut self) {
        let spacing = self.camera.metres(handles::SPACING);
        self.handles = handles::choose(&self.draft, self.selected, spacing);
    }

    pub(super) fn move_cursor_to_selected(&mut self) {
        let Ok(Survey { track, sections, .. }) = &self.survey else { return };
        self.cursor = match self.selected_picture {
            Some(index) => dressing::viewpoint_of(&track.landmarks()[index], track),
            None => track.step() * sections[self.selected],
        };
    }
}
