//! The recovery copy. It follows every change that is not saved, so the work outlasts any end of the program, and the
//! next editor of the file offers it.

use super::Editor;
use super::question::Question;
use crate::world::track::{Draft, EditableFile};
use crate::world::{Problem, Source};

/// What is to be done to the recovery copy.
#[derive(Debug)]
pub enum RecoveryChange {
    Keep(Box<Draft>),
    Remove,
}

impl Editor {
    /// Asks about the recovery copy that an earlier editor left, unless the file has all that is in it.
    pub fn offer_recovery(&mut self, copy: &Source) -> Result<(), Problem> {
        let draft = self.file.adopt(EditableFile::read(copy, &self.library)?.draft());
        if draft != self.draft {
            self.question = Some(Question::Recovery(Box::new(draft.clone())));
        }
        self.in_recovery_copy = Some(draft);
        Ok(())
    }

    pub(super) fn recover(&mut self) {
        if let Some(Question::Recovery(draft)) = self.question.take() {
            self.change_draft_to(*draft);
        }
    }

    /// What brings the recovery copy up to date, if it is not. A drag counts once it is over.
    pub fn take_recovery_change(&mut self) -> Option<RecoveryChange> {
        if self.drag.is_some() || matches!(self.question, Some(Question::Recovery(_))) {
            return None;
        }
        let unsaved = (self.has_changed() && !self.is_discarded).then_some(&self.draft);
        if unsaved == self.in_recovery_copy.as_ref() {
            return None;
        }
        self.in_recovery_copy = unsaved.cloned();
        Some(unsaved.map_or(RecoveryChange::Remove, |draft| RecoveryChange::Keep(Box::new(draft.clone()))))
    }
}
