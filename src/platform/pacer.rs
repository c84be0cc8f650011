//! Frame pacing. It sleeps to deadlines, so the time that a frame takes does not add to the wait.
//!
//! A rate that is missed again and again looks worse than a lower one that is kept. So when frames run late they are
//! given one more period of the frame limit, and they give it back only once there has been room to spare for a while.

use std::thread;
use std::time::{Duration, Instant};

/// Frames are judged in batches that last this long.
const BATCH_TIME: Duration = Duration::from_millis(600);
/// A rate is given up when more than one frame in this many is late.
const FRAMES_PER_LATE: u32 = 5;
/// A batch has room to spare when at most one frame in this many would be tight at the next faster rate.
const FRAMES_PER_TIGHT: u32 = 20;
/// The rate never falls below one frame in this time.
const LONGEST_FRAME: Duration = Duration::from_millis(67);
/// How many batches with room to spare earn a faster rate. Each time that one is soon given up again the number
/// doubles, up to the most: exponential backoff.
const LEAST_PATIENCE: u32 = 3;
const MOST_PATIENCE: u32 = 48;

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
        let period = Duration::from_secs(1) / limit;
        let length = self.governor.allot(busy, period).max(busy);
        thread::sleep(length - busy);
        self.shown += length;
        length
    }
}

/// The frames since the rate was last judged.
#[derive(Debug, Default)]
struct FrameBatch {
    length: Duration,
    frames: u32,
    late: u32,
    /// Those whose work would fill more than four fifths of a frame that is one period shorter.
    tight: u32,
}

/// Chooses how many periods of the frame limit a frame lasts.
#[derive(Debug)]
struct Governor {
    periods: u32,
    batch: FrameBatch,
    /// How many batches on end have had room to spare.
    roomy_batches: u32,
    /// How many of those it takes to raise the rate.
    patience: u32,
    batches_since_rise: u32,
}

impl Governor {
    fn new() -> Self {
        Self {
            periods: 1,
            batch: FrameBatch::default(),
            roomy_batches: 0,
            patience: LEAST_PATIENCE,
            batches_since_rise: u32::MAX,
        }
    }

    /// Notes that a frame's work took `busy`. Returns how long the frame should last.
    fn allot(&mut self, busy: Duration, period: Duration) -> Duration {
        let length = period * self.periods;
        // One long stall is not a slow machine, so it does not fill a batch by itself.
        self.batch.length += busy.min(LONGEST_FRAME).max(length);
        self.batch.frames += 1;
        self.batch.late += u32::from(busy > length);
        self.batch.tight += u32::from(busy > (length - period) * 4 / 5);
        if self.batch.length >= BATCH_TIME {
            self.judge_batch(period);
        }
        length
    }

    fn judge_batch(&mut self, period: Duration) {
        let batch = std::mem::take(&mut self.batch);
        let had_room = batch.tight * FRAMES_PER_TIGHT <= batch.frames;
        let ran_late = batch.late * FRAMES_PER_LATE > batch.frames;
        self.roomy_batches = if had_room { self.roomy_batches + 1 } else { 0 };
        self.batches_since_rise = self.batches_since_rise.saturating_add(1);

        let can_slow_down = period * (self.periods + 1) <= LONGEST_FRAME;
        if ran_late && can_slow_down {
            self.slow_down();
        } else if self.roomy_batches >= self.patience && self.periods > 1 {
            self.speed_up();
        }
    }

    fn slow_down(&mut self) {
        let rose_lately = self.batches_since_rise <= MOST_PATIENCE;
        self.patience = if rose_lately { (self.patience * 2).min(MOST_PATIENCE) } else { LEAST_PATIENCE };
        self.periods += 1;
    }

    fn speed_up(&mut self) {
        self.periods -= 1;
        self.roomy_batches = 0;
        self.batches_since_rise = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a limit of 60 frames a second.
    const PERIOD: Duration = Duration::from_micros(16_667);

    /// The frame rates that are taken in turn over `seconds`. `work` gives the milliseconds that each frame's work
    /// takes, and is told how many periods the frame has.
    fn rates(governor: &mut Governor, seconds: u64, mut work: impl FnMut(u32) -> u64) -> Vec<u32> {
        let mut time = Duration::ZERO;
        let mut rates = vec![60 / governor.periods];
        while time < Duration::from_secs(seconds) {
            let busy = Duration::from_millis(work(governor.periods));
            time += governor.allot(busy, PERIOD).max(busy);
            rates.push(60 / governor.periods);
        }
        rates.dedup();
        rates
    }

    #[test]
    fn late_frames_settle_on_a_lower_rate_which_is_left_when_there_is_room() {
        let mut governor = Governor::new();
        let mut uneven = [12, 25, 15, 30, 14].into_iter().cycle();
        assert_eq!(rates(&mut governor, 60, |_| uneven.next().unwrap()), [60, 30]);
        assert_eq!(rates(&mut governor, 20, |_| 45), [30, 20]);
        assert_eq!(rates(&mut governor, 6, |_| 5), [20, 30, 60]);
    }

    #[test]
    fn a_rare_stall_does_not_lower_the_rate() {
        let mut work = (0..100).map(|frame| if frame == 50 { 700 } else { 6 }).cycle();
        assert_eq!(rates(&mut Governor::new(), 60, |_| work.next().unwrap()), [60]);
    }

    #[test]
    fn a_machine_that_is_slow_only_at_the_full_rate_is_tried_less_and_less_often() {
        let changes = rates(&mut Governor::new(), 120, |periods| if periods == 1 { 22 } else { 9 });
        assert!((3..=16).contains(&changes.len()), "{changes:?}");
    }
}
