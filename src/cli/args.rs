//! The commands and their options, as clap reads them. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum, value_parser};

use crate::game::Key;
use crate::math::{Fixed, Ticks};
use crate::raster::Size;
use crate::scene::race::View;
use crate::sim::Script;
use crate::sim::race::{Difficulty, Setup};

const EXAMPLES: &str = "\
Examples:
  rasterway                                      open the title screen
  rasterway play headland --car classic          go straight to a track
  rasterway play riviera --set camera_height=6   change a renderer constant
  rasterway play riviera --preset classic        race on the classic road
  rasterway generate teapot --out teapot.toml    make a track from a word
  rasterway edit teapot.toml                     change it with the mouse
  rasterway run teapot.toml --autopilot --json   race it with no window
  rasterway shot riviera --at 12 --out frame.png
  rasterway bench --size 1920x1080";

/// An arcade racing game drawn entirely in software. With no command, it opens at the title screen.
#[derive(Parser)]
#[command(name = "rasterway", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window straight on a stage
    Play(PlayArgs),
    /// Play a stage with no window or sound, at full speed, and print the result
    Run(RunArgs),
    /// Save one frame of a stage as a PNG
    Shot(ShotArgs),
    /// Save a few seconds of a stage as a GIF
    Clip(ClipArgs),
    /// Watch a replay, or verify it
    Replay(ReplayArgs),
    /// Open the editor on a track, new or existing
    Edit(EditArgs),
    /// Time the renderer, with no window
    Bench(BenchArgs),
    /// List the stages, cars, themes and presets
    List(Format),
    /// List every renderer constant, with its range, default and meaning
    Constants(Format),
    /// Validate content files and input scripts, and have the autopilot lap each track
    Check(CheckArgs),
    /// Make a track from any word
    Generate(super::generate::GenerateArgs),
    /// Write the built-in content out, as a starting point for your own
    Export(super::export::ExportArgs),
}

#[derive(clap::Args, Clone, Copy)]
pub struct Format {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(clap::Args)]
pub struct RaceArgs {
    /// The id of a track or a level, or the path of its file
    pub stage: PathBuf,
    /// How many laps [default: the track's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=Setup::MOST_LAPS.into()))]
    pub laps: Option<u32>,
    /// How many rivals; 0 is a time trial [default: 19]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=Setup::MOST_RIVALS.into()))]
    pub rivals: Option<u32>,
    /// How well the rivals drive [default: normal]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = difficulty_parser())]
    pub difficulty: Option<Difficulty>,
    /// The id of the car [default: the first]
    #[arg(long, value_name = "ID")]
    pub car: Option<String>,
    /// The car's paint, counting from 1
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
    /// Drive by a script: on each line a number of ticks, then the keys held
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct PictureArgs {
    /// The view [default: chase]
    #[arg(long, ignore_case = true)]
    pub camera: Option<View>,
    /// The framebuffer's size [default: 640x360, or what suits the window]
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

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub picture: PictureArgs,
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
pub struct EditArgs {
    /// The track's file
    pub file: PathBuf,
    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// The replay
    pub file: PathBuf,
    /// Simulate it again with no window, print the result, and fail unless that is what it claims
    #[arg(long)]
    pub verify: bool,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Scene {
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
    Avx2,
    Ssse3,
    Off,
}

#[derive(clap::Args)]
pub struct BenchArgs {
    /// The id of a track, or the path of its file
    #[arg(default_value = "riviera")]
    pub stage: PathBuf,
    /// How many rivals
    #[arg(long, value_name = "N", default_value_t = Setup::USUAL_RIVALS)]
    #[arg(value_parser = value_parser!(u32).range(0..=Setup::MOST_RIVALS.into()))]
    pub rivals: u32,
    /// Time a replay of a race, in place of the autopilot's lap
    #[arg(long, value_name = "FILE", conflicts_with_all = ["stage", "rivals"])]
    pub replay: Option<PathBuf>,
    /// Show the change from a result that was saved with --json
    #[arg(long, value_name = "F.json")]
    pub compare: Option<PathBuf>,
    /// What to draw
    #[arg(long, ignore_case = true, default_value = "race")]
    pub scene: Scene,
    /// How many frames to time, spread evenly over a lap
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub frames: u32,
    /// How many threads rasterize
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    pub threads: u32,
    /// The instruction set
    #[arg(long, ignore_case = true, default_value = "auto")]
    pub simd: SimdArg,
    #[command(flatten)]
    pub picture: PictureArgs,
    #[command(flatten)]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Tracks, levels and other content in TOML, or input scripts ending in .txt
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Draw the plan of the one track that is given
    #[arg(long, value_name = "F.png")]
    pub map: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

fn difficulty_parser() -> impl clap::builder::TypedValueParser<Value = Difficulty> {
    use clap::builder::TypedValueParser;
    clap::builder::EnumValueParser::<DifficultyArg>::new().map(|level| match level {
        DifficultyArg::Easy => Difficulty::Easy,
        DifficultyArg::Normal => Difficulty::Normal,
        DifficultyArg::Hard => Difficulty::Hard,
    })
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyArg {
    Easy,
    Normal,
    Hard,
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    match sides.ok_or("write the width and the height in pixels, like 640x360")? {
        (width @ 64..=7680u64, height @ 48..=4320u64) => Ok(Size { width: width as u16, height: height as u16 }),
        _ => Err("the limits of a framebuffer are 64x48 and 7680x4320"),
    }
}

fn parse_seconds(text: &str) -> Result<Ticks, &'static str> {
    let seconds =
        Fixed::from_decimal(text.trim()).filter(|seconds| (Fixed::ZERO..=Script::LONGEST.seconds()).contains(seconds));
    seconds.map(Ticks::from_seconds).ok_or("write a number of seconds, from 0 to the limit of 21600 (6 hours)")
}
