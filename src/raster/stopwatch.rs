//! Shares out the time that a list takes to record among the passes that record it.
//!
//! Whatever records says which [`Pass`] it is in. That costs one branch, unless somebody has started the list's
//! stopwatch and handed it a clock: there is none here. A pass may come round hundreds of times in a frame, as shadows
//! and scenery take turns, so the time that reading the clock takes is measured and left out.

use std::time::Duration;

use super::DrawList;

/// Gives the time since any fixed moment.
pub type Clock = fn() -> Duration;

/// A part of the work of recording, by its number. It changes nothing of what is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass(pub u8);

impl Pass {
    /// Numbers are below this. Those that are not named here are for the list's users to name.
    const LIMIT: usize = 16;
    /// What no other pass has claimed.
    pub const OTHER: Self = Self(0);
    pub const SHADOWS: Self = Self(1);
    /// Moving an inset into the frame.
    pub const INSETS: Self = Self(2);
}

/// How long each pass of one list took.
#[derive(Clone, Copy, Debug, Default)]
pub struct PassTimes {
    spent: [Duration; Pass::LIMIT],
}

impl PassTimes {
    pub fn of(&self, pass: Pass) -> Duration {
        self.spent[usize::from(pass.0)]
    }

    pub fn total(&self) -> Duration {
        self.spent.iter().sum()
    }
}

#[derive(Debug)]
pub(super) struct Stopwatch {
    clock: Clock,
    /// How long the clock takes to read.
    reading: Duration,
    pass: Pass,
    since: Duration,
    times: PassTimes,
}

impl Stopwatch {
    fn start(clock: Clock) -> Self {
        let reading = time_of_a_reading(clock);
        Self { clock, reading, pass: Pass::OTHER, since: clock(), times: PassTimes::default() }
    }

    /// Returns the pass that has ended.
    #[cold]
    #[inline(never)]
    fn switch_to(&mut self, pass: Pass) -> Pass {
        let now = (self.clock)();
        let took = now.saturating_sub(self.since);
        self.times.spent[usize::from(self.pass.0)] += took.saturating_sub(self.reading);
        self.since = now;
        std::mem::replace(&mut self.pass, pass)
    }
}

/// The median of a few, since any one may be interrupted.
fn time_of_a_reading(clock: Clock) -> Duration {
    let mut gaps = [Duration::ZERO; 9];
    for gap in &mut gaps {
        let first = clock();
        *gap = clock().saturating_sub(first);
    }
    gaps.sort_unstable();
    gaps[gaps.len() / 2]
}

impl DrawList {
    pub(crate) fn start_stopwatch(&mut self, clock: Clock) {
        self.stopwatch = Some(Stopwatch::start(clock));
    }

    /// The times since the stopwatch was started, if it was.
    pub(crate) fn stop_stopwatch(&mut self) -> Option<PassTimes> {
        self.begin(Pass::OTHER);
        self.stopwatch.take().map(|stopwatch| stopwatch.times)
    }

    pub(super) fn pass(&self) -> Pass {
        self.stopwatch.as_ref().map_or(Pass::OTHER, |stopwatch| stopwatch.pass)
    }

    /// The time from now on is that of `pass`. Returns the one that has ended.
    #[inline(always)]
    pub(crate) fn begin(&mut self, pass: Pass) -> Pass {
        match &mut self.stopwatch {
            Some(stopwatch) => stopwatch.switch_to(pass),
            None => Pass::OTHER,
        }
    }

    /// Records something in a pass of its own, and then goes on with the one before.
    #[inline(always)]
    pub(crate) fn during(&mut self, pass: Pass, record: impl FnOnce(&mut Self)) {
        let interrupted = self.begin(pass);
        record(self);
        self.begin(interrupted);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::raster::{Rect, Size};

    const SIZE: Size = Size { width: 8, height: 8 };
    const READING_MICROS: u64 = 3;
    const FIRST: Pass = Pass(7);

    thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });

    fn work_for(micros: u64) {
        NOW.set(NOW.get() + Duration::from_micros(micros));
    }

    fn slow_clock() -> Duration {
        work_for(READING_MICROS);
        NOW.get()
    }

    #[test]
    fn each_pass_gets_its_own_time_and_none_of_the_clocks() {
        let mut list = DrawList::new(SIZE);
        list.start_stopwatch(slow_clock);
        work_for(1);
        list.begin(FIRST);
        for _ in 0..4 {
            work_for(10);
            list.during(Pass::SHADOWS, |_| work_for(100));
        }
        let times = list.stop_stopwatch().unwrap();
        assert_eq!([Pass::OTHER, FIRST, Pass::SHADOWS].map(|pass| times.of(pass).as_micros()), [1, 40, 400]);
        assert_eq!(times.total().as_micros(), 441);
    }

    #[test]
    fn the_passes_of_an_inset_count_for_its_frame() {
        let mut list = DrawList::new(SIZE);
        list.start_stopwatch(slow_clock);
        list.inset(Rect::new(2, 2, 4, 4), |list| {
            list.begin(FIRST);
            work_for(50);
        });
        work_for(7);
        let times = list.stop_stopwatch().unwrap();
        assert_eq!([FIRST, Pass::OTHER].map(|pass| times.of(pass).as_micros()), [50, 7]);
    }

    #[test]
    fn no_clock_is_read_once_the_stopwatch_has_stopped() {
        let mut list = DrawList::new(SIZE);
        list.start_stopwatch(slow_clock);
        list.stop_stopwatch();
        let stopped_at = NOW.get();
        list.during(FIRST, |_| {});
        assert!(list.stop_stopwatch().is_none());
        assert_eq!(NOW.get(), stopped_at);
    }
}
