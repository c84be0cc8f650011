//! When a car was where. A gap is how long ago the car ahead was where the car behind is now.
//!
//! Marks lie along the whole race and know nothing of laps, so a gap cannot jump at the line.

use crate::math::{Fixed, Ticks};

const MARKS_PER_LAP: i32 = 128;

#[derive(Clone, Debug)]
pub struct Trail {
    /// The `along` of the first mark, and the metres from each to the next.
    start: Fixed,
    spacing: Fixed,
    /// The seconds from go at which each was reached.
    marks: Vec<Fixed>,
    /// The furthest `along` so far, and when it was reached.
    front: (Fixed, Fixed),
}

impl Trail {
    /// For a car that starts at `start` and finishes at `end`.
    pub fn new([start, end]: [Fixed; 2], lap: Fixed) -> Self {
        let spacing = lap / MARKS_PER_LAP;
        let mut marks = Vec::with_capacity(((end - start) / spacing).ceil() as usize + 2);
        marks.push(Fixed::ZERO);
        Self { start, spacing, marks, front: (start, Fixed::ZERO) }
    }

    fn mark(&self, number: usize) -> Fixed {
        self.start + self.spacing * number as i32
    }

    /// Notes that the car is at `along` when the clock shows `clock`.
    pub fn update(&mut self, along: Fixed, clock: Ticks) {
        if along > self.front.0 {
            let ((before, then), now) = (self.front, clock.seconds());
            while self.mark(self.marks.len()) <= along {
                self.marks.push(then.lerp(now, self.mark(self.marks.len()).progress(before, along)));
            }
            self.front = (along, now);
        }
    }

    /// The seconds from go at which the car first reached `along`, or got as near to it as it has.
    pub fn reached(&self, along: Fixed) -> Fixed {
        let before = ((along - self.start) / self.spacing).floor().clamp(0, self.marks.len() as i32 - 1) as usize;
        let after = self.marks.get(before + 1).map_or(self.front, |&time| (self.mark(before + 1), time));
        self.marks[before].lerp(after.1, along.progress(self.mark(before), after.0))
    }
}
