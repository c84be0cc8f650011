//! The result of a playthrough as `run`, `play`, `shot` and `replay` print it. The names of the JSON fields are a
//! promise.

use std::fmt;

use serde::Serialize;

use crate::math::{Millis, Ticks};
use crate::sim::race::{LegResult, Time};
use crate::sim::{Contest, Outcome, Playthrough, Seat, TripOutcome};
use crate::world::printable;
use crate::world::trip::letters_of;

#[derive(Serialize)]
pub struct Report {
    finished: bool,
    ticks: u32,
    #[serde(flatten)]
    details: GameDetails,
    checksum: String,
    #[serde(skip)]
    outcome: Outcome,
    #[serde(skip)]
    title: String,
}

/// What only one of the games has. Laps are in ticks.
#[derive(Serialize)]
#[serde(untagged)]
enum GameDetails {
    Race {
        laps: Vec<u32>,
        #[serde(rename = "place")]
        rank: usize,
        wall_hits: u32,
        crashes: u32,
        rivals: Vec<RivalReport>,
    },
    Trip {
        route: String,
        legs: Vec<LegReport>,
        score: u32,
        wall_hits: u32,
        crashes: u32,
    },
    Roll {
        laps: Vec<u32>,
        falls: u32,
    },
    LineBall {
        bounces: u32,
        ink: u32,
    },
}

#[derive(Serialize)]
struct LegReport {
    id: String,
    ticks: u32,
    /// In ticks, before the next leg's were added.
    time_left: u32,
}

#[derive(Serialize)]
struct RivalReport {
    name: &'static str,
    finished: bool,
    laps: Vec<u32>,
    #[serde(rename = "place")]
    rank: usize,
    wall_hits: u32,
    crashes: u32,
}

/// One line of the table of a race.
struct RankedDriver {
    rank: usize,
    name: &'static str,
    /// If they have finished.
    time: Option<Millis>,
}

impl Report {
    pub fn of(playthrough: &Playthrough) -> Self {
        let contest = playthrough.contest();
        let outcome = playthrough.outcome_of(Seat::FIRST);
        let mut title = contest.stage().name().to_owned();
        if let Some(race) = contest.race() {
            title += &format!(" in the {}", race.setup().player(Seat::FIRST).car.name);
        }
        Self {
            finished: outcome.finished,
            ticks: outcome.ticks.0,
            details: GameDetails::of(contest, &outcome),
            checksum: outcome.checksum.to_string(),
            outcome,
            title,
        }
    }

    /// The player and the rivals, from the first to the last.
    fn ranking(&self) -> Vec<RankedDriver> {
        let outcome = &self.outcome;
        let time = outcome.finished.then_some(outcome.time);
        let mut drivers = vec![RankedDriver { rank: outcome.rank, name: "You", time }];
        for rival in &outcome.rivals {
            let time = rival.finish.map(|finish| finish.exact);
            drivers.push(RankedDriver { rank: rival.rank, name: rival.name, time });
        }
        drivers.sort_by_key(|driver| (driver.rank, driver.name));
        drivers
    }
}

impl GameDetails {
    fn of(contest: &Contest, outcome: &Outcome) -> Self {
        let laps = lap_ticks(&outcome.laps);
        if let Some(TripOutcome { arms, legs, score }) = &outcome.trip {
            let report = |(id, leg): &(String, LegResult)| LegReport {
                id: id.clone(),
                ticks: leg.ticks.0,
                time_left: leg.time_left.0,
            };
            let Outcome { wall_hits, crashes, .. } = *outcome;
            let legs = legs.iter().map(report).collect();
            return Self::Trip { route: letters_of(arms), legs, score: score.total(), wall_hits, crashes };
        }
        match contest {
            Contest::Race(_) => Self::Race {
                laps,
                rank: outcome.rank,
                wall_hits: outcome.wall_hits,
                crashes: outcome.crashes,
                rivals: rivals(outcome),
            },
            Contest::Roll(_) => Self::Roll { laps, falls: outcome.falls },
            Contest::LineBall(_) => Self::LineBall { bounces: outcome.bounces, ink: outcome.ink },
        }
    }
}

fn rivals(outcome: &Outcome) -> Vec<RivalReport> {
    let reports = outcome.rivals.iter().map(|rival| RivalReport {
        name: rival.name,
        finished: rival.finish.is_some(),
        laps: lap_ticks(&rival.laps),
        rank: rival.rank,
        wall_hits: rival.wall_hits,
        crashes: rival.crashes,
    });
    reports.collect()
}

fn lap_ticks(laps: &[Time]) -> Vec<u32> {
    laps.iter().map(|lap| lap.ticks.0).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = if self.finished { "finished in" } else { "stopped at" };
        writeln!(f, "{}: {ending} {:#}", printable(&self.title), self.outcome.time)?;
        for (number, lap) in (1..).zip(&self.outcome.laps).filter(|_| self.outcome.trip.is_none()) {
            writeln!(f, "  lap {number:<6} {:#}", lap.exact)?;
        }
        write!(f, "{}", self.details)?;
        writeln!(f, "  checksum   {}", self.checksum)?;

        if self.outcome.rivals.is_empty() {
            return Ok(());
        }
        for RankedDriver { rank, name, time } in self.ranking() {
            match time {
                Some(time) => writeln!(f, "  {rank:>3}  {name:<10} {time:#}")?,
                None => writeln!(f, "  {rank:>3}  {name:<10} racing")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for GameDetails {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Race { rank, wall_hits, crashes, rivals, .. } => {
                writeln!(f, "  place      {rank} of {}", rivals.len() + 1)?;
                writeln!(f, "  wall hits  {wall_hits}")?;
                writeln!(f, "  crashes    {crashes}")
            }
            Self::Trip { route, legs, score, wall_hits, crashes } => {
                for LegReport { id, ticks, time_left } in legs {
                    let [time, left] = [ticks, time_left].map(|&ticks| Millis::from(Ticks(ticks)));
                    writeln!(f, "  leg        {time}, with {left} left: {}", printable(id))?;
                }
                writeln!(f, "  route      {route}")?;
                writeln!(f, "  score      {score}")?;
                writeln!(f, "  wall hits  {wall_hits}")?;
                writeln!(f, "  crashes    {crashes}")
            }
            Self::Roll { falls, .. } => writeln!(f, "  falls      {falls}"),
            Self::LineBall { bounces, ink } => {
                writeln!(f, "  bounces    {bounces}")?;
                writeln!(f, "  ink        {ink}")
            }
        }
    }
}
