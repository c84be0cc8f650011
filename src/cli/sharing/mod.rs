//! Sharing content: the commands `pack` and `install`, and what the other commands make of a pack.

mod install;
mod named;
mod needs;
mod pack;

use std::fmt;

use serde::Serialize;

pub use self::install::install;
pub use self::named::Named;
pub use self::needs::is_same_as_built_in;
pub use self::pack::pack;
use crate::world::{Piece, printable};

/// The result of either command.
#[derive(Serialize)]
struct Contents {
    /// The pack, or the user's folder.
    path: String,
    contents: Vec<Line>,
}

/// What has become of one piece.
#[derive(Serialize)]
struct Line {
    kind: &'static str,
    id: String,
    files: usize,
    outcome: &'static str,
}

impl Line {
    fn new(piece: &Piece, files: usize, outcome: &'static str) -> Self {
        Self { kind: piece.kind.name(), id: piece.id.clone(), files, outcome }
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", printable(&self.path))?;
        for Line { kind, id, files, outcome } in &self.contents {
            write!(f, "  {kind:<7} {:<20} {outcome}", printable(id))?;
            if *files > 1 { writeln!(f, ", {files} files")? } else { writeln!(f)? }
        }
        Ok(())
    }
}
