//! What a list says of a replay. It needs none of the user's content, so a replay whose theme has gone is still listed.

use serde::Deserialize;

use super::{Carried, Replay};
use crate::math::Millis;
use crate::sim::Seat;
use crate::world::{Kind, Library};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayLabel {
    pub stage: String,
    pub kind: Kind,
    /// A level has none.
    pub car: Option<String>,
    pub laps: u32,
    pub players: usize,
    pub rivals: u32,
    /// The first player's, unless they were alone.
    pub rank: Option<usize>,
    pub time: Millis,
    pub finished: bool,
    /// Pixels of line, in Draw.
    pub ink: Option<u32>,
    pub is_rewound: bool,
}

/// As much of a content file as a label needs.
#[derive(Default, Deserialize)]
struct Heading {
    kind: Option<Kind>,
    name: Option<String>,
}

impl Carried {
    fn heading(&self) -> Heading {
        toml::from_str(&self.file).unwrap_or_default()
    }

    fn name(&self) -> String {
        self.heading().name.unwrap_or_else(|| self.id.clone())
    }
}

impl Replay {
    pub fn label(&self) -> ReplayLabel {
        let race = self.race.as_ref();
        let kind = self.stage.heading().kind.unwrap_or(Kind::Track);
        let players = 1 + self.players.len();
        let rivals = race.map_or(0, |race| race.rivals);
        let drawn = (kind == Kind::LineBall).then(|| self.playthrough(&Library::default()).ok()).flatten();
        ReplayLabel {
            stage: self.stage.name(),
            kind,
            car: race.map(|race| race.car.name()),
            laps: race.map_or(0, |race| race.laps),
            players,
            rivals,
            rank: (players > 1 || rivals > 0).then_some(self.result.rank),
            time: Millis(self.result.time_ms),
            finished: self.result.finished,
            ink: drawn.map(|drawn| drawn.outcome_of(Seat::FIRST).ink),
            is_rewound: self.play.rewound,
        }
    }
}
