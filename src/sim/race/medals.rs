//! The times that earn medals. They come from the autopilot's own, so every track and car has fair ones.

use serde::{Deserialize, Serialize};

use super::{Race, Setup};
use crate::math::Millis;
use crate::sim::Script;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

/// Each medal, and the percentage of the autopilot's time that earns it.
const MEDALS: [(Medal, u64); 3] = [(Medal::Gold, 102), (Medal::Silver, 109), (Medal::Bronze, 122)];

/// The time for each medal, from gold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub [(Medal, Millis); 3]);

impl Medals {
    pub fn new(setup: &Setup) -> Self {
        // Every lap after the first is like the second.
        let mut race = Race::new(Setup { rivals: 0, laps: setup.laps.min(2), assist: true, ..setup.clone() });
        while !race.player().finished() && race.clock() < Script::LONGEST {
            let controls = race.autopilot();
            race.step(controls);
        }
        let flying = race.player().progress.laps().last().map_or(0, |lap| lap.exact.0);
        let total = u64::from(race.time().0) + u64::from(flying) * u64::from(setup.laps - race.setup().laps);
        // Up to a whole tenth of a second.
        Self(MEDALS.map(|(medal, percent)| (medal, Millis(((total * percent).div_ceil(10_000) * 100) as u32))))
    }

    pub fn earned_by(&self, time: Millis) -> Option<Medal> {
        self.0.iter().find(|(_, limit)| time <= *limit).map(|(medal, _)| *medal)
    }
}
