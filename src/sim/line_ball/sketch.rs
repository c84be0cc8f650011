//! The player's lines. They never take more ink than the level allows, nor more points than the limit.

use crate::math::{Fixed, fx};
use crate::world::line_ball::{MAX_POINTS, PEN_RADIUS, Point, Stroke, ink_of};

/// A pen must move this many pixels to add a point. Between nearer points, rounding to whole pixels would leave a
/// surface too rough to roll on.
const SPACING: Fixed = fx!(6);

#[derive(Clone, Debug)]
pub struct Sketch {
    strokes: Vec<Stroke>,
    /// In pixels of line, as is `used`.
    limit: Option<Fixed>,
    used: Fixed,
    points: usize,
    /// The length of the last stroke, while it may be extended.
    open_length: Option<Fixed>,
    erasures: u32,
}

impl Sketch {
    pub fn new(limit: Option<Fixed>) -> Self {
        Self { strokes: Vec::new(), limit, used: Fixed::ZERO, points: 0, open_length: None, erasures: 0 }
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
        self.end_stroke();
        let dot = ink_of(&[point]);
        if self.points >= MAX_POINTS || self.left().is_some_and(|left| left < dot) {
            return false;
        }
        self.strokes.push(vec![point]);
        self.used += dot;
        self.points += 1;
        self.open_length = Some(Fixed::ZERO);
        true
    }

    /// Follows a pen that has moved to `point`.
    pub fn follow(&mut self, point: Point) -> bool {
        let Some(tip) = self.strokes.last().and_then(|stroke| stroke.last()) else { return false };
        (point.centre() - tip.centre()).length() >= SPACING && self.extend(point)
    }

    /// Draws on to `point`, or as far toward it as the ink lasts, which ends the stroke.
    pub fn extend(&mut self, point: Point) -> bool {
        if self.points >= MAX_POINTS {
            return false;
        }
        let ink_left = self.left();
        let Some(length) = self.open_length else { return false };
        let Some(stroke) = self.strokes.last_mut() else { return false };
        let tip = stroke[stroke.len() - 1].centre();
        let wanted = point.centre() - tip;
        // The dot that began the stroke has paid for its first few pixels.
        let paid = length.max(PEN_RADIUS * 2);
        let room = ink_left.map(|left| left + paid - length);
        let dry_after = room.filter(|&room| room < wanted.length());
        let end = match dry_after {
            // Rounding may move the end by most of a pixel, so it is aimed one short.
            Some(room) => Point::nearest(tip + wanted.unit() * (room - Fixed::ONE).max(Fixed::ZERO)),
            None => point,
        };

        stroke.push(end);
        let new_length = length + (end.centre() - tip).length();
        self.used += new_length.max(paid) - paid;
        self.points += 1;
        self.open_length = dry_after.is_none().then_some(new_length);
        true
    }

    pub fn end_stroke(&mut self) {
        self.open_length = None;
    }

    /// Takes back the last stroke, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(stroke) = self.strokes.pop() else { return false };
        self.end_stroke();
        self.used -= ink_of(&stroke);
        self.points -= stroke.len();
        self.erasures = self.erasures.wrapping_add(1);
        true
    }
}
