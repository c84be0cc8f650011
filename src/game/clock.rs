//! Turns real time into ticks. What is left over carries on exactly, so race time is true at any frame rate.

use std::time::Duration;

use crate::math::{Fixed, Ticks};

/// A frame longer than this is a stall. Making up for one would drive the car blind.
const STALL: Duration = Duration::from_millis(500);
/// Time is kept in nanoseconds times ticks a second, in which a tick is a whole number.
const TICK: u64 = 1_000_000_000;

#[derive(Debug, Default)]
pub struct Clock {
    /// Time that has passed and not yet made a tick.
    owed: u64,
}

impl Clock {
    /// A clock whose [`blend`](Self::blend) shows the latest tick alone.
    pub fn at_end_of_tick() -> Self {
        Self { owed: TICK }
    }

    /// The ticks that are due at `speed` times real time. After a stall there are none, and the time is dropped.
    pub fn advance(&mut self, elapsed: Duration, speed: Fixed) -> Option<Ticks> {
        if elapsed > STALL {
            return None;
        }
        let ticks_a_second = (speed * Ticks::PER_SECOND).round() as u64;
        let owed = self.owed + elapsed.as_nanos() as u64 * ticks_a_second;
        self.owed = owed % TICK;
        Some(Ticks((owed / TICK) as u32))
    }

    /// How far to draw from the tick before toward the latest, from 0 to 1.
    pub fn blend(&self) -> Fixed {
        Fixed::ratio(self.owed as i64, TICK as i64)
    }
}
