//! The scene that is shown at an end of a trip.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Loch,
    Harbour,
    Stars,
    Eruption,
    /// It takes place in whatever world the trip ends in.
    Fireworks,
}

impl Ending {
    const WITH_A_WORLD: [Self; 4] = [Self::Loch, Self::Harbour, Self::Stars, Self::Eruption];

    /// The id of the theme that it takes place in, if it has one of its own.
    pub fn theme(self) -> Option<&'static str> {
        match self {
            Self::Loch => Some("highland"),
            Self::Harbour => Some("city"),
            Self::Stars => Some("aurora"),
            Self::Eruption => Some("volcano"),
            Self::Fireworks => None,
        }
    }

    /// For a last leg that names none.
    pub fn usual_in(theme: &str) -> Self {
        Self::WITH_A_WORLD.into_iter().find(|ending| ending.theme() == Some(theme)).unwrap_or(Self::Fireworks)
    }
}
