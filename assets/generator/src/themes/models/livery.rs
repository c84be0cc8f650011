//! The colours of made things, and the stripes and chequers that they are laid in.

use crate::themes::studio::{Model, Paint, Ramp};
use std::ops::Range;

/// A colour scheme. Four pale colours, two dark ones and three of each of the others make fifteen.
#[derive(Clone, Copy)]
pub struct Livery {
    pub pale: Ramp,
    pub dark: Ramp,
    pub main: Ramp,
    pub second: Ramp,
    /// Timber, brass or skin.
    pub trim: Ramp,
}

impl Livery {
    /// The ramp at `share` of the way across `count` stripes, the first of which has the main colour.
    pub fn stripe(&self, share: f32, count: usize) -> Ramp {
        if ((share * count as f32) as usize).is_multiple_of(2) { self.main } else { self.pale }
    }

    /// The pale or the dark square of a chequered flag, as `finish` paints it.
    pub fn chequer(&self, column: usize, row: usize, finish: impl Fn(Ramp) -> Paint) -> Paint {
        if (column + row).is_multiple_of(2) { finish(self.pale) } else { self.dark.flat(0.0) }
    }

    /// A chequered panel at z = 0, whose squares are as near to square as its size allows.
    pub fn chequered_panel(&self, x: Range<f32>, y: Range<f32>, rows: usize) -> Model {
        let height = (y.end - y.start) / rows as f32;
        let columns = ((x.end - x.start) / height).round();
        let width = (x.end - x.start) / columns;
        let mut panel = Model::default();
        for row in 0..rows {
            for column in 0..columns as usize {
                let (left, bottom) = (x.start + column as f32 * width, y.start + row as f32 * height);
                panel.panel(left..left + width, bottom..bottom + height, 0.0, self.chequer(column, row, Ramp::matte));
            }
        }
        panel
    }
}
