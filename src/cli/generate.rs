//! The `generate` command: writes the track or the trip that a word gives.

use std::io::{self, Write};

use super::Failure;
use super::args::GenerateArgs;
use super::output::{OutputKind, Outputs};
use crate::world::track;

pub fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    let text = if args.trip { track::generate_trip(&args.word) } else { track::generate(&args.word) };
    let kind = if args.trip { OutputKind::Trip } else { OutputKind::Track };
    match &args.out {
        Some(path) => Outputs::default().open(path, kind)?.save(text.as_bytes())?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    Ok(())
}
