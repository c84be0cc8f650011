//! One try: the ball from its release until it arrives, leaves the stage or comes to rest.

use super::motion::{self, Hit, Movement};
use super::obstacles::Obstacles;
use super::{BALL_RADIUS, STEP};
use crate::math::{Fixed, Ticks, Vec2, fx};
use crate::sim::Ball;
use crate::world::line_ball::{Exit, STAGE_HEIGHT, STAGE_WIDTH};

/// A ball that stays within this many pixels of one spot for `REST_TIME` is at rest.
const REST_RADIUS: Fixed = fx!(1);
const REST_TIME: Ticks = Ticks(120);

/// How a try ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    LeftStage,
    AtRest,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub ball: Ball,
    pub rolling: bool,
    pub bounces: u32,
    pub ending: Option<Ending>,
    pub clock: Ticks,
    obstacles: Obstacles,
    lingering_at: Vec2,
    lingering_since: Ticks,
}

impl Attempt {
    pub fn new(start: Vec2, obstacles: Obstacles) -> Self {
        Self {
            ball: Ball::at_rest(start),
            rolling: false,
            bounces: 0,
            ending: None,
            clock: Ticks(0),
            obstacles,
            lingering_at: start,
            lingering_since: Ticks(0),
        }
    }

    /// Counts a tick, unless the try is over. Returns whether a step is due.
    pub fn tick(&mut self) -> bool {
        if self.ending.is_some() {
            return false;
        }
        self.clock = self.clock + Ticks(1);
        self.clock.0.is_multiple_of(STEP.0)
    }

    /// Moves the ball one step, which may end the try. Returns its bounce.
    pub fn advance(&mut self, exit: Exit) -> Option<Hit> {
        let movement = motion::advance(&mut self.ball, &mut self.obstacles, exit);
        self.rolling = movement == Movement::Rolled;
        if (self.ball.position - self.lingering_at).length() > REST_RADIUS {
            self.lingering_at = self.ball.position;
            self.lingering_since = self.clock;
        }
        self.ending = self.ending_after(movement);
        if self.ending.is_some() {
            self.ball.velocity = Vec2::ZERO;
        }
        let Movement::Bounced(hit) = movement else { return None };
        self.bounces += 1;
        Some(hit)
    }

    fn ending_after(&self, movement: Movement) -> Option<Ending> {
        if movement == Movement::Arrived {
            Some(Ending::Finished)
        } else if !shows_on_stage(self.ball.position) {
            Some(Ending::LeftStage)
        } else if self.clock - self.lingering_since >= REST_TIME {
            Some(Ending::AtRest)
        } else {
            None
        }
    }
}

/// Whether any of a ball at `position` can be seen.
fn shows_on_stage(position: Vec2) -> bool {
    let within = |coordinate: Fixed, side: i32| (-BALL_RADIUS..=Fixed::int(side) + BALL_RADIUS).contains(&coordinate);
    within(position.x, STAGE_WIDTH) && within(position.y, STAGE_HEIGHT)
}
