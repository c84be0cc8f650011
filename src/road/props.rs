//! Sprites that stand on the road: scaled by their depth, fogged, cut off by hills, and casting shadows.

use std::sync::Arc;

use super::distance::FarLook;
use super::shadows::GroundShadow;
use super::{Camera, Road};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Outline, Palette, Pass, Placement, Rgb, Silhouette, Sprite};

/// Over this last share of the draw distance, scenery grows from nothing, so that it does not pop in.
const GROWING_SHARE: Fixed = fx!(0.2);
/// A shadow that is narrower than this many pixels is left out.
const LEAST_SHADOW: Fixed = fx!(3);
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
    /// The same shadow, finer.
    pub(crate) near_shadow: Option<Arc<Outline>>,
    pub(crate) far_look: Option<FarLook>,
    /// The side of a texel, in metres.
    texel: Fixed,
}

impl Prop {
    /// A prop that is `height` metres tall, with no shadow.
    pub fn new(sprite: Sprite, palette: Palette, height: Fixed) -> Self {
        Self { texel: height / sprite.height(), sprite, palette, shadow: None, near_shadow: None, far_look: None }
    }

    /// Its width and height, in metres.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.texel * self.sprite.width(), self.texel * self.sprite.height())
    }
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
    /// multiplied by `stretch`. Props must be recorded far to near. Of one that the eye has passed, only the
    /// shadow can show.
    pub fn stand(&self, list: &mut DrawList, prop: &Prop, depth: Fixed, across: Fixed, stretch: Vec2, fog: Rgb) {
        let constants = &self.constants;
        let size = prop.size();
        let height = size.y * stretch.y;
        let least_height = self.least_height();
        // Most props are too small to see, and this finds them without a division.
        if height * self.camera.focal_length <= least_height * depth {
            return;
        }
        let left = across - size.x * stretch.x / 2;
        let shadow = |grown: Fixed| {
            let (shape, reach) = prop.shadow.as_ref()?;
            Some(GroundShadow {
                shape,
                outline: prop.near_shadow.as_deref(),
                depth,
                left: left + constants.shadow_offset,
                texel_width: stretch.x * prop.texel,
                length: height * grown * *reach * constants.shadow_length,
            })
        };
        let Some(spot) = &self.inlined_spot(depth) else {
            let is_passed = depth < self.camera.focus;
            if is_passed && let Some(shadow) = shadow(Fixed::ONE) {
                list.during(Pass::SHADOWS, |list| self.cast(list, &shadow, None));
            }
            return;
        };

        let grown = self.grown(height * spot.scale, least_height, depth);
        let pixels_per_texel = Vec2::new(stretch.x, stretch.y * grown) * prop.texel * spot.scale;
        let pixels_wide = pixels_per_texel.x * prop.sprite.width();
        if pixels_wide >= LEAST_SHADOW
            && let Some(shadow) = shadow(grown)
        {
            list.during(Pass::SHADOWS, |list| self.cast(list, &shadow, Some(spot)));
        }

        let bottom_left = spot.ground(left);
        let corner = Vec2::new(bottom_left.x, bottom_left.y - pixels_per_texel.y * prop.sprite.height());
        let frame_width = Fixed::int(self.camera.size.width.into());
        let is_between_the_sides = corner.x < frame_width && corner.x + pixels_wide > Fixed::ZERO;
        if is_between_the_sides && corner.y.floor() < spot.clip.bottom {
            let (sprite, before_the_fog) = self.look_of(prop, depth, pixels_per_texel.x, fog);
            let palette = before_the_fog.toward(fog, self.fog(depth)).over(&prop.palette);
            list.sprite(sprite, &palette, &Placement { corner, scale: pixels_per_texel, clip: spot.clip });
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
        if metres_in_view >= metres_to_grow {
            return by_height;
        }
        by_height.min(metres_in_view.progress(Fixed::ZERO, metres_to_grow))
    }
}
