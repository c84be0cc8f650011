//! The player's lines. They never take more ink than the level allows, nor more points than the limit.

use crate::math::{Fixed, fx};
use crate::world::line_ball::{MAX_POINTS, PEN_RADIUS, Point, Stroke, ink_of};

/// A pen must move this many pixels to add a point. Between nearer points, rounding to whole pixels would leave a
/// surface too rough to roll on.
const SPACING: Fixed = fx!(6);

#[derive(Clone, Debug)]
pub struct Sketch {
    strokes: Vec<Stroke>,
    limit: Option<Fixed>,
    used: Fixed,
    points: usize,
    /// The length of the last stroke, while it may be extended.
    open: Option<Fixed>,
    erasures: u32,
}

impl Sketch {
    pub fn new(limit: Option<Fixed>) -> Self {
        Self { strokes: Vec::new(), limit, used: Fixed::ZERO, points: 0, open: None, erasures: 0 }
    }

    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    pub fn used(&self) -> Fixed {
        self.used
    }

    pub fn left(&self) -> Option<Fixed> {
        self.limit.map(|limit| limit - self.used)
    }

    pub fn erasures(&self) -> u32 {
        self.erasures
    }

    /// Starts a stroke with a dot, if there is ink for one.
    pub fn begin(&mut self, point: Point) -> bool {
        let dot = ink_of(&[point]);
        self.open = (self.points < MAX_POINTS && self.left().is_none_or(|left| left >= dot)).then_some(Fixed::ZERO);
        if self.open.is_some() {
            self.strokes.push(vec![point]);
            (self.used, self.points) = (self.used + dot, self.points + 1);
        }
        self.open.is_some()
    }

    /// Follows a pen that has moved to `point`.
    pub fn follow(&mut self, point: Point) -> bool {
        let tip = self.strokes.last().and_then(|stroke| stroke.last());
        tip.is_some_and(|tip| (point.centre() - tip.centre()).length() >= SPACING) && self.extend(point)
    }

    /// Draws on to `point`, or as far toward it as the ink lasts, which ends the stroke.
    pub fn extend(&mut self, point: Point) -> bool {
        let (left, open) = (self.left(), self.open.filter(|_| self.points < MAX_POINTS));
        let (Some(length), Some(stroke)) = (open, self.strokes.last_mut()) else { return false };
        let (tip, paid) = (stroke[stroke.len() - 1].centre(), length.max(PEN_RADIUS * 2));
        let (wanted, room) = (point.centre() - tip, left.map(|left| left + paid - length));
        let (end, runs_dry) = match room.filter(|&room| room < wanted.length()) {
            // Rounding may move the end by most of a pixel, so it is aimed one short.
            Some(room) => (Point::nearest(tip + wanted.unit() * (room - Fixed::ONE).max(Fixed::ZERO)), true),
            None => (point, false),
        };
        stroke.push(end);
        let length = length + (end.centre() - tip).length();
        (self.used, self.points) = (self.used + length.max(paid) - paid, self.points + 1);
        self.open = (!runs_dry).then_some(length);
        true
    }

    pub fn end_stroke(&mut self) {
        self.open = None;
    }

    /// Takes back the last stroke, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(stroke) = self.strokes.pop() else { return false };
        (self.used, self.points) = (self.used - ink_of(&stroke), self.points - stroke.len());
        (self.open, self.erasures) = (None, self.erasures.wrapping_add(1));
        true
    }
}
