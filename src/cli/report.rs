//! The result of a race as `run`, `play` and `shot` print it. The names of the JSON fields are a promise.

use std::fmt;

use serde::Serialize;

use crate::game::{Outcome, Run};
use crate::world::printable;

#[derive(Serialize)]
pub struct Report {
    finished: bool,
    ticks: u32,
    laps: Vec<u32>,
    place: usize,
    wall_hits: u32,
    checksum: String,
    rivals: [(); 0],
    #[serde(skip)]
    outcome: Outcome,
    #[serde(skip)]
    title: String,
}

impl Report {
    pub fn of(run: &Run) -> Self {
        let (outcome, setup) = (run.outcome(), run.race().setup());
        Self {
            finished: outcome.player.finish.is_some(),
            ticks: outcome.ticks.0,
            laps: outcome.player.laps.iter().map(|lap| lap.ticks.0).collect(),
            place: 1,
            wall_hits: outcome.player.wall_hits,
            checksum: outcome.checksum.to_string(),
            rivals: [],
            outcome,
            title: format!("{} in the {}", setup.track.name, setup.car.name),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = if self.finished { "finished in" } else { "stopped at" };
        writeln!(f, "{}: {ending} {:#}", printable(&self.title), self.outcome.time)?;
        for (number, lap) in (1..).zip(&self.outcome.player.laps) {
            writeln!(f, "  lap {number:<6} {:#}", lap.exact)?;
        }
        writeln!(f, "  wall hits  {}\n  checksum   {}", self.wall_hits, self.checksum)
    }
}
