//! The `generate` command: writes the track that a word gives.

use std::fs;
use std::io::{self, Write};

use super::Failure;
use super::args::GenerateArgs;
use crate::platform::files;
use crate::world::track;

pub fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    let text = track::generate(&args.word);
    match &args.out {
        Some(path) => fs::write(path, text).map_err(|error| files::unwritable(path, error))?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    Ok(())
}
