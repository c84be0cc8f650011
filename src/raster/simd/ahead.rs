//! Fetches the next band of the framebuffer while this one is drawn.
//!
//! Painting a band that is not in the cache does little but wait for memory. So a line of the next is asked for with each
//! span and each row of a sprite, and the two costs overlap.

use std::ops::Range;

use crate::raster::CACHE_LINE;
use crate::raster::cache::prefetch_line;

/// The addresses of pixels that will be drawn soon, and have not been asked for yet. A loop works on a copy,
/// which can stay in registers.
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
