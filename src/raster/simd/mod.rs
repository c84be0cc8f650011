//! The tile compositor: sprites are composed front to back, so that hidden pixels cost nothing.
//!
//! A band is cut into tiles of 32 by 32 pixels. For each, the sprites that touch it are gathered in a scratch
//! [`Tile`], nearest first, skipping the rows that are already covered. Shadows then mark what is still open, and
//! the rows that were touched go over the spans. This file is the part that every instruction set shares; `avx2`
//! and `ssse3` supply the inner loops.

pub mod avx2;
mod entry;
pub mod ssse3;

use entry::Entry;

use super::rasterizer::Band;
use super::{Blit, Plane, Rgb, TILE, set_bits, span};

/// A row of a tile, a byte a pixel for each channel. Pixels that no sprite covers are 0 in all four.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row {
    /// Red, green and blue.
    channels: [[u8; TILE]; 3],
    /// 0xFF where a sprite is.
    cover: [u8; TILE],
}

/// The scratch tile: 4 KiB, which stays in the first-level cache. It is blank between tiles.
#[derive(Default)]
struct Tile {
    rows: [Row; TILE],
    /// For each row, a bit for each pixel that a sprite covers.
    covered: [u32; TILE],
    /// For each row, a bit for each pixel that a shadow falls on.
    shadowed: [u32; TILE],
}

/// The inner loops of one instruction set. They are closures because a closure, unlike a trait's method, may be
/// safe code that needs the instruction set of the function that makes it.
struct Kernels<OpenRows, Compose, Shadow, Darken, Resolve> {
    /// Given the coverage masks and a mask of columns: a bit for each row with an uncovered pixel among them.
    open_rows: OpenRows,
    /// Adds an entry's texels to the pixels of the tile that are not covered yet.
    compose: Compose,
    /// Marks the pixels under an entry's opaque texels as shadowed.
    shadow: Shadow,
    /// Multiplies the pixels that a mask picks by a filter.
    darken: Darken,
    /// Puts the covered pixels of a row over the frame's.
    resolve: Resolve,
}

/// The blits that touch one tile of the band, back to front.
#[derive(Default)]
struct Column {
    shadows: Vec<u32>,
    sprites: Vec<u32>,
}

/// Memory that is reused from band to band.
#[derive(Default)]
pub struct Compositor {
    tile: Box<Tile>,
    columns: Vec<Column>,
}

impl<OpenRows, Compose, Shadow, Darken, Resolve> Kernels<OpenRows, Compose, Shadow, Darken, Resolve>
where
    OpenRows: Fn(&[u32; TILE], u32) -> u32,
    Compose: Fn(&mut Tile, &Entry<'_>),
    Shadow: Fn(&mut Tile, &Entry<'_>),
    Darken: Fn(&mut [u32; TILE], u32, Rgb),
    Resolve: Fn(&mut [u32; TILE], &Row),
{
    /// Always inlined, like all that it calls, so that it is compiled for the caller's instruction set.
    #[inline(always)]
    fn draw(&self, mut band: Band<'_>, Compositor { tile, columns }: &mut Compositor) {
        columns.resize_with(band.width.div_ceil(TILE), Column::default);
        for plane in band.list.planes() {
            let content = &plane.bands[band.index];
            span::paint(&content.spans, band.pixels, band.width, band.top);
            if content.sprites.is_empty() && content.shadows.is_empty() {
                continue;
            }
            for &index in &content.sprites {
                columns_of(columns, &plane.sprites()[index as usize]).for_each(|column| column.sprites.push(index));
            }
            for &index in &content.shadows {
                columns_of(columns, &plane.shadows()[index as usize]).for_each(|column| column.shadows.push(index));
            }
            for (left, column) in (0..).step_by(TILE).zip(columns.iter_mut()) {
                let corner = [left as i32, band.top as i32];
                let painted = self.gather(tile, corner, plane.sprites(), &column.sprites, &self.compose);
                let shaded = self.gather(tile, corner, plane.shadows(), &column.shadows, &self.shadow);
                self.put(tile, [painted, shaded], plane, &mut band, left);
                column.sprites.clear();
                column.shadows.clear();
            }
        }
    }

    /// Runs `kernel` on what can still be seen of each blit, nearest first. Returns a bit for each row it touched.
    #[inline(always)]
    fn gather(
        &self,
        tile: &mut Tile,
        corner: [i32; 2],
        blits: &[Blit],
        indices: &[u32],
        kernel: &impl Fn(&mut Tile, &Entry<'_>),
    ) -> u32 {
        let mut touched = 0;
        for &index in indices.iter().rev() {
            let open_rows = |columns: u32| (self.open_rows)(&tile.covered, columns);
            if let Some(entry) = Entry::new(&blits[index as usize], corner, open_rows) {
                kernel(tile, &entry);
                touched |= entry.rows;
                if entry.rows == u32::MAX && (self.open_rows)(&tile.covered, u32::MAX) == 0 {
                    break;
                }
            }
        }
        touched
    }

    /// Moves the tile's touched rows onto the band, and leaves the tile blank.
    #[inline(always)]
    fn put(&self, tile: &mut Tile, [painted, shaded]: [u32; 2], plane: &Plane, band: &mut Band<'_>, left: usize) {
        let visible = TILE.min(band.width - left);
        for y in set_bits(shaded) {
            let mask = std::mem::take(&mut tile.shadowed[y]);
            let pixels = &mut band.pixels[y * band.width + left..][..visible];
            as_whole_row(pixels, |pixels| (self.darken)(pixels, mask, plane.shade()));
        }
        for y in set_bits(painted) {
            let pixels = &mut band.pixels[y * band.width + left..][..visible];
            as_whole_row(pixels, |pixels| (self.resolve)(pixels, &tile.rows[y]));
            tile.rows[y] = Row::default();
            tile.covered[y] = 0;
        }
    }
}

#[inline(always)]
fn columns_of<'a>(columns: &'a mut [Column], blit: &Blit) -> impl Iterator<Item = &'a mut Column> {
    columns[blit.rect.left as usize / TILE..=(blit.rect.right as usize - 1) / TILE].iter_mut()
}

/// Lets a kernel that works on 32 pixels change a row that the frame's right edge may have cut short.
#[inline(always)]
fn as_whole_row(pixels: &mut [u32], kernel: impl Fn(&mut [u32; TILE])) {
    if let Some(whole) = pixels.first_chunk_mut() {
        kernel(whole);
    } else {
        let mut whole = [0; TILE];
        whole[..pixels.len()].copy_from_slice(pixels);
        kernel(&mut whole);
        pixels.copy_from_slice(&whole[..pixels.len()]);
    }
}
