//! One step of the ball: it falls, and bounces off or rolls along what it meets.
//!
//! The ball only ever moves along swept paths, and a contact only ever takes speed away. So it cannot get inside a
//! line, and it cannot gain energy.

use super::obstacles::{Obstacles, Path};
use crate::math::{Fixed, Vec2, fx};
use crate::sim::Ball;
use crate::world::line_ball::{Exit, PEN_RADIUS};

/// Added to the downward speed at each step.
pub const GRAVITY: Fixed = fx!(0.2);
/// A contact at less than this speed into the surface is no bounce.
const LEAST_BOUNCE: Fixed = fx!(1);
/// The share of its speed that the ball keeps in a bounce, and in a step of rolling.
const BOUNCE_KEEPS: Fixed = fx!(0.9);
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

/// How a step ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Flew,
    Rolled,
    Bounced(Hit),
    Arrived,
}

pub fn advance(ball: &mut Ball, obstacles: &mut Obstacles, exit: Exit) -> Outcome {
    ball.velocity.y += GRAVITY;
    obstacles.gather(ball.position, ball.speed());
    let (mut outcome, mut time_left) = (Outcome::Flew, Fixed::ONE);
    for _ in 0..MOST_CONTACTS {
        let path = Path { from: ball.position, heading: ball.velocity.unit(), length: ball.speed() * time_left };
        let contact = obstacles.first_contact(&path);
        let free = Path { length: contact.map_or(path.length, |contact| contact.distance), ..path };
        if let Some(distance) = free.enters(exit.centre, exit.radius) {
            ball.position = path.at(distance);
            return Outcome::Arrived;
        }
        let Some(contact) = contact else {
            ball.position += ball.velocity * time_left;
            return outcome;
        };
        ball.position = path.at(contact.distance);
        let (normal, speed) = (contact.normal, -ball.velocity.dot(contact.normal));
        if speed >= LEAST_BOUNCE {
            ball.velocity = (ball.velocity + normal * (speed * 2)) * BOUNCE_KEEPS;
            return Outcome::Bounced(Hit { point: ball.position - normal * PEN_RADIUS, normal, speed });
        }
        time_left *= Fixed::ONE - contact.distance / path.length;
        let keeps = if outcome == Outcome::Rolled { Fixed::ONE } else { ROLL_KEEPS };
        (ball.velocity, outcome) = ((ball.velocity + normal * speed) * keeps, Outcome::Rolled);
    }
    ball.velocity = Vec2::ZERO;
    outcome
}
