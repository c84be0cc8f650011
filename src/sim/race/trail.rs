//! When a car was where. A gap is how long ago the car ahead was where the car behind is now.
//!
//! Marks lie along the whole race and know nothing of laps, so a gap cannot jump at the line.

use crate::math::{Fixed, Ticks};
use crate::world::Track;

const MARKS_PER_LAP: i32 = 128;

/// A point of the race, and the seconds from go at which the car first reached it.
#[derive(Clone, Copy, Debug)]
struct Passing {
    along: Fixed,
    seconds: Fixed,
}

impl Passing {
    /// The seconds at which the car was at `along`, on its way from here to `next`.
    fn seconds_at(self, along: Fixed, next: Self) -> Fixed {
        self.seconds.lerp(next.seconds, along.progress(self.along, next.along))
    }
}

#[derive(Clone, Debug)]
pub struct Trail {
    /// The `along` of the first mark.
    start: Fixed,
    /// The metres from each mark to the next.
    spacing: Fixed,
    /// The seconds from go at which each was reached.
    marks: Vec<Fixed>,
    /// How many of them count. It is fewer than all in a race that has gone back.
    passed: usize,
    /// The furthest so far.
    front: Passing,
}

impl Trail {
    /// For a car that sets out from `start` on this many laps.
    pub fn new(start: Fixed, laps: u32, track: &Track) -> Self {
        let spacing = track.length() / MARKS_PER_LAP;
        let distance = track.length() * laps as i32 - start;
        let mut marks = Vec::with_capacity((distance / spacing).ceil() as usize + 2);
        marks.push(Fixed::ZERO);
        Self { start, spacing, marks, passed: 1, front: Passing { along: start, seconds: Fixed::ZERO } }
    }

    /// Goes to where `other` has got, by its own marks.
    pub fn copy_progress_from(&mut self, other: &Self) {
        self.passed = other.passed;
        self.front = other.front;
    }

    /// After this it is only good to copy the progress from.
    pub fn shed_marks(&mut self) {
        self.marks = Vec::new();
    }

    fn along_of(&self, mark: usize) -> Fixed {
        self.start + self.spacing * mark as i32
    }

    /// Of a mark, or of the front if the car has yet to reach that.
    fn passing(&self, mark: usize) -> Passing {
        self.marks[..self.passed]
            .get(mark)
            .map_or(self.front, |&seconds| Passing { along: self.along_of(mark), seconds })
    }

    /// Notes that the car is at `along` when the clock shows `clock`.
    pub fn update(&mut self, along: Fixed, clock: Ticks) {
        if along <= self.front.along {
            return;
        }
        let now = Passing { along, seconds: clock.seconds() };
        while self.along_of(self.passed) <= along {
            let seconds = self.front.seconds_at(self.along_of(self.passed), now);
            match self.marks.get_mut(self.passed) {
                Some(mark) => *mark = seconds,
                None => self.marks.push(seconds),
            }
            self.passed += 1;
        }
        self.front = now;
    }

    /// The seconds from go at which the car first reached `along`, or got as near to it as it has.
    pub fn reached(&self, along: Fixed) -> Fixed {
        let marks_on = ((along - self.start) / self.spacing).floor();
        let before = marks_on.clamp(0, self.passed as i32 - 1) as usize;
        self.passing(before).seconds_at(along, self.passing(before + 1))
    }
}
