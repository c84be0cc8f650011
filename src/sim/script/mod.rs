//! An input script: the controls for every tick, and the strokes that are drawn before the first.

mod parse;

pub use parse::InkAllowance;

use super::Controls;
use crate::math::Ticks;
use crate::world::line_ball::Stroke;

/// More than a race of key presses takes.
const RESERVED_HOLDS: usize = 1 << 15;

/// Controls that are held for a time.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub ticks: Ticks,
    pub controls: Controls,
}

/// A [`Hold`] by the tick at which it ends, so that the one for any tick can be found by binary search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct HoldUntil {
    end: Ticks,
    controls: Controls,
}

/// Controls for every tick from go to the script's end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// No two in a row have the same controls.
    holds: Vec<HoldUntil>,
    strokes: Vec<Stroke>,
}

impl Script {
    /// Six hours.
    pub const LONGEST: Ticks = Ticks(6 * 3600 * Ticks::PER_SECOND as u32);
    /// The largest script file, in bytes: room for a line at every tick.
    pub const FILE_LIMIT: u64 = 64 << 20;

    /// An empty script with room for a race's worth of key presses, so that recording one allocates nothing.
    pub fn with_room() -> Self {
        Self { holds: Vec::with_capacity(RESERVED_HOLDS), strokes: Vec::new() }
    }

    /// The same keys, after drawing `strokes`.
    pub fn with_strokes(self, strokes: &[Stroke]) -> Self {
        Self { strokes: strokes.to_vec(), ..self }
    }

    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// Holds `controls` for a further `ticks`.
    pub fn push(&mut self, ticks: Ticks, controls: Controls) {
        if ticks == Ticks(0) {
            return;
        }
        let end = self.length() + ticks;
        match self.holds.last_mut() {
            Some(last) if last.controls == controls => last.end = end,
            _ => self.holds.push(HoldUntil { end, controls }),
        }
    }

    /// Ends it at `length`, if it is longer.
    pub fn truncate(&mut self, length: Ticks) {
        let last_controls = self.controls(length);
        let kept = length.min(self.length());
        self.holds.truncate(self.holds.partition_point(|hold| hold.end <= length));
        self.push(kept - self.length(), last_controls);
    }

    /// Each stretch of equal controls, in order.
    pub fn holds(&self) -> impl Iterator<Item = Hold> {
        let mut start = Ticks(0);
        self.holds.iter().map(move |&HoldUntil { end, controls }| {
            let ticks = end - start;
            start = end;
            Hold { ticks, controls }
        })
    }

    pub fn length(&self) -> Ticks {
        self.holds.last().map_or(Ticks(0), |hold| hold.end)
    }

    /// The controls for the tick that starts at `clock`. After the end, nothing is held.
    pub fn controls(&self, clock: Ticks) -> Controls {
        let index = self.holds.partition_point(|hold| hold.end <= clock);
        self.holds.get(index).map_or_else(Controls::default, |hold| hold.controls)
    }
}

#[cfg(test)]
mod tests;
