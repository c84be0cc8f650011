//! What the mouse does while a button is down: sketching a road, panning the plan, or pulling something.
//!
//! A pull works from the draft as it was at the press, so it leaves no drift, is one step to undo, and can be
//! given up.

use super::camera::PlanCamera;
use super::handles::{self, Follower};
use super::history::Snapshot;
use super::notice::StatusNote;
use super::rounding::{CENTIMETRES, DECIMETRES, rounded_position, within_reach};
use super::sketch::Ends;
use super::{Editor, setting_steps, sketch};
use crate::math::{Fixed, Vec2};
use crate::world::track::{Point, rounded};

/// A press is a click until the pointer has gone this many points of the screen.
const CLICK_SLACK: i32 = 2;
/// A pull with Shift carries the road along for this many points of the screen on each side, or more if it goes far.
const BEND_REACH: i32 = 70;
/// The reach is at least this many times the length of the drag, which keeps the road from being drawn out into a spike.
const REACH_GROWTH: i32 = 3;
/// A stroke of fewer points of the screen is no sketch.
const SHORTEST_STROKE: i32 = 56;

pub enum Drag {
    /// The `stroke` so far is in metres.
    Sketch {
        stroke: Vec<Vec2>,
    },
    /// The position that is `held` stays under the pointer.
    Pan {
        held: Vec2,
    },
    /// It becomes a pan once the pointer moves. If that never does, it places a picture.
    PlaceOrPan {
        held: Vec2,
        pressed_at: Vec2,
    },
    Pull(Box<Grab>),
}

/// A hold on the selected point or picture, or on the tracing.
pub struct Grab {
    pull: Pull,
    /// How things stood before the press.
    before: Snapshot,
    /// The points just after it, with any that it added.
    points: Vec<Point>,
    /// The pixel of the press.
    pressed_at: Vec2,
    /// Whether the pointer has yet to go further than [`CLICK_SLACK`].
    is_click: bool,
}

#[derive(Clone, Copy)]
pub enum Pull {
    Point,
    /// The road on both sides comes too.
    Bend,
    /// Up and down, on the profile.
    Height {
        metres_per_pixel: Fixed,
    },
    Picture,
    Tracing,
    /// Of the tracing, by its index.
    Corner(usize),
}

impl Grab {
    /// In metres.
    fn offset_to(&self, pixel: Vec2, camera: &PlanCamera) -> Vec2 {
        camera.position(pixel) - camera.position(self.pressed_at)
    }

    /// The points, with the one that is `held` pulled as far as the pointer has gone to reach `pixel`.
    fn pulled_to(&self, pixel: Vec2, held: usize, handles: &[usize], camera: &PlanCamera) -> Vec<Point> {
        let offset = self.offset_to(pixel, camera);
        let growing_reach = offset.length() * REACH_GROWTH;
        let is_dense = handles::hides_neighbours(handles, held, self.points.len());
        let reach = match self.pull {
            Pull::Bend => camera.metres(BEND_REACH).max(growing_reach),
            Pull::Point if is_dense => camera.metres(handles::SPACING).max(growing_reach),
            _ => Fixed::ZERO,
        };
        let followers = handles::followers(&self.points, self.before.draft.is_open, handles, held, reach);

        let mut points = self.points.clone();
        if let Pull::Height { metres_per_pixel } = self.pull {
            let rise = (self.pressed_at.y - pixel.y) * metres_per_pixel;
            setting_steps::raise(&mut points, &followers, rounded(rise, DECIMETRES));
        } else {
            shift(&mut points, &followers, offset);
        }
        points
    }
}

/// Moves each of `followers` by its share of `offset`.
fn shift(points: &mut [Point], followers: &[Follower], offset: Vec2) {
    // Points that lie close need the finer rounding to stay in line.
    let parts_of_a_metre = if followers.len() > 1 { CENTIMETRES } else { DECIMETRES };
    for follower in followers {
        let point = &mut points[follower.index];
        point.position = rounded_position(point.position + offset * follower.share, parts_of_a_metre);
    }
}

impl Editor {
    /// Selects a handle and starts to pull it. Giving up, or undoing, goes back to `before`.
    pub(super) fn take_hold(&mut self, handle: usize, pull: Pull, before: Snapshot) {
        self.select(handle);
        self.start_to_pull(pull, before);
    }

    pub(super) fn start_to_pull(&mut self, pull: Pull, before: Snapshot) {
        let points = self.draft.points.clone();
        let grab = Grab { pull, before, points, pressed_at: self.pointer, is_click: true };
        self.drag = Some(Drag::Pull(Box::new(grab)));
    }

    /// Follows the pointer, which has moved.
    pub(super) fn continue_drag(&mut self) {
        let mut drag = self.drag.take();
        if let Some(Drag::PlaceOrPan { held, pressed_at }) = drag
            && self.has_left(pressed_at)
        {
            drag = Some(Drag::Pan { held });
        }
        match &mut drag {
            Some(Drag::Sketch { stroke }) => stroke.push(within_reach(self.camera.position(self.pointer))),
            Some(Drag::Pan { held }) => self.camera.pan(*held, self.pointer),
            Some(Drag::Pull(grab)) => {
                grab.is_click &= !self.has_left(grab.pressed_at);
                if !grab.is_click {
                    self.pull(grab);
                }
            }
            Some(Drag::PlaceOrPan { .. }) | None => {}
        }
        self.drag = drag;
    }

    /// Whether the pointer is too far from a pixel for a press there to be a click.
    fn has_left(&self, pixel: Vec2) -> bool {
        (self.pointer - pixel).length() > self.camera.pixels(CLICK_SLACK)
    }

    fn pull(&mut self, grab: &Grab) {
        let offset = grab.offset_to(self.pointer, &self.camera);
        match (grab.pull, &grab.before.draft.tracing) {
            (Pull::Point | Pull::Bend | Pull::Height { .. }, _) => {
                self.draft.points = grab.pulled_to(self.pointer, self.selected, &self.handles, &self.camera);
                self.is_surveyed = false;
            }
            (Pull::Picture, _) => {
                self.pull_picture(&grab.before.draft, offset);
                self.is_surveyed = false;
            }
            (Pull::Tracing, Some(tracing)) => self.pull_tracing(tracing, offset),
            (Pull::Corner(corner), Some(tracing)) => self.pull_corner(tracing, corner, offset),
            (Pull::Tracing | Pull::Corner(_), None) => {}
        }
    }

    /// Ends any drag, and keeps what it did.
    pub(super) fn finish_drag(&mut self) {
        match self.drag.take() {
            Some(Drag::Sketch { stroke }) => self.finish_sketch(&stroke),
            Some(Drag::Pull(grab)) => self.commit(grab.before),
            Some(Drag::PlaceOrPan { held, .. }) => self.place_picture(held),
            Some(Drag::Pan { .. }) | None => {}
        }
    }

    /// Ends any drag, and leaves the draft as if it had not been made.
    pub(super) fn abandon_drag(&mut self) {
        if let Some(Drag::Pull(grab)) = self.drag.take() {
            self.restore(grab.before);
        }
    }

    fn finish_sketch(&mut self, stroke: &[Vec2]) {
        let ends = if self.draft.is_open { Ends::Loose } else { Ends::Joined };
        let Some(points) = sketch::points(stroke, ends, self.camera.metres(SHORTEST_STROKE)) else {
            let how_far = if self.draft.is_open { "from the start to the finish" } else { "all the way round a loop" };
            self.notice = Some(StatusNote::warning(format_args!("Hold the button down, and draw {how_far}")));
            return;
        };
        let before = self.snapshot();
        self.draft.points = points;
        self.selected = 0;
        self.commit(before);

        self.wants_sketch = false;
        self.notice = Some(StatusNote::success("Press Enter to race it"));
        let is_in_sight = self.draft.points.iter().all(|point| self.camera.sees(point.position));
        if !is_in_sight {
            self.fit();
        }
    }
}
