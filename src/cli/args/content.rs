//! The options of the commands that make and check content.

use std::path::PathBuf;

use super::values::parse_seconds;
use super::{Format, WindowArgs};
use crate::math::Ticks;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Tracks, levels and other content in TOML, tunes ending in .tune, input scripts ending in .txt, packs, or folders
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Draw the plan of the one track that is given
    #[arg(long, value_name = "F.png")]
    pub map: Option<PathBuf>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct EditArgs {
    /// The track's file
    pub file: PathBuf,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// Any word, in any script; the same word gives the same track
    #[arg(value_name = "WORD")]
    pub word: String,
    /// Make a trip of ten legs, in place of a circuit
    #[arg(long)]
    pub trip: bool,
    /// Where to save it [default: standard output]
    #[arg(long, value_name = "F.toml")]
    pub out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ListenArgs {
    /// An id from `list`, or the path of a .tune file
    pub tune: PathBuf,
    /// Save it in place of playing it
    #[arg(long, value_name = "F.wav")]
    pub wav: Option<PathBuf>,
    /// How long to play [default: once through]
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    pub seconds: Option<Ticks>,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The folder to write into; it is made if it is not there
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
}

#[derive(clap::Args)]
pub struct PackArgs {
    /// Tracks, cups, trips, replays or any other content, each by its path or its id
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Where to save the pack
    #[arg(long, value_name = "F.zip")]
    pub out: PathBuf,
    #[command(flatten)]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct InstallArgs {
    /// The pack
    #[arg(value_name = "F.zip")]
    pub file: PathBuf,
    /// Replace files of yours that differ from the pack's
    #[arg(long, alias = "force")]
    pub replace: bool,
    #[command(flatten)]
    pub format: Format,
}
