//! The shadows of props, laid on the ground. Each row that sees that ground takes the part of the shape at its own
//! depth, so a shadow follows bends and hills.

use super::{Road, Row, Spot};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Outline, Pass, Silhouette, first_pixel_from};

const ROWS: i32 = Silhouette::ROWS as i32;
/// In metres, so that there is something to divide by.
const LEAST_LENGTH: Fixed = Fixed::ratio(1, 32);
/// A row takes the fine outline if it spans less than this many rows of the silhouette.
const FINE_BELOW: Fixed = fx!(0.7);

/// A prop's shadow, as it lies on the ground. Lengths are in metres.
pub struct GroundShadow<'a> {
    pub shape: &'a Silhouette,
    /// The same shape, for where it is near.
    pub outline: Option<&'a Outline>,
    /// That of the prop's foot, which may be behind the eye.
    pub depth: Fixed,
    /// Its left side, from the road's centre.
    pub left: Fixed,
    pub texel_width: Fixed,
    /// How far it reaches up the road.
    pub length: Fixed,
}

/// What is the same for every row of one shadow.
struct Caster<'a> {
    shadow: &'a GroundShadow<'a>,
    /// Metres from the road's centre to the sides of the silhouette.
    sides: [Fixed; 2],
    /// Rows of the silhouette in a metre of ground.
    rows_per_metre: Fixed,
    frame_width: Fixed,
}

impl Road {
    /// Records a shadow. `foot` is the road at its prop, unless the eye has passed that.
    #[inline(always)]
    pub(super) fn cast(&self, list: &mut DrawList, shadow: &GroundShadow<'_>, foot: Option<&Spot>) {
        let interrupted = list.begin(Pass::SHADOWS);
        let length = shadow.length.max(LEAST_LENGTH);
        let far_end = shadow.depth + length;
        let caster = Caster {
            shadow,
            sides: shadow.shape.extent().map(|texels| shadow.left + texels * shadow.texel_width),
            rows_per_metre: length.recip() * ROWS,
            frame_width: Fixed::int(self.camera.size.width.into()),
        };
        let mut rows = &self.rows[..];
        if let Some(spot) = foot {
            let foot_y = first_pixel_from(spot.centre.y) - 1;
            rows = self.rows_up_from(foot_y.min(spot.clip.bottom - 1));
            // A distant row spans many metres, so the shadow's first keeps to the foot and not to the row's centre.
            if let Some(row) = rows.first().filter(|row| row.y == foot_y && row.near_side() < far_end) {
                caster.cast_on(list, &Row { centre: spot.centre.x, scale: spot.scale, ..*row });
                rows = &rows[1..];
            }
        }
        for row in rows.iter().take_while(|row| row.near_side() < far_end) {
            caster.cast_on(list, row);
        }
        list.begin(interrupted);
    }
}

impl Caster<'_> {
    #[inline(always)]
    fn cast_on(&self, list: &mut DrawList, row: &Row) {
        let [left, right] = self.sides.map(|across| row.centre + across * row.scale);
        if left < self.frame_width && right > Fixed::ZERO {
            self.record(list, row, [left, right]);
        }
    }

    /// The silhouette's `sides` are in pixels.
    #[inline(never)]
    fn record(&self, list: &mut DrawList, row: &Row, sides: [Fixed; 2]) {
        let shadow = self.shadow;
        // The part of the silhouette, in its own rows, that lies under this row of the screen.
        let near = (row.near_side() - shadow.depth) * self.rows_per_metre;
        let spanned = row.thickness * self.rows_per_metre;
        if let Some(outline) = shadow.outline.filter(|_| spanned < FINE_BELOW) {
            let share = (near + spanned / 2).max(Fixed::ZERO) / ROWS;
            if share < Fixed::ONE {
                let left = row.centre + shadow.left * row.scale;
                list.outline_row(outline, share, row.y, left, shadow.texel_width * row.scale);
            }
        } else {
            let shape_rows = near.floor().max(0) as usize..(near + spanned).ceil().max(0) as usize;
            list.shadow_between(shadow.shape, shape_rows, row.y, sides);
        }
    }
}
