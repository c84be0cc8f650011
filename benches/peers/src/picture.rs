//! Sprites in true colour, as a general renderer takes them: scaled, trimmed and shared.

use std::collections::HashSet;
use std::rc::Rc;

use rasterway::raster::{Blit, Rect};

/// The top byte of a pixel that is not clear.
pub const OPAQUE: u32 = 0xFF00_0000;
/// The axes of a [`Sampling`].
pub const ACROSS: usize = 0;
pub const DOWN: usize = 1;

/// The texel under the first pixel's centre, and the step from pixel to pixel, across and down, in 65,536ths.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub start: [u32; 2],
    pub step: [u32; 2],
}

impl Sampling {
    pub fn of(blit: &Blit) -> Self {
        Self { start: blit.start(), step: blit.step() }
    }

    /// The texel under a pixel's centre, along the axis [`ACROSS`] or [`DOWN`].
    pub fn texel(&self, axis: usize, pixel: u32) -> u32 {
        (self.start[axis] + pixel * self.step[axis]) >> 16
    }

    /// For only a `part` of the pixels. Each keeps its texel.
    pub fn within(&self, part: Rect) -> Self {
        let first_column = self.start[ACROSS] + part.left as u32 * self.step[ACROSS];
        let first_row = self.start[DOWN] + part.top as u32 * self.step[DOWN];
        Self { start: [first_column, first_row], step: self.step }
    }
}

/// `0xAARRGGBB` pixels, each opaque or 0.
#[derive(PartialEq, Eq, Hash)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    /// The whole of a blit's bitmap, with a pixel for each texel.
    pub fn of_bitmap(blit: &Blit) -> Self {
        let pixels = blit.bitmap().texels().iter().map(|&texel| pixel_of(blit, texel)).collect();
        Self { width: blit.bitmap().width(), pixels }
    }

    /// What a blit shows in its rectangle.
    pub fn on_screen(blit: &Blit) -> Self {
        let sampling = Sampling::of(blit);
        let bitmap = blit.bitmap();
        let mut pixels = Vec::new();
        for y in 0..blit.rect().height() as u32 {
            let texels = &bitmap.texels()[sampling.texel(DOWN, y) as usize * bitmap.width()..];
            for x in 0..blit.rect().width() as u32 {
                pixels.push(pixel_of(blit, texels[sampling.texel(ACROSS, x) as usize]));
            }
        }
        Self { width: blit.rect().width() as usize, pixels }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn row(&self, y: i32) -> &[u32] {
        &self.pixels[y as usize * self.width..][..self.width]
    }

    /// The smallest rectangle that holds all that is opaque in some rows, if anything is.
    pub fn opaque_bounds(&self, rows: impl IntoIterator<Item = i32>) -> Option<Rect> {
        let in_row = |y: i32| {
            let first = self.row(y).iter().position(|&pixel| pixel != 0)?;
            let last = self.row(y).iter().rposition(|&pixel| pixel != 0)?;
            Some(Rect { left: first as i32, top: y, right: last as i32 + 1, bottom: y + 1 })
        };
        let stacked = |upper: Rect, lower: Rect| Rect {
            left: upper.left.min(lower.left),
            top: upper.top,
            right: upper.right.max(lower.right),
            bottom: lower.bottom,
        };
        rows.into_iter().filter_map(in_row).reduce(stacked)
    }

    pub fn cropped(&self, part: Rect) -> Self {
        let rows = (part.top..part.bottom).map(|y| &self.row(y)[part.left as usize..part.right as usize]);
        Self { width: part.width() as usize, pixels: rows.flatten().copied().collect() }
    }
}

fn pixel_of(blit: &Blit, texel: u8) -> u32 {
    if texel == 0 { 0 } else { OPAQUE | blit.palette().colour(texel).packed() }
}

/// The pictures of a frame. Equal ones are one, at one address, so a peer reads no more memory than it must.
#[derive(Default)]
pub struct Album(HashSet<Rc<Picture>>);

impl Album {
    pub fn share(&mut self, picture: Picture) -> Rc<Picture> {
        if let Some(equal) = self.0.get(&picture) {
            return Rc::clone(equal);
        }
        let shared = Rc::new(picture);
        self.0.insert(Rc::clone(&shared));
        shared
    }
}
