//! The result of a run as `run`, `play`, `shot` and `replay` print it. The names of the JSON fields are a promise.

use std::fmt;

use serde::Serialize;

use crate::sim::race::Time;
use crate::sim::{Contest, Outcome, Playthrough};
use crate::world::printable;

#[derive(Serialize)]
pub struct Report {
    finished: bool,
    ticks: u32,
    #[serde(flatten)]
    details: Details,
    checksum: String,
    #[serde(skip)]
    outcome: Outcome,
    #[serde(skip)]
    title: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Race { laps: Vec<u32>, place: usize, wall_hits: u32, rivals: Vec<Rival> },
    Roll { laps: Vec<u32>, falls: u32 },
    LineBall { bounces: u32, ink: u32 },
}

#[derive(Serialize)]
struct Rival {
    name: &'static str,
    finished: bool,
    laps: Vec<u32>,
    place: usize,
    wall_hits: u32,
}

impl Report {
    pub fn of(run: &Playthrough) -> Self {
        let (outcome, stage) = (run.outcome(), run.contest().stage());
        let ticks = |laps: &[Time]| laps.iter().map(|lap| lap.ticks.0).collect();
        let rivals = outcome.rivals.iter().map(|rival| Rival {
            name: rival.name,
            finished: rival.finish.is_some(),
            laps: ticks(&rival.laps),
            place: rival.rank,
            wall_hits: rival.wall_hits,
        });
        let (laps, place, wall_hits) = (ticks(&outcome.laps), outcome.rank, outcome.wall_hits);
        let details = match run.contest() {
            Contest::Race(_) => Details::Race { laps, place, wall_hits, rivals: rivals.collect() },
            Contest::Roll(_) => Details::Roll { laps, falls: outcome.falls },
            Contest::LineBall(_) => Details::LineBall { bounces: outcome.bounces, ink: outcome.ink },
        };
        let car = run
            .contest()
            .race()
            .map_or(String::new(), |race| format!(" in the {}", race.setup().player(crate::sim::Seat::FIRST).car.name));
        Self {
            finished: outcome.finished,
            ticks: outcome.ticks.0,
            details,
            checksum: outcome.checksum.to_string(),
            outcome,
            title: format!("{}{car}", stage.name()),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (outcome, ending) = (&self.outcome, if self.finished { "finished in" } else { "stopped at" });
        writeln!(f, "{}: {ending} {:#}", printable(&self.title), outcome.time)?;
        for (number, lap) in (1..).zip(&outcome.laps) {
            writeln!(f, "  lap {number:<6} {:#}", lap.exact)?;
        }
        match self.details {
            Details::Race { place, wall_hits, .. } => {
                writeln!(f, "  place      {place} of {}\n  wall hits  {wall_hits}", outcome.rivals.len() + 1)?;
            }
            Details::Roll { falls, .. } => writeln!(f, "  falls      {falls}")?,
            Details::LineBall { bounces, ink } => writeln!(f, "  bounces    {bounces}\n  ink        {ink}")?,
        }
        writeln!(f, "  checksum   {}", self.checksum)?;

        let rivals =
            outcome.rivals.iter().map(|rival| (rival.rank, rival.name, rival.finish.map(|finish| finish.exact)));
        let mut table: Vec<_> = rivals.chain([(outcome.rank, "You", self.finished.then_some(outcome.time))]).collect();
        table.sort_unstable();
        table.iter().filter(|_| table.len() > 1).try_for_each(|(place, name, time)| match time {
            Some(time) => writeln!(f, "  {place:>3}  {name:<10} {time:#}"),
            None => writeln!(f, "  {place:>3}  {name:<10} racing"),
        })
    }
}
