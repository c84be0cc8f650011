//! The mouse: sketching, dragging, adding, panning, and moving the road view by pointing.
//!
//! A drag works from the draft as it was at the press, so it leaves no drift, is one step to undo, and can be given up.

use super::commands::Command;
use super::lens::{holds, within_reach};
use super::{Button, Editor, handles, profile, settings, sketch};
use crate::math::{Fixed, Vec2};
use crate::scene::ui::Ink;
use crate::world::track::{Draft, Point, Survey, rounded};

/// A handle or the road is hit from this many points of the screen.
const GRIP: i32 = 6;
/// The road view follows a pointer that is within this many points of the road.
const ATTRACTION: i32 = 28;
/// A press is a click until the pointer has gone this many points.
const SLACK: i32 = 2;
/// A drag with Shift carries this many points of road along on each side, or more if it goes far.
const BEND_REACH: i32 = 70;

pub enum Gesture {
    /// The stroke so far, in metres.
    Sketch(Vec<Vec2>),
    /// The place that is held under the pointer.
    Pan(Vec2),
    Drag(Drag),
}

pub struct Drag {
    /// The draft and the selection before the press.
    before: (Draft, usize),
    /// The points just after it, with any that it added.
    points: Vec<Point>,
    /// The pixel of the press.
    from: Vec2,
    has_left: bool,
    pull: Pull,
}

#[derive(Clone, Copy)]
enum Pull {
    Point,
    /// The road on both sides comes too.
    Bend,
    /// On the profile, by this many metres a pixel.
    Height(Fixed),
}

impl Editor {
    pub(super) fn press(&mut self, button: Button, shift: bool) -> Option<Command> {
        self.release();
        let clicked = self.button_at_pointer().filter(|_| button == Button::Left);
        if clicked.is_some() || self.leaving.is_some() {
            return clicked;
        }
        self.refresh();
        self.notice = None;
        let (before, at) = ((self.draft.clone(), self.selected), self.layout.points(self.pointer));
        if holds(self.layout.view, at) {
            return Some(Command::SwapViews).filter(|_| !self.layout.is_swapped);
        } else if holds(self.layout.profile, at) {
            let (handle, metres_a_point) = self.handle_on_profile()?;
            self.select(handle);
            self.start_drag(before, Pull::Height(metres_a_point / self.layout.point));
        } else if holds(self.layout.plan, at) {
            let position = self.lens.position(self.pointer);
            match (button, self.handle_at_pointer()) {
                (Button::Left, _) if self.is_sketching() => self.gesture = Some(Gesture::Sketch(vec![position])),
                (Button::Right, Some(handle)) => {
                    self.select(handle);
                    return Some(Command::Delete);
                }
                (Button::Right, None) => self.gesture = Some(Gesture::Pan(position)),
                (Button::Left, handle) => match handle.or_else(|| self.add_point()) {
                    Some(point) => {
                        self.select(point);
                        self.start_drag(before, if shift { Pull::Bend } else { Pull::Point });
                    }
                    None => self.gesture = Some(Gesture::Pan(position)),
                },
            }
        }
        None
    }

    fn start_drag(&mut self, before: (Draft, usize), pull: Pull) {
        let points = self.draft.points.clone();
        self.gesture = Some(Gesture::Drag(Drag { before, points, from: self.pointer, has_left: false, pull }));
    }

    pub(super) fn move_pointer(&mut self, pixel: Vec2) {
        if std::mem::replace(&mut self.pointer, pixel) == pixel {
            return;
        }
        match &mut self.gesture {
            Some(Gesture::Sketch(stroke)) => stroke.push(within_reach(self.lens.position(pixel))),
            Some(Gesture::Pan(held)) => self.lens.put(*held, pixel),
            Some(Gesture::Drag(drag)) => {
                drag.has_left |= (pixel - drag.from).length() > Fixed::int(SLACK * self.layout.point);
                if drag.has_left {
                    self.draft.points.clone_from(&drag.points);
                    let offset = self.lens.position(pixel) - self.lens.position(drag.from);
                    // A reach that grows with the drag keeps the road from being drawn out into a spike.
                    let at_least = |points: i32| self.lens.metres(points).max(offset.length() * 3);
                    let is_dense = handles::hides_neighbours(&self.handles, self.selected, drag.points.len());
                    let reach = match drag.pull {
                        Pull::Bend => at_least(BEND_REACH),
                        Pull::Point if is_dense => at_least(handles::SPACING),
                        Pull::Point | Pull::Height(_) => Fixed::ZERO,
                    };
                    let followers = handles::followers(&drag.points, &self.handles, self.selected, reach);
                    match drag.pull {
                        Pull::Height(rate) => {
                            let metres = rounded((drag.from.y - pixel.y) * rate, 10);
                            settings::raise(&mut self.draft.points, &followers, metres);
                        }
                        Pull::Point | Pull::Bend => shift(&mut self.draft.points, &followers, offset),
                    }
                    self.is_surveyed = false;
                }
            }
            None if self.leaving.is_some() => {}
            None => {
                self.refresh();
                self.cursor = self.along_at_pointer().unwrap_or(self.cursor);
            }
        }
    }

    /// Ends any gesture.
    pub(super) fn release(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Sketch(stroke)) => self.finish_sketch(&stroke),
            Some(Gesture::Drag(drag)) => self.commit(drag.before),
            Some(Gesture::Pan(_)) | None => {}
        }
    }

    /// Ends any gesture as if it had not been made. Returns whether there was one.
    pub(super) fn abandon_gesture(&mut self) -> bool {
        match self.gesture.take() {
            Some(Gesture::Drag(drag)) => self.restore(drag.before),
            Some(_) => {}
            None => return false,
        }
        true
    }

    /// Over a setting the wheel steps it, and elsewhere it zooms.
    pub(super) fn turn_wheel(&self, notches: i32) -> Option<Command> {
        let step =
            Some(notches.signum()).filter(|&step| step != 0 && self.gesture.is_none() && self.leaving.is_none())?;
        match self.button_at_pointer() {
            Some(Command::Change(setting, _)) => Some(Command::Change(setting, step)),
            _ => self.lens.shows(self.pointer, 0).then_some(Command::Zoom(step)),
        }
    }

    fn finish_sketch(&mut self, stroke: &[Vec2]) {
        let Some(points) = sketch::points(stroke, self.lens.metres(ATTRACTION * 2)) else {
            self.notice = Some((Ink::Yellow, "Hold the button down, and draw all the way round a loop".to_owned()));
            return;
        };
        let is_in_sight = points.iter().all(|point| self.lens.shows(self.lens.pixel(point.position), 0));
        self.edit(|editor| (editor.draft.points, editor.selected, editor.wants_sketch) = (points, 0, false));
        self.notice = Some((Ink::Green, "Press Enter to race it".to_owned()));
        if !is_in_sight {
            self.fit();
        }
    }

    /// Puts a point on the road under the pointer, if the road is there. Returns its place.
    fn add_point(&mut self) -> Option<usize> {
        let index = self.section_at_pointer(GRIP).filter(|_| self.draft.points.len() < Draft::MOST_POINTS)?;
        let Survey { track, sections, .. } = self.survey.as_ref().ok()?;
        let (section, place) = (track.section(index), sections.partition_point(|&first| first <= index));
        let Point { width, tunnel, .. } = self.draft.points[place - 1];
        let point =
            Point { height: rounded(section.height, 10), width, tunnel, ..Point::at(within_reach(section.centre)) };
        self.draft.points.insert(place, point);
        (self.selected, self.is_surveyed) = (place, false);
        self.choose_handles();
        Some(place)
    }

    fn button_at_pointer(&self) -> Option<Command> {
        let at = self.layout.points(self.pointer);
        self.buttons.iter().find(|(rect, _)| holds(*rect, at)).map(|&(_, command)| command)
    }

    pub(super) fn handle_at_pointer(&self) -> Option<usize> {
        let position = self.lens.position(self.pointer);
        let distances =
            self.handles.iter().map(|&place| ((self.draft.points[place].position - position).length(), place));
        let (distance, place) = distances.min().filter(|_| self.lens.shows(self.pointer, 0) && !self.is_sketching())?;
        (distance <= self.lens.metres(GRIP)).then_some(place)
    }

    /// The section nearest to the pointer, if its tarmac or a place within `points` of its middle is under it.
    fn section_at_pointer(&self, points: i32) -> Option<i32> {
        let (track, position) = (&self.survey.as_ref().ok()?.track, self.lens.position(self.pointer));
        let reach = self.lens.metres(points);
        let near = track.sections().iter().zip(0..).filter_map(|(section, index)| {
            let (offset, reach) = (section.centre - position, reach.max(section.edge[0]));
            let distance = (offset.x.abs().max(offset.y.abs()) <= reach).then(|| offset.length())?;
            (distance <= reach).then_some((distance, index))
        });
        near.min().map(|(_, index)| index).filter(|_| self.lens.shows(self.pointer, 0))
    }

    /// Whether a press would add a point.
    pub(super) fn is_pointing_at_road(&self) -> bool {
        self.section_at_pointer(GRIP).is_some()
    }

    /// The part of the lap that is pointed at, on the plan or on the profile.
    fn along_at_pointer(&self) -> Option<Fixed> {
        let (track, at) = (&self.survey.as_ref().ok()?.track, self.layout.points(self.pointer));
        if holds(self.layout.profile, at) {
            return Some(track.length() * profile::share_at(self.layout.profile, at.x));
        }
        self.section_at_pointer(ATTRACTION).map(|index| track.step() * index)
    }

    /// The handle nearest to the pointer on the profile, and the metres that a point of its height stands for.
    fn handle_on_profile(&self) -> Option<(usize, Fixed)> {
        let (Survey { track, sections, .. }, along) = (self.survey.as_ref().ok()?, self.along_at_pointer()?);
        let handle = self.handles.iter().min_by_key(|&&handle| (track.step() * sections[handle] - along).abs())?;
        Some((*handle, profile::metres_a_point(self.layout.profile, track)))
    }
}

/// Moves each of `followers` by its share of `offset`. Points that lie close need the finer rounding to stay in line.
fn shift(points: &mut [Point], followers: &[(usize, Fixed)], offset: Vec2) {
    let parts = if followers.len() > 1 { 100 } else { 10 };
    for &(place, share) in followers {
        let Vec2 { x, y } = within_reach(points[place].position + offset * share);
        points[place].position = Vec2::new(rounded(x, parts), rounded(y, parts));
    }
}
