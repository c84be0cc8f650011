//! The times that earn medals. They come from the autopilot's own, so every track and car has fair ones.

use serde::{Deserialize, Serialize};

use super::Setup;
use super::par::Par;
use crate::math::Millis;
use crate::sim::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// The time that earns it where the autopilot takes `milliseconds`, rounded up to a tenth of a second.
    fn limit(self, milliseconds: u64) -> Millis {
        let percent = match self {
            Self::Gold => 102,
            Self::Silver => 112,
            Self::Bronze => 128,
        };
        let tenths = (milliseconds * percent).div_ceil(10_000);
        Millis((tenths * 100) as u32)
    }
}

/// The time for each medal, from gold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [(Medal, Millis); 3]);

impl Medals {
    /// For the first seat's car.
    pub fn new(setup: &Setup) -> Self {
        let par = Par::new(setup, &setup.player(Seat::FIRST).car);
        let total = par.milliseconds(setup.track.possible_laps(setup.laps));
        Self(Medal::ALL.map(|medal| (medal, medal.limit(total))))
    }

    pub fn earned_by(&self, time: Millis) -> Option<Medal> {
        self.0.iter().find(|(_, limit)| time <= *limit).map(|(medal, _)| *medal)
    }
}
