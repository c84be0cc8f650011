//! Which depth each screen row sees.
//!
//! Lines are taken near to far, and a line fills only the rows above all nearer ones. That one rule is what makes a
//! hill hide the road behind it.
//!
//! In the example of `lines.rs`, the road from 40 m to 50 m fills no row. That from 50 m to 60 m runs from row 196 up
//! to row 150, but fills only those above the crest at row 175.

use super::Road;
use super::lines::screen_x;
use super::lookup::Parabola;
use crate::math::Fixed;

/// The road as one row of the screen sees it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The row.
    pub y: i32,
    /// Metres ahead of the eye, at the row's centre.
    pub depth: Fixed,
    /// Metres of road between the row's bottom and its top.
    pub thickness: Fixed,
    /// Where the road's centre lies, in pixels.
    pub centre: Fixed,
    /// Pixels a metre.
    pub scale: Fixed,
}

impl Row {
    /// The depth at its bottom.
    #[inline(always)]
    pub(crate) fn near_side(&self) -> Fixed {
        self.depth - self.half_thickness()
    }

    /// The depth at its top.
    #[inline(always)]
    pub(crate) fn far_side(&self) -> Fixed {
        self.depth + self.half_thickness()
    }

    /// A thickness is never negative, so a shift halves it.
    #[inline(always)]
    fn half_thickness(&self) -> Fixed {
        Fixed::from_bits(self.thickness.to_bits() >> 1)
    }
}

impl Road {
    /// The rows that show ground, from the bottom of the screen up, with none missing.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Those of them from row `y` up.
    #[inline]
    pub(crate) fn rows_up_from(&self, y: i32) -> &[Row] {
        let rows_below = (i32::from(self.camera.size.height) - 1).saturating_sub(y).max(0);
        self.rows.get(rows_below as usize..).unwrap_or_default()
    }

    /// Runs the pinhole backward: from a row to its scale, from the scale to the depth, and from the depth to the
    /// road's centre there.
    pub(super) fn fill_perspective_rows(&mut self) {
        let camera = &self.camera;
        let mut top = i32::from(camera.size.height);
        for (near_index, pair) in self.perspective.lines.windows(2).enumerate() {
            let (near, far) = (&pair[0], &pair[1]);
            if far.crest >= top || far.y >= near.y {
                continue;
            }
            // On a flat piece of road the scale, unlike the depth, changes evenly from row to row.
            let scale_per_row = (near.scale - far.scale) / (near.y - far.y);
            let centre_line = Parabola::through(&near.point, &far.point);
            for y in (far.crest..top).rev() {
                let rows_below_far = (Fixed::int(y) + Fixed::HALF - far.y).max(Fixed::ZERO);
                let scale = far.scale + scale_per_row * rows_below_far;
                let metres_per_pixel = scale.recip();
                let depth = camera.focal_length * metres_per_pixel;
                // Depth × scale is constant, so in one row the depth changes by the same share as the scale.
                let thickness = depth * (scale_per_row * metres_per_pixel).min(Fixed::ONE);
                let right = centre_line.at(self.perspective.index.share_past(near_index, depth));
                self.rows.push(Row { y, depth, thickness, centre: screen_x(camera, right, scale), scale });
            }
            top = far.crest;
        }
    }

    /// A classic line is about a row. Rows that it skips, on a rising road or in a larger picture, are blended from
    /// the lines on either side.
    pub(super) fn fill_classic_rows(&mut self) {
        let mut top = i32::from(self.camera.size.height);
        for pair in self.classic.lines.windows(2) {
            let (near, far) = (&pair[0], &pair[1]);
            let rows_apart = near.centre.y - far.centre.y;
            if rows_apart <= Fixed::ZERO {
                continue;
            }
            let thickness = (far.depth - near.depth) / rows_apart.max(Fixed::HALF);
            for y in (far.crest..top).rev() {
                let rows_above_near = near.centre.y - Fixed::int(y) - Fixed::HALF;
                let share = rows_above_near.progress(Fixed::ZERO, rows_apart);
                let depth = near.depth.lerp(far.depth, share);
                let centre = near.centre.x.lerp(far.centre.x, share);
                let scale = near.scale.lerp(far.scale, share);
                self.rows.push(Row { y, depth, thickness, centre, scale });
            }
            top = top.min(far.crest);
        }
    }
}
