//! One step of the ball: it falls, and bounces off or rolls along what it meets.
//!
//! The ball only ever moves along swept paths, and a contact only ever takes speed away. So it cannot get inside a
//! line, and it cannot gain energy.

use super::obstacles::Obstacles;
use super::sweep::{Contact, Sweep};
use crate::math::{Fixed, Vec2, fx};
use crate::sim::Ball;
use crate::world::line_ball::{Exit, PEN_RADIUS};

/// Added to the downward speed at each step.
pub const GRAVITY: Fixed = fx!(0.2);
/// A contact at less than this speed into the surface is no bounce.
const LEAST_BOUNCE: Fixed = fx!(1);
/// The share of its speed that the ball keeps in a bounce.
const BOUNCE_KEEPS: Fixed = fx!(0.9);
/// The share that it keeps in a step of rolling.
const ROLL_KEEPS: Fixed = fx!(0.995);
/// A ball that makes this many contacts in one step is wedged.
const MOST_CONTACTS: usize = 24;

/// A bounce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// On the surface of the line.
    pub point: Vec2,
    /// Of length 1, out of the surface.
    pub normal: Vec2,
    /// Into the surface, in pixels a step.
    pub speed: Fixed,
}

/// What the ball did in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Flew,
    Rolled,
    Bounced(Hit),
    Arrived,
}

pub fn advance(ball: &mut Ball, obstacles: &mut Obstacles, exit: Exit) -> Movement {
    ball.velocity.y += GRAVITY;
    obstacles.gather(ball.position, ball.speed());
    let mut movement = Movement::Flew;
    // As a share of the step.
    let mut time_left = Fixed::ONE;
    for _ in 0..MOST_CONTACTS {
        let sweep = Sweep { from: ball.position, direction: ball.velocity.unit(), length: ball.speed() * time_left };
        let contact = obstacles.first_contact(&sweep);
        let up_to_contact = Sweep { length: contact.map_or(sweep.length, |contact| contact.distance), ..sweep };
        if let Some(distance) = up_to_contact.enters(exit.centre, exit.radius) {
            ball.position = sweep.at(distance);
            return Movement::Arrived;
        }
        let Some(Contact { distance, normal }) = contact else {
            ball.position += ball.velocity * time_left;
            return movement;
        };

        ball.position = sweep.at(distance);
        let speed = -ball.velocity.dot(normal);
        if speed >= LEAST_BOUNCE {
            let mirrored = ball.velocity + normal * (speed * 2);
            ball.velocity = mirrored * BOUNCE_KEEPS;
            return Movement::Bounced(Hit { point: ball.position - normal * PEN_RADIUS, normal, speed });
        }

        // The ball goes on along the surface. Rolling costs speed once a step, however many segments it crosses.
        ball.velocity += normal * speed;
        if movement != Movement::Rolled {
            ball.velocity = ball.velocity * ROLL_KEEPS;
            movement = Movement::Rolled;
        }
        time_left *= Fixed::ONE - distance / sweep.length;
    }
    ball.velocity = Vec2::ZERO;
    movement
}
