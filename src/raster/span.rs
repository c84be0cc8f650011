//! Spans: runs of pixels in one row. The sky, the road, polygons and panels all reach the frame as spans.

use std::ops::Range;

use super::cache::prefetch_line;
use super::colour::weight;
use super::window::window_mut;
use super::{CACHE_LINE_PIXELS, Rgb, Size, TILE, pixels_before_cache_line};
use crate::math::Fixed;

/// Long spans are filled this many pixels at a time: a cache line.
pub(super) const STAMP: usize = CACHE_LINE_PIXELS;

/// In bytes. A long fill asks for the memory this far on, as the processor by itself stops doing so at the end of each page.
const FETCH_DISTANCE: usize = 4096;

/// Pixels that glass is laid on together, or a mask of them. How many is up to the instruction set.
pub(super) type Group<const GROUP: usize> = [u32; GROUP];

/// The most pixels in a group.
const WIDEST_GROUP: usize = 16;

/// A mask of the first `count` pixels of a group. It is a window that slides over ones and then zeros.
#[inline(always)]
fn leading<const GROUP: usize>(count: usize) -> &'static Group<GROUP> {
    const ONES_THEN_ZEROS: &[u32] = [[u32::MAX; WIDEST_GROUP], [0; WIDEST_GROUP]].as_flattened();
    ONES_THEN_ZEROS[WIDEST_GROUP - count..].first_chunk().expect("no group is wider than the widest")
}

/// The parts of a [`Paint::Glass`].
#[derive(Clone, Copy)]
pub struct Glass {
    pub colour: Rgb,
    /// In 256ths.
    pub opacity: u8,
}

impl Glass {
    /// It hides `opacity`, from 0 to 1, of what is behind it, but never quite all.
    #[inline(always)]
    pub fn new(colour: Rgb, opacity: Fixed) -> Self {
        Self { colour, opacity: (opacity * 256).round().clamp(0, u8::MAX.into()) as u8 }
    }

    /// Lays it on those of `pixels` that `mask` picks. Each instruction set has a kernel that does the same.
    #[inline(always)]
    pub fn tint(self, pixels: &mut [u32], mask: &[u32]) {
        for (pixel, mask) in pixels.iter_mut().zip(mask) {
            let tinted = Rgb::new(*pixel).blend(self.colour, self.opacity.into()).packed();
            *pixel = tinted & mask | *pixel & !mask;
        }
    }
}

/// What a span is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paint {
    /// One colour.
    Solid(Rgb),
    /// From the first colour at the left end to the second at the right.
    Gradient(Rgb, Rgb),
    /// A colour laid over what is there, hiding this many 256ths of it.
    Glass(Rgb, u8),
}

impl Paint {
    /// Glass that hides `opacity`, from 0 to 1, of what is behind it.
    pub fn glass(colour: Rgb, opacity: Fixed) -> Self {
        match u8::try_from(weight(opacity)) {
            Ok(opacity) => Self::Glass(colour, opacity),
            // All 256 256ths.
            Err(_) => Self::Solid(colour),
        }
    }
}

/// The pixels of row `y` from `left` up to `right`: at least one, and all inside the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The row.
    pub y: u16,
    /// The first column.
    pub left: u16,
    /// One past the last column.
    pub right: u16,
}

impl Run {
    #[inline(always)]
    pub(super) fn clipped(frame: Size, y: i32, columns: &Range<i32>) -> Option<Self> {
        let left = columns.start.max(0);
        let right = columns.end.min(frame.width.into());
        // Without its sign, a row above the frame is far below it.
        if left >= right || y.cast_unsigned() >= frame.height.into() {
            return None;
        }
        Some(Self { y: y as u16, left: left as u16, right: right as u16 })
    }

    #[inline]
    pub(super) fn columns(self) -> Range<usize> {
        self.left.into()..self.right.into()
    }

    /// How many pixels it has.
    #[inline]
    fn count(self) -> usize {
        (self.right - self.left).into()
    }

    /// Its pixels' indices in its band, whose rows are `width` long.
    #[inline]
    pub(super) fn indices(self, width: usize) -> Range<usize> {
        // Knowing that all of these are small, the compiler does not check their sums.
        let row = usize::from(self.y) % TILE * usize::from(width as u16);
        let first = row + usize::from(self.left);
        first..first + self.count()
    }
}

/// A run of pixels and its filling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The pixels.
    pub run: Run,
    /// The filling.
    pub paint: Paint,
}

/// The colours along a span of [`Paint::Gradient`].
pub(super) struct Gradient {
    from: Rgb,
    to: Rgb,
    /// How many 256ths of the way one pixel goes, in 16.16.
    step: u32,
}

impl Gradient {
    #[inline(always)]
    pub fn new(from: Rgb, to: Rgb, length: usize) -> Self {
        Self { from, to, step: (256 << 16) / length as u32 }
    }

    /// At the centre of the pixel that lies `x` from the left end.
    #[inline(always)]
    pub fn colour(&self, x: u32) -> Rgb {
        self.from.blend(self.to, (x * self.step + self.step / 2) >> 16)
    }
}

/// Paints `spans` in order on their band. `tint` does what [`Glass::tint`] does. `meanwhile` is called once a span.
///
/// Always inlined, so that each instruction set compiles it to its own widest stores.
#[inline(always)]
pub(super) fn paint<const GROUP: usize>(
    spans: &[Span],
    band: &mut [u32],
    width: usize,
    tint: impl Fn(Glass, &mut Group<GROUP>, &Group<GROUP>),
    mut meanwhile: impl FnMut(),
) {
    for span in spans {
        meanwhile();
        let indices = span.run.indices(width);
        match span.paint {
            Paint::Solid(colour) => fill(&mut band[indices], colour.packed()),
            Paint::Gradient(from, to) => {
                let pixels = &mut band[indices];
                let gradient = Gradient::new(from, to, pixels.len());
                for (x, pixel) in (0..).zip(pixels) {
                    *pixel = gradient.colour(x).packed();
                }
            }
            Paint::Glass(colour, opacity) => glaze(band, indices, Glass { colour, opacity }, &tint),
        }
    }
}

/// Lays glass on the pixels at `indices`. The ragged end is a whole group, with clear glass on those past the span.
/// Most glass is a speck of the road's grain, which is then one step with no loop.
#[inline(always)]
fn glaze<const GROUP: usize>(
    band: &mut [u32],
    indices: Range<usize>,
    glass: Glass,
    tint: &impl Fn(Glass, &mut Group<GROUP>, &Group<GROUP>),
) {
    // The span's pixels, and one group more for its ragged end to lie on.
    let Some(mut padded) = band.get_mut(indices.start..indices.end + GROUP) else {
        return glaze_to_the_end(&mut band[indices], glass);
    };
    let still_to_tint = |padded: &[u32]| padded.len() - GROUP;
    while still_to_tint(padded) > GROUP {
        let (group, rest) = padded.split_first_chunk_mut().expect("more than a group is left");
        tint(glass, group, &[u32::MAX; GROUP]);
        padded = rest;
    }
    let ragged_end = leading(still_to_tint(padded));
    tint(glass, window_mut(padded, 0), ragged_end);
}

/// For a span that has no room for a group between it and the end of its band.
#[cold]
#[inline(never)]
fn glaze_to_the_end(pixels: &mut [u32], glass: Glass) {
    for group in pixels.chunks_mut(WIDEST_GROUP) {
        glass.tint(group, &[u32::MAX; WIDEST_GROUP]);
    }
}

/// Fills the first `count` of `pixels`, and any of the stamp that follows them. Most spans of a road are short, and
/// take one stamp whatever their length.
#[inline(always)]
pub(super) fn fill_spilling(pixels: &mut [u32], count: usize, value: u32) {
    *window_mut(pixels, 0) = [value; STAMP];
    if count > STAMP {
        // The rest are whole cache lines.
        let mut line = 1 + pixels_before_cache_line(&pixels[1..]);
        while line < count {
            *window_mut(pixels, line) = [value; STAMP];
            line += STAMP;
        }
    }
}

/// The ragged ends are overlapping stores instead of loops.
#[inline(always)]
pub(super) fn fill(pixels: &mut [u32], value: u32) {
    match pixels.len() {
        0 => {}
        length @ 1..4 => {
            pixels[0] = value;
            pixels[length / 2] = value;
            pixels[length - 1] = value;
        }
        4..8 => fill_ends::<4>(pixels, value),
        8..STAMP => fill_ends::<8>(pixels, value),
        length => {
            pixels[..STAMP].fill(value);
            fill_cache_lines(pixels, value);
            pixels[length - STAMP..].fill(value);
        }
    }
}

/// Fills the first and the last `COUNT` pixels.
#[inline(always)]
fn fill_ends<const COUNT: usize>(pixels: &mut [u32], value: u32) {
    let last = pixels.len() - COUNT;
    pixels[..COUNT].fill(value);
    pixels[last..last + COUNT].fill(value);
}

/// Fills the whole cache lines among `pixels`, which are at least a stamp long.
#[inline(always)]
fn fill_cache_lines(pixels: &mut [u32], value: u32) {
    let first = pixels_before_cache_line(pixels);
    let (lines, _) = pixels[first..].as_chunks_mut();
    for line in lines {
        *line = [value; STAMP];
        prefetch_line(line.as_ptr().addr() + FETCH_DISTANCE);
    }
}
