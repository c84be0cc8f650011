//! How much of a HUD is shown: what has been asked for, or less if the picture is small.

use serde::{Deserialize, Serialize};

use crate::constants::Constants;
use crate::math::Fixed;

/// The least width and height that each form needs, in points.
const FULL_WIDTH: i32 = 320;
const FULL_HEIGHT: i32 = 240;
const COMPACT_WIDTH: i32 = 160;
const COMPACT_HEIGHT: i32 = 120;

/// From the most to the least, like the words of the constant `hud`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HudForm {
    #[default]
    #[serde(rename = "on")]
    Full,
    Compact,
    Off,
}

impl HudForm {
    pub const ALL: [Self; 3] = [Self::Full, Self::Compact, Self::Off];

    pub fn asked_by(constants: &Constants) -> Self {
        Self::ALL[constants.hud.floor() as usize]
    }

    /// Has the constants ask for no more than this.
    pub fn limit(self, constants: &mut Constants) {
        constants.hud = constants.hud.max(Fixed::int(self as i32));
    }

    /// As much of it as a picture of so many points has room for.
    pub fn fitting(self, width: i32, height: i32) -> Self {
        if width >= FULL_WIDTH && height >= FULL_HEIGHT {
            self
        } else if width >= COMPACT_WIDTH && height >= COMPACT_HEIGHT {
            self.max(Self::Compact)
        } else {
            Self::Off
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "on",
            Self::Compact => "compact",
            Self::Off => "off",
        }
    }
}
