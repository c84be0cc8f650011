//! Frame pacing. It sleeps to deadlines, so the time that a frame takes does not add to the wait.
//!
//! A rate that is missed again and again looks worse than a lower one that is kept. So when frames run late the
//! period grows, and it shrinks only once there has been room to spare for a while.

use std::thread;
use std::time::{Duration, Instant};

/// Frames are judged in batches that last this long.
const BATCH: Duration = Duration::from_millis(600);
/// A rate is given up when more than one frame in this many is late.
const TOLERATED: u32 = 5;
/// The rate never falls below one frame in this time.
const SLOWEST: Duration = Duration::from_millis(67);
/// How many batches with room to spare earn a faster rate. It doubles each time that one is given up again.
const PATIENCE: [u32; 2] = [3, 48];

/// Chooses how many periods of the frame limit a frame lasts.
#[derive(Debug)]
struct Governor {
    periods: u32,
    /// Of this batch: its length so far, its frames, those that were late, and those that one period less would not fit.
    judged: Duration,
    frames: u32,
    late: u32,
    tight: u32,
    /// Batches since one had no room to spare, and since the rate last rose.
    roomy: u32,
    since_rise: u32,
    patience: u32,
}

impl Governor {
    fn new() -> Self {
        let (judged, patience) = (Duration::ZERO, PATIENCE[0]);
        Self { periods: 1, judged, frames: 0, late: 0, tight: 0, roomy: 0, since_rise: u32::MAX, patience }
    }

    /// Notes that a frame's work took `busy`. Returns how long the frame should last.
    fn frame(&mut self, busy: Duration, period: Duration) -> Duration {
        let length = period * self.periods;
        // One long stall is not a slow machine.
        self.judged += busy.min(SLOWEST).max(length);
        self.frames += 1;
        self.late += u32::from(busy > length);
        self.tight += u32::from(busy > (length - period) * 4 / 5);
        if self.judged >= BATCH {
            self.judge(period);
        }
        length
    }

    fn judge(&mut self, period: Duration) {
        self.roomy = if self.tight * TOLERATED * 4 <= self.frames { self.roomy + 1 } else { 0 };
        self.since_rise = self.since_rise.saturating_add(1);
        if self.late * TOLERATED > self.frames && period * (self.periods + 1) <= SLOWEST {
            let relapsed = self.since_rise <= PATIENCE[1];
            self.patience = if relapsed { (self.patience * 2).min(PATIENCE[1]) } else { PATIENCE[0] };
            self.periods += 1;
        } else if self.roomy >= self.patience && self.periods > 1 {
            (self.periods, self.roomy, self.since_rise) = (self.periods - 1, 0, 0);
        }
        (self.judged, self.frames, self.late, self.tight) = (Duration::ZERO, 0, 0, 0);
    }
}

pub struct Pacer {
    /// The moment that the last frame showed.
    shown: Instant,
    governor: Governor,
}

impl Pacer {
    pub fn start() -> Self {
        Self { shown: Instant::now(), governor: Governor::new() }
    }

    /// Waits for the next frame, at no more than `limit` a second, and returns the time since the last.
    ///
    /// A frame that is on time shows its deadline, not the moment that the sleep happened to end, so motion is even.
    /// One that is late shows the present, and the deadlines start again from there.
    pub fn wait(&mut self, limit: u32) -> Duration {
        let busy = self.shown.elapsed();
        let length = self.governor.frame(busy, Duration::from_secs(1) / limit).max(busy);
        thread::sleep(length - busy);
        self.shown += length;
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_micros(16_667);

    /// The frame rates that are taken in turn over `seconds`, given the milliseconds that each frame's work takes.
    fn rates(governor: &mut Governor, seconds: u64, mut work: impl FnMut(u32) -> u64) -> Vec<u32> {
        let (mut time, mut rates) = (Duration::ZERO, vec![60 / governor.periods]);
        while time < Duration::from_secs(seconds) {
            let busy = Duration::from_millis(work(governor.periods));
            time += governor.frame(busy, PERIOD).max(busy);
            rates.push(60 / governor.periods);
        }
        rates.dedup();
        rates
    }

    #[test]
    fn late_frames_settle_on_a_lower_rate_which_is_left_when_there_is_room() {
        let (mut governor, mut uneven) = (Governor::new(), [12, 25, 15, 30, 14].into_iter().cycle());
        assert_eq!(rates(&mut governor, 60, |_| uneven.next().unwrap()), [60, 30]);
        assert_eq!(rates(&mut governor, 20, |_| 45), [30, 20]);
        assert_eq!(rates(&mut governor, 6, |_| 5), [20, 30, 60]);
    }

    #[test]
    fn a_rare_stall_does_not_lower_the_rate() {
        let mut frames = (0..100).cycle();
        assert_eq!(rates(&mut Governor::new(), 60, |_| if frames.next() == Some(50) { 700 } else { 6 }), [60]);
    }

    #[test]
    fn a_machine_that_is_slow_only_at_the_full_rate_is_tried_less_and_less_often() {
        let changes = rates(&mut Governor::new(), 120, |periods| if periods == 1 { 22 } else { 9 });
        assert!((3..=16).contains(&changes.len()), "{changes:?}");
    }
}
