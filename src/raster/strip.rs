//! Strips: solid spans that follow one another along a row, as those of a road do.
//!
//! They are most of a frame's spans, so each is kept as just a length and a colour. And each may be painted with
//! stores that spill over its right end, because the next ones will cover what they spill.

use std::sync::OnceLock;

use super::plane::Bin;
use super::span::{STAMP, fill, fill_spilling};
use super::{Paint, Rgb, Run, Span};

/// What a band has room for from the start: a busy frame.
const ROOM_FOR_SEGMENTS: usize = 4096;
const ROOM_FOR_STRIPS: usize = 128;

/// One span of a strip. It starts where the one before ends.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Segment {
    length: u16,
    colour: Rgb,
}

/// Records one row from left to right. It never moves back. Nothing is in the list until it is finished.
pub struct Strip<'a> {
    bin: &'a mut Bin,
    /// Scratch memory, with room for a segment in each column of the frame. The first `count` are in use.
    segments: &'a mut [Segment],
    count: usize,
    y: u16,
    left: i32,
    /// Where the next segment starts.
    x: i32,
}

impl<'a> Strip<'a> {
    #[inline(always)]
    pub(super) fn new(bin: &'a mut Bin, segments: &'a mut [Segment], y: u16, left: i32) -> Self {
        let left = left.clamp(0, segments.len() as i32);
        Self { bin, segments, count: 0, y, left, x: left }
    }

    #[inline(always)]
    fn frame_width(&self) -> i32 {
        self.segments.len() as i32
    }

    /// Whether it has reached the right side of the frame.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.x == self.frame_width()
    }

    /// Fills up to column `end`.
    #[inline(always)]
    pub fn fill_to(&mut self, end: i32, colour: Rgb) {
        let end = end.min(self.frame_width());
        if end > self.x {
            self.segments[self.count] = Segment { length: (end - self.x) as u16, colour };
            self.count += 1;
            self.x = end;
        }
    }

    /// Adds it to the list.
    #[inline(always)]
    pub fn finish(self) {
        if self.count > 0 {
            let run = Run { y: self.y, left: self.left as u16, right: self.x as u16 };
            self.bin.add_strip(run, &self.segments[..self.count]);
        }
    }
}

/// The strips of one band.
#[derive(Debug)]
pub(super) struct Strips {
    strips: Vec<Entry>,
    segments: Vec<Segment>,
    /// All of them as spans, made only if the list is read back.
    unfolded: OnceLock<Vec<Span>>,
}

#[derive(Debug)]
struct Entry {
    run: Run,
    /// How many of the segments are its own.
    count: usize,
}

impl Default for Strips {
    fn default() -> Self {
        Self {
            strips: Vec::with_capacity(ROOM_FOR_STRIPS),
            segments: Vec::with_capacity(ROOM_FOR_SEGMENTS),
            unfolded: OnceLock::new(),
        }
    }
}

impl Strips {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    #[inline]
    pub fn clear(&mut self) {
        self.strips.clear();
        self.segments.clear();
        self.unfolded.take();
    }

    #[inline]
    pub fn add(&mut self, run: Run, segments: &[Segment]) {
        self.strips.push(Entry { run, count: segments.len() });
        self.segments.extend_from_slice(segments);
        self.unfolded.take();
    }

    #[inline(always)]
    pub fn each(&self) -> impl Iterator<Item = (Run, &[Segment])> {
        let mut rest = &self.segments[..];
        self.strips
            .iter()
            .map(move |&Entry { run, count }| (run, rest.split_off(..count).expect("they were added together")))
    }

    pub fn spans(&self) -> &[Span] {
        self.unfolded.get_or_init(|| self.each().flat_map(|(run, segments)| unfold(run, segments)).collect())
    }

    /// Paints them in order on their band. `meanwhile` is called once a segment.
    #[inline(always)]
    pub fn paint(&self, band: &mut [u32], width: usize, mut meanwhile: impl FnMut()) {
        for (run, segments) in self.each() {
            let mut pixels = &mut band[run.indices(width)];
            for segment in segments {
                meanwhile();
                let length = usize::from(segment.length);
                // Nothing follows the last segments, so they must keep to themselves.
                if length + STAMP <= pixels.len() {
                    fill_spilling(pixels, length, segment.colour.packed());
                } else {
                    fill(&mut pixels[..length], segment.colour.packed());
                }
                pixels = &mut pixels[length..];
            }
        }
    }
}

/// A span for each of the `segments` of a strip that covers `run`.
pub(super) fn unfold(run: Run, segments: &[Segment]) -> impl Iterator<Item = Span> {
    let mut right = run.left;
    segments.iter().map(move |segment| {
        let left = right;
        right += segment.length;
        Span { run: Run { y: run.y, left, right }, paint: Paint::Solid(segment.colour) }
    })
}
