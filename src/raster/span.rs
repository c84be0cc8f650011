//! Spans: runs of pixels in one row. The sky, the road, polygons and panels all reach the frame as spans.

use std::ops::Range;

use super::colour::weight;
use super::{CACHE_LINE_PIXELS, Rgb, Size, pixels_before_cache_line};
use crate::math::Fixed;

/// Long spans are filled this many pixels at a time: a cache line.
pub(super) const STAMP: usize = CACHE_LINE_PIXELS;

/// Glass is laid on this many pixels at a time.
pub(super) const GLASS_GROUP: usize = 8;
/// A mask of all the pixels of a group.
const WHOLE_GROUP: Group = [u32::MAX; GLASS_GROUP];
/// For each length of a span's last group, a mask of the pixels that belong to the span.
const RAGGED_ENDS: [Group; GLASS_GROUP] = {
    let mut masks = [[0; GLASS_GROUP]; GLASS_GROUP];
    let mut length = 1;
    while length < GLASS_GROUP {
        masks[length] = masks[length - 1];
        masks[length][length - 1] = u32::MAX;
        length += 1;
    }
    masks
};

/// Pixels that glass is laid on together, or a mask of them.
pub(super) type Group = [u32; GLASS_GROUP];

/// The parts of a [`Paint::Glass`].
#[derive(Clone, Copy)]
pub(super) struct Glass {
    pub colour: Rgb,
    /// In 256ths.
    pub opacity: u8,
}

impl Glass {
    /// Lays it on those of `pixels` that `mask` picks. Each instruction set has a kernel that does the same.
    #[inline(always)]
    pub fn tint(self, pixels: &mut [u32], mask: &Group) {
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
    #[inline]
    pub(super) fn clipped(frame: Size, y: i32, left: i32, right: i32) -> Option<Self> {
        let (left, right) = (left.max(0), right.min(frame.width.into()));
        let shows = left < right && (0..frame.height.into()).contains(&y);
        shows.then_some(Self { y: y as u16, left: left as u16, right: right as u16 })
    }

    #[inline]
    pub(super) fn columns(self) -> Range<usize> {
        self.left.into()..self.right.into()
    }

    /// Its pixels' indices in a band of rows that starts at row `top`.
    #[inline]
    pub(super) fn indices(self, width: usize, top: usize) -> Range<usize> {
        let row = (usize::from(self.y) - top) * width;
        row + usize::from(self.left)..row + usize::from(self.right)
    }
}

/// A run of pixels and its filling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The pixels.
    pub run: Run,
    /// Whether later spans cover the [`STAMP`] pixels to its right.
    pub(super) may_spill: bool,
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

/// Paints `spans` in order on a band of rows that starts at row `top`. `tint` does what [`Glass::tint`] does.
///
/// Always inlined, so that each instruction set compiles it to its own widest stores.
#[inline(always)]
pub(super) fn paint(
    spans: &[Span],
    band: &mut [u32],
    width: usize,
    top: usize,
    tint: impl Fn(Glass, &mut Group, &Group),
) {
    for span in spans {
        let indices = span.run.indices(width, top);
        if span.may_spill
            && let Paint::Solid(colour) = span.paint
        {
            fill_spilling(band, indices, colour.packed());
            continue;
        }
        match span.paint {
            Paint::Solid(colour) => fill(&mut band[indices], colour.packed()),
            Paint::Gradient(from, to) => {
                let pixels = &mut band[indices];
                let gradient = Gradient::new(from, to, pixels.len());
                for (x, pixel) in (0..).zip(pixels) {
                    *pixel = gradient.colour(x).packed();
                }
            }
            Paint::Glass(colour, opacity) => {
                glaze(&mut band[indices.start..], indices.len(), Glass { colour, opacity }, &tint)
            }
        }
    }
}

/// Lays glass on the first `count` of `pixels`. The ragged end is a whole group, with clear glass on those past the
/// span. Most glass is a speck of the road's grain, which is then one step with no loop.
#[inline(always)]
fn glaze(pixels: &mut [u32], count: usize, glass: Glass, tint: &impl Fn(Glass, &mut Group, &Group)) {
    let ragged = count % GLASS_GROUP;
    let (body, rest) = pixels.split_at_mut(count - ragged);
    for group in body.as_chunks_mut().0 {
        tint(glass, group, &WHOLE_GROUP);
    }
    match rest.first_chunk_mut() {
        Some(group) => tint(glass, group, &RAGGED_ENDS[ragged]),
        None => glass.tint(rest, &RAGGED_ENDS[ragged]),
    }
}

/// Fills `indices`, and up to a stamp more. Most spans of a road are short, and take one stamp whatever their length.
#[inline(always)]
fn fill_spilling(band: &mut [u32], indices: Range<usize>, value: u32) {
    band[indices.start..indices.start + STAMP].fill(value);
    if indices.len() > STAMP {
        fill_cache_lines(&mut band[indices.start + 1..indices.end + STAMP - 1], value);
    }
}

/// The ragged ends are overlapping stores instead of loops.
#[inline(always)]
fn fill(pixels: &mut [u32], value: u32) {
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
    lines.fill([value; STAMP]);
}
