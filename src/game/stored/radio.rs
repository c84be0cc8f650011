//! The channels of the car's radio, which is the music of a trip.

use serde::{Deserialize, Serialize};

/// A file names each by its tune, as a theme does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Channel {
    /// It plays the tune of whichever world the car is in.
    #[default]
    Worlds,
    Seaside,
    Summit,
    Stampede,
    Midnight,
    Polar,
    Furnace,
    Drifting,
}

/// What the radio says of a channel, and what it plays there.
pub struct Programme {
    pub name: &'static str,
    pub about: &'static str,
    /// Its id.
    pub tune: Option<&'static str>,
}

impl Channel {
    /// From left to right on the dial, as they are declared.
    pub const ALL: [Self; 8] = [
        Self::Worlds,
        Self::Seaside,
        Self::Summit,
        Self::Stampede,
        Self::Midnight,
        Self::Polar,
        Self::Furnace,
        Self::Drifting,
    ];

    pub fn programme(self) -> Programme {
        let playing = |tune, name, about| Programme { name, about, tune: Some(tune) };
        match self {
            Self::Worlds => Programme { name: "Local Radio", about: "Each world's own tune", tune: None },
            Self::Seaside => playing("seaside", "Salt Air", "Quick and sunny"),
            Self::Summit => playing("summit", "Above the Trees", "A gallop on the flute"),
            Self::Stampede => playing("stampede", "Dust and Hooves", "Drums and mallets"),
            Self::Midnight => playing("midnight", "Sodium Lamps", "Cool brass, all night"),
            Self::Polar => playing("polar", "Green Curtains", "Bells, broken beats"),
            Self::Furnace => playing("furnace", "Red Line", "Hard, fast guitar"),
            Self::Drifting => playing("drifting", "Slow Orbit", "Calm, for cool heads"),
        }
    }
}
