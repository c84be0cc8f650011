//! A baked picture, and the bounds that it is drawn in before it is cropped.

use std::ops::Range;

use super::extent::Extent;
use super::palette::CLEAR;
use crate::math::Vec2;

/// Clear texels round an uncropped picture, so that every texel of the picture has eight neighbours.
const BORDER: i32 = 1;

/// A picture in palette slots, with no clear row or column at its edges. If nothing shows, it is one clear texel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutout {
    /// In texels.
    pub width: usize,
    /// In texels.
    pub height: usize,
    /// Row by row from the top: 0 is clear, and 1 to 15 are palette slots.
    pub texels: Vec<u8>,
    /// Where the ground under the car's middle falls, in whole texels from the top left corner.
    pub foot: Vec2,
}

impl Cutout {
    /// All round it is clear.
    pub(super) fn texel(&self, x: i32, y: i32) -> u8 {
        let is_inside = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        if is_inside { self.texels[y as usize * self.width + x as usize] } else { CLEAR }
    }
}

/// The size of an uncropped picture, and where its foot is.
pub(super) struct Bounds {
    pub width: usize,
    pub height: usize,
    /// On a corner between texels, so that a symmetrical car has a symmetrical outline.
    pub foot: Vec2,
}

impl Bounds {
    /// The bounds that hold these pixels, which are measured from the foot.
    pub fn around(pixels: impl Iterator<Item = Vec2> + Clone) -> Self {
        let across = Extent::of(pixels.clone().map(|pixel| pixel.x));
        let down = Extent::of(pixels.map(|pixel| pixel.y));
        let left = across.least.floor() - BORDER;
        let right = across.greatest.ceil() + BORDER;
        let top = down.least.floor() - BORDER;
        let bottom = down.greatest.ceil() + BORDER;
        Self { width: (right - left) as usize, height: (bottom - top) as usize, foot: Vec2::int(-left, -top) }
    }

    /// Cuts the clear margins off a picture of this size.
    pub fn crop(&self, texels: &[u8]) -> Cutout {
        self.crop_columns(texels, 0..self.width)
    }

    /// The same, of only some of its columns.
    pub fn crop_columns(&self, texels: &[u8], columns: Range<usize>) -> Cutout {
        let rows = || texels.chunks_exact(self.width);
        let row_shows = |row: &[u8]| row[columns.clone()].iter().any(|&texel| texel != CLEAR);
        let column_shows = |column: &usize| rows().any(|row| row[*column] != CLEAR);
        let top = rows().position(row_shows).unwrap_or(0);
        let bottom = rows().rposition(row_shows).unwrap_or(0);
        let left = columns.clone().find(column_shows).unwrap_or(0);
        let right = columns.clone().rfind(column_shows).unwrap_or(0);

        let width = right + 1 - left;
        let height = bottom + 1 - top;
        let mut kept = Vec::with_capacity(width * height);
        for row in rows().skip(top).take(height) {
            kept.extend_from_slice(&row[left..=right]);
        }
        Cutout { width, height, texels: kept, foot: self.foot - Vec2::int(left as i32, top as i32) }
    }
}
