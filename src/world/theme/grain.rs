//! What the tarmac and the ground are made of, seen from close by.

use serde::Deserialize;

use crate::math::{Fixed, fx};
use crate::world::values::{Colour, Several, Within};

/// The marks on the tarmac.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grain {
    /// How strong its specks are; 1 is usual.
    pub specks: Within<0, 3>,
    /// How many there are in 100 m. Any closer, and they would seem to run backward at speed.
    pub seams: Within<0, 16>,
    /// How many there are in 100 m.
    pub cracks: Within<0, 40>,
    /// The colour that cracks shine with. Without it they are dark.
    pub crack_glow: Option<Colour>,
    /// How many there are in 100 m.
    pub patches: Within<0, 20>,
    /// How much sand or snow blows in from the verge; 1 is usual.
    pub drifts: Within<0, 3>,
    /// The colours of the petals, leaves or embers that lie on the road and beside it.
    pub litter: Option<Several<Colour>>,
    /// The colour of the reflectors between the lanes.
    pub studs: Option<Colour>,
}

impl Default for Grain {
    fn default() -> Self {
        Self {
            specks: Within(Fixed::ONE),
            seams: Within(fx!(5)),
            cracks: Within(fx!(6)),
            crack_glow: None,
            patches: Within(fx!(3)),
            drifts: Within(Fixed::ONE),
            litter: None,
            studs: None,
        }
    }
}

/// What a verge, or the ground beyond it, is covered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cover {
    Bare,
    Grass,
    Gravel,
    Paving,
    Sand,
    Snow,
}

impl Cover {
    /// What ground of this colour most likely is.
    pub fn likely_for(Colour(packed): Colour) -> Self {
        /// A channel from this level up is bright.
        const BRIGHT: i32 = 0xA8;
        /// One channel plainly outweighs another by this many levels.
        const PLAINLY: i32 = 0x18;

        let [_, red, green, blue] = packed.to_be_bytes().map(i32::from);
        if green > blue + PLAINLY && green > red - PLAINLY / 2 {
            Self::Grass
        } else if red >= BRIGHT && red > blue + 2 * PLAINLY {
            Self::Sand
        } else if red.min(green) >= BRIGHT && blue > red {
            Self::Snow
        } else {
            Self::Gravel
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lawn_a_beach_a_snowfield_and_cinders_are_known_by_their_colours() {
        let covers = [0x6C_BC40, 0xFC_E8B0, 0xF4_F8FF, 0x30_2838].map(|packed| Cover::likely_for(Colour(packed)));
        assert_eq!(covers, [Cover::Grass, Cover::Sand, Cover::Snow, Cover::Gravel]);
    }
}
