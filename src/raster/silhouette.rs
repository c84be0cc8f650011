//! The outline of a sprite, as a small grid of bits from which shadows are cut.
//!
//! A shadow lies on the ground, so each of its rows has its own place and scale. It is therefore recorded as runs,
//! a row at a time, and not as a sprite.

use std::ops::Range;

use super::{DrawList, Pass, Placement, first_pixel_from};
use crate::math::Fixed;

const COLUMNS: usize = u128::BITS as usize;
/// So many columns make one of the coarse grid, which serves wherever they are no wider than a pixel together.
const COARSE_COLUMN: u32 = u128::BITS / u32::BITS;

/// The shape of a shadow.
#[derive(Clone, Debug)]
pub struct Silhouette {
    /// From the foot up. Bit 0 is the left column.
    rows: [u128; Self::ROWS],
    /// The same with fewer columns. Most shadows are distant, and would lose their finer runs between pixels.
    coarse_rows: [u32; Self::ROWS],
    /// The left edge of the grid, the width of a column and the height of the whole, in the sprite's texels.
    left: Fixed,
    column_width: Fixed,
    height: i32,
}

impl Silhouette {
    /// How many rows it is cut into.
    pub const ROWS: usize = 32;

    /// The outline of the opaque `texels` of a picture, leaning `slant` to the right for each texel up.
    ///
    /// # Panics
    ///
    /// If there is not one whole row of texels.
    pub fn new(width: usize, texels: &[u8], slant: Fixed) -> Self {
        let height = texels.len() / width;
        let lean = slant * height as i32;
        let mut shape = Self {
            rows: [0; Self::ROWS],
            coarse_rows: [0; Self::ROWS],
            left: lean.min(Fixed::ZERO),
            column_width: (Fixed::int(width as i32) + lean.abs()) / COLUMNS as i32,
            height: height as i32,
        };
        for row in 0..Self::ROWS {
            // Each cell of the grid takes the texel at its centre.
            let above_foot = (2 * row + 1) * height / (2 * Self::ROWS);
            let source = &texels[(height - 1 - above_foot) * width..][..width];
            shape.rows[row] = shape.opaque_columns(source, slant * above_foot as i32);
        }
        shape.coarse_rows = shape.rows.map(coarsened);
        shape
    }

    /// Where it starts and ends, in texels from the sprite's left edge.
    #[inline]
    pub(crate) fn extent(&self) -> [Fixed; 2] {
        [self.left, self.left + self.column_width * COLUMNS as i32]
    }

    /// A bit for each column that falls on an opaque texel, when their row is moved right by `shift`.
    fn opaque_columns(&self, texels: &[u8], shift: Fixed) -> u128 {
        let mut bits = 0;
        for column in 0..COLUMNS {
            let centre = self.left + self.column_width * (2 * column as i32 + 1) / 2;
            let texel = usize::try_from((centre - shift).floor()).ok().and_then(|x| texels.get(x));
            let is_opaque = texel.is_some_and(|&texel| texel != 0);
            bits |= u128::from(is_opaque) << column;
        }
        bits
    }
}

/// A bit for each coarse column that is at least half covered.
fn coarsened(row: u128) -> u32 {
    let mut bits = 0;
    for column in 0..u32::BITS {
        let cells = (row >> (column * COARSE_COLUMN)) & ((1 << COARSE_COLUMN) - 1);
        bits |= u32::from(cells.count_ones() * 2 >= COARSE_COLUMN) << column;
    }
    bits
}

impl DrawList {
    /// Records, on screen row `y`, the shadow of `rows` of a silhouette taken together. They count from its foot.
    /// The sprite's left edge lies at `left`, and a texel is `scale` pixels wide.
    pub fn shadow_row(&mut self, shape: &Silhouette, rows: Range<usize>, y: i32, left: Fixed, scale: Fixed) {
        self.shadow_between(shape, rows, y, shape.extent().map(|texels| left + texels * scale));
    }

    /// The same, given the pixels at which its [`extent`](Silhouette::extent) lies.
    #[inline(always)]
    pub(crate) fn shadow_between(&mut self, shape: &Silhouette, rows: Range<usize>, y: i32, [left, right]: [Fixed; 2]) {
        let column_width = (right - left) / COLUMNS as i32;
        let rows = rows.start..rows.end.min(Silhouette::ROWS);
        let coarse_width = column_width * COARSE_COLUMN as i32;
        if coarse_width <= Fixed::ONE {
            let bits = shape.coarse_rows.get(rows).unwrap_or_default().iter().fold(0, |all, row| all | row);
            self.shadow_runs(bits.into(), y, left, coarse_width);
        } else {
            let bits = shape.rows.get(rows).unwrap_or_default().iter().fold(0, |all, row| all | row);
            self.shadow_runs(bits, y, left, column_width);
        }
    }

    /// Records a shadow for each run of set `bits`. Bit 0 is the column that starts at `left`.
    #[inline(always)]
    fn shadow_runs(&mut self, mut bits: u128, y: i32, left: Fixed, column_width: Fixed) {
        let edge = |column: u32| first_pixel_from(left + column_width * column as i32);
        while bits != 0 {
            let first = bits.trailing_zeros();
            // Adding the lowest bit carries through the run that it starts.
            let carried = bits.wrapping_add(1 << first);
            let end = carried.trailing_zeros();
            self.shadow(y, edge(first), edge(end));
            bits &= carried;
        }
    }

    /// Records the shadow of a silhouette that is placed as its sprite would be. Only the clip's top and bottom count.
    pub fn silhouette(&mut self, shape: &Silhouette, Placement { corner, scale, clip }: &Placement) {
        let interrupted = self.begin(Pass::SHADOWS);
        let height = scale.y * shape.height;
        let foot = corner.y + height;
        let rows_per_pixel = Fixed::int(Silhouette::ROWS as i32) / height;
        let top = first_pixel_from(corner.y).max(clip.top).max(0);
        let bottom = first_pixel_from(foot).min(clip.bottom).min(self.size().height.into());
        let sides = shape.extent().map(|texels| corner.x + texels * scale.x);
        for y in top..bottom {
            let above_foot = foot - Fixed::int(y) - Fixed::HALF;
            let row = ((above_foot * rows_per_pixel).floor() as usize).min(Silhouette::ROWS - 1);
            self.shadow_between(shape, row..row + 1, y, sides);
        }
        self.begin(interrupted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec2;
    use crate::raster::{Run, Size};

    fn run(y: u16, columns: Range<u16>) -> Run {
        Run { y, left: columns.start, right: columns.end }
    }

    fn shadow_of(width: usize, texels: &[u8], slant: Fixed) -> Vec<Run> {
        let mut list = DrawList::new(Size { width: 20, height: 9 });
        list.silhouette(&Silhouette::new(width, texels, slant), &Placement::new(Vec2::int(4, 1), Fixed::ONE));
        list.planes()[0].shadows().copied().collect()
    }

    #[test]
    fn a_shadow_has_the_runs_of_its_sprite() {
        assert_eq!(shadow_of(4, &[3, 0, 1, 1, 2, 2, 2, 2], Fixed::ZERO), [run(1, 4..5), run(1, 6..8), run(2, 4..8)]);
    }

    #[test]
    fn a_slant_leans_the_top_and_leaves_the_foot() {
        assert_eq!(shadow_of(1, &[1, 1], Fixed::int(-3)), [run(1, 1..2), run(2, 4..5)]);
    }
}
