//! Swept collision: where a ball that moves in a straight line first touches a line.
//!
//! A ball against a thick line is a point against a capsule, whose radius is the sum of theirs.
//!
//! ```text
//!      .-----------------.  <- a side
//!     (   from ----- to   ) <- an end: a circle of radius TOUCH
//!      '-----------------'
//! ```

use super::BALL_RADIUS;
use crate::math::{Fixed, Vec2, fx};
use crate::world::line_ball::{PEN_RADIUS, Segment};

/// From the middle of a line to the centre of a ball that touches it, in pixels.
pub const TOUCH: Fixed = Fixed::from_bits(BALL_RADIUS.to_bits() + PEN_RADIUS.to_bits());
/// A move that goes less far than this into a surface runs along it: the rest is rounding.
const GRAZE: Fixed = fx!(0.0000001);

/// Where a sweep touches a line.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// From the start of the sweep, in pixels.
    pub distance: Fixed,
    /// Of length 1, out of the surface.
    pub normal: Vec2,
}

impl Contact {
    /// Whichever comes sooner; `first` if they come together.
    pub fn sooner(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        first.into_iter().chain(second).min_by_key(|contact| contact.distance)
    }
}

/// A straight move of the ball's centre.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Vec2,
    /// Of length 1, unless the sweep has no length.
    pub direction: Vec2,
    pub length: Fixed,
}

impl Sweep {
    pub fn at(&self, distance: Fixed) -> Vec2 {
        self.from + self.direction * distance
    }

    /// How far along the sweep a circle is entered; zero if it starts inside.
    pub fn enters(&self, centre: Vec2, radius: Fixed) -> Option<Fixed> {
        let offset = centre - self.from;
        if offset.dot(offset) <= radius * radius {
            return Some(Fixed::ZERO);
        }
        let ahead = self.direction.dot(offset);
        let aside = self.direction.cross(offset);
        if ahead <= Fixed::ZERO || aside.abs() >= radius {
            return None;
        }
        let half_chord = (radius * radius - aside * aside).sqrt();
        let distance = (ahead - half_chord).max(Fixed::ZERO);
        (distance <= self.length).then_some(distance)
    }

    /// The first contact with a segment's capsule.
    pub fn meets(&self, segment: &Segment) -> Option<Contact> {
        self.meets_side(segment).or_else(|| Contact::sooner(self.meets_end(segment.from), self.meets_end(segment.to)))
    }

    fn meets_side(&self, segment: &Segment) -> Option<Contact> {
        let offset = self.from - segment.from;
        let right = segment.direction.right();
        let normal = if offset.dot(right) < Fixed::ZERO { -right } else { right };
        let gap = (offset.dot(normal) - TOUCH).max(Fixed::ZERO);
        // The share of each pixel moved that closes the gap.
        let closing = -self.direction.dot(normal);
        if !self.goes_into(normal) || gap > closing * self.length {
            return None;
        }
        let distance = gap / closing;
        let along = segment.direction.dot(self.at(distance) - segment.from);
        (Fixed::ZERO..=segment.length).contains(&along).then_some(Contact { distance, normal })
    }

    fn meets_end(&self, end: Vec2) -> Option<Contact> {
        let distance = self.enters(end, TOUCH)?;
        let normal = (self.at(distance) - end).unit();
        self.goes_into(normal).then_some(Contact { distance, normal })
    }

    fn goes_into(&self, normal: Vec2) -> bool {
        self.direction.dot(normal) * self.length < -GRAZE
    }
}
