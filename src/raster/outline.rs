//! The shape of a sprite as runs of texels, for a shadow so near that the cells of a [`Silhouette`] would show.
//!
//! [`Silhouette`]: super::Silhouette

use std::ops::Range;

use super::{DrawList, Sprite, first_pixel_from};
use crate::math::Fixed;

/// A picture with more rows than this is traced from its copy at a half.
const MOST_ROWS_AT_FULL_SIZE: i32 = 160;
/// A gap of fewer texels than this is closed. It would be a glint that lasts one frame.
const LEAST_GAP: u16 = 3;

#[derive(Debug)]
pub struct Outline {
    /// The opaque runs of each row in turn, from the foot up.
    runs: Vec<Range<u16>>,
    /// Where each row's runs start, and last where they all end.
    starts: Vec<u32>,
    /// The side of one of its own texels, in the sprite's.
    texel: i32,
    /// How far it leans to the right at its top, in the sprite's texels.
    lean: Fixed,
}

impl Outline {
    /// It leans `slant` to the right for each texel up.
    pub fn new(sprite: &Sprite, slant: Fixed) -> Self {
        let level = usize::from(sprite.height() > MOST_ROWS_AT_FULL_SIZE).min(sprite.levels.len() - 1);
        let bitmap = &sprite.levels[level];
        let mut outline = Self { runs: Vec::new(), starts: vec![0], texel: 1 << level, lean: slant * sprite.height() };
        for row in bitmap.texels().chunks(bitmap.width()).rev() {
            outline.add_row(row);
        }
        outline.runs.shrink_to_fit();
        outline
    }

    fn add_row(&mut self, texels: &[u8]) {
        let first = self.runs.len();
        for (x, _) in (0..).zip(texels).filter(|&(_, &texel)| texel != 0) {
            match self.runs[first..].last_mut() {
                Some(run) if x - run.end < LEAST_GAP => run.end = x + 1,
                _ => self.runs.push(x..x + 1),
            }
        }
        self.starts.push(self.runs.len() as u32);
    }
}

impl DrawList {
    /// Records, on screen row `y`, the shadow of an outline at a `share` of its height, which is under 1. The sprite's
    /// left edge lies at `left`, and a texel of it is `scale` pixels wide.
    pub(crate) fn outline_row(&mut self, shape: &Outline, share: Fixed, y: i32, left: Fixed, scale: Fixed) {
        let row_left = left + shape.lean * share * scale;
        let texel_width = scale * shape.texel;
        let edge = |x: u16| first_pixel_from(row_left + texel_width * i32::from(x));
        let row = (share * (shape.starts.len() as i32 - 1)).floor() as usize;
        for run in &shape.runs[shape.starts[row] as usize..shape.starts[row + 1] as usize] {
            self.shadow(y, edge(run.start), edge(run.end));
        }
    }
}
