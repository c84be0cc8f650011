//! The wall clock, for timing the parts of a frame.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The time since this was first called.
pub fn now() -> Duration {
    static FIRST_CALL: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_CALL.elapsed()
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
