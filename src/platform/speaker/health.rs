//! Tells a stream's hiccups from its death.

use std::time::{Duration, Instant};

/// A sound server gives bursts of errors that pass within milliseconds.
const LONGEST_FAILURE: Duration = Duration::from_millis(500);
/// A sleeping device, or a wireless one, may take seconds to ask for its first sound.
const LONGEST_STALL: Duration = Duration::from_secs(5);
/// A live device cannot run dry more often than it takes a period, 47 times a second. A dead one may say that it does.
const MOST_UNDERRUNS_A_SECOND: u32 = 60;
/// A dead device may take a buffer's worth between two errors. So only this many periods in a row end a failure.
const WRITES_TO_RECOVER: u32 = 8;

/// What came of one try at giving the device a period of sound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Written,
    /// It had run dry, and has been started again.
    Underrun,
    /// It had no room.
    Stalled,
    Failed,
}

pub struct StreamHealth {
    stalled_since: Option<Instant>,
    failing_since: Option<Instant>,
    writes_since_failure: u32,
    counting_since: Instant,
    underruns: u32,
}

impl StreamHealth {
    pub fn new(now: Instant) -> Self {
        Self { stalled_since: None, failing_since: None, writes_since_failure: 0, counting_since: now, underruns: 0 }
    }

    pub fn is_lost_after(&mut self, attempt: Attempt, now: Instant) -> bool {
        match attempt {
            Attempt::Written => {
                self.note_write();
                false
            }
            Attempt::Underrun => self.count_underrun(now) > MOST_UNDERRUNS_A_SECOND,
            Attempt::Stalled => now - *self.stalled_since.get_or_insert(now) > LONGEST_STALL,
            Attempt::Failed => {
                self.writes_since_failure = 0;
                now - *self.failing_since.get_or_insert(now) > LONGEST_FAILURE
            }
        }
    }

    fn note_write(&mut self) {
        self.stalled_since = None;
        self.writes_since_failure = self.writes_since_failure.saturating_add(1);
        if self.writes_since_failure >= WRITES_TO_RECOVER {
            self.failing_since = None;
        }
    }

    /// Notes one more underrun, and returns how many there have been in this second.
    fn count_underrun(&mut self, now: Instant) -> u32 {
        if now - self.counting_since > Duration::from_secs(1) {
            self.counting_since = now;
            self.underruns = 0;
        }
        self.underruns += 1;
        self.underruns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a stream is lost by `count` attempts that go round a pattern, so many microseconds apart.
    fn is_lost(pattern: &[Attempt], count: u64, micros_apart: u64) -> bool {
        let start = Instant::now();
        let mut health = StreamHealth::new(start);
        let times = (0..count).map(|index| start + Duration::from_micros(index * micros_apart));
        times.zip(pattern.iter().cycle()).any(|(now, &attempt)| health.is_lost_after(attempt, now))
    }

    #[test]
    fn errors_lose_the_device_only_when_they_last() {
        assert!(!is_lost(&[Attempt::Failed], 1000, 4));
        let mut now_and_then = [Attempt::Written; 20];
        now_and_then[0] = Attempt::Failed;
        assert!(!is_lost(&now_and_then, 1000, 20_000));
        assert!(is_lost(&[Attempt::Failed, Attempt::Written, Attempt::Written], 30, 20_000));
        assert!(is_lost(&[Attempt::Failed], 30, 20_000));
    }

    #[test]
    fn underruns_lose_the_device_only_as_a_flood() {
        assert!(!is_lost(&[Attempt::Underrun, Attempt::Written], 5000, 10_000));
        assert!(is_lost(&[Attempt::Underrun, Attempt::Written], 5000, 100));
    }

    #[test]
    fn a_device_may_be_slow_to_wake_but_not_sleep_for_ever() {
        assert!(!is_lost(&[Attempt::Stalled], 30, 100_000));
        assert!(is_lost(&[Attempt::Stalled], 60, 100_000));
    }
}
