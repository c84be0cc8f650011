//! A level of Draw: where the ball starts, where it must get to, and what is in the way.
//!
//! All of it lies on the stage, in pixels from the top left.

mod file;
mod stroke;

pub use stroke::{MAX_POINTS, PEN_RADIUS, Point, STAGE_HEIGHT, STAGE_WIDTH, Segment, Stroke, ink_of, segments_of};

use super::Passage;
use crate::math::{Digest, Fixed, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub centre: Vec2,
    pub radius: Fixed,
}

#[derive(Clone, Debug)]
pub struct LineBallLevel {
    pub id: String,
    pub name: String,
    /// The file that it was read from, so that a replay can carry it.
    pub text: String,
    /// A hint, shown until the first line is drawn.
    pub about: String,
    pub start: Vec2,
    pub exit: Exit,
    /// The pixels of line that are allowed, if there is a limit.
    pub ink: Option<Fixed>,
    pub walls: Vec<Stroke>,
    /// The pixels of line that a good solution uses.
    pub par: Option<u32>,
    /// An input script that wins the level.
    pub solution: Option<Passage>,
}

impl LineBallLevel {
    /// A digest of all that the ball can feel, and of the ink.
    pub fn shape(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add_numbers([self.start.x, self.start.y]);
        digest.add_numbers([self.exit.centre.x, self.exit.centre.y, self.exit.radius]);
        digest.add_numbers([self.ink.unwrap_or(-Fixed::ONE)]);
        for wall in &self.walls {
            digest.add(wall.len() as u64);
            for point in wall {
                let Vec2 { x, y } = point.centre();
                digest.add_numbers([x, y]);
            }
        }
        digest
    }
}

#[cfg(test)]
mod tests;
