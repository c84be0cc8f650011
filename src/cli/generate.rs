//! The `generate` command: writes the track that a word gives.

use std::io::{self, Write};

use super::Failure;
use super::args::GenerateArgs;
use super::output::{OutputKind, Outputs};
use crate::world::track;

pub fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    let text = track::generate(&args.word);
    match &args.out {
        Some(path) => Outputs::default().open(path, OutputKind::Track)?.save(text.as_bytes())?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    Ok(())
}
