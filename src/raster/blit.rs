//! A sprite placed on the screen: clipped, given its mip level, and reduced to 16.16 steps through the texels.
//!
//! A pixel belongs to a sprite if its centre does, and shows the texel under that centre. Steps are rounded down,
//! so the last pixel can never read past the last texel.

use std::sync::Arc;

use super::{Bitmap, Palette, Rect, Sprite};
use crate::math::{Fixed, Vec2, fx};

/// A level is used until it would advance this many texels a pixel. The kernels rely on it being under 2.
const COARSEST_STEP: Fixed = fx!(1.5);
/// Past the end of any sprite, and small enough that a start and a step can be added.
const LARGEST_16_16: i64 = 1 << 30;

/// Where a sprite goes, in pixels and parts of one.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// Where the sprite's top left corner lies.
    pub corner: Vec2,
    /// Pixels a texel, across and down. Nothing is drawn unless both are positive.
    pub scale: Vec2,
    /// Pixels outside this are left alone. A hill hides a sprite's foot by raising the bottom edge.
    pub clip: Rect,
}

impl Placement {
    /// Unclipped, at the same scale both ways.
    pub fn new(corner: Vec2, scale: Fixed) -> Self {
        Self { corner, scale: Vec2::new(scale, scale), clip: Rect::EVERYTHING }
    }
}

/// One sprite of a draw list.
#[derive(Clone, Debug)]
pub struct Blit {
    pub(super) bitmap: Arc<Bitmap>,
    pub(super) palette: Palette,
    pub(super) rect: Rect,
    pub(super) start: [u32; 2],
    pub(super) step: [u32; 2],
}

/// Which pixels a blit may touch, and which texels they show. Its fields are as [`Blit`] gives them.
#[derive(Clone, Copy)]
pub(super) struct Sampling {
    pub rect: Rect,
    pub start: [u32; 2],
    pub step: [u32; 2],
}

impl Sampling {
    /// With the copy of the sprite that it samples. `None` if no pixel of `frame` shows the sprite.
    #[inline(always)]
    pub fn of<'a>(sprite: &'a Sprite, placement: &Placement, frame: Rect) -> Option<(&'a Arc<Bitmap>, Self)> {
        let Placement { corner, scale, clip } = *placement;
        let covered = Rect {
            left: first_pixel_from(corner.x),
            top: first_pixel_from(corner.y),
            right: first_pixel_from(corner.x + scale.x * sprite.width()),
            bottom: first_pixel_from(corner.y + scale.y * sprite.height()),
        };
        let rect = covered.intersection(clip)?.intersection(frame)?;

        // In texels of the full picture. Most sprites keep their shape, which saves a division.
        let step_x = scale.x.recip();
        let step_y = if scale.y == scale.x { step_x } else { scale.y.recip() };
        let first_centre = Vec2::int(rect.left, rect.top) + Vec2::new(Fixed::HALF, Fixed::HALF) - corner;

        let level = mip_level(step_x).min(sprite.levels.len() - 1);
        let in_level = |texels: Fixed| (texels.to_bits() >> (16 + level)).min(LARGEST_16_16) as u32;
        let start = [in_level(first_centre.x * step_x), in_level(first_centre.y * step_y)];
        Some((&sprite.levels[level], Self { rect, start, step: [in_level(step_x), in_level(step_y)] }))
    }
}

impl Blit {
    /// The copy of the sprite that is drawn.
    pub fn bitmap(&self) -> &Bitmap {
        &self.bitmap
    }

    /// Its colours.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The pixels that it may touch, all inside the frame.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The texel under the centre of the first pixel, across and down, in 65,536ths.
    pub fn start(&self) -> [u32; 2] {
        self.start
    }

    /// How far one pixel moves through the texels, across and down, in 65,536ths.
    pub fn step(&self) -> [u32; 2] {
        self.step
    }

    /// What it samples in `rect`, which is the size of its own, and cut to `clip`. Each pixel keeps its texel.
    pub(super) fn moved_to(&self, rect: Rect, clip: Rect) -> Option<Sampling> {
        let shown = rect.intersection(clip)?;
        let first_column = self.start[0] + (shown.left - rect.left) as u32 * self.step[0];
        let first_row = self.start[1] + (shown.top - rect.top) as u32 * self.step[1];
        Some(Sampling { rect: shown, start: [first_column, first_row], step: self.step })
    }

    pub(super) fn opaque_pixels(&self) -> usize {
        let texels = (self.rect.top..self.rect.bottom).flat_map(|y| self.row(y));
        texels.filter(|&texel| texel != 0).count()
    }

    /// The texels that screen row `y` shows, one for each column of the rectangle.
    #[inline]
    pub(crate) fn row(&self, y: i32) -> impl Iterator<Item = u8> {
        let source_row = (self.start[1] + (y - self.rect.top) as u32 * self.step[1]) >> 16;
        let texels = &self.bitmap.padded_texels[source_row as usize * self.bitmap.width()..];
        let source_column = move |x: u32| (self.start[0] + x * self.step[0]) >> 16;
        (0..self.rect.width() as u32).map(move |x| texels[source_column(x) as usize])
    }
}

/// How many times `step` must be halved to come under [`COARSEST_STEP`].
#[inline]
pub(super) fn mip_level(step: Fixed) -> usize {
    let times_too_coarse = step.to_bits() / COARSEST_STEP.to_bits();
    // The number of its binary digits.
    (2 * times_too_coarse + 1).ilog2() as usize
}

/// The first pixel whose centre is at or past `edge`.
#[inline]
pub(crate) fn first_pixel_from(edge: Fixed) -> i32 {
    (edge - Fixed::HALF).ceil()
}
