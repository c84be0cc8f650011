//! A strip: solid spans that follow one another along a row, as those of a road do.
//!
//! Recording them together finds their band once. It also tells the painter which spans may spill over their right
//! end, because the next ones will cover what they spill.

use super::span::STAMP;
use super::{Paint, Rgb, Run, Span};

/// Records one row from left to right. It never moves back.
pub struct Strip<'a> {
    spans: &'a mut Vec<Span>,
    /// The index of its first span.
    first: usize,
    y: u16,
    /// Where the next span starts.
    x: i32,
    /// Of the frame.
    width: i32,
}

impl<'a> Strip<'a> {
    #[inline]
    pub(super) fn new(spans: &'a mut Vec<Span>, y: u16, left: i32, width: i32) -> Self {
        Self { first: spans.len(), spans, y, x: left.clamp(0, width), width }
    }

    /// Whether it has reached the right side of the frame.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.x == self.width
    }

    /// Fills up to column `end`. The colour is only asked for if any of it shows.
    #[inline(always)]
    pub fn fill_to(&mut self, end: i32, colour: impl FnOnce() -> Rgb) {
        let end = end.min(self.width);
        if end > self.x {
            let run = Run { y: self.y, left: self.x as u16, right: end as u16 };
            self.spans.push(Span { run, may_spill: true, paint: Paint::Solid(colour()) });
            self.x = end;
        }
    }
}

/// Nothing follows the last spans, so they must keep to themselves.
impl Drop for Strip<'_> {
    #[inline]
    fn drop(&mut self) {
        for span in self.spans[self.first..].iter_mut().rev() {
            if usize::from(span.run.right) + STAMP <= self.x as usize {
                break;
            }
            span.may_spill = false;
        }
    }
}
