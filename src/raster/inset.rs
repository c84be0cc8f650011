//! Insets: a whole picture in a rectangle of another, such as a preview, a mirror or one player's share of the screen.
//!
//! An inset is recorded in a list of its own, so whatever records it cannot tell it from a frame. Its planes are then
//! moved into the rectangle and added to the outer list, as ordinary planes. So neither the recording of a frame nor
//! the kernels know of insets, and a frame that has none pays nothing for them.
//!
//! ```text
//!   ┌─ outer frame ───────────┐
//!   │          ┌─ area ───────┼────┐
//!   │          │   visible    │ cut│
//!   │          └──────────────┼────┘
//!   └─────────────────────────┘
//! ```

use std::fmt;

use super::rasterizer::Band;
use super::span::Gradient;
use super::strip;
use super::{DrawList, Filter, Paint, Pass, Plane, Rasterizer, Rect, Rgb, Run, Size, Span};

impl DrawList {
    /// Records a picture in `area`, in front of all that is recorded so far. What follows is in a new plane.
    ///
    /// `record` is given an empty list of the area's size, and is not called if the frame shows none of the area. The
    /// area gets the pixels that drawing that list over it would give, so what the list does not cover stays. But a
    /// mosaic hides all that is behind the inset, and takes it to be black. Other filters are left out.
    ///
    /// # Panics
    ///
    /// If the area is larger than any [`Size`].
    pub(crate) fn inset(&mut self, area: Rect, record: impl FnOnce(&mut DrawList)) {
        if let Some(visible) = area.intersection(Rect::of(self.size())) {
            let mut memory = self.take_inset_memory(area);
            let outer_pass = self.pass();
            memory.list.stopwatch = self.stopwatch.take();
            record(&mut memory.list);
            self.stopwatch = memory.list.stopwatch.take();
            self.begin(Pass::INSETS);
            self.add_inset(&mut memory, Viewport { area, visible });
            self.begin(outer_pass);
            self.inset_memory = Some(memory);
        }
        self.next_plane();
    }

    /// The memory for an inset, with an empty list of the area's size.
    fn take_inset_memory(&mut self, area: Rect) -> Box<InsetMemory> {
        let side = |pixels: i32| u16::try_from(pixels).expect("an inset is no larger than a frame can be");
        let size = Size { width: side(area.width()), height: side(area.height()) };
        let mut memory = self.inset_memory.take().unwrap_or_else(|| Box::new(InsetMemory::new(size)));
        memory.list.reset(size);
        memory
    }

    fn add_inset(&mut self, memory: &mut InsetMemory, viewport: Viewport) {
        let mut planes_done = 0;
        if let Some(mosaic) = Mosaic::last_in(&memory.list) {
            memory.draw_first_planes(mosaic.planes);
            self.next_plane();
            self.add_squares(&memory.pixels, mosaic.across, viewport);
            planes_done = mosaic.planes;
        }
        for plane in &mut memory.list.planes_mut()[planes_done..] {
            self.next_plane();
            viewport.move_plane(plane, self.front_plane());
        }
        // A list that is cleared lets go of its sprites, so none may linger here.
        memory.list.clear();
    }

    /// Records a finished mosaic as what it is: squares of one colour each.
    fn add_squares(&mut self, pixels: &[u32], across: usize, Viewport { area, .. }: Viewport) {
        for (y, row) in (area.top..).zip(pixels.chunks(area.width() as usize)) {
            for (left, square) in (area.left..).step_by(across).zip(row.chunks(across)) {
                self.span(y, left, left + square.len() as i32, Paint::Solid(Rgb::new(square[0])));
            }
        }
    }
}

/// What a list reuses from inset to inset.
pub(super) struct InsetMemory {
    list: DrawList,
    /// These two serve only an inset that has a [`Mosaic`].
    rasterizer: Rasterizer,
    pixels: Vec<u32>,
}

impl InsetMemory {
    fn new(size: Size) -> Self {
        Self { list: DrawList::new(size), rasterizer: Rasterizer::default(), pixels: Vec::new() }
    }

    /// Draws `count` planes of the list, on black.
    fn draw_first_planes(&mut self, count: usize) {
        self.pixels.clear();
        self.pixels.resize(self.list.size().area(), Rgb::BLACK.packed());
        let planes = &self.list.planes()[..count];
        let bands = self.list.bands(&mut self.pixels).map(|band| Band { planes, ..band });
        self.rasterizer.draw_bands(bands);
    }
}

impl fmt::Debug for InsetMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("InsetMemory").finish_non_exhaustive()
    }
}

/// A mosaic in an inset. It cannot be moved as other things are: a square takes its colour from its middle, which
/// may then lie in another thread's band, or off the frame. So the planes under it are drawn there and then.
struct Mosaic {
    /// How many planes lie under it.
    planes: usize,
    /// Of a block, in pixels.
    across: usize,
}

impl Mosaic {
    fn last_in(list: &DrawList) -> Option<Self> {
        list.planes().iter().enumerate().rev().find_map(|(index, plane)| match plane.filter {
            Some(Filter::Mosaic(block)) => Some(Self { planes: index + 1, across: block.across }),
            _ => None,
        })
    }
}

/// Where an inset lies, in the pixels of the outer frame.
#[derive(Clone, Copy)]
struct Viewport {
    area: Rect,
    /// The part of the area that is inside the frame.
    visible: Rect,
}

impl Viewport {
    /// Fills an empty plane of the outer list with what shows of one of the inset's.
    /// The sprites are taken out of that, which spares counting the references to their pictures up and down.
    fn move_plane(self, inner: &mut Plane, outer: &mut Plane) {
        if self.visible == self.area {
            self.copy_whole_runs(inner, outer);
        } else {
            self.copy_cut_runs(inner, outer);
        }
        for blit in inner.sprites.drain(..) {
            let rect = self.rect_in_frame(blit.rect);
            if let Some(sampling) = blit.moved_to(rect, self.visible) {
                outer.add_blit(|| blit.bitmap, &blit.palette, sampling);
            }
        }
        outer.shade = inner.shade;
    }

    /// Where nothing is cut, as on a split screen, whose spans are most of its frame.
    fn copy_whole_runs(self, inner: &Plane, outer: &mut Plane) {
        let (left, top) = (self.area.left as u16, self.area.top as u16);
        let moved = |run: Run| Run { y: run.y + top, left: run.left + left, right: run.right + left };
        // All the strips go first, since a band of the frame may take from two of the inset's.
        for (run, segments) in inner.bins.iter().flat_map(|bin| bin.strips.each()) {
            let run = moved(run);
            outer.bin_of_row(run.y).add_strip(run, segments);
        }
        for bin in &inner.bins {
            for span in &bin.spans {
                let run = moved(span.run);
                outer.bin_of_row(run.y).spans.push(Span { run, ..*span });
            }
            for run in bin.shadows.iter().copied().map(moved) {
                outer.bin_of_row(run.y).shadows.push(run);
            }
        }
    }

    fn copy_cut_runs(self, inner: &Plane, outer: &mut Plane) {
        for bin in &inner.bins {
            let unfolded = bin.strips.each().flat_map(|(run, segments)| strip::unfold(run, segments));
            unfolded.chain(bin.spans.iter().copied()).for_each(|span| self.copy_span(&span, outer));
        }
        for run in inner.shadows().filter_map(|&run| self.run_in_frame(run)) {
            outer.bin_of_row(run.y).shadows.push(run);
        }
    }

    fn copy_span(self, span: &Span, outer: &mut Plane) {
        let Some(run) = self.run_in_frame(span.run) else { return };
        let spans = &mut outer.bin_of_row(run.y).spans;
        let whole_length = span.run.columns().len();
        match span.paint {
            // A shorter gradient would round differently, so one that is cut goes a pixel at a time.
            Paint::Gradient(from, to) if run.columns().len() < whole_length => {
                let gradient = Gradient::new(from, to, whole_length);
                let whole_left = self.area.left + i32::from(span.run.left);
                for x in run.left..run.right {
                    let colour = gradient.colour((i32::from(x) - whole_left) as u32);
                    let pixel = Run { y: run.y, left: x, right: x + 1 };
                    spans.push(Span { run: pixel, paint: Paint::Solid(colour) });
                }
            }
            paint => spans.push(Span { run, paint }),
        }
    }

    fn rect_in_frame(self, rect: Rect) -> Rect {
        Rect::new(self.area.left + rect.left, self.area.top + rect.top, rect.width(), rect.height())
    }

    fn run_in_frame(self, run: Run) -> Option<Run> {
        let row = Rect::new(run.left.into(), run.y.into(), run.columns().len() as i32, 1);
        let shown = self.rect_in_frame(row).intersection(self.visible)?;
        Some(Run { y: shown.top as u16, left: shown.left as u16, right: shown.right as u16 })
    }
}
