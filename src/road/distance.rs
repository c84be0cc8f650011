//! What distance does to a prop before the fog does: it makes it simpler, flatter and hazier.
//!
//! ```text
//!   near ────────────── middle distance ────────────── far
//!   the picture itself │ its calm copies, fading to their key colour
//!   clear air     │ haze, in a deep tone of the fog    │ and fog over that
//! ```

use super::{Constants, Prop, Road};
use crate::math::{Fixed, fx};
use crate::raster::{Rgb, Sprite, Wash};

/// From this many texels to a pixel a picture starts to lose its contrast.
const FLATTENS_FROM_TEXELS: Fixed = fx!(2.5);
/// The share that it has lost when it is a mere speck, for each unit of `sprite_calm`, and the most.
const FLATTENING: Fixed = fx!(0.36);
const MOST_FLATTENING: Fixed = fx!(0.8);
/// The haze starts with the fog, but no nearer than this many times the focus, and thickens over this many metres.
const CLEAR_FOCUSES: i32 = 3;
const HAZE_DEPTH: i32 = 110;
/// How much of a colour it then replaces, against the fog's density.
const HAZE_DENSITY: Fixed = fx!(0.1);
/// How far its colour is from the fog's to that of the fog seen through itself. A pale haze would wash scenery out.
const HAZE_DEEPENING: Fixed = fx!(0.4);

/// A prop as it is seen from far off.
#[derive(Clone, Debug)]
pub struct FarLook {
    /// Its small copies are simpler than the prop's own.
    pub sprite: Sprite,
    /// The texel whose colour the rest fade toward, unless it is a sign or a light. Those stand out: they keep their
    /// contrast, and pierce the haze.
    pub key_texel: Option<u8>,
}

impl Road {
    /// The picture to draw of a prop at `depth`, where a texel is `scale` pixels wide, and what becomes of its colours
    /// before the fog.
    #[inline(always)]
    pub(super) fn look_of<'a>(&self, prop: &'a Prop, depth: Fixed, scale: Fixed, fog: Rgb) -> (&'a Sprite, Wash) {
        let calm = self.constants.sprite_calm;
        let Some(far_look) = &prop.far_look else { return (&prop.sprite, self.hazed(Wash::NONE, fog, depth)) };
        let sprite = if calm > Fixed::ZERO { &far_look.sprite } else { &prop.sprite };
        let Some(key_texel) = far_look.key_texel else { return (sprite, Wash::NONE) };

        let smallness = Fixed::ONE - scale * FLATTENS_FROM_TEXELS;
        let flattening = (smallness * calm * FLATTENING).min(MOST_FLATTENING);
        let flattened = Wash::NONE.toward(prop.palette.colour(key_texel), flattening);
        (sprite, self.hazed(flattened, fog, depth))
    }

    /// `wash`, and then the haze at `depth`, where the fog has the colour `fog`.
    #[inline(always)]
    pub(crate) fn hazed(&self, wash: Wash, fog: Rgb, depth: Fixed) -> Wash {
        let Constants { fog_start, fog_density, haze, .. } = self.constants;
        let start = fog_start.max(self.camera.focus * CLEAR_FOCUSES);
        if depth <= start {
            return wash;
        }
        let reached = ((depth - start) / HAZE_DEPTH).min(Fixed::ONE);
        // It sets in quickly, and levels off.
        let thickness = reached * (Fixed::int(2) - reached);
        let tone = fog.mix(fog.multiply(fog), HAZE_DEEPENING);
        wash.toward(tone, thickness * HAZE_DENSITY * fog_density * haze)
    }
}
