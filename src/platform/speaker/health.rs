//! Tells a stream's hiccups from its death.

use std::time::{Duration, Instant};

/// A sound server gives bursts of errors that pass within milliseconds.
const LONGEST_FAILURE: Duration = Duration::from_millis(500);
/// A dead device may take a buffer's worth between two errors. So only this long without one ends a failure.
const TIME_TO_RECOVER: Duration = Duration::from_millis(200);
/// A live device cannot run dry more often than it takes a period, 47 times a second. A dead one may say that it does.
const MOST_UNDERRUNS_A_SECOND: u32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// It ran dry, and has been started again.
    Underrun,
    Error,
}

/// Errors with no recovery between them.
#[derive(Clone, Copy)]
struct Failure {
    first: Instant,
    latest: Instant,
}

#[derive(Clone)]
pub struct StreamHealth {
    failure: Option<Failure>,
    counting_since: Instant,
    underruns: u32,
}

impl StreamHealth {
    pub fn new(now: Instant) -> Self {
        Self { failure: None, counting_since: now, underruns: 0 }
    }

    pub fn is_lost_after(&mut self, trouble: Trouble, now: Instant) -> bool {
        match trouble {
            Trouble::Underrun => self.count_underrun(now) > MOST_UNDERRUNS_A_SECOND,
            Trouble::Error => self.time_failure(now) > LONGEST_FAILURE,
        }
    }

    /// Notes one more error, and returns how long the failure has lasted.
    fn time_failure(&mut self, now: Instant) -> Duration {
        let ongoing = self.failure.filter(|failure| now - failure.latest < TIME_TO_RECOVER);
        let first = ongoing.map_or(now, |failure| failure.first);
        self.failure = Some(Failure { first, latest: now });
        now - first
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

    /// Whether a stream is lost by `count` troubles, so many microseconds apart.
    fn is_lost(trouble: Trouble, count: u64, micros_apart: u64) -> bool {
        let start = Instant::now();
        let mut health = StreamHealth::new(start);
        let mut times = (0..count).map(|index| start + Duration::from_micros(index * micros_apart));
        times.any(|now| health.is_lost_after(trouble, now))
    }

    #[test]
    fn errors_lose_the_device_only_when_they_last() {
        assert!(!is_lost(Trouble::Error, 1000, 4), "a burst");
        assert!(!is_lost(Trouble::Error, 50, 400_000), "one now and then");
        assert!(is_lost(Trouble::Error, 10, 60_000), "one after every third period");
        assert!(is_lost(Trouble::Error, 30, 20_000));
    }

    #[test]
    fn underruns_lose_the_device_only_as_a_flood() {
        assert!(!is_lost(Trouble::Underrun, 2500, 20_000));
        assert!(is_lost(Trouble::Underrun, 2500, 200));
    }
}
