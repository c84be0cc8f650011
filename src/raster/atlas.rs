//! An atlas: texels that are painted afresh in each frame, and recorded as sprites at their own size.
//!
//! A plane's spans all lie behind its sprites. So a shape that must stand between two sprites is painted into a cell
//! of the atlas instead. Cells are packed from left to right on shelves, each as tall as its tallest cell.

use std::sync::Arc;

use super::blit::Sampling;
use super::{Bitmap, DrawList, Palette, Rect, Size};

/// An atlas is as wide as the frame, and this many times as tall.
const FRAMES_TALL: usize = 2;
/// A blit counts rows in 16.16, with room to add.
const MOST_ROWS: usize = 1 << 13;
/// One texel, in a blit's 16.16.
const TEXEL: u32 = 1 << 16;

/// It keeps its memory from frame to frame.
pub struct Atlas {
    bitmap: Arc<Bitmap>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self { bitmap: Arc::new(Bitmap::blank(1, 1)) }
    }
}

impl Atlas {
    /// Gives up all the cells, for a frame of this size. A list that still shows the old ones keeps them.
    pub fn shelves(&mut self, frame: Size) -> Shelves<'_> {
        let width = usize::from(frame.width).max(1);
        let height = (usize::from(frame.height) * FRAMES_TALL).min(MOST_ROWS);
        let fits = self.bitmap.width() == width && self.bitmap.height() == height;
        if !fits || Arc::get_mut(&mut self.bitmap).is_none() {
            self.bitmap = Arc::new(Bitmap::blank(width, height));
        }
        let bitmap = Arc::get_mut(&mut self.bitmap).expect("nothing else holds it");
        Shelves { texels: &mut bitmap.padded_texels, width, height, left: 0, top: 0, bottom: 0 }
    }

    /// Records a cell that has been painted, in front of the plane's earlier sprites.
    pub fn record(&self, list: &mut DrawList, cell: Cell, palette: &Palette) {
        let start = [cell.left as u32 * TEXEL, cell.top as u32 * TEXEL];
        let sampling = Sampling { rect: cell.on_screen, start, step: [TEXEL; 2] };
        list.front_plane().add_blit(|| Arc::clone(&self.bitmap), palette, sampling);
    }
}

/// A part of the atlas, and the pixels that show it.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    on_screen: Rect,
    left: usize,
    top: usize,
}

/// The room that is left in an atlas.
pub struct Shelves<'a> {
    texels: &'a mut [u8],
    width: usize,
    height: usize,
    /// Where the next cell goes.
    left: usize,
    top: usize,
    /// The row under the tallest cell so far.
    bottom: usize,
}

impl Shelves<'_> {
    /// A clear cell for these pixels, which must be inside the frame. `None` if the atlas is full.
    pub fn take(&mut self, on_screen: Rect) -> Option<Canvas<'_>> {
        let width = on_screen.width() as usize;
        let height = on_screen.height() as usize;
        if self.left + width > self.width {
            self.left = 0;
            self.top = self.bottom;
        }
        if self.top + height > self.height {
            return None;
        }
        let cell = Cell { on_screen, left: self.left, top: self.top };
        self.left += width;
        self.bottom = self.bottom.max(self.top + height);

        let texels = &mut self.texels[cell.top * self.width + cell.left..];
        for row in texels.chunks_mut(self.width).take(height) {
            row[..width].fill(0);
        }
        Some(Canvas { cell, texels, stride: self.width })
    }
}

/// A cell while it is painted. It is addressed by the pixels of the screen.
pub struct Canvas<'a> {
    pub cell: Cell,
    /// From the cell's corner on.
    texels: &'a mut [u8],
    stride: usize,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.cell.on_screen
    }

    /// Paints `count` pixels from (`x`, `y`) downward, asking `texel` for each in turn.
    #[inline]
    pub fn paint_down(&mut self, x: i32, y: i32, count: usize, mut texel: impl FnMut() -> u8) {
        let first = self.index(x, y);
        let stride = self.stride;
        let past_the_last = (first + count * stride + 1).saturating_sub(stride);
        let texels = &mut self.texels[..past_the_last];
        // With the slice's own length as its limit, the loop needs no other check.
        let mut index = first;
        while index < texels.len() {
            texels[index] = texel();
            index += stride;
        }
    }

    /// Likewise, to the right.
    #[inline]
    pub fn paint_across(&mut self, x: i32, y: i32, count: usize, texel: impl FnMut() -> u8) {
        let first = self.index(x, y);
        self.texels[first..first + count].fill_with(texel);
    }

    #[inline]
    fn index(&self, x: i32, y: i32) -> usize {
        let area = self.area();
        (y - area.top) as usize * self.stride + (x - area.left) as usize
    }
}
