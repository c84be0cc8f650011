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
    /// On a split screen, each seat's own, from the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerReport>,
    #[serde(skip)]
    outcome: Outcome,
    #[serde(skip)]
    title: String,
}

#[derive(Serialize)]
struct PlayerReport {
    name: &'static str,
    car: String,
    finished: bool,
    ticks: u32,
    laps: Vec<u32>,
    #[serde(rename = "place")]
    rank: usize,
    wall_hits: u32,
    crashes: u32,
    /// These two are a trip's.
    #[serde(skip_serializing_if = "Option::is_none")]
    legs: Option<Vec<LegReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    #[serde(skip)]
    time: Millis,
}

impl PlayerReport {
    fn all_of(playthrough: &Playthrough) -> Vec<Self> {
        let Some(race) = playthrough.contest().race().filter(|race| race.setup().is_split()) else { return Vec::new() };
        let of = |seat: Seat| {
            let Outcome { finished, ticks, time, laps, rank, wall_hits, crashes, trip, .. } =
                playthrough.outcome_of(seat);
            Self {
                name: seat.name(),
                car: race.setup().player(seat).car.id.clone(),
                finished,
                ticks: ticks.0,
                laps: lap_ticks(&laps),
                rank,
                wall_hits,
                crashes,
                legs: trip.as_ref().map(leg_reports),
                score: trip.map(|trip| trip.score.total()),
                time,
            }
        };
        race.setup().seats().map(of).collect()
    }
}

impl fmt::Display for PlayerReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, time, rank, wall_hits, crashes, .. } = self;
        let ending = if self.finished { "finished in" } else { "stopped at" };
        write!(f, "  {name}  {ending} {time:#}, place {rank}, wall hits {wall_hits}, crashes {crashes}")?;
        self.score.map_or(Ok(()), |score| write!(f, ", score {score}"))
    }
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
        #[serde(skip_serializing_if = "Vec::is_empty")]
        rivals: Vec<RivalReport>,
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
        if let Some(race) = contest.race().filter(|race| !race.setup().is_split()) {
            title += &format!(" in the {}", race.setup().player(Seat::FIRST).car.name);
        }
        Self {
            finished: outcome.finished,
            ticks: outcome.ticks.0,
            details: GameDetails::of(contest, &outcome),
            checksum: outcome.checksum.to_string(),
            players: PlayerReport::all_of(playthrough),
            outcome,
            title,
        }
    }

    /// The players and the rivals, from the first to the last.
    fn ranking(&self) -> Vec<RankedDriver> {
        let outcome = &self.outcome;
        let of_player = |player: &PlayerReport| RankedDriver {
            rank: player.rank,
            name: player.name,
            time: player.finished.then_some(player.time),
        };
        let mut drivers: Vec<RankedDriver> = self.players.iter().map(of_player).collect();
        if drivers.is_empty() {
            drivers.push(RankedDriver {
                rank: outcome.rank,
                name: "You",
                time: outcome.finished.then_some(outcome.time),
            });
        }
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
        if let Some(trip) = &outcome.trip {
            let Outcome { wall_hits, crashes, .. } = *outcome;
            let route = letters_of(&trip.arms);
            let score = trip.score.total();
            return Self::Trip { route, legs: leg_reports(trip), score, wall_hits, crashes, rivals: rivals(outcome) };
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

fn leg_reports(trip: &TripOutcome) -> Vec<LegReport> {
    let report =
        |(id, leg): &(String, LegResult)| LegReport { id: id.clone(), ticks: leg.ticks.0, time_left: leg.time_left.0 };
    trip.legs.iter().map(report).collect()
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

impl Report {
    fn write_lone_player(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = if self.finished { "finished in" } else { "stopped at" };
        writeln!(f, "{}: {ending} {:#}", printable(&self.title), self.outcome.time)?;
        for (number, lap) in (1..).zip(&self.outcome.laps).filter(|_| self.outcome.trip.is_none()) {
            writeln!(f, "  lap {number:<6} {:#}", lap.exact)?;
        }
        write!(f, "{}", self.details)
    }

    fn write_players(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {} players", printable(&self.title), self.players.len())?;
        for player in &self.players {
            writeln!(f, "{player}")?;
        }
        match &self.details {
            GameDetails::Trip { route, .. } => writeln!(f, "  route      {route}"),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.players.is_empty() {
            self.write_lone_player(f)?;
        } else {
            self.write_players(f)?;
        }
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
            Self::Trip { route, legs, score, wall_hits, crashes, .. } => {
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
