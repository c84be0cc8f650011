//! Carrying out a command.

use std::sync::Arc;

use super::command::EditorCommand;
use super::handles::{self, Neighbours};
use super::mode::Mode;
use super::notice::StatusNote;
use super::question::Question;
use super::{Editor, EditorRequest, smoothing};
use crate::math::{Fixed, fx};
use crate::world::{Problem, Source, Track};

/// How much nearer a notch of the wheel brings the plan.
const ZOOM_FACTOR: Fixed = fx!(1.25);

impl Editor {
    pub(super) fn obey(&mut self, command: EditorCommand) -> Option<EditorRequest> {
        if command == EditorCommand::Back && self.drag.is_some() {
            self.abandon_drag();
            return None;
        }
        self.finish_drag();
        self.notice = None;
        match command {
            EditorCommand::Race => return self.race(),
            EditorCommand::Save => return Some(self.save()),
            EditorCommand::Overwrite => return self.overwrite(),
            EditorCommand::Reload => self.reload(),
            EditorCommand::Recover => self.recover(),
            EditorCommand::ForgetRecovery => self.question = None,
            EditorCommand::Back if self.question.is_some() || self.wants_sketch => {
                self.question = None;
                self.wants_sketch = false;
            }
            EditorCommand::Back | EditorCommand::Quit if self.has_changed() => {
                self.question = Some(Question::Unsaved { is_saving: false });
            }
            EditorCommand::Back | EditorCommand::Quit => return Some(EditorRequest::Quit),
            EditorCommand::Discard => {
                self.is_discarded = true;
                return Some(EditorRequest::Quit);
            }
            EditorCommand::Undo => self.undo(),
            EditorCommand::Redo => self.redo(),
            EditorCommand::Sketch => self.toggle_sketching(),
            EditorCommand::Delete => match self.mode {
                Mode::Road => self.delete_selected(),
                Mode::Dress => self.delete_selected_picture(),
                Mode::Trace => self.delete_tracing(),
            },
            EditorCommand::Reverse => self.reverse(),
            EditorCommand::Smooth => self.smooth(),
            EditorCommand::SetMode(mode) => self.set_mode(mode),
            EditorCommand::RubOut => self.rub_out(),
            EditorCommand::TakeTheName => self.take_the_name(),
            EditorCommand::OpenGallery => self.open_gallery(),
            EditorCommand::Browse { stride, step } => self.browse(stride, step),
            EditorCommand::Choose(index) => self.choose_from_gallery(index),
            EditorCommand::Fit => self.fit(),
            EditorCommand::SwapPanes => self.arrange(self.panes.swapped()),
            EditorCommand::TurnPage => self.page = self.page.other(),
            EditorCommand::Change { setting, step } => self.change_setting(setting, step),
            EditorCommand::SelectPrevious => self.visit(self.neighbouring_handles().before),
            EditorCommand::SelectNext => self.visit(self.neighbouring_handles().after),
            EditorCommand::ZoomIn => self.zoom(ZOOM_FACTOR),
            EditorCommand::ZoomOut => self.zoom(Fixed::ONE / ZOOM_FACTOR),
        }
        None
    }

    /// Asks for a race on the draft, or says why there can be none.
    fn race(&mut self) -> Option<EditorRequest> {
        self.update_survey();
        let refusal = match &self.survey {
            Err(_) if self.draft.points.is_empty() => StatusNote::error("Sketch a road first"),
            Err(cause) => StatusNote::error(cause),
            Ok(survey) if !survey.tight.is_empty() => {
                self.visit(survey.tight[0].point);
                StatusNote::error("This bend is too tight to race. Drag its points apart, or delete one.")
            }
            Ok(_) => match self.load_draft() {
                Ok(track) => return Some(EditorRequest::Race(Arc::new(track))),
                Err(problem) => StatusNote::error(problem),
            },
        };
        self.notice = Some(refusal);
        None
    }

    /// From a clean text, so that a slip elsewhere in the file does not stand in the way.
    fn load_draft(&self) -> Result<Track, Problem> {
        let source = Source::new(self.file.id(), self.draft.text().as_bytes())?;
        Track::parse(self.file.id(), &source, &self.library)
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.wants_sketch = false;
        self.selected_picture = None;
    }

    /// The same point stays selected.
    fn reverse(&mut self) {
        let count = self.draft.points.len();
        if count == 0 {
            return;
        }
        let before = self.snapshot();
        self.draft = self.draft.reversed();
        // A ring keeps its first point, and an open road swaps its ends.
        self.selected = if self.draft.is_open { count - 1 - self.selected } else { (count - self.selected) % count };
        self.commit(before);
        self.notice = Some(StatusNote::success("The race now runs the other way"));
    }

    fn smooth(&mut self) {
        self.update_survey();
        let Ok(survey) = &self.survey else { return };
        let before = self.snapshot();
        self.draft.points = smoothing::smoothed(&self.draft, &survey.tight);
        self.commit(before);
        self.notice = Some(StatusNote::success("Smoothed a little. Press again for more, or Z to undo."));
    }

    fn toggle_sketching(&mut self) {
        let wants_sketch = !self.is_sketching();
        self.set_mode(Mode::Road);
        self.wants_sketch = wants_sketch;
        // A sketch needs the large pane.
        if self.panes.is_swapped {
            self.arrange(self.panes.swapped());
        }
    }

    /// The handles on either side of the selected point.
    pub(super) fn neighbouring_handles(&self) -> Neighbours {
        handles::neighbours(&self.handles, self.selected)
    }

    /// Selects a point, and pans to it if it is out of sight.
    fn visit(&mut self, index: usize) {
        let Some(point) = self.draft.points.get(index) else { return };
        if !self.camera.sees(point.position) {
            self.camera.centre_on(point.position);
        }
        self.select(index);
        self.choose_handles();
    }

    /// Zooms about the pointer if it is on the plan, and otherwise about the selected point.
    fn zoom(&mut self, factor: Fixed) {
        let pivot = match self.draft.points.get(self.selected) {
            Some(point) if !self.camera.shows(self.pointer) => self.camera.pixel(point.position),
            _ => self.pointer,
        };
        self.camera.zoom(factor, pivot);
        self.choose_handles();
    }

    /// Deletes the selected point, with the hidden ones that would follow it.
    fn delete_selected(&mut self) {
        let count = self.draft.points.len();
        let doomed = if self.selected < count { self.followers_of_selected() } else { Vec::new() };
        let fewest = self.draft.fewest_points();
        if doomed.is_empty() || count < doomed.len() + fewest {
            self.notice = Some(StatusNote::warning(format_args!("A track needs at least {fewest} points")));
            return;
        }
        let mut is_kept = vec![true; count];
        for follower in doomed {
            is_kept[follower.index] = false;
        }

        let before = self.snapshot();
        let kept_before_selected = is_kept[..self.selected].iter().filter(|&&kept| kept).count();
        self.selected = kept_before_selected.saturating_sub(1);
        let kept = (0..count).filter(|&index| is_kept[index]);
        self.draft.points = kept.map(|index| before.draft.points[index]).collect();
        self.commit(before);
    }
}
