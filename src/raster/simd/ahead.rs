//! Fetches the next band of the framebuffer while this one's sprites are composed.
//!
//! Painting spans does little but wait for memory, and composing hardly touches it. This way the two costs overlap.

use std::ops::Range;

use crate::raster::CACHE_LINE;
use crate::raster::cache::prefetch_line;

/// The addresses of pixels that will be drawn soon, and have not been asked for yet.
#[derive(Clone, Copy, Default)]
pub struct Ahead {
    next: usize,
    end: usize,
}

impl Ahead {
    /// Turns to `wanted`, less what has been asked for of it.
    pub fn turn_to(&mut self, wanted: &Range<usize>) {
        if !(wanted.start..=wanted.end).contains(&self.next) {
            self.next = wanted.start;
        }
        self.end = wanted.end;
    }

    /// Asks for one more cache line. Many at once would only queue, and hold up what asks.
    #[inline(always)]
    pub fn fetch(&mut self) {
        if self.next < self.end {
            prefetch_line(self.next);
            self.next += CACHE_LINE;
        }
    }
}
