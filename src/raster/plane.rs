//! A plane: one layer of a draw list, with its contents sorted into a bin for each band of rows.

use std::ops::Range;
use std::sync::Arc;

use super::blit::Sampling;
use super::span::{self, Glass, Group};
use super::strip::{self, Segment, Strips};
use super::{Bitmap, Blit, Filter, Paint, Palette, Rgb, Run, Size, Span, TILE, room};
use crate::math::Fixed;

/// What a bin has room for from the start: a busy frame, so that the first one does not allocate in mid-race. Room
/// costs nothing until it is used.
const ROOM_FOR_SPANS: usize = 4096;
const ROOM_FOR_SHADOWS: usize = 1024;
pub(super) const ROOM_FOR_SPRITES: usize = 512;

const HALF_GREY: Rgb = Rgb::new(0x80_8080);

/// The part of a plane that touches one band of rows.
#[derive(Debug)]
pub(super) struct Bin {
    /// They are painted first.
    pub strips: Strips,
    pub spans: Vec<Span>,
    pub shadows: Vec<Run>,
    /// A sprite may touch many bands, so these are only indices into [`Plane::sprites`].
    pub sprites: Vec<u32>,
}

impl Default for Bin {
    fn default() -> Self {
        Self {
            strips: Strips::default(),
            spans: Vec::with_capacity(ROOM_FOR_SPANS),
            shadows: Vec::with_capacity(ROOM_FOR_SHADOWS),
            sprites: Vec::with_capacity(ROOM_FOR_SPRITES),
        }
    }
}

impl Bin {
    /// Strips are painted first. So one that comes after any spans is stored as spans, to keep its turn.
    #[inline]
    pub fn add_strip(&mut self, run: Run, segments: &[Segment]) {
        if self.spans.is_empty() {
            self.strips.add(run, segments);
        } else {
            self.spans.extend(strip::unfold(run, segments));
        }
    }

    /// Paints the strips and the spans. The other arguments are those of [`span::paint`].
    #[inline(always)]
    pub fn paint<const GROUP: usize>(
        &self,
        band: &mut [u32],
        width: usize,
        tint: impl Fn(Glass, &mut Group<GROUP>, &Group<GROUP>),
        mut meanwhile: impl FnMut(),
    ) {
        self.strips.paint(band, width, &mut meanwhile);
        span::paint(&self.spans, band, width, tint, meanwhile);
    }
}

/// One layer of a frame: spans, then shadows, then sprites, whatever the order in which they were recorded.
#[derive(Debug, Default)]
pub struct Plane {
    /// From the top of the frame down. Any past its bottom are spare, and empty.
    pub(super) bins: Vec<Bin>,
    pub(super) sprites: Vec<Blit>,
    pub(super) shade: Rgb,
    /// What is done to the picture once this plane is drawn.
    pub(super) filter: Option<Filter>,
}

impl Plane {
    /// The spans. Those of one row come in the order in which they are painted.
    ///
    /// A road's are stored more tightly, so the first call after one has been recorded allocates a copy of them.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.bins.iter().flat_map(|bin| bin.strips.spans().iter().chain(&bin.spans))
    }

    /// The shadows. A pixel under any number of them is multiplied by [`shade`](Self::shade) once.
    pub fn shadows(&self) -> impl Iterator<Item = &Run> {
        self.bins.iter().flat_map(|bin| &bin.shadows)
    }

    /// The sprites, back to front.
    pub fn sprites(&self) -> &[Blit] {
        &self.sprites
    }

    /// The filter that shadows apply.
    pub fn shade(&self) -> Rgb {
        self.shade
    }

    /// Empties the plane for a frame of this size, and keeps its memory.
    pub(super) fn reset(&mut self, frame: Size) {
        let bands = usize::from(frame.height).div_ceil(TILE);
        if self.bins.len() < bands {
            self.bins.resize_with(bands, Bin::default);
        }
        for bin in &mut self.bins {
            bin.strips.clear();
            bin.spans.clear();
            bin.shadows.clear();
            bin.sprites.clear();
        }
        self.sprites.clear();
        self.sprites.reserve(ROOM_FOR_SPRITES);
        self.filter = None;
        self.shade = HALF_GREY;
    }

    #[inline]
    pub(super) fn bin_of_row(&mut self, y: u16) -> &mut Bin {
        &mut self.bins[usize::from(y) / TILE]
    }

    /// Adds what a frame shows of `columns` in row `y`. A gradient that is cut keeps its slope.
    #[inline(always)]
    pub(super) fn add_span(&mut self, frame: Size, y: i32, columns: Range<i32>, paint: Paint) {
        let Some(run) = Run::clipped(frame, y, &columns) else { return };
        let paint = match paint {
            Paint::Gradient(from, to) => {
                let [left, right] = ends_of_gradient([from, to], columns, run);
                Paint::Gradient(left, right)
            }
            even => even,
        };
        room::push(&mut self.bin_of_row(run.y).spans, Span { run, paint });
    }

    /// Adds what a frame shows of a shadow on `columns` in row `y`.
    #[inline(always)]
    pub(super) fn add_shadow(&mut self, frame: Size, y: i32, columns: Range<i32>) {
        if let Some(run) = Run::clipped(frame, y, &columns) {
            room::push(&mut self.bin_of_row(run.y).shadows, run);
        }
    }

    #[inline(always)]
    pub(super) fn add_blit(&mut self, bitmap: impl FnOnce() -> Arc<Bitmap>, palette: &Palette, sampling: Sampling) {
        let Sampling { rect, start, step } = sampling;
        let first_band = rect.top as usize / TILE;
        let last_band = (rect.bottom as usize - 1) / TILE;
        for band in first_band..last_band + 1 {
            room::push(&mut self.bins[band].sprites, self.sprites.len() as u32);
        }
        // A blit is large. `push` would make it on the stack and copy it, where this makes it in its place.
        self.sprites.extend(std::iter::once_with(|| Blit { bitmap: bitmap(), palette: *palette, rect, start, step }));
    }

    /// How many pixels painting it writes. Clear texels do not count.
    pub(super) fn pixels_written(&self) -> usize {
        let by_spans: usize = self.spans().map(|span| span.run.columns().len()).sum();
        let by_shadows: usize = self.shadows().map(|run| run.columns().len()).sum();
        let by_sprites: usize = self.sprites.iter().map(Blit::opaque_pixels).sum();
        by_spans + by_shadows + by_sprites
    }
}

/// The colours at the ends of `run`, of a gradient that goes over all of `columns`.
#[inline(never)]
fn ends_of_gradient([from, to]: [Rgb; 2], columns: Range<i32>, run: Run) -> [Rgb; 2] {
    let left = i64::from(columns.start);
    let length = i64::from(columns.end) - left;
    [run.left, run.right].map(|x| from.mix(to, Fixed::ratio(i64::from(x) - left, length)))
}
