//! Sprites: a byte a texel, 0 for clear and 1 to 15 for a palette's colours, with reduced copies for the distance.

use std::sync::Arc;

use super::cache::prefetch_line;
use super::{CACHE_LINE, Indexed, Palette, blit, mip};
use crate::math::Fixed;

/// Clear bytes after the last row, so that a kernel may load whole vectors from any texel.
pub(super) const PADDING: usize = 32;
/// How many columns share one entry in the table of opaque rows.
const BLOCK_COLUMNS: usize = 4;

/// The rows from the first that has an opaque texel, up to one past the last.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpaqueRows {
    pub first: u16,
    pub end: u16,
}

impl OpaqueRows {
    const NONE: Self = Self { first: u16::MAX, end: 0 };

    #[inline]
    fn join(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), end: self.end.max(other.end) }
    }

    fn of_each_block(width: usize, texels: &[u8]) -> Vec<Self> {
        let mut blocks = vec![Self::NONE; width.div_ceil(BLOCK_COLUMNS)];
        for (y, row) in (0..).zip(texels.chunks_exact(width)) {
            let (whole, ragged) = row.as_chunks::<BLOCK_COLUMNS>();
            for (block, texels) in blocks.iter_mut().zip(whole) {
                block.add_row(y, *texels != [0; BLOCK_COLUMNS]);
            }
            if let Some(block) = blocks.get_mut(whole.len()) {
                block.add_row(y, bits_of_all(ragged) != 0);
            }
        }
        blocks
    }

    /// It has no branch, so that it can go many blocks at a time.
    #[inline(always)]
    fn add_row(&mut self, y: u16, is_opaque: bool) {
        let mask = u16::from(is_opaque).wrapping_neg();
        *self = self.join(Self { first: y | !mask, end: (y + 1) & mask });
    }

    /// Of the first 1, 2, 4 and 8 of `blocks`.
    fn of_leading(blocks: &[Self]) -> [Self; 4] {
        std::array::from_fn(|power| blocks.iter().copied().take(1 << power).fold(Self::NONE, Self::join))
    }
}

/// The bits that are set in any texel. Unlike a search it has no branch, so it can go many texels at a time.
#[inline]
fn bits_of_all(texels: &[u8]) -> u8 {
    texels.iter().fold(0, |all, texel| all | texel)
}

/// One size of a sprite.
#[derive(Debug)]
pub struct Bitmap {
    width: usize,
    height: usize,
    pub(super) padded_texels: Vec<u8>,
    /// A sparse table. For each block of columns: the opaque rows of the 1, 2, 4 and 8 blocks that start there.
    opaque_rows: Vec<[OpaqueRows; 4]>,
}

impl Bitmap {
    pub(super) fn new(width: usize, texels: &[u8]) -> Self {
        let blocks = OpaqueRows::of_each_block(width, texels);
        let opaque_rows = (0..blocks.len()).map(|first| OpaqueRows::of_leading(&blocks[first..])).collect();
        let padded_texels = [texels, &[0; PADDING]].concat();
        Self { width, height: texels.len() / width, padded_texels, opaque_rows }
    }

    /// A clear one, any of whose texels may be painted later.
    pub(super) fn blank(width: usize, height: usize) -> Self {
        let all_rows = OpaqueRows { first: 0, end: height as u16 };
        let opaque_rows = vec![[all_rows; 4]; width.div_ceil(BLOCK_COLUMNS)];
        Self { width, height, padded_texels: vec![0; width * height + PADDING], opaque_rows }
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
    pub(super) fn opaque_rows(&self, first: usize, last: usize) -> OpaqueRows {
        let first_block = first / BLOCK_COLUMNS;
        let end_block = last / BLOCK_COLUMNS + 1;
        let power = ((end_block - first_block) | 1).ilog2() as usize;
        let from_the_left = self.opaque_rows[first_block][power];
        let from_the_right = self.opaque_rows[end_block - (1 << power)][power];
        from_the_left.join(from_the_right)
    }

    /// Asks for the part of the table that a tile reads, which shows this `column` first.
    #[inline(always)]
    pub(super) fn prefetch_opaque_rows(&self, column: usize) {
        let entry = self.opaque_rows.as_ptr().wrapping_add(column / BLOCK_COLUMNS).addr();
        prefetch_line(entry);
        prefetch_line(entry + CACHE_LINE);
    }
}

/// A picture of up to 15 colours that can be drawn at any size. Clones share their texels.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// The picture, then copies of half the size before, down to one column.
    pub(super) levels: Vec<Arc<Bitmap>>,
    /// The size is kept here too, so that a sprite can be found to be off the screen without reaching for its texels.
    width: i32,
    height: i32,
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
        let mut sprite = Self::never_reduced(width, texels);
        let reduced = mip::reduced_copies(&sprite.levels[0], palette);
        sprite.levels.extend(reduced.into_iter().map(Arc::new));
        sprite
    }

    /// A sprite and its palette from `rgba`: four bytes a pixel, row by row, as image libraries give them.
    ///
    /// A pixel under half opacity is clear, and any other is opaque. Up to 15 colours are kept exactly, and more are
    /// reduced to 15 by median cut.
    ///
    /// ```
    /// use rasterway::raster::{Rgb, Sprite};
    ///
    /// let red_then_clear = [255, 0, 0, 255, 0, 0, 0, 0];
    /// let (sprite, palette) = Sprite::from_rgba(2, &red_then_clear)?;
    /// assert_eq!((sprite.width(), sprite.height()), (2, 1));
    /// assert_eq!(palette.colour(1), Rgb::new(0xFF0000));
    /// # Ok::<(), String>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A message, if `rgba` is not whole rows of `width` pixels, or a side is 0 or over [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Result<(Self, Palette), String> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) {
            return Err(format!("a sprite is 1 to {} pixels wide, not {width}", Self::MAX_SIDE));
        }
        let (pixels, spare_bytes) = rgba.as_chunks();
        if !spare_bytes.is_empty() || !pixels.len().is_multiple_of(width) {
            return Err(format!("{} bytes are not whole rows of {width} pixels, at 4 bytes a pixel", rgba.len()));
        }
        let height = pixels.len() / width;
        if !sides.contains(&height) {
            return Err(format!("a sprite is 1 to {} pixels high, not {height}", Self::MAX_SIDE));
        }
        let Indexed { texels, colours } = Indexed::new(pixels);
        let palette = Palette::new(colours);
        Ok((Self::new(width, &texels, &palette), palette))
    }

    /// As [`new`](Self::new), with no reduced copies, so it must not be drawn below its own size.
    pub(crate) fn never_reduced(width: usize, texels: &[u8]) -> Self {
        let sides = 1..=Self::MAX_SIDE;
        assert!(sides.contains(&width) && texels.len().is_multiple_of(width), "texels must be whole rows");
        assert!(sides.contains(&(texels.len() / width)), "a sprite has 1 to {} rows", Self::MAX_SIDE);
        assert!(bits_of_all(texels) < 16, "a texel is 0 to 15");
        let full = Bitmap::new(width, texels);
        Self { width: full.width as i32, height: full.height as i32, levels: vec![Arc::new(full)] }
    }

    /// Frees the reduced copies that it needs only below `least_scale`, in pixels a texel. It must not then be drawn
    /// any smaller.
    pub(crate) fn never_below(&mut self, least_scale: Fixed) {
        self.levels.truncate(blit::mip_level(Fixed::ONE / least_scale) + 1);
        self.levels.shrink_to_fit();
    }

    /// Those of the full size, row by row.
    pub(crate) fn texels(&self) -> &[u8] {
        self.levels[0].texels()
    }

    /// Texels across.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Texels down.
    pub fn height(&self) -> i32 {
        self.height
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Rgb;

    #[test]
    fn rgba_of_many_colours_keeps_its_clear_pixels_and_gets_near_colours() {
        let alpha = |green: u8| if green.is_multiple_of(5) { 127 } else { 128 };
        let rgba: Vec<u8> = (0..=255).flat_map(|green| [9, green, 0, alpha(green)]).collect();
        let (sprite, palette) = Sprite::from_rgba(32, &rgba).unwrap();
        assert_eq!((sprite.width(), sprite.height()), (32, 8));
        for (green, &texel) in (0..=255).zip(sprite.texels()) {
            assert_eq!(texel == 0, alpha(green) == 127);
            let [red, shown, _] = palette.colour(texel).channels();
            assert!(texel == 0 || red == 9 && shown.abs_diff(green) <= 16, "green {green}");
        }
    }

    #[test]
    fn rgba_that_is_all_clear_is_a_sprite_too() {
        let (sprite, palette) = Sprite::from_rgba(2, &[7, 7, 7, 0].repeat(4)).unwrap();
        assert_eq!(sprite.texels(), [0; 4]);
        assert_eq!(palette.colour(1), Rgb::BLACK);
    }

    #[test]
    fn rgba_of_the_wrong_size_is_refused() {
        let refusal = |width, bytes| Sprite::from_rgba(width, &vec![0; bytes]).unwrap_err();
        assert_eq!(refusal(0, 4), "a sprite is 1 to 8192 pixels wide, not 0");
        assert_eq!(refusal(2, 6), "6 bytes are not whole rows of 2 pixels, at 4 bytes a pixel");
        assert_eq!(refusal(2, 0), "a sprite is 1 to 8192 pixels high, not 0");
        assert_eq!(refusal(1, 4 * 8193), "a sprite is 1 to 8192 pixels high, not 8193");
    }
}
