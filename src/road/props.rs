//! Sprites that stand on the road: scaled by their depth, fogged, cut off by hills, and casting shadows.

use std::sync::Arc;

use super::Road;
use super::distance::{Air, FarLook};
use super::shadows::GroundShadow;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Outline, Palette, Placement, Rgb, Silhouette, Sprite};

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
    /// Records a prop and its shadow, `depth` metres ahead and `across` to the right, with its width and height
    /// multiplied by `stretch`. Props must be recorded far to near. Of one that the eye has passed, only the
    /// shadow can show.
    pub fn stand(&self, list: &mut DrawList, prop: &Prop, depth: Fixed, across: Fixed, stretch: Vec2, fog: Rgb) {
        self.stand_in(Air::new(fog), list, prop, Vec2::new(across, depth), stretch);
    }

    /// The same, for a `foot` that is so many metres across and ahead.
    #[inline(always)]
    pub(crate) fn stand_in(&self, air: Air, list: &mut DrawList, prop: &Prop, foot: Vec2, stretch: Vec2) {
        let depth = foot.y;
        // These are in metres.
        let texel = stretch * prop.texel;
        let height = texel.y * prop.sprite.height();
        let left = foot.x - texel.x * prop.sprite.width() / 2;
        let shadow = |height: Fixed| {
            let (shape, reach) = prop.shadow.as_ref()?;
            Some(GroundShadow {
                shape,
                outline: prop.near_shadow.as_deref(),
                depth,
                left: left + self.constants.shadow_offset,
                texel_width: texel.x,
                length: height * *reach * self.constants.shadow_length,
            })
        };
        let Some(spot) = &self.inlined_spot(depth) else {
            let is_passed = depth < self.camera.focus;
            if is_passed && let Some(shadow) = shadow(height) {
                self.cast(list, &shadow, None);
            }
            return;
        };
        let pixels_high = height * spot.scale;
        if pixels_high <= self.distance.least_height {
            return;
        }

        let grown = self.distance.grown(pixels_high, depth);
        let pixels_per_texel = Vec2::new(texel.x, texel.y * grown) * spot.scale;
        let pixels_wide = pixels_per_texel.x * prop.sprite.width();
        if pixels_wide >= LEAST_SHADOW
            && let Some(shadow) = shadow(height * grown)
        {
            self.cast(list, &shadow, Some(spot));
        }

        let bottom_left = spot.ground(left);
        let corner = Vec2::new(bottom_left.x, bottom_left.y - pixels_per_texel.y * prop.sprite.height());
        let frame_width = Fixed::int(self.camera.size.width.into());
        let is_between_the_sides = corner.x < frame_width && corner.x + pixels_wide > Fixed::ZERO;
        if is_between_the_sides && corner.y.floor() < spot.clip.bottom {
            let (sprite, wash) = self.look_of(prop, depth, pixels_per_texel.x, air);
            let placement = Placement { corner, scale: pixels_per_texel, clip: spot.clip };
            list.sprite(sprite, &wash.over(&prop.palette), &placement);
        }
    }
}
