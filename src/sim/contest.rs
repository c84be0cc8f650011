//! A stage in play, whichever game it belongs to, and what has come of it.

use std::sync::Arc;

use super::line_ball::LineBall;
use super::race::{Entrant, Journey, LegResult, Race, Score, Setup, Signal, Time};
use super::roll::Roll;
use super::{Ball, Controls, InkAllowance, Script, Seat};
use crate::math::{Digest, Millis, Ticks};
use crate::world::line_ball::Stroke;
use crate::world::track::Side;
use crate::world::trip::Route;
use crate::world::{Problem, Stage, Track};

#[derive(Clone, Debug)]
pub enum Contest {
    Race(Race),
    Roll(Roll),
    LineBall(LineBall),
}

/// How an entrant has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    pub name: &'static str,
    pub rank: usize,
    pub finish: Option<Time>,
    pub laps: Vec<Time>,
    pub wall_hits: u32,
    pub crashes: u32,
}

/// How a seat has done, at the end or so far. What a game does not count is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub finished: bool,
    /// The seat's time.
    pub ticks: Ticks,
    pub time: Millis,
    pub laps: Vec<Time>,
    pub rank: usize,
    pub wall_hits: u32,
    /// Spins and rolls.
    pub crashes: u32,
    pub rivals: Vec<Showing>,
    pub falls: u32,
    pub bounces: u32,
    /// Pixels of line.
    pub ink: u32,
    pub trip: Option<TripOutcome>,
    pub checksum: Digest,
}

/// How a seat has done on a trip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TripOutcome {
    pub arms: Vec<Side>,
    /// The id of each leg that it has begun, and how that went.
    pub legs: Vec<(String, LegResult)>,
    pub score: Score,
}

impl TripOutcome {
    fn of(journey: &Journey, seat: Seat) -> Self {
        let traveller = journey.traveller(seat);
        let ids = journey.route().legs.iter().map(|leg| leg.track.id.clone());
        let results = traveller.legs.iter().copied().chain([traveller.present_leg()]);
        Self { arms: journey.arms().to_vec(), legs: ids.zip(results).collect(), score: traveller.score }
    }
}

impl Contest {
    /// A stage at its start. `set_up` is asked if it is a track or a trip.
    pub fn new<Error>(stage: &Stage, set_up: impl FnOnce(Arc<Track>) -> Result<Setup, Error>) -> Result<Self, Error> {
        Ok(match stage {
            Stage::Track(track) => Self::Race(Race::new(set_up(track.clone())?)),
            Stage::Trip(trip) => {
                let setup = set_up(Route::new(trip, &[]).track)?;
                Self::Race(Race::new(Setup { trip: Some(trip.clone()), ..setup }))
            }
            Stage::Roll(level) => Self::Roll(Roll::new(level.clone())),
            Stage::LineBall(level) => Self::LineBall(LineBall::new(level.clone())),
        })
    }

    /// On a Draw level, puts `strokes` in place of the lines and releases the ball.
    pub fn release_on(&mut self, strokes: &[Stroke]) {
        if let Self::LineBall(line_ball) = self {
            *line_ball = LineBall::released_on(line_ball.level().clone(), strokes);
        }
    }

    /// Ticks since go. A level's stops when play does.
    pub fn clock(&self) -> Ticks {
        match self {
            Self::Race(race) => race.clock(),
            Self::Roll(roll) => roll.clock(),
            Self::LineBall(line_ball) => line_ball.clock(),
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Race(race) => match &race.setup().trip {
                Some(trip) => Stage::Trip(trip.clone()),
                None => Stage::Track(race.setup().track.clone()),
            },
            Self::Roll(roll) => Stage::Roll(roll.level().clone()),
            Self::LineBall(line_ball) => Stage::LineBall(line_ball.level().clone()),
        }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }

    pub fn ball(&self) -> Option<Ball> {
        match self {
            Self::Race(_) => None,
            Self::Roll(roll) => Some(roll.ball()),
            Self::LineBall(line_ball) => Some(line_ball.ball()),
        }
    }

    /// What a script may draw.
    pub fn ink_allowance(&self) -> InkAllowance {
        if let Self::LineBall(line_ball) = self { InkAllowance::of(line_ball.level()) } else { InkAllowance::None }
    }

    /// The script that a level ships with, if it does.
    pub fn solution(&self) -> Result<Option<Script>, Problem> {
        let passage = match self {
            Self::Race(_) => None,
            Self::Roll(roll) => roll.level().solution.as_ref(),
            Self::LineBall(line_ball) => line_ball.level().solution.as_ref(),
        };
        passage.map(|passage| Script::parse_solution(passage, self.ink_allowance())).transpose()
    }

    /// The same from the start. Lines that have been drawn are kept.
    pub fn restarted(&self) -> Self {
        match self {
            Self::Race(race) => Self::Race(race.restarted()),
            Self::Roll(roll) => Self::Roll(Roll::new(roll.level().clone())),
            Self::LineBall(line_ball) => {
                let mut again = line_ball.clone();
                again.retry();
                Self::LineBall(again)
            }
        }
    }

    /// Whether the next tick counts: go has been given, or the ball released.
    pub fn has_started(&self) -> bool {
        match self {
            Self::Race(race) => race.signal() == Signal::Go,
            Self::Roll(_) => true,
            Self::LineBall(line_ball) => line_ball.is_released(),
        }
    }

    /// The players' seats.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        let count = self.race().map_or(1, |race| race.setup().players.len());
        (0..count).map(Seat)
    }

    /// One tick, on the controls of each seat in turn.
    pub fn step(&mut self, controls: &[Controls]) {
        match self {
            Self::Race(race) => race.step(controls),
            Self::Roll(roll) => roll.step(Seat::FIRST.controls(controls)),
            Self::LineBall(line_ball) => line_ball.step(Seat::FIRST.controls(controls)),
        }
    }

    pub fn has_finished(&self, seat: Seat) -> bool {
        match self {
            Self::Race(race) => race.entrant(seat).finished(),
            Self::Roll(roll) => roll.finished(),
            Self::LineBall(line_ball) => line_ball.finished(),
        }
    }

    /// Whether a seat has finished, or can no longer.
    pub fn is_over_for(&self, seat: Seat) -> bool {
        match self {
            Self::Race(race) => race.is_over_for(seat),
            Self::Roll(roll) => roll.finished(),
            Self::LineBall(line_ball) => line_ball.is_over(),
        }
    }

    /// Whether every seat has finished.
    pub fn finished(&self) -> bool {
        self.seats().all(|seat| self.has_finished(seat))
    }

    /// Whether it is over for every seat.
    pub fn is_over(&self) -> bool {
        self.seats().all(|seat| self.is_over_for(seat))
    }

    pub fn outcome_of(&self, seat: Seat) -> Outcome {
        let ticks = self.clock();
        let timed = Outcome { finished: self.has_finished(seat), ticks, time: ticks.into(), ..Outcome::default() };
        match self {
            Self::Race(race) => race_outcome(race, seat),
            Self::Roll(roll) => Outcome {
                laps: roll.laps().iter().map(|&ticks| Time { ticks, exact: ticks.into() }).collect(),
                falls: roll.falls(),
                checksum: roll.checksum(),
                ..timed
            },
            Self::LineBall(line_ball) => Outcome {
                bounces: line_ball.bounces(),
                ink: line_ball.ink_used().round() as u32,
                checksum: line_ball.checksum(),
                ..timed
            },
        }
    }
}

impl Showing {
    fn of(entrant: &Entrant) -> Self {
        Self {
            name: entrant.profile.name,
            rank: entrant.rank,
            finish: entrant.progress.finish(),
            laps: entrant.progress.laps().collect(),
            wall_hits: entrant.wall_hits,
            crashes: entrant.crashes,
        }
    }
}

fn race_outcome(race: &Race, seat: Seat) -> Outcome {
    let Showing { rank, finish, laps, wall_hits, crashes, .. } = Showing::of(race.entrant(seat));
    Outcome {
        finished: finish.is_some(),
        ticks: finish.map_or(race.clock(), |finish| finish.ticks),
        time: race.time_of(seat),
        laps,
        rank,
        wall_hits,
        crashes,
        rivals: race.rivals().iter().map(Showing::of).collect(),
        trip: race.journey().map(|journey| TripOutcome::of(journey, seat)),
        checksum: race.checksum(),
        ..Outcome::default()
    }
}
