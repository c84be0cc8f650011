//! Frame pacing. It sleeps to deadlines, so the time that a frame takes does not add to the wait.

use std::thread;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Pacer {
    deadline: Instant,
    /// The moment that the last frame showed.
    shown: Instant,
}

impl Pacer {
    pub fn start() -> Self {
        let now = Instant::now();
        Self { deadline: now, shown: now }
    }

    /// Waits for the next frame, and returns the time since the last.
    ///
    /// A frame that is on time shows its deadline, not the moment that the sleep happened to end, so motion is even.
    /// One that is late shows the present, and the deadlines start again from there.
    pub fn wait(&mut self) -> Duration {
        self.deadline = (self.deadline + FRAME).max(Instant::now());
        thread::sleep(self.deadline.saturating_duration_since(Instant::now()));
        self.deadline - std::mem::replace(&mut self.shown, self.deadline)
    }
}
