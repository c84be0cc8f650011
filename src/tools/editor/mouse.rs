//! What a press, a move and the wheel mean in each pane.

use super::command::EditorCommand;
use super::drag::{Drag, Pull};
use super::gallery::Stride;
use super::mode::Mode;
use super::question::Question;
use super::rounding::{DECIMETRES, within_reach};
use super::{Editor, MouseButton, profile};
use crate::math::Vec2;
use crate::world::track::{Draft, Point, rounded};

impl Editor {
    /// Starts a drag, or returns the command that was clicked.
    pub(super) fn press(&mut self, button: MouseButton, shift: bool) -> Option<EditorCommand> {
        self.finish_drag();
        if button == MouseButton::Left
            && let Some(clicked) = self.command_at_pointer()
        {
            return Some(clicked);
        }
        if self.question.is_some() {
            return None;
        }
        self.update_survey();
        self.notice = None;
        if self.is_pointing_at(self.panes.preview) && !self.panes.is_swapped {
            return Some(EditorCommand::SwapPanes);
        }
        if self.is_pointing_at(self.panes.profile) {
            self.press_on_profile();
        } else if self.is_pointing_at(self.panes.plan) {
            match (self.mode, button) {
                (Mode::Road, MouseButton::Left) => self.left_press_on_plan(shift),
                (Mode::Road, MouseButton::Right) => return self.right_press_on_plan(),
                (Mode::Dress, _) => self.press_to_dress(button),
                (Mode::Trace, _) => self.press_to_trace(button),
            }
        }
        None
    }

    pub(super) fn move_pointer(&mut self, pixel: Vec2) {
        if pixel == self.pointer {
            return;
        }
        self.pointer = pixel;
        if self.drag.is_some() {
            self.continue_drag();
        } else if self.question.is_none() {
            self.update_survey();
            let pointed_at = self.viewpoint_at_pointer().or_else(|| self.along_at_pointer());
            self.cursor = pointed_at.unwrap_or(self.cursor);
        } else {
            self.point_in_gallery();
        }
    }

    /// Over a setting the wheel steps it, over the plan it zooms, and in the gallery it turns the page.
    pub(super) fn turn_wheel(&self, notches: i32) -> Option<EditorCommand> {
        if matches!(self.question, Some(Question::Picture(_))) {
            return Some(EditorCommand::Browse { stride: Stride::Page, step: -notches.signum() });
        }
        if notches == 0 || self.drag.is_some() || self.question.is_some() {
            return None;
        }
        if let Some(EditorCommand::Change { setting, .. }) = self.command_at_pointer() {
            return Some(EditorCommand::Change { setting, step: notches.signum() });
        }
        let zoom = if notches > 0 { EditorCommand::ZoomIn } else { EditorCommand::ZoomOut };
        self.camera.shows(self.pointer).then_some(zoom)
    }

    /// Takes hold of the nearest handle, to raise or lower it. Outside the road's mode it is only selected.
    fn press_on_profile(&mut self) {
        let Ok(survey) = &self.survey else { return };
        let Some(handle) = self.handle_nearest_along() else { return };
        if self.mode != Mode::Road {
            return self.select(handle);
        }
        let metres_per_point = profile::metres_per_point(self.panes.profile, &survey.track);
        let metres_per_pixel = metres_per_point / self.panes.pixels_per_point;
        let before = self.snapshot();
        self.take_hold(handle, Pull::Height { metres_per_pixel }, before);
    }

    /// Starts a sketch, or takes hold of a handle, of a new point on the road, or else of the paper.
    fn left_press_on_plan(&mut self, shift: bool) {
        let pointed = self.camera.position(self.pointer);
        if self.is_sketching() {
            self.drag = Some(Drag::Sketch { stroke: vec![pointed] });
            return;
        }
        // Taken before a point is added, so that adding it and dragging it are one step to undo.
        let before = self.snapshot();
        let pull = if shift { Pull::Bend } else { Pull::Point };
        match self.handle_at_pointer().or_else(|| self.add_point_at_pointer()) {
            Some(handle) => self.take_hold(handle, pull, before),
            None => self.drag = Some(Drag::Pan { held: pointed }),
        }
    }

    /// Deletes a handle, or else takes hold of the paper.
    fn right_press_on_plan(&mut self) -> Option<EditorCommand> {
        if let Some(handle) = self.handle_at_pointer() {
            self.select(handle);
            return Some(EditorCommand::Delete);
        }
        self.drag = Some(Drag::Pan { held: self.camera.position(self.pointer) });
        None
    }

    /// Puts a point on the road under the pointer, if the road is there. On the grid or the run-off of an open road,
    /// that is a new end. Returns its index.
    fn add_point_at_pointer(&mut self) -> Option<usize> {
        if self.draft.points.len() >= Draft::MOST_POINTS {
            return None;
        }
        let survey = self.survey.as_ref().ok()?;
        let section_index = self.section_at_pointer()?;
        let section = survey.track.section(section_index);
        let index = survey.sections.partition_point(|&first| first <= section_index);
        let previous = self.draft.points[index.saturating_sub(1)];
        let point = Point {
            height: rounded(section.height, DECIMETRES),
            width: previous.width,
            tunnel: section.covered,
            ..Point::at(within_reach(section.centre))
        };
        self.draft.points.insert(index, point);
        self.selected = index;
        self.is_surveyed = false;
        self.choose_handles();
        Some(index)
    }
}
