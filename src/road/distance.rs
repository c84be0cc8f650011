//! What distance does to a prop before the fog does: it makes it simpler, flatter and hazier.
//!
//! ```text
//!   near ────────────── middle distance ────────────── far
//!   the picture itself │ its calm copies, fading to their mean colour
//!   clear air     │ haze, in a deep tone of the fog    │ and fog over that
//! ```

use super::{Constants, Prop};
use crate::math::{Fixed, fx};
use crate::raster::{Palette, Rgb, Sprite};

/// Under this many pixels to a texel a picture starts to lose its contrast, and it has lost all that it will at none.
const FLATTENS_FROM: Fixed = fx!(0.4);
/// The share of its contrast that it loses by then, for each unit of `sprite_calm`, and the most.
const FLATTENING: Fixed = fx!(0.42);
const MOST_FLATTENING: Fixed = fx!(0.8);
/// The haze thickens over this many metres, from the start of the fog.
const HAZE_DEPTH: i64 = 110;
/// How much of a colour it then replaces, against the fog's density.
const HAZE_DENSITY: Fixed = fx!(0.3);
/// How far its colour is from the fog's to that of the fog seen through itself. A pale haze would wash scenery out.
const HAZE_DEEPENING: Fixed = fx!(0.8);

/// A prop as it is seen from far off.
#[derive(Clone, Debug)]
pub struct FarLook {
    /// Its small copies are simpler than the prop's own.
    pub sprite: Sprite,
    /// The texel whose colour the rest fade toward, unless they must stay apart, as those of a sign must.
    pub mean_texel: Option<u8>,
}

impl Prop {
    /// The picture to draw, and its colours in clear air, where a texel is `scale` pixels wide.
    #[inline]
    pub(super) fn look_at(&self, scale: Fixed, constants: &Constants) -> (&Sprite, Palette) {
        let smallness = (FLATTENS_FROM - scale) * const { Fixed::ratio(1 << 32, FLATTENS_FROM.to_bits()) };
        let flattening = smallness * constants.sprite_calm * FLATTENING;
        let Some(far) = self.far_look.as_ref().filter(|_| flattening > Fixed::ZERO) else {
            return (&self.sprite, self.palette);
        };
        let flattened = |mean: u8| self.palette.fogged(self.palette.colour(mean), flattening.min(MOST_FLATTENING));
        (&far.sprite, far.mean_texel.map_or(self.palette, flattened))
    }
}

/// `palette` through the haze and the fog at `depth`.
#[inline]
pub fn through_the_air(palette: &Palette, fog: Rgb, depth: Fixed, constants: &Constants) -> Palette {
    if depth <= constants.fog_start {
        return *palette;
    }
    let reached = ((depth - constants.fog_start) * Fixed::ratio(1, HAZE_DEPTH)).min(Fixed::ONE);
    // It sets in quickly, and levels off.
    let thickness = reached * (Fixed::int(2) - reached);
    let haze = thickness * HAZE_DENSITY * constants.fog_density * constants.haze;
    let tone = fog.mix(fog.multiply(fog), HAZE_DEEPENING);
    palette.fogged(tone, haze).fogged(fog, constants.fog(depth))
}
