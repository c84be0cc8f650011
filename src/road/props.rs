//! Sprites that stand on the road: scaled by their depth, fogged, cut off by hills, and casting shadows.

use super::{Camera, Road, Spot};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Palette, Placement, Rgb, Silhouette, Sprite, first_pixel_from};

/// Over this last share of the draw distance, scenery grows from nothing, so that it does not pop in.
const GROWING_SHARE: Fixed = fx!(0.2);
/// A shadow that is narrower than this many pixels is left out.
const LEAST_SHADOW: Fixed = fx!(3);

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

impl Road {
    /// In pixels: anything lower is left out.
    fn least_height(&self) -> Fixed {
        self.constants.sprite_detail * Camera::reference_rows(self.camera.size) / 360
    }

    /// How many metres away a prop can be seen, for each metre of its height.
    pub(crate) fn sight(&self) -> Fixed {
        self.camera.focal_length / self.least_height()
    }

    /// Records a prop and its shadow, `depth` metres ahead and `across` to the right, with its width and height multiplied by
    /// `stretch`. Props must be recorded far to near.
    pub fn stand(&self, list: &mut DrawList, prop: &Prop, depth: Fixed, across: Fixed, stretch: Vec2, fog: Rgb) {
        let constants = &self.constants;
        let (size, least) = (prop.size(), self.least_height());
        if size.y * stretch.y * self.camera.focal_length <= least * depth {
            return;
        }
        let Some(spot) = &self.spot(depth) else { return };
        let height = size.y * stretch.y * spot.scale;
        let growing = constants.draw_distance * GROWING_SHARE;
        let mut grown = Fixed::ONE;
        if height < least * 2 || spot.depth > constants.draw_distance - growing {
            grown = height
                .progress(least, least * 2)
                .min((constants.draw_distance - spot.depth).progress(Fixed::ZERO, growing));
        }

        let texel = Vec2::new(stretch.x, stretch.y * grown) * prop.texel;
        let (left, scale) = (across - size.x * stretch.x / 2, texel * spot.scale);
        let foot = spot.ground(left);
        if let Some((shape, reach)) = &prop.shadow {
            let length = size.y * stretch.y * grown * *reach * constants.shadow_length;
            if scale.x * prop.sprite.width() >= LEAST_SHADOW {
                self.cast(list, shape, spot, left + constants.shadow_offset, texel.x, length);
            }
        }
        if foot.x < Fixed::int(self.camera.size.width.into()) && foot.x + scale.x * prop.sprite.width() > Fixed::ZERO {
            let corner = Vec2::new(foot.x, foot.y - scale.y * prop.sprite.height());
            let palette = prop.palette.fogged(fog, constants.fog(spot.depth));
            list.sprite(&prop.sprite, &palette, &Placement { corner, scale, clip: spot.clip });
        }
    }

    /// Lays a silhouette on the ground, from `spot` up the road for `length` metres. Each row that sees that
    /// ground takes the part of the silhouette at its own depth, so the shadow follows bends and hills.
    fn cast(&self, list: &mut DrawList, shape: &Silhouette, spot: &Spot, left: Fixed, texel: Fixed, length: Fixed) {
        let foot_row = first_pixel_from(spot.centre.y) - 1;
        let first = (i32::from(self.camera.size.height) - 1 - foot_row.min(spot.clip.bottom - 1)).max(0) as usize;
        let rows_per_metre = (Fixed::int(Silhouette::ROWS as i32) / length).min(fx!(1000));
        for row in self.rows.iter().skip(first) {
            let edge = |side: i32| (row.depth + row.thickness * side / 2 - spot.depth) * rows_per_metre;
            let (near, far) = (edge(-1), edge(1));
            if near.floor() >= Silhouette::ROWS as i32 {
                break;
            }
            // A distant row spans many metres, so the shadow's first keeps to the foot and not to the row's centre.
            let (centre, scale) = if row.y == foot_row { (spot.centre.x, spot.scale) } else { (row.centre, row.scale) };
            let rows = near.floor().max(0) as usize..far.ceil().max(0) as usize;
            list.shadow_row(shape, rows, row.y, centre + left * scale, texel * scale);
        }
    }
}
