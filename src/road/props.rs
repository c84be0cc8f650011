//! Sprites that stand on the road: scaled by their depth, fogged, cut off by hills, and casting shadows.

use super::{Camera, Road, Spot};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rgb, Silhouette, Sprite, first_pixel_from};

/// Over this last share of the draw distance, scenery grows from nothing, so that it does not pop in.
const GROWING_SHARE: Fixed = fx!(0.2);
/// A shadow that is narrower than this many pixels is left out.
const LEAST_SHADOW: Fixed = fx!(3);
/// The most rows of a silhouette in a metre of ground, so that a shadow of no length cannot overflow.
const MOST_ROWS_PER_METRE: Fixed = fx!(1000);
/// The constant `sprite_detail` is in pixels of a picture with this many rows.
const DETAIL_ROWS: i32 = 360;

/// A picture that can stand in the world. Its foot is the middle of its bottom edge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Prop {
    /// The picture.
    pub sprite: Sprite,
    /// Its colours in clear air.
    pub palette: Palette,
    /// Its shadow, and how many metres that reaches up the road for each metre of height.
    pub shadow: Option<(Silhouette, Fixed)>,
    /// The side of a texel, in metres.
    texel: Fixed,
}

impl Prop {
    /// A prop that is `height` metres tall, with no shadow.
    pub fn new(sprite: Sprite, palette: Palette, height: Fixed) -> Self {
        Self { texel: height / sprite.height(), sprite, palette, shadow: None }
    }

    /// Its width and height, in metres.
    pub fn size(&self) -> Vec2 {
        Vec2::int(self.sprite.width(), self.sprite.height()) * self.texel
    }
}

/// A prop's shadow, as it lies on the ground. Lengths are in metres.
struct GroundShadow<'a> {
    shape: &'a Silhouette,
    /// Its left side, from the road's centre.
    left: Fixed,
    texel_width: Fixed,
    /// How far it reaches up the road.
    length: Fixed,
}

impl Road {
    /// In pixels: anything lower is left out.
    fn least_height(&self) -> Fixed {
        self.constants.sprite_detail * Camera::reference_rows(self.camera.size) / DETAIL_ROWS
    }

    /// How many metres away a prop can be seen, for each metre of its height.
    pub(crate) fn sight(&self) -> Fixed {
        self.camera.focal_length / self.least_height()
    }

    /// Records a prop and its shadow, `depth` metres ahead and `across` to the right, with its width and height
    /// multiplied by `stretch`. Props must be recorded far to near.
    pub fn stand(&self, list: &mut DrawList, prop: &Prop, depth: Fixed, across: Fixed, stretch: Vec2, fog: Rgb) {
        let constants = &self.constants;
        let size = prop.size();
        let height = size.y * stretch.y;
        let least_height = self.least_height();
        // Most props are too small to see, and this finds them without a division.
        if height * self.camera.focal_length <= least_height * depth {
            return;
        }
        let Some(spot) = &self.spot(depth) else { return };

        let grown = self.grown(height * spot.scale, least_height, depth);
        let metres_per_texel = Vec2::new(stretch.x, stretch.y * grown) * prop.texel;
        let pixels_per_texel = metres_per_texel * spot.scale;
        let pixels_wide = pixels_per_texel.x * prop.sprite.width();
        let left = across - size.x * stretch.x / 2;

        if let Some((shape, reach)) = &prop.shadow
            && pixels_wide >= LEAST_SHADOW
        {
            let shadow = GroundShadow {
                shape,
                left: left + constants.shadow_offset,
                texel_width: metres_per_texel.x,
                length: height * grown * *reach * constants.shadow_length,
            };
            self.cast(list, &shadow, spot);
        }

        let bottom_left = spot.ground(left);
        let frame_width = Fixed::int(self.camera.size.width.into());
        if bottom_left.x < frame_width && bottom_left.x + pixels_wide > Fixed::ZERO {
            let corner = Vec2::new(bottom_left.x, bottom_left.y - pixels_per_texel.y * prop.sprite.height());
            let palette = prop.palette.fogged(fog, constants.fog(depth));
            list.sprite(&prop.sprite, &palette, &Placement { corner, scale: pixels_per_texel, clip: spot.clip });
        }
    }

    /// The share of its height that a prop is drawn at. It grows from nothing as it comes into view, whether by
    /// passing the least height or by coming within the draw distance.
    #[inline]
    fn grown(&self, pixels_high: Fixed, least_height: Fixed, depth: Fixed) -> Fixed {
        let full_height = least_height * 2;
        let metres_in_view = self.constants.draw_distance - depth;
        let metres_to_grow = self.constants.draw_distance * GROWING_SHARE;
        if pixels_high >= full_height && metres_in_view >= metres_to_grow {
            return Fixed::ONE;
        }
        let by_height = pixels_high.progress(least_height, full_height);
        let by_distance = metres_in_view.progress(Fixed::ZERO, metres_to_grow);
        by_height.min(by_distance)
    }

    /// Lays a shadow on the ground, from `spot` up the road. Each row that sees that ground takes the part of the
    /// silhouette at its own depth, so the shadow follows bends and hills.
    fn cast(&self, list: &mut DrawList, shadow: &GroundShadow<'_>, spot: &Spot) {
        let foot_y = first_pixel_from(spot.centre.y) - 1;
        let lowest_y = foot_y.min(spot.clip.bottom - 1);
        let rows_below = (i32::from(self.camera.size.height) - 1 - lowest_y).max(0) as usize;
        let shape_rows_per_metre = (Fixed::int(Silhouette::ROWS as i32) / shadow.length).min(MOST_ROWS_PER_METRE);
        for row in self.rows.iter().skip(rows_below) {
            // The part of the silhouette, in its own rows, that lies under this row of the screen.
            let past_foot = row.depth - spot.depth;
            let near = (past_foot - row.thickness / 2) * shape_rows_per_metre;
            let far = (past_foot + row.thickness / 2) * shape_rows_per_metre;
            if near.floor() >= Silhouette::ROWS as i32 {
                break;
            }
            let shape_rows = near.floor().max(0) as usize..far.ceil().max(0) as usize;

            // A distant row spans many metres, so the shadow's first keeps to the foot and not to the row's centre.
            let is_at_foot = row.y == foot_y;
            let centre = if is_at_foot { spot.centre.x } else { row.centre };
            let scale = if is_at_foot { spot.scale } else { row.scale };
            list.shadow_row(shadow.shape, shape_rows, row.y, centre + shadow.left * scale, shadow.texel_width * scale);
        }
    }
}
