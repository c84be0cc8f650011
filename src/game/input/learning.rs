//! Finds the control that the player is moving, and where it rests and ends.
//!
//! They press it home and let it go. Its rest is where it then settles, since a pedal may rest at either end or in the
//! middle, and may have said nothing before it was moved.
//!
//! ```text
//! furthest      ╭──╮
//!              ╱    ╲
//! start     ──╯      ╰─────── settled: the rest
//! ```

use std::time::Duration;

use super::control::{Control, FULL_TRAVEL, Reading};
use super::pad_bindings::PadBinding;

/// A smaller movement is taken for a tremor.
const LEAST_TRAVEL: i32 = FULL_TRAVEL / 5;
/// A control has settled when it has stayed within so much for so long.
const JITTER: i32 = FULL_TRAVEL / 40;
const SETTLING_TIME: Duration = Duration::from_millis(400);
/// A rest this near the middle is the middle: a wheel with no spring is only ever put back roughly.
const NEARLY_CENTRED: i32 = FULL_TRAVEL / 10;
/// Some triggers press a button as well as moving an axis. With this added to its travel, the axis wins.
const ANALOGUE_PREFERENCE: i32 = FULL_TRAVEL / 2;

/// What has been learned, and on which model.
pub struct Learned {
    pub model: String,
    pub binding: PadBinding,
}

#[derive(Default)]
pub struct Learning {
    traces: Vec<Trace>,
}

impl Learning {
    /// `before` is where the control was, if it has ever said.
    pub fn note(&mut self, model: &str, reading: Reading, before: Option<i32>) {
        let Reading { control, position } = reading;
        let known = self.traces.iter().position(|trace| trace.control == control && trace.model == model);
        let index = known.unwrap_or_else(|| {
            let start = if control.is_two_way() { before.unwrap_or(position) } else { 0 };
            self.traces.push(Trace::new(model, control, start));
            self.traces.len() - 1
        });
        self.traces[index].move_to(position);
    }

    /// The control that has moved the most, once it has come back and settled.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Learned> {
        for trace in &mut self.traces {
            trace.settled_for += elapsed;
        }
        let moved = self.traces.iter().filter(|trace| trace.has_moved());
        moved.max_by_key(|trace| trace.prominence())?.learned()
    }
}

/// How one control has moved.
struct Trace {
    model: String,
    control: Control,
    start: i32,
    /// On the side that it first moved to.
    furthest: i32,
    latest: i32,
    settled_at: i32,
    settled_for: Duration,
}

impl Trace {
    fn new(model: &str, control: Control, start: i32) -> Self {
        let model = model.to_owned();
        Self { model, control, start, furthest: start, latest: start, settled_at: start, settled_for: Duration::ZERO }
    }

    fn move_to(&mut self, position: i32) {
        let is_beyond = (position - self.furthest).signum() == self.travel().signum();
        if is_beyond || !self.has_moved() {
            self.furthest = position;
        }
        self.latest = position;
        if (position - self.settled_at).abs() > JITTER {
            self.settled_at = position;
            self.settled_for = Duration::ZERO;
        }
    }

    fn travel(&self) -> i32 {
        self.furthest - self.start
    }

    fn has_moved(&self) -> bool {
        self.travel().abs() >= LEAST_TRAVEL
    }

    fn prominence(&self) -> i32 {
        self.travel().abs() + if self.control.is_analogue() { ANALOGUE_PREFERENCE } else { 0 }
    }

    fn learned(&self) -> Option<Learned> {
        let way_back = (self.furthest - self.latest) * self.travel().signum();
        let has_come_back = way_back >= self.travel().abs() * 3 / 4;
        if !has_come_back || self.settled_for < SETTLING_TIME {
            return None;
        }
        let rest = if self.latest.abs() < NEARLY_CENTRED { 0 } else { self.latest };
        Some(Learned { model: self.model.clone(), binding: PadBinding::new(self.control, rest, self.furthest) })
    }
}
