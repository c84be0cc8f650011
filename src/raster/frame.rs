//! The framebuffer, and the sizes and rectangles that measure it.

use super::{CACHE_LINE_PIXELS, pixels_before_cache_line};

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Pixels across.
    pub width: u16,
    /// Pixels down.
    pub height: u16,
}

impl Size {
    /// The number of pixels.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }
}

/// The pixels from `left` up to `right` and from `top` up to `bottom`. Neighbours share an edge but no pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// One past the last column.
    pub right: i32,
    /// One past the last row.
    pub bottom: i32,
}

impl Rect {
    /// Holds every pixel of any frame: as a clip, it cuts nothing.
    pub const EVERYTHING: Self = Self { left: 0, top: 0, right: i32::MAX, bottom: i32::MAX };

    /// The rectangle with this top left corner and size.
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// A whole frame.
    pub fn of(size: Size) -> Self {
        Self::new(0, 0, size.width.into(), size.height.into())
    }

    /// Pixels across.
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    /// Pixels down.
    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// Whether this pixel is one of its own.
    pub(crate) fn holds(self, [x, y]: [i32; 2]) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// With a `margin` added all round, or taken away if it is negative.
    pub(crate) fn widened(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The pixels that both rectangles hold, if there are any.
    #[inline(always)]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }
}

/// `0x00RRGGBB` pixels, row by row, starting on a cache line so that vector stores do not straddle two.
#[derive(Debug)]
pub struct Framebuffer {
    size: Size,
    storage: Vec<u32>,
    /// The index in `storage` of the first pixel.
    first: usize,
}

impl Framebuffer {
    /// A black frame.
    pub fn new(size: Size) -> Self {
        let storage = vec![0; size.area() + CACHE_LINE_PIXELS];
        let first = pixels_before_cache_line(&storage);
        Self { size, storage, first }
    }

    /// A frame in which each of a picture's `pixels` is a block of so many columns and rows.
    pub(crate) fn enlarged(size: Size, pixels: &[u32], [columns, rows]: [usize; 2]) -> Self {
        let mut frame = Self::new(Size { width: size.width * columns as u16, height: size.height * rows as u16 });
        let width = usize::from(size.width);
        for (y, row) in frame.pixels_mut().chunks_mut(width * columns).enumerate() {
            for (block, &pixel) in row.chunks_mut(columns).zip(&pixels[y / rows * width..]) {
                block.fill(pixel);
            }
        }
        frame
    }

    /// The frame's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pixels, to read.
    pub fn pixels(&self) -> &[u32] {
        &self.storage[self.first..][..self.size.area()]
    }

    /// The pixels, to draw on.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.storage[self.first..][..self.size.area()]
    }
}
