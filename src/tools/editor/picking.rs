//! What is under the pointer: a pane, a hotspot, a handle or the road.

use super::command::EditorCommand;
use super::rects::holds;
use super::{Editor, profile};
use crate::math::Fixed;
use crate::raster::Rect;

/// A handle or the road is hit from this many points of the screen.
const GRIP: i32 = 6;
/// The preview follows a pointer that is within this many points of the screen from the road.
const ATTRACTION: i32 = 28;

impl Editor {
    /// Whether the pointer is in a rectangle that is given in points of the screen.
    pub(super) fn is_pointing_at(&self, rect: Rect) -> bool {
        holds(rect, self.panes.in_points(self.pointer))
    }

    /// What a click would ask for.
    pub(super) fn command_at_pointer(&self) -> Option<EditorCommand> {
        let hotspot = self.hotspots.iter().find(|hotspot| self.is_pointing_at(hotspot.rect))?;
        Some(hotspot.command)
    }

    /// The handle on the plan that a press would take hold of.
    pub(super) fn handle_at_pointer(&self) -> Option<usize> {
        if self.is_sketching() || !self.camera.shows(self.pointer) {
            return None;
        }
        let pointed = self.camera.position(self.pointer);
        let distance = |handle: usize| (self.draft.points[handle].position - pointed).length();
        let nearest = self.handles.iter().copied().min_by_key(|&handle| distance(handle))?;
        (distance(nearest) <= self.camera.metres(GRIP)).then_some(nearest)
    }

    /// The handle that is nearest along the lap to what is pointed at.
    pub(super) fn handle_nearest_along(&self) -> Option<usize> {
        let survey = self.survey.as_ref().ok()?;
        let along = self.along_at_pointer()?;
        let distance = |handle: usize| (survey.track.step() * survey.sections[handle] - along).abs();
        self.handles.iter().copied().min_by_key(|&handle| distance(handle))
    }

    /// The index of the section in which a press would add a point.
    pub(super) fn section_at_pointer(&self) -> Option<i32> {
        self.section_near_pointer(GRIP)
    }

    /// The part of the lap that is pointed at, on the plan or on the profile.
    pub(super) fn along_at_pointer(&self) -> Option<Fixed> {
        let track = &self.survey.as_ref().ok()?.track;
        if self.is_pointing_at(self.panes.profile) {
            let x = self.panes.in_points(self.pointer).x;
            return Some(track.length() * profile::share_at(self.panes.profile, x));
        }
        let index = self.section_near_pointer(ATTRACTION)?;
        Some(track.step() * index)
    }

    /// The nearest section, if the pointer is on its tarmac or within so many `points` of the screen from its middle.
    fn section_near_pointer(&self, points: i32) -> Option<i32> {
        if !self.camera.shows(self.pointer) {
            return None;
        }
        let track = &self.survey.as_ref().ok()?.track;
        let pointed = self.camera.position(self.pointer);
        let least_reach = self.camera.metres(points);

        let mut nearest = None;
        let mut least_distance = None;
        for (index, section) in track.topology().indices().zip(track.sections()) {
            let offset = section.centre - pointed;
            let reach = least_reach.max(section.edge[0]);
            // Most sections are far off, and this spares them the square root.
            if offset.x.abs() > reach || offset.y.abs() > reach {
                continue;
            }
            let distance = offset.length();
            if distance <= reach && least_distance.is_none_or(|least| distance < least) {
                nearest = Some(index);
                least_distance = Some(distance);
            }
        }
        nearest
    }
}
