//! How long a race waits for its slowest player, once another has finished. A trip has its clocks instead.

use super::Race;
use crate::math::Ticks;
use crate::sim::Seat;

/// The wait is the first player's time over this, but between these two.
const WAIT_DIVISOR: u32 = 3;
const SHORTEST_WAIT: Ticks = Ticks(30 * Ticks::PER_SECOND as u32);
const LONGEST_WAIT: Ticks = Ticks(90 * Ticks::PER_SECOND as u32);

impl Race {
    /// What is left of the wait, once it has begun.
    pub fn wait_left(&self) -> Option<Ticks> {
        if !self.setup.is_split() || self.journey.is_some() {
            return None;
        }
        let finishes = self.setup.seats().filter_map(|seat| self.entrant(seat).progress.finish());
        let first = finishes.map(|finish| finish.ticks).min()?;
        let wait = Ticks(first.0 / WAIT_DIVISOR).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        Some(first + wait - self.clock)
    }

    pub(super) fn has_stopped_waiting(&self) -> bool {
        self.wait_left() == Some(Ticks(0))
    }

    /// Whether the wait has ended before a seat's finish. Its car stops, and is timed no more.
    pub fn is_timed_out(&self, seat: Seat) -> bool {
        self.has_stopped_waiting() && !self.entrant(seat).finished()
    }
}
