//! Frame pacing. It sleeps to deadlines, so the time that a frame takes does not add to the wait.
//!
//! A rate that is missed again and again looks worse than a lower one that is kept. So when frames run late they are
//! given one more period of the frame limit, and they give it back only once there has been room to spare for a while.
//!
//! Where frames are shown at the display's refresh, the period is a whole number of refreshes, and a phase-locked loop
//! draws the deadlines toward the moment just after one. So every frame stays on the display equally long.

use std::thread;
use std::time::{Duration, Instant};

use super::window::Window;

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
/// A frame is begun this fraction of a refresh period after the refresh, so that news of it has time to arrive.
const LAG_DIVISOR: u32 = 8;
/// Each frame corrects this fraction of the error in phase, which smooths out the jitter of that news.
const CORRECTION_DIVISOR: u32 = 8;

pub struct Pacer {
    /// The moment that the last frame showed.
    shown: Instant,
    governor: Governor,
}

impl Pacer {
    pub fn start() -> Self {
        Self { shown: Instant::now(), governor: Governor::new() }
    }

    /// Waits for the next frame, at about `limit` a second, and returns the time since the last.
    ///
    /// A frame that is on time shows its deadline, not the moment that the sleep happened to end, so motion is even.
    /// One that is late shows the present, and the deadlines start again from there.
    pub fn wait(&mut self, limit: u32, window: &mut Window) -> Duration {
        let busy = self.shown.elapsed();
        let refresh_period = window.refresh_period();
        let mut length = self.governor.allot(busy, frame_period(limit, refresh_period));
        let deadline = self.shown + length;
        if let Some(refresh_period) = refresh_period
            && let Some(refreshed) = window.wait_for_refresh(deadline)
        {
            length = in_phase(length, deadline.saturating_duration_since(refreshed), refresh_period);
        }
        length = length.max(busy);
        self.shown += length;
        thread::sleep(self.shown.saturating_duration_since(Instant::now()));
        length
    }
}

/// With a refresh, it is as many whole refreshes as still reach the limit, and at least one.
fn frame_period(limit: u32, refresh_period: Option<Duration>) -> Duration {
    let period = Duration::from_secs(1) / limit;
    let Some(refresh_period) = refresh_period else { return period };
    // A twentieth is allowed, so that 119.88 Hz counts as twice 60.
    let refreshes = (period + period / 20).as_nanos() / refresh_period.as_nanos();
    refresh_period * refreshes.max(1) as u32
}

/// Corrects the `length` of a frame that would end `since_refresh` after a refresh.
fn in_phase(length: Duration, since_refresh: Duration, refresh_period: Duration) -> Duration {
    // Phases count from a little before the refresh, so that a deadline that is slightly early does not wrap round.
    let origin = refresh_period / 4;
    let phase = Duration::from_nanos(((since_refresh + origin).as_nanos() % refresh_period.as_nanos()) as u64);
    let wanted_phase = origin + refresh_period / LAG_DIVISOR;
    length + wanted_phase / CORRECTION_DIVISOR - phase / CORRECTION_DIVISOR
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
    fn a_frame_lasts_a_whole_number_of_refreshes() {
        let rate = |limit, hertz: f64| {
            let period = frame_period(limit, Some(Duration::from_secs_f64(1.0 / hertz)));
            period.as_secs_f64().recip().round() as u32
        };
        assert_eq!([59.94, 75.0, 119.88, 144.0].map(|hertz| rate(60, hertz)), [60, 75, 60, 72]);
        assert_eq!([30, 144, 240].map(|limit| rate(limit, 144.0)), [29, 144, 144]);
    }

    #[test]
    fn deadlines_settle_just_after_the_refresh_of_a_display_that_is_not_quite_at_its_stated_rate() {
        let true_micros = 16_683;
        for start_micros in [0, 5_000, 12_000, 16_000] {
            let since_refresh = |time: Duration| Duration::from_micros(time.as_micros() as u64 % true_micros);
            let mut time = Duration::from_micros(start_micros);
            for frame in 0..2000 {
                time += in_phase(PERIOD, since_refresh(time + PERIOD), PERIOD);
                assert!(frame < 60 || (1500..2500).contains(&since_refresh(time).as_micros()), "frame {frame}");
            }
        }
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
