//! The `generate` command: writes the track that a word gives.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::platform::files;
use crate::world::track;

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// Any word, in any script; the same word gives the same track
    #[arg(value_name = "CODE")]
    word: String,
    /// Where to save the track [default: standard output]
    #[arg(long, value_name = "F.toml")]
    out: Option<PathBuf>,
}

pub fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    let text = track::generate(&args.word);
    match &args.out {
        Some(path) => Ok(fs::write(path, text).map_err(|error| files::unwritable(path, error))?),
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}
