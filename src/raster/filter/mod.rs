//! Filters that make a finished picture look like that of older hardware.
//!
//! Each works on one band of rows, while that is in the cache. They are plain loops that the compiler turns into vector
//! code, and what does not depend on the pixel is in tables, which a rasterizer keeps from frame to frame.
//!
//! ```text
//! with all colours   picture ─ mosaic ─────────────────── text ─ grade ─ levels ─ tube ─ panels
//! with a palette     picture ─ mosaic ─ tube ─ pattern ── text ───────────────────────── panels ─ palette
//! ```
//!
//! A palette comes last, so that the frame has no other colour. It grades and dithers only the pixels that still
//! have the pattern's mark, so text stays crisp.

mod colour_space;
mod grade;
mod levels;
mod mixes;
mod mosaic;
mod palette;
mod pattern;
#[cfg(test)]
mod tests;
mod tube;

use std::sync::Arc;

use self::grade::Grade;
use self::levels::Levels;
pub use self::mosaic::Block;
pub use self::palette::Swatch;
use self::palette::{Matching, PaletteTable};
use self::tube::{Tube, TubeTables};
use super::rasterizer::Band;
use super::{DrawList, Rgb};
use crate::math::Fixed;

/// The look of an old machine and its screen, for [`DrawList::apply_filters`]. The default changes nothing.
///
/// A value that is out of its range counts as the nearest that is in it.
///
/// ```
/// use rasterway::math::Fixed;
/// use rasterway::raster::{DrawList, Filters, Framebuffer, Paint, Rasterizer, Rect, Rgb, Size};
///
/// let mut filters = Filters::default();
/// filters.set_palette(&[Rgb::new(0x0F380F), Rgb::new(0x9BBC0F)]);
/// filters.dithering = Fixed::ONE;
///
/// let size = Size { width: 64, height: 48 };
/// let mut list = DrawList::new(size);
/// list.rect(Rect::of(size), Paint::Solid(Rgb::new(0x808080)));
/// list.apply_filters(&filters);
///
/// let mut frame = Framebuffer::new(size);
/// Rasterizer::default().draw(&list, frame.pixels_mut());
/// assert_eq!(frame.pixels()[..2], [0x9BBC0F, 0x0F380F]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filters {
    /// Pixels become blocks that are so many across and down: 1, 2, 4, 8, 16 or 32.
    pub mosaic: [u32; 2],
    /// Bits for each of red, green and blue, from 1 to 8. A palette takes its place.
    pub colour_depth: u32,
    /// How strong the ordered pattern is that hides the steps between colours, from 0 to 1.
    pub dithering: Fixed,
    /// Multiplies how far colours are from grey, by 0 to 2.
    pub saturation: Fixed,
    /// Multiplies how far colours are from the middle grey, by 0 to 2.
    pub contrast: Fixed,
    /// Multiplies red, green and blue, by 0 to 2.
    pub tint: [Fixed; 3],
    /// How dark the gaps between the tube's lines are, from 0 to 1.
    pub lines: Fixed,
    /// How strongly its red, green and blue dots show, from 0 to 1.
    pub mask: Fixed,
    /// How much colours run into their neighbours along a line, from 0 to 1.
    pub bleed: Fixed,
    /// How much bright things spill their light, from 0 to 1.
    pub glow: Fixed,
    pub(crate) palette: Option<Arc<[Swatch]>>,
}

impl Default for Filters {
    fn default() -> Self {
        Self {
            mosaic: [1, 1],
            colour_depth: 8,
            dithering: Fixed::ZERO,
            saturation: Fixed::ONE,
            contrast: Fixed::ONE,
            tint: [Fixed::ONE; 3],
            lines: Fixed::ZERO,
            mask: Fixed::ZERO,
            bleed: Fixed::ZERO,
            glow: Fixed::ZERO,
            palette: None,
        }
    }
}

impl Filters {
    /// Leaves the picture no colours but the first 256 of these. With none, it has all colours again.
    pub fn set_palette(&mut self, colours: &[Rgb]) {
        let swatches = colours.iter().take(Swatch::MOST).copied().map(Swatch::plain);
        self.palette = (!colours.is_empty()).then(|| swatches.collect());
    }

    fn block(&self) -> Block {
        Block::near(self.mosaic)
    }

    fn grade(&self) -> Grade {
        Grade::new(factor(self.saturation), factor(self.contrast))
    }

    fn tube(&self) -> Tube {
        Tube {
            block: self.block(),
            tint: self.tint.map(factor),
            lines: share(self.lines),
            mask: share(self.mask),
            bleed: share(self.bleed),
            glow: share(self.glow),
        }
    }
}

fn share(value: Fixed) -> Fixed {
    value.clamp(Fixed::ZERO, Fixed::ONE)
}

fn factor(value: Fixed) -> Fixed {
    value.clamp(Fixed::ZERO, Fixed::int(2))
}

impl DrawList {
    /// Filters all that is recorded so far. What follows is in a new plane, and is not filtered.
    ///
    /// A [`Rasterizer`](super::Rasterizer) keeps the tables of the last palette, which take some milliseconds to make.
    pub fn apply_filters(&mut self, filters: &Filters) {
        self.filter(Filter::Mosaic(filters.block()));
        self.filter_under_text(filters);
        self.filter_over_text(filters);
        self.filter_over_panels(filters);
    }

    pub(crate) fn filter_under_text(&mut self, filters: &Filters) {
        if filters.palette.is_some() {
            self.filter(Filter::Tube(filters.tube()));
            self.filter(Filter::Pattern(filters.block()));
        }
    }

    pub(crate) fn filter_over_text(&mut self, filters: &Filters) {
        if filters.palette.is_none() {
            let bits = filters.colour_depth.clamp(1, u8::BITS);
            self.filter(Filter::Grade(filters.grade()));
            self.filter(Filter::Levels(Levels { bits, dithering: share(filters.dithering), block: filters.block() }));
            self.filter(Filter::Tube(filters.tube()));
        }
    }

    /// It must follow [`filter_under_text`](Self::filter_under_text), whose marks it takes off.
    pub(crate) fn filter_over_panels(&mut self, filters: &Filters) {
        if let Some(swatches) = filters.palette.clone() {
            let dithering = share(filters.dithering);
            self.filter(Filter::Palette(Matching { swatches, grade: filters.grade(), dithering }));
        }
    }
}

/// One step on the way. Each works on the whole frame, and only a mosaic can be in an inset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Filter {
    Mosaic(Block),
    Grade(Grade),
    Levels(Levels),
    Tube(Tube),
    Pattern(Block),
    Palette(Matching),
}

impl Filter {
    pub(super) fn changes_nothing(&self) -> bool {
        match self {
            Self::Mosaic(block) => *block == Block::PIXEL,
            Self::Grade(grade) => grade.changes_nothing(),
            Self::Levels(levels) => levels.changes_nothing(),
            Self::Tube(tube) => tube.changes_nothing(),
            Self::Pattern(_) | Self::Palette(_) => false,
        }
    }
}

/// What a rasterizer keeps for its filters. A table is made again when its filter has changed.
#[derive(Default)]
pub(super) struct FilterMemory {
    tube: Option<TubeTables>,
    palette: Option<PaletteTable>,
}

impl FilterMemory {
    /// The same loops, compiled for wider vectors.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    pub fn apply_with_avx2(&mut self, filter: &Filter, band: &mut Band<'_>) {
        self.apply(filter, band);
    }

    /// Always inlined, like the loops that it calls, so that they are compiled for the caller's instruction set.
    #[inline(always)]
    pub fn apply(&mut self, filter: &Filter, band: &mut Band<'_>) {
        match filter {
            Filter::Mosaic(block) => mosaic::apply(*block, band),
            Filter::Grade(grade) => grade.apply(band.pixels),
            Filter::Levels(levels) => levels.apply(band),
            Filter::Tube(tube) => {
                let rows = band.frame_height;
                self.tube.take_if(|tables| !tables.are_for(tube, rows));
                self.tube.get_or_insert_with(|| TubeTables::new(tube, rows)).apply(band);
            }
            Filter::Pattern(block) => pattern::mark(*block, band),
            Filter::Palette(matching) => {
                self.palette.take_if(|table| !table.is_for(matching));
                self.palette.get_or_insert_with(|| PaletteTable::new(matching)).apply(band.pixels);
            }
        }
    }
}

impl Band<'_> {
    /// Each row's number in the frame, and its pixels.
    fn numbered_rows(&mut self) -> impl Iterator<Item = (usize, &mut [u32])> {
        (self.top..).zip(self.pixels.chunks_mut(self.width))
    }
}

/// A value for each of a pixel's bytes, as they lie in memory.
fn in_byte_order<T>([red, green, blue]: [T; 3], unused: T) -> [T; 4] {
    if cfg!(target_endian = "little") { [blue, green, red, unused] } else { [unused, red, green, blue] }
}
