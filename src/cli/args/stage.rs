//! The options of the commands that play a stage, or take pictures of one.

use std::path::PathBuf;

use clap::builder::ArgPredicate;
use clap::{Arg, value_parser};

use super::Format;
use super::values::{DifficultyArg, RouteArg, Switch, WeatherArg, parse_route, parse_seconds, players_parser};
use crate::constants::parse_size;
use crate::game::Key;
use crate::math::Ticks;
use crate::platform::Presenter;
use crate::raster::Size;
use crate::scene::race::View;
use crate::sim::race::Setup;

#[derive(clap::Args)]
pub struct RaceArgs {
    /// The id of a track, a trip or a level, or the path of its file or of a pack
    pub stage: PathBuf,
    /// Race the track the other way
    #[arg(long)]
    pub reverse: bool,
    /// The id of a theme, in place of the track's own
    #[arg(long, value_name = "ID")]
    pub theme: Option<String>,
    /// In place of the track's own
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub weather: Option<WeatherArg>,
    /// How many laps; an open road has one [default: the track's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Setup::MOST_LAPS.into()))]
    pub laps: Option<u32>,
    /// How many players share the screen
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = players_parser())]
    pub players: u8,
    /// How many rivals; 0 is a time trial. A trip has them only for several players [default: 19, on a trip 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=Setup::MOST_RIVALS.into()))]
    pub rivals: Option<u32>,
    /// How well the rivals drive; on a trip, how tight the clock and how thick the traffic [default: normal]
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<DifficultyArg>,
    /// Vehicles of traffic a kilometre [default: the stage's own, which is mostly 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=Setup::MOST_TRAFFIC.into()))]
    pub traffic: Option<u32>,
    /// The arms that the autopilot takes at a trip's forks [default: the left ones]
    #[arg(long, value_name = "LRL", value_parser = parse_route)]
    pub route: Option<RouteArg>,
    /// The id or the path of a car, or of a body [default: the first car]
    #[arg(long, value_name = "CAR")]
    pub car: Option<String>,
    /// The car's paint, counting from 1. Each further player has the next
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub paint: Option<u32>,
    /// Whether a car with no steering held straightens itself [default: on]
    #[arg(long, ignore_case = true)]
    pub assist: Option<Switch>,
    /// Seeds what is left to chance
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let the computer drive
    #[arg(long, conflicts_with = "inputs")]
    pub autopilot: bool,
    /// Drive by a script: on each line a number of ticks, then the keys held. Give one for each player
    #[arg(long, value_name = "FILE")]
    pub inputs: Vec<PathBuf>,
}

#[derive(clap::Args, Clone)]
pub struct PictureArgs {
    /// The view [default: chase]
    #[arg(long, ignore_case = true)]
    pub camera: Option<View>,
    /// The framebuffer's size [default: the preset's, or 640x360, or what suits the window]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<Size>,
    /// The id of a preset, or the path of its file
    #[arg(long, value_name = "ID|FILE")]
    pub preset: Option<PathBuf>,
    /// Change renderer constants; `rasterway constants` lists them
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
}

#[derive(clap::Args)]
pub struct WindowArgs {
    #[command(flatten)]
    pub picture: PictureArgs,
    /// What puts frames in the window
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub present: Presenter,
}

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub race: RaceArgs,
    /// Stop this long after go
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    pub seconds: Option<Ticks>,
    /// Write the player's position and speed at every tick
    #[arg(long, value_name = "F.csv")]
    pub trace: Option<PathBuf>,
    /// Write the sound
    #[arg(long, value_name = "F.wav")]
    pub wav: Option<PathBuf>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub save_replay: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

/// What a replay settles for whoever races its ghost.
const SET_BY_A_GHOST: [&str; 12] = [
    "reverse",
    "theme",
    "weather",
    "laps",
    "players",
    "rivals",
    "difficulty",
    "traffic",
    "route",
    "car",
    "paint",
    "seed",
];
/// Stands for the stage of the replay, when none is named.
pub const GHOSTS_STAGE: &str = "-";

fn unless_there_is_a_ghost(stage: Arg) -> Arg {
    let optional = stage.required(false).required_unless_present("ghost");
    optional.default_value_if("ghost", ArgPredicate::IsPresent, GHOSTS_STAGE)
}

#[derive(clap::Args)]
#[command(mut_arg("stage", unless_there_is_a_ghost))]
pub struct PlayArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// Race the ghost of a replay, on its stage, in its car and against its rivals
    #[arg(long, value_name = "FILE", conflicts_with_all = SET_BY_A_GHOST)]
    pub ghost: Option<PathBuf>,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(clap::Args)]
pub struct ShotArgs {
    #[command(flatten)]
    pub race: RaceArgs,
    /// How long after go
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub at: Ticks,
    /// Where to save the picture
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Press these keys first, to take a picture of a menu or the lab: F1,Tab,Tab
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    pub press: Vec<Key>,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct ClipArgs {
    #[command(flatten)]
    pub shot: ShotArgs,
    /// How long it lasts
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    pub seconds: Ticks,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// The replay, or a pack that holds one
    pub file: PathBuf,
    /// Simulate it again with no window, print the result, and fail unless that is what it claims
    #[arg(long)]
    pub verify: bool,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub format: Format,
}
