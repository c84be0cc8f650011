//! Smooth movement for a ball that the rules move only once a step, which is several ticks.

use crate::math::{Fixed, Ticks, Vec2};

/// A position that changes once a step, spread over the step's ticks.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    from: Vec2,
    to: Vec2,
    /// Since it left `from`.
    elapsed: Ticks,
    /// What was shown at the tick before, and at the latest.
    previous: Vec2,
    latest: Vec2,
}

impl Glide {
    pub fn at(position: Vec2) -> Self {
        Self { from: position, to: position, elapsed: Ticks(0), previous: position, latest: position }
    }

    /// Makes a tick's way toward `target`, which is to be reached in `step`. Returns the move.
    pub fn tick(&mut self, target: Vec2, step: Ticks) -> Vec2 {
        if target != self.to {
            self.from = self.latest;
            self.to = target;
            self.elapsed = Ticks(0);
        }
        self.elapsed = step.min(self.elapsed + Ticks(1));
        let share = Fixed::ratio(self.elapsed.0.into(), step.0.into());
        self.previous = self.latest;
        self.latest = self.from.lerp(self.to, share);
        self.latest - self.previous
    }

    /// Where it is, `blend` of the way from the tick before to the latest.
    pub fn position(&self, blend: Fixed) -> Vec2 {
        self.previous.lerp(self.latest, blend)
    }
}
