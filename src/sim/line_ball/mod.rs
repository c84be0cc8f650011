//! Draw: the player draws lines, then lets a ball fall along them to the exit.
//!
//! The lines are fixed from the ball's release, so they alone decide a try. The rules work in steps, one at the last
//! tick of every two. Distances are in pixels and speeds in pixels a step.

mod attempt;
mod motion;
mod obstacles;
mod sketch;
mod sweep;

use std::sync::Arc;

pub use attempt::Ending;
pub use motion::Hit;

use self::attempt::Attempt;
use self::obstacles::Obstacles;
use self::sketch::Sketch;
use super::{Ball, Controls};
use crate::math::{Digest, Fixed, Ticks, Vec2, fx};
use crate::world::LineBallLevel;
use crate::world::line_ball::{Point, Stroke};

pub const STEP: Ticks = Ticks(2);
pub const BALL_RADIUS: Fixed = fx!(5);
/// A trail has a point each time that the ball has gone this many pixels.
const TRAIL_SPACING: Fixed = fx!(7);
const MOST_TRAIL_POINTS: usize = 1024;

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Bounce(Hit),
    Over(Ending),
}

#[derive(Clone, Debug)]
pub struct LineBall {
    level: Arc<LineBallLevel>,
    sketch: Sketch,
    attempt: Option<Attempt>,
    trail: Vec<Vec2>,
    last_hit: Option<Hit>,
    events: Vec<Event>,
}

impl LineBall {
    pub fn new(level: Arc<LineBallLevel>) -> Self {
        Self {
            sketch: Sketch::new(level.ink),
            attempt: None,
            trail: Vec::with_capacity(MOST_TRAIL_POINTS),
            last_hit: None,
            events: Vec::with_capacity(2),
            level,
        }
    }

    /// The level with these strokes drawn point for point, as far as the ink lasts, and the ball released.
    pub fn released_on(level: Arc<LineBallLevel>, strokes: &[Stroke]) -> Self {
        let mut line_ball = Self::new(level);
        for (&first, rest) in strokes.iter().filter_map(|stroke| stroke.split_first()) {
            line_ball.sketch.begin(first);
            for &point in rest {
                line_ball.sketch.extend(point);
            }
        }
        line_ball.release();
        line_ball
    }

    pub fn level(&self) -> &Arc<LineBallLevel> {
        &self.level
    }

    pub fn strokes(&self) -> &[Stroke] {
        self.sketch.strokes()
    }

    /// How often a stroke has been taken away. While this stays the same, the strokes have only grown.
    pub fn erasures(&self) -> u32 {
        self.sketch.erasures()
    }

    /// In pixels of line.
    pub fn ink_used(&self) -> Fixed {
        self.sketch.used()
    }

    /// In pixels of line; `None` if the level sets no limit.
    pub fn ink_left(&self) -> Option<Fixed> {
        self.sketch.left()
    }

    /// Puts the pen down at the nearest pixel of the stage. Returns whether it left a mark.
    pub fn begin_stroke(&mut self, point: Vec2) -> bool {
        !self.is_released() && self.sketch.begin(Point::nearest(point))
    }

    /// Moves the pen that is down. Returns whether the line grew.
    pub fn extend_stroke(&mut self, point: Vec2) -> bool {
        self.sketch.follow(Point::nearest(point))
    }

    /// Takes back the last stroke, unless the ball has been released. Returns whether it did.
    pub fn undo(&mut self) -> bool {
        !self.is_released() && self.sketch.undo()
    }

    /// Lets the ball go, unless it has gone already.
    pub fn release(&mut self) {
        if self.is_released() {
            return;
        }
        self.sketch.end_stroke();
        self.forget_try();
        let obstacles = Obstacles::new(self.level.walls.iter().chain(self.strokes()));
        self.attempt = Some(Attempt::new(self.level.start, obstacles));
    }

    /// Returns the ball. The lines stay, and so do the trail and the last hit of the try.
    pub fn retry(&mut self) {
        self.attempt = None;
        self.events.clear();
    }

    /// Returns the ball and clears the lines.
    pub fn reset(&mut self) {
        self.retry();
        self.forget_try();
        while self.sketch.undo() {}
    }

    fn forget_try(&mut self) {
        self.trail.clear();
        self.last_hit = None;
    }

    pub fn is_released(&self) -> bool {
        self.attempt.is_some()
    }

    pub fn ball(&self) -> Ball {
        self.attempt.as_ref().map_or(Ball::at_rest(self.level.start), |attempt| attempt.ball)
    }

    /// Whether the ball rolled along a line in its last step.
    pub fn is_rolling(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.rolling && attempt.ending.is_none())
    }

    /// Ticks since the release. It stops when the try ends.
    pub fn clock(&self) -> Ticks {
        self.attempt.as_ref().map_or(Ticks(0), |attempt| attempt.clock)
    }

    pub fn bounces(&self) -> u32 {
        self.attempt.as_ref().map_or(0, |attempt| attempt.bounces)
    }

    /// The latest bounce of this try, or before the release, of the last one.
    pub fn last_hit(&self) -> Option<Hit> {
        self.last_hit
    }

    /// Where the ball has been in this try, or before the release, in the last one.
    pub fn trail(&self) -> &[Vec2] {
        &self.trail
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn ending(&self) -> Option<Ending> {
        self.attempt.as_ref()?.ending
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn finished(&self) -> bool {
        self.ending() == Some(Ending::Finished)
    }

    /// One tick. No key moves the ball, and nothing moves before the release or after the try.
    pub fn step(&mut self, _: Controls) {
        self.events.clear();
        let Some(attempt) = &mut self.attempt else { return };
        if !attempt.tick() {
            return;
        }
        if let Some(hit) = attempt.advance(self.level.exit) {
            self.last_hit = Some(hit);
            self.events.push(Event::Bounce(hit));
        }
        if let Some(ending) = attempt.ending {
            self.events.push(Event::Over(ending));
        }
        self.extend_trail();
    }

    fn extend_trail(&mut self) {
        let position = self.ball().position;
        let last = *self.trail.last().unwrap_or(&self.level.start);
        if self.trail.len() < MOST_TRAIL_POINTS && (position - last).length() >= TRAIL_SPACING {
            self.trail.push(position);
        }
    }

    /// A digest of the state.
    pub fn checksum(&self) -> Digest {
        let mut digest = Digest::default();
        let ending = self.ending().map_or(0, |ending| ending as u32 + 1);
        digest.add_words(&[self.clock().0, self.bounces(), ending]);
        self.ball().add_to(&mut digest);
        digest.add_numbers([self.ink_used()]);
        digest
    }
}

#[cfg(test)]
mod tests;
