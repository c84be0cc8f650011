//! The times that earn medals. They come from the autopilot's own, so every track and car has fair ones.

use serde::{Deserialize, Serialize};

use super::{Player, Race, Setup};
use crate::math::Millis;
use crate::sim::{Script, Seat};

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
            Self::Silver => 109,
            Self::Bronze => 122,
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
        let seat = Seat::FIRST;
        let players = vec![Player { assist: true, ..setup.player(seat).clone() }];
        let mut race = Race::new(Setup { players, rivals: 0, laps: setup.laps.min(2), ..setup.clone() });
        while !race.entrant(seat).finished() && race.clock() < Script::LONGEST {
            let controls = race.autopilot(seat);
            race.step(&[controls]);
        }

        // Every lap after the first is like the second.
        let flying_lap = race.entrant(seat).progress.laps().last().map_or(0, |lap| lap.exact.0);
        let laps_left = setup.track.possible_laps(setup.laps) - race.setup().laps;
        let total = u64::from(race.time_of(seat).0) + u64::from(flying_lap) * u64::from(laps_left);
        Self(Medal::ALL.map(|medal| (medal, medal.limit(total))))
    }

    pub fn earned_by(&self, time: Millis) -> Option<Medal> {
        self.0.iter().find(|(_, limit)| time <= *limit).map(|(medal, _)| *medal)
    }
}
