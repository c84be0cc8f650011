//! The options of `bench`.

use std::path::PathBuf;

use clap::{ValueEnum, value_parser};

use super::values::players_parser;
use super::versus::Change;
use super::{Format, PictureArgs};
use crate::sim::race::Setup;

pub const MOST_THREADS: u32 = 256;

#[derive(clap::Args, Clone)]
pub struct BenchArgs {
    /// The id of a track or a trip, or the path of its file
    #[arg(default_value = "riviera")]
    pub stage: PathBuf,
    /// How many rivals
    #[arg(long, value_name = "N", default_value_t = Setup::USUAL_RIVALS)]
    #[arg(value_parser = value_parser!(u32).range(0..=Setup::MOST_RIVALS.into()))]
    pub rivals: u32,
    /// How many players share the screen
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = players_parser())]
    pub players: u8,
    /// Time a replay of a race, in place of the autopilot's lap
    #[arg(long, value_name = "FILE", conflicts_with_all = ["stage", "rivals", "players"])]
    pub replay: Option<PathBuf>,
    /// Show the change from a result that was saved with --json
    #[arg(long, value_name = "F.json")]
    pub compare: Option<PathBuf>,
    /// Take turns with a second setting, which differs in this: an option such as simd=ssse3, or a constant
    #[arg(long, value_name = "NAME=VALUE", conflicts_with = "compare", value_parser = Change::parse)]
    pub versus: Vec<Change>,
    /// What to draw
    #[arg(long, ignore_case = true, default_value = "race")]
    pub scene: BenchScene,
    /// How many frames to time in all, spread evenly over a lap
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub frames: u32,
    /// How many repeats share the frames, to give their spread [default: 5, or fewer of under 100 frames]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    pub repeats: Option<u32>,
    /// How many threads rasterize
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=MOST_THREADS.into()))]
    pub threads: u32,
    /// The instruction set
    #[arg(long, ignore_case = true, default_value = "auto")]
    pub simd: SimdArg,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BenchScene {
    /// Real frames of the game
    Race,
    /// The same with ten times the scenery
    Crowd,
    /// The same with no scenery
    Road,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SimdArg {
    Auto,
    Avx512,
    Avx2,
    Ssse3,
    Neon,
    Off,
}
