//! The values that options take, and how they are read.

use clap::builder::RangedI64ValueParser;
use clap::{ValueEnum, value_parser};

use crate::math::{Fixed, Ticks};
use crate::sim::Script;
use crate::sim::race::{Difficulty, Setup};
use crate::world::track::{Side, Weather};
use crate::world::trip::arms_of;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

/// A [`Difficulty`] as clap reads it, since the simulation knows nothing of command lines.
#[derive(Clone, Copy, ValueEnum)]
pub enum DifficultyArg {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl From<DifficultyArg> for Difficulty {
    fn from(arg: DifficultyArg) -> Self {
        match arg {
            DifficultyArg::Easy => Self::Easy,
            DifficultyArg::Normal => Self::Normal,
            DifficultyArg::Hard => Self::Hard,
            DifficultyArg::Expert => Self::Expert,
        }
    }
}

/// A [`Weather`], likewise.
#[derive(Clone, Copy, ValueEnum)]
pub enum WeatherArg {
    Clear,
    Fog,
    Rain,
    Snow,
}

impl From<WeatherArg> for Weather {
    fn from(arg: WeatherArg) -> Self {
        Self::ALL[arg as usize]
    }
}

/// An arm for each fork of a trip.
#[derive(Clone)]
pub struct RouteArg(pub Vec<Side>);

pub fn players_parser() -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=Setup::MOST_PLAYERS as i64)
}

pub fn parse_route(text: &str) -> Result<RouteArg, &'static str> {
    arms_of(text).map(RouteArg).ok_or("write L or R for each fork, like LRL")
}

pub fn parse_seconds(text: &str) -> Result<Ticks, &'static str> {
    let allowed = Fixed::ZERO..=Script::LONGEST.seconds();
    match Fixed::from_decimal(text.trim()) {
        Some(seconds) if allowed.contains(&seconds) => Ok(Ticks::from_seconds(seconds)),
        _ => Err("write a number of seconds, from 0 to the limit of 21600 (6 hours)"),
    }
}
