//! Checkpoints, laps and the finish.
//!
//! They are passed when `along` first reaches them. `along` is signed and keeps counting over laps, so reversing
//! over the line, or driving part of the way out and back, gains nothing, and the verge counts like the tarmac.

use crate::math::{Fixed, Millis, Ticks};
use crate::world::Track;

/// A time from go, or the length of a lap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Up to the end of the tick in which the line was crossed.
    pub ticks: Ticks,
    /// Up to the crossing itself.
    pub exact: Millis,
}

#[derive(Clone, Debug)]
pub struct Progress {
    /// When each checkpoint so far was passed. The line is the last checkpoint of its lap.
    splits: Vec<Time>,
    per_lap: usize,
    /// How many there are in the race.
    checkpoints: usize,
    /// The `along` of the next.
    next: Fixed,
}

impl Progress {
    pub fn new(track: &Track, laps: u32) -> Self {
        let per_lap = track.checkpoints().len();
        let checkpoints = laps as usize * per_lap;
        Self { splits: Vec::with_capacity(checkpoints), per_lap, checkpoints, next: track.next_checkpoint(0) }
    }

    pub(super) fn copy_from(&mut self, Self { splits, per_lap, checkpoints, next }: &Self) {
        self.splits.clone_from(splits);
        self.per_lap = *per_lap;
        self.checkpoints = *checkpoints;
        self.next = *next;
    }

    /// Notes that the tick which started at `clock` moved the car from `before` to `after` along the track.
    /// Returns whether that passed a checkpoint.
    pub fn update(&mut self, before: Fixed, after: Fixed, clock: Ticks, track: &Track) -> bool {
        let passed = after >= self.next && self.finish().is_none();
        if passed {
            let share_of_tick = self.next.progress(before, after);
            self.splits.push(Time { ticks: clock + Ticks(1), exact: Millis::at(clock, share_of_tick) });
            self.next = track.next_checkpoint(self.splits.len());
        }
        passed
    }

    /// Goes on along another open road, which is the same as far as the car has come.
    pub fn reroute(&mut self, track: &Track) {
        self.per_lap = track.checkpoints().len();
        self.checkpoints = self.per_lap;
        self.next = track.next_checkpoint(self.splits.len());
    }

    pub fn splits(&self) -> &[Time] {
        &self.splits
    }

    /// The time from each checkpoint that has been passed back to the one before it, or to go.
    pub fn sectors(&self) -> impl Iterator<Item = Millis> {
        let ends = self.splits.iter().map(|split| split.exact);
        let starts = std::iter::once(Millis::default()).chain(ends.clone());
        ends.zip(starts).map(|(end, start)| end - start)
    }

    /// Whether the last checkpoint passed was the line.
    pub fn at_line(&self) -> bool {
        self.splits.len().is_multiple_of(self.per_lap)
    }

    /// The length of each completed lap.
    pub fn laps(&self) -> impl ExactSizeIterator<Item = Time> {
        let line = |lap: usize| if lap == 0 { Time::default() } else { self.splits[lap * self.per_lap - 1] };
        (0..self.splits.len() / self.per_lap).map(move |lap| {
            let start = line(lap);
            let end = line(lap + 1);
            Time { ticks: end.ticks - start.ticks, exact: end.exact - start.exact }
        })
    }

    pub fn best_lap(&self) -> Option<Millis> {
        self.laps().map(|lap| lap.exact).min()
    }

    /// Whether the latest lap beat every one before it, of which there was at least one.
    pub fn just_improved(&self) -> bool {
        let earlier = self.laps().take(self.laps().len().saturating_sub(1));
        earlier.map(|lap| lap.exact).min() > self.best_lap()
    }

    /// The time of the whole race, once it is run.
    pub fn finish(&self) -> Option<Time> {
        self.splits.get(self.checkpoints - 1).copied()
    }
}
