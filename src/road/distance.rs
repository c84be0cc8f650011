//! What distance does to a prop: it makes it simpler, flatter and hazier, and at last takes it away.
//!
//! ```text
//!   near ────────────── middle distance ────────────── far
//!   the picture itself │ its calm copies, fading to their key colour
//!   clear air     │ haze, in a deep tone of the fog    │ and fog over that
//! ```

use super::{Camera, Constants, Prop, Road};
use crate::math::{Fixed, fx};
use crate::raster::{Rgb, Sprite, Wash};

/// From this many texels to a pixel a picture starts to lose its contrast.
const FLATTENS_FROM_TEXELS: Fixed = fx!(2.5);
/// The share that it has lost when it is a mere speck, for each unit of `sprite_calm`, and the most.
const FLATTENING: Fixed = fx!(0.36);
const MOST_FLATTENING: Fixed = fx!(0.8);
/// The haze starts with the fog, but no nearer than this many times the focus, and thickens over this many metres.
const CLEAR_FOCUSES: i32 = 3;
const HAZE_DEPTH: Fixed = fx!(110);
/// How much of a colour it then replaces, against the fog's density.
const HAZE_DENSITY: Fixed = fx!(0.1);
/// How far its colour is from the fog's to that of the fog seen through itself. A pale haze would wash scenery out.
const HAZE_DEEPENING: Fixed = fx!(0.4);
/// Over this last share of the draw distance, scenery grows from nothing, so that it does not pop in.
const GROWING_SHARE: Fixed = fx!(0.2);
/// The constant `sprite_detail` is in pixels of a picture with this many rows.
const DETAIL_ROWS: i32 = 360;

/// A prop as it is seen from far off.
#[derive(Clone, Debug)]
pub struct FarLook {
    /// Its small copies are simpler than the prop's own.
    pub sprite: Sprite,
    /// The texel whose colour the rest fade toward, unless it is a sign or a light. Those stand out: they keep their
    /// contrast, and pierce the haze.
    pub key_texel: Option<u8>,
}

/// The colours that things fade to.
#[derive(Clone, Copy)]
pub struct Air {
    fog: Rgb,
    haze: Rgb,
}

impl Air {
    pub fn new(fog: Rgb) -> Self {
        Self { fog, haze: fog.mix(fog.multiply(fog), HAZE_DEEPENING) }
    }
}

/// What is the same for all the props of a frame.
#[derive(Debug)]
pub(super) struct Distance {
    /// In pixels: anything lower is left out.
    pub least_height: Fixed,
    /// Depths, in metres.
    haze_start: Fixed,
    whole_up_to: Fixed,
    draw_distance: Fixed,
    /// The most of a colour that the haze replaces.
    haze_density: Fixed,
    /// The share of its contrast that a mere speck loses.
    flattening: Fixed,
}

impl Distance {
    pub fn new(camera: &Camera, constants: &Constants) -> Self {
        Self {
            least_height: constants.sprite_detail * Camera::reference_rows(camera.size) / DETAIL_ROWS,
            haze_start: constants.fog_start.max(camera.focus * CLEAR_FOCUSES),
            whole_up_to: constants.draw_distance - constants.draw_distance * GROWING_SHARE,
            draw_distance: constants.draw_distance,
            haze_density: HAZE_DENSITY * constants.fog_density * constants.haze,
            flattening: FLATTENING * constants.sprite_calm,
        }
    }

    /// The share of its height that a prop is drawn at. It grows from nothing as it comes into view, whether by
    /// passing the least height or by coming within the draw distance. It must be over the least height.
    #[inline(always)]
    pub fn grown(&self, pixels_high: Fixed, depth: Fixed) -> Fixed {
        let is_high_enough = pixels_high >= self.least_height * 2;
        let by_height = if is_high_enough { Fixed::ONE } else { pixels_high * self.least_height.recip() - Fixed::ONE };
        if depth <= self.whole_up_to {
            return by_height;
        }
        by_height.min(depth.progress(self.draw_distance, self.whole_up_to))
    }
}

impl Road {
    /// How many metres away a prop can be seen, for each metre of its height.
    pub(crate) fn sight(&self) -> Fixed {
        self.camera.focal_length / self.distance.least_height
    }

    /// The picture to draw of a prop at `depth`, where a texel is `scale` pixels wide, and what becomes of its colours.
    #[inline(always)]
    pub(super) fn look_of<'a>(&self, prop: &'a Prop, depth: Fixed, scale: Fixed, air: Air) -> (&'a Sprite, Wash) {
        let mut sprite = &prop.sprite;
        let mut wash = Wash::NONE;
        if let Some(far_look) = &prop.far_look {
            if self.constants.sprite_calm > Fixed::ZERO {
                sprite = &far_look.sprite;
            }
            let Some(key_texel) = far_look.key_texel else { return (sprite, wash.toward(air.fog, self.fog(depth))) };
            let smallness = Fixed::ONE - scale * FLATTENS_FROM_TEXELS;
            let flattening = (smallness * self.distance.flattening).min(MOST_FLATTENING);
            wash = wash.toward(prop.palette.colour(key_texel), flattening);
        }
        (sprite, self.through_the_air(wash, air, depth))
    }

    /// `wash`, and then the haze and the fog at `depth`.
    #[inline(always)]
    pub(crate) fn through_the_air(&self, wash: Wash, air: Air, depth: Fixed) -> Wash {
        let reached = ((depth - self.distance.haze_start) * HAZE_DEPTH.recip()).clamp(Fixed::ZERO, Fixed::ONE);
        // It sets in quickly, and levels off.
        let thickness = reached * (Fixed::int(2) - reached);
        wash.toward(air.haze, thickness * self.distance.haze_density).toward(air.fog, self.fog(depth))
    }
}
