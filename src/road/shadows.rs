//! The shadows of props, laid on the ground. Each row that sees that ground takes the part of the shape at its own
//! depth, so a shadow follows bends and hills.

use super::{Road, Row, Spot};
use crate::math::{Fixed, fx};
use crate::raster::{DrawList, Outline, Silhouette, first_pixel_from};

/// The most lengths of a shadow in a metre of ground, so that one of no length cannot overflow.
const MOST_LENGTHS_PER_METRE: Fixed = fx!(32);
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

impl Road {
    /// Records a shadow. `foot` is the road at its prop, unless the eye has passed that.
    pub(super) fn cast(&self, list: &mut DrawList, shadow: &GroundShadow<'_>, foot: Option<&Spot>) {
        const ROWS: i32 = Silhouette::ROWS as i32;
        let lengths_per_metre = shadow.length.recip().min(MOST_LENGTHS_PER_METRE);
        let foot_y = foot.map(|spot| first_pixel_from(spot.centre.y) - 1);
        let far_end = shadow.depth + shadow.length.max(MOST_LENGTHS_PER_METRE.recip());
        let [leftmost, rightmost] = shadow.shape.extent().map(|texels| shadow.left + texels * shadow.texel_width);
        let frame_width = Fixed::int(self.camera.size.width.into());
        for row in self.rows_from(foot).iter().take_while(|row| row.near_side() < far_end) {
            // A distant row spans many metres, so the shadow's first keeps to the foot and not to the row's centre.
            let at_foot = foot.filter(|_| foot_y == Some(row.y));
            let centre = at_foot.map_or(row.centre, |spot| spot.centre.x);
            let scale = at_foot.map_or(row.scale, |spot| spot.scale);
            let is_out_of_the_picture =
                centre + leftmost * scale >= frame_width || centre + rightmost * scale <= Fixed::ZERO;
            if is_out_of_the_picture {
                continue;
            }

            // The part of the silhouette, in its own rows, that lies under this row of the screen.
            let share = (row.depth - shadow.depth) * lengths_per_metre;
            let spanned = row.thickness * lengths_per_metre * ROWS;
            let near = share * ROWS - spanned / 2;
            let left = centre + shadow.left * scale;
            let texel_width = shadow.texel_width * scale;
            match shadow.outline.filter(|_| spanned < FINE_BELOW) {
                Some(_) if share >= Fixed::ONE => break,
                Some(outline) => list.outline_row(outline, share.max(Fixed::ZERO), row.y, left, texel_width),
                None => {
                    let shape_rows = near.floor().max(0) as usize..(near + spanned).ceil().max(0) as usize;
                    list.shadow_row(shadow.shape, shape_rows, row.y, left, texel_width);
                }
            }
        }
    }

    /// The rows from a prop's foot up the picture.
    fn rows_from(&self, foot: Option<&Spot>) -> &[Row] {
        let Some(spot) = foot else { return &self.rows };
        let lowest_y = first_pixel_from(spot.centre.y).min(spot.clip.bottom) - 1;
        let rows_below = (i32::from(self.camera.size.height) - 1 - lowest_y).max(0) as usize;
        self.rows.get(rows_below..).unwrap_or_default()
    }
}
