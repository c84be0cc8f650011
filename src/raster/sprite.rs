//! Sprites: a byte a texel, 0 for clear and 1 to 15 for a palette's colours, with reduced copies for the distance.

use std::sync::Arc;

use super::{Palette, mip};

/// Clear bytes after the last row, so that a kernel may load whole vectors from any texel.
pub(super) const PADDING: usize = 32;
/// How many columns share one entry in the table of opaque rows.
const BLOCK_COLUMNS: usize = 4;
/// The rows of a clear block.
const NO_ROWS: Rows = (u16::MAX, 0);

/// A first opaque row, and one past the last.
type Rows = (u16, u16);

#[inline]
fn join(first: Rows, second: Rows) -> Rows {
    (first.0.min(second.0), first.1.max(second.1))
}

/// One size of a sprite.
#[derive(Debug)]
pub struct Bitmap {
    width: usize,
    height: usize,
    pub(super) padded_texels: Vec<u8>,
    /// For each block of columns: the opaque rows of the 1, 2, 4 and 8 blocks that start there.
    opaque_rows: Vec<[Rows; 4]>,
}

impl Bitmap {
    pub(super) fn new(width: usize, texels: &[u8]) -> Self {
        let mut blocks = vec![NO_ROWS; width.div_ceil(BLOCK_COLUMNS)];
        for (y, row) in (0..).zip(texels.chunks_exact(width)) {
            for (rows, block) in blocks.iter_mut().zip(row.chunks(BLOCK_COLUMNS)) {
                if block.iter().fold(0, |any, texel| any | texel) != 0 {
                    *rows = (rows.0.min(y), y + 1);
                }
            }
        }
        let joined = |first: usize, level: usize| blocks[first..].iter().copied().take(1 << level).fold(NO_ROWS, join);
        let opaque_rows = (0..blocks.len()).map(|first| std::array::from_fn(|level| joined(first, level))).collect();
        Self { width, height: texels.len() / width, padded_texels: [texels, &[0; PADDING]].concat(), opaque_rows }
    }

    /// Texels across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Texels down.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The texels, row by row.
    pub fn texels(&self) -> &[u8] {
        &self.padded_texels[..self.width * self.height]
    }

    /// The rows outside which the columns from `first` to `last`, at most 48 apart, are clear. Two overlapping runs
    /// of blocks cover them, so there is no loop.
    #[inline]
    pub(super) fn opaque_rows(&self, first: usize, last: usize) -> Rows {
        let (first, end) = (first / BLOCK_COLUMNS, last / BLOCK_COLUMNS + 1);
        let level = ((end - first) | 1).ilog2() as usize;
        join(self.opaque_rows[first][level], self.opaque_rows[end - (1 << level)][level])
    }
}

/// A picture of up to 15 colours that can be drawn at any size. Clones share their texels.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// The picture, then copies of half the size before, down to one column.
    pub(super) levels: Vec<Arc<Bitmap>>,
    /// Kept here too, so that a sprite can be found to be off the screen without reaching for its texels.
    size: [i32; 2],
}

impl Sprite {
    /// The longest side of a sprite, in texels.
    pub const MAX_SIDE: usize = 8192;

    /// A sprite of `texels`, row by row. `palette` guides the averaging of its reduced copies; the sprite can
    /// still be drawn with any other.
    ///
    /// # Panics
    ///
    /// If `texels` is not whole rows of `width`, a side is 0 or over [`MAX_SIDE`](Self::MAX_SIDE), or a texel is
    /// over 15.
    pub fn new(width: usize, texels: &[u8], palette: &Palette) -> Self {
        let sides = 1..=Self::MAX_SIDE;
        assert!(sides.contains(&width) && texels.len().is_multiple_of(width), "texels must be whole rows");
        assert!(sides.contains(&(texels.len() / width)), "a sprite has 1 to {} rows", Self::MAX_SIDE);
        assert!(texels.iter().fold(0, |all, texel| all | texel) < 16, "a texel is 0 to 15");
        let full = Bitmap::new(width, texels);
        let reduced = mip::reduced_copies(&full, palette);
        let size = [full.width as i32, full.height as i32];
        Self { size, levels: [full].into_iter().chain(reduced).map(Arc::new).collect() }
    }

    /// Texels across.
    pub fn width(&self) -> i32 {
        self.size[0]
    }

    /// Texels down.
    pub fn height(&self) -> i32 {
        self.size[1]
    }
}
