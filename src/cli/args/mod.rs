//! The commands and their options, as clap reads them. The doc comments in this folder are the text of `--help`.

mod bench;
mod content;
mod import;
mod stage;
mod values;
mod versus;

use clap::{Parser, Subcommand};

pub use self::bench::{BenchArgs, BenchScene, SimdArg};
pub use self::content::{CheckArgs, EditArgs, ExportArgs, GenerateArgs, InstallArgs, ListenArgs, PackArgs};
pub use self::import::{BodyArgs, ImportArgs};
pub use self::stage::{
    ClipArgs, GHOSTS_STAGE, PictureArgs, PlayArgs, RaceArgs, ReplayArgs, RunArgs, ShotArgs, WindowArgs,
};
pub use self::values::Switch;

const EXAMPLES: &str = "\
Examples:
  rasterway                                      open the title screen
  rasterway play headland --car classic          go straight to a track
  rasterway play riviera --set camera_height=6   change a renderer constant
  rasterway play riviera --preset classic        race on the classic road
  rasterway generate teapot --out teapot.toml    make a track from a word
  rasterway import ride.gpx --out ride.toml      or from a real road
  rasterway edit teapot.toml                     change it with the mouse
  rasterway run teapot.toml --autopilot --json   race it with no window
  rasterway pack teapot.toml --out teapot.zip    share it, with all that it needs
  rasterway shot riviera --at 12 --out frame.png
  rasterway bench --size 1920x1080";

/// An arcade racing game drawn entirely in software. With no command, it opens at the title screen.
#[derive(Parser)]
#[command(name = "rasterway", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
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
    /// List the stages, cars, themes, presets and tunes
    List(Format),
    /// List every renderer constant, with its range, default and meaning
    Constants(Format),
    /// Validate content files and input scripts, and have the autopilot lap each track
    Check(CheckArgs),
    /// Make a track or a trip from any word
    Generate(GenerateArgs),
    /// Make a track from a real road or a drawing: GPX, TCX, GeoJSON, KML, CSV or SVG; or a car's body from OBJ
    Import(ImportArgs),
    /// Play a tune on its own, or save it as a WAV
    Listen(ListenArgs),
    /// Write the built-in content out, as a starting point for your own
    Export(ExportArgs),
    /// Put content in one zip file, with all of your own content that it needs
    Pack(PackArgs),
    /// Check a pack, then put it in your folder
    Install(InstallArgs),
}

#[derive(clap::Args, Clone, Copy)]
pub struct Format {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}
