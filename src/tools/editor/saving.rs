//! Saving, and what is done when another program has written to the file meanwhile.

use super::file::TrackFile;
use super::history::History;
use super::notice::StatusNote;
use super::question::Question;
use super::{Editor, EditorRequest};
use crate::world::{Problem, Source};

/// How an [`EditorRequest::Save`] went.
#[derive(Debug)]
pub enum SaveOutcome {
    Written,
    /// Nothing was written, as the file holds this, which the editor has not seen.
    ChangedOnDisk(Source),
    Failed(Problem),
}

impl Editor {
    pub(super) fn save(&mut self) -> EditorRequest {
        if let Some(Question::Unsaved { is_saving }) = &mut self.question {
            *is_saving = true;
        }
        EditorRequest::Save(self.file.begin_save(&self.draft))
    }

    /// Tells the editor how the save that it asked for went. If that was on the way out, it now asks to quit.
    pub fn saved(&mut self, outcome: SaveOutcome) -> Option<EditorRequest> {
        let draft = self.file.end_save(matches!(outcome, SaveOutcome::Written))?;
        if self.file.is_saving() {
            // The last save has the last word.
            return None;
        }
        let answered = self.question.take_if(|question| matches!(question, Question::Unsaved { is_saving: true }));
        let is_leaving = answered.is_some();
        match outcome {
            SaveOutcome::Written => {
                self.notice = Some(match self.file.flaw_with(&draft, &self.library) {
                    Some(problem) => StatusNote::warning(format_args!("Saved, but it will not load yet. {problem}")),
                    None => StatusNote::success("Saved"),
                });
                return is_leaving.then_some(EditorRequest::Quit);
            }
            SaveOutcome::ChangedOnDisk(source) => {
                self.finish_drag();
                self.question = Some(Question::ChangedOnDisk { source, is_leaving });
            }
            SaveOutcome::Failed(problem) => self.notice = Some(StatusNote::error(problem)),
        }
        None
    }

    /// Saves over the changes that were asked about, but not over any that were made since.
    pub(super) fn overwrite(&mut self) -> Option<EditorRequest> {
        let Some(Question::ChangedOnDisk { source, is_leaving }) = self.question.take() else { return None };
        self.file.allow_replacing(&source);
        self.question = is_leaving.then_some(Question::Unsaved { is_saving: true });
        Some(self.save())
    }

    /// Takes up the file as it is now. The draft that it displaces is one undo away.
    pub(super) fn reload(&mut self) {
        let Some(Question::ChangedOnDisk { source, .. }) = self.question.take() else { return };
        match TrackFile::open(self.file.id(), Some(&source), &self.library) {
            Ok(file) => self.file = file,
            Err(problem) => {
                self.notice = Some(StatusNote::error(problem));
                return;
            }
        }
        // The points of earlier drafts name their places in the earlier file.
        self.history = History::default();
        self.draft = self.file.adopt(&self.draft);
        self.change_draft_to(self.file.on_disk().clone());
        self.notice = Some(StatusNote::success("Reloaded. Z brings your version back."));
    }
}
