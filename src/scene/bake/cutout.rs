//! A baked picture, and the frame that it is drawn in before it is cropped.

use super::space::range;
use crate::math::Vec2;

/// Clear texels round a frame, so that every texel of the picture has eight neighbours.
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

/// The size of an uncropped picture, and where its foot is.
pub(super) struct Frame {
    pub width: usize,
    pub height: usize,
    /// On a corner between texels, so that a symmetrical car has a symmetrical outline.
    pub foot: Vec2,
}

impl Frame {
    /// The frame that holds these pixels, which are measured from the foot.
    pub fn around(pixels: impl Iterator<Item = Vec2> + Clone) -> Self {
        let [(left, right), (top, bottom)] = [range(pixels.clone().map(|at| at.x)), range(pixels.map(|at| at.y))]
            .map(|(least, greatest)| (least.floor() - BORDER, greatest.ceil() + BORDER));
        Self { width: (right - left) as usize, height: (bottom - top) as usize, foot: Vec2::int(-left, -top) }
    }

    /// Cuts the clear margins off a picture of this frame's size.
    pub fn crop(&self, texels: &[u8]) -> Cutout {
        let rows = || texels.chunks_exact(self.width);
        let shows = |row: &[u8]| row.iter().any(|&texel| texel != 0);
        let column_shows = |column: &usize| rows().any(|row| row[*column] != 0);
        let (top, bottom) = (rows().position(shows).unwrap_or(0), rows().rposition(shows).unwrap_or(0));
        let left = (0..self.width).find(column_shows).unwrap_or(0);
        let right = (0..self.width).rfind(column_shows).unwrap_or(0);
        let kept: Vec<_> = rows().take(bottom + 1).skip(top).map(|row| &row[left..=right]).collect();
        Cutout {
            width: right + 1 - left,
            height: kept.len(),
            texels: kept.concat(),
            foot: self.foot - Vec2::int(left as i32, top as i32),
        }
    }
}
