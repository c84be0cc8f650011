//! A plane: one layer of a draw list, with its contents sorted into a bin for each band of rows.

use std::ops::Range;

use super::{Blit, Filter, Paint, Rgb, Run, Size, Span, TILE};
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
    pub spans: Vec<Span>,
    pub shadows: Vec<Run>,
    pub sprites: Vec<BinnedSprite>,
}

impl Default for Bin {
    fn default() -> Self {
        Self {
            spans: Vec::with_capacity(ROOM_FOR_SPANS),
            shadows: Vec::with_capacity(ROOM_FOR_SHADOWS),
            sprites: Vec::with_capacity(ROOM_FOR_SPRITES),
        }
    }
}

/// A sprite may touch many bands, so a bin only refers to it.
#[derive(Clone, Debug)]
pub(super) struct BinnedSprite {
    /// Into [`Plane::sprites`].
    pub index: u32,
    /// The tiles that it touches, counted from the left of the band.
    pub tiles: Range<u16>,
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
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.bins.iter().flat_map(|bin| &bin.spans)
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
        let Some(run) = Run::clipped(frame, y, columns.start, columns.end) else { return };
        let paint = match paint {
            Paint::Gradient(from, to) => {
                let [left, right] = ends_of_gradient([from, to], columns, run);
                Paint::Gradient(left, right)
            }
            even => even,
        };
        self.bin_of_row(run.y).spans.push(Span { run, may_spill: false, paint });
    }

    #[inline(always)]
    pub(super) fn add_blit(&mut self, blit: Blit) {
        let first_tile = blit.rect.left as usize / TILE;
        let end_tile = (blit.rect.right as usize).div_ceil(TILE);
        let binned = BinnedSprite { index: self.sprites.len() as u32, tiles: first_tile as u16..end_tile as u16 };

        let first_band = blit.rect.top as usize / TILE;
        let last_band = (blit.rect.bottom as usize - 1) / TILE;
        for bin in &mut self.bins[first_band..=last_band] {
            bin.sprites.push(binned.clone());
        }
        self.sprites.push(blit);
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
