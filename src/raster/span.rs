//! Spans: runs of pixels in one row. The sky, the road, polygons and panels all reach the frame as spans.

use std::ops::Range;

use super::colour::weight;
use super::{CACHE_LINE_PIXELS, Rgb, Size, TILE, pixels_before_cache_line};
use crate::math::Fixed;

/// Long spans are filled this many pixels at a time: a cache line.
pub(super) const STAMP: usize = CACHE_LINE_PIXELS;

/// Glass is laid on this many pixels at a time.
pub(super) const GLASS_GROUP: usize = 8;
/// A mask of all the pixels of a group.
const WHOLE_GROUP: Group = [u32::MAX; GLASS_GROUP];
/// For each place in a group at which a span may have its last pixel, a mask of the pixels up to there.
const RAGGED_ENDS: [Group; GLASS_GROUP] = {
    let mut masks = [WHOLE_GROUP; GLASS_GROUP];
    let mut last = GLASS_GROUP - 1;
    while last > 0 {
        masks[last - 1] = masks[last];
        masks[last - 1][last] = 0;
        last -= 1;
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

/// Paints `spans` in order on their band. `tint` does what [`Glass::tint`] does.
///
/// Always inlined, so that each instruction set compiles it to its own widest stores.
#[inline(always)]
pub(super) fn paint(spans: &[Span], band: &mut [u32], width: usize, tint: impl Fn(Glass, &mut Group, &Group)) {
    for span in spans {
        let indices = span.run.indices(width);
        let count = span.run.count();
        match span.paint {
            Paint::Solid(colour) if span.may_spill => {
                fill_spilling(&mut band[indices.start..indices.end + STAMP], count, colour.packed());
            }
            Paint::Solid(colour) => fill(&mut band[indices], colour.packed()),
            Paint::Gradient(from, to) => {
                let pixels = &mut band[indices];
                let gradient = Gradient::new(from, to, pixels.len());
                for (x, pixel) in (0..).zip(pixels) {
                    *pixel = gradient.colour(x).packed();
                }
            }
            Paint::Glass(colour, opacity) => glaze(&mut band[indices.start..], count, Glass { colour, opacity }, &tint),
        }
    }
}

/// Lays glass on the first `count` of `pixels`. The ragged end is a whole group, with clear glass on those past the
/// span. Most glass is a speck of the road's grain, which is then one step with no loop.
#[inline(always)]
fn glaze(pixels: &mut [u32], count: usize, glass: Glass, tint: &impl Fn(Glass, &mut Group, &Group)) {
    let last = count.saturating_sub(1);
    let Some(groups) = pixels.as_chunks_mut().0.get_mut(..last / GLASS_GROUP + 1) else {
        // The band ends before the last group would.
        return pixels[..count].chunks_mut(GLASS_GROUP).for_each(|group| glass.tint(group, &WHOLE_GROUP));
    };
    if let [body @ .., ragged] = groups {
        tint(glass, ragged, &RAGGED_ENDS[last % GLASS_GROUP]);
        for group in body {
            tint(glass, group, &WHOLE_GROUP);
        }
    }
}

/// Fills the first `count` of `pixels`, and any of the stamp that follows them. Most spans of a road are short, and take
/// one stamp whatever their length.
#[inline(always)]
fn fill_spilling(pixels: &mut [u32], count: usize, value: u32) {
    pixels[..STAMP].fill(value);
    if count > STAMP {
        let mut line = pixels_before_cache_line(pixels);
        while line < count {
            pixels[line..line + STAMP].fill(value);
            line += STAMP;
        }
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
