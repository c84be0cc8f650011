//! The one way in which a command writes the files that its options name.
//!
//! ```text
//! Outputs::open ──► Output::writer ──► finish
//! refuses what      writes to a file   puts all of the command's
//! would be lost     with no name       files in their places
//! ```
//!
//! Until the last step nothing on disk has changed, so a command may fail or be killed and leave no trace. A device or
//! a pipe has nothing to lose, and is written to as the command goes.

mod kind;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::kind::OutputKind;
use crate::platform::files::identity::{folder_of, is_same_file, resolved, standard_stream_at};
use crate::platform::files::replace::{Replacement, clear_stale_beside};
use crate::platform::files::{signals, unwritable};
use crate::world::Problem;

/// It must be flushed before [`finish`], as dropping it hides a failure.
pub type Writer = BufWriter<Arc<File>>;

/// Opens the outputs of one command, and holds each against the command's other files.
#[derive(Default)]
pub struct Outputs {
    inputs: Vec<PathBuf>,
    opened: Vec<PathBuf>,
}

impl Outputs {
    /// For a command that reads these files.
    pub fn sparing(inputs: Vec<PathBuf>) -> Self {
        Self { inputs, opened: Vec::new() }
    }

    pub fn open(&mut self, path: &Path, kind: OutputKind) -> Result<Output, Problem> {
        let output = |file, delivery| Output { path: path.to_owned(), file: Arc::new(file), delivery };
        let is_special = path.metadata().is_ok_and(|found| !found.is_file());
        if is_special {
            let stream = File::options().write(true).open(path).map_err(|error| unwritable(path, error))?;
            return Ok(output(stream, Delivery::Direct));
        }

        self.claim(path)?;
        if let Some(stream) = standard_stream_at(path) {
            return Ok(output(stream, Delivery::Direct));
        }
        if !kind.may_replace(path) {
            return Err(refusal(path, format_args!("it exists, and is not {}; remove it, or", kind.noun())));
        }
        let spool = spool_for(path).map_err(|error| unwritable(path, error))?;
        Ok(output(spool, Delivery::AtFinish))
    }

    fn claim(&mut self, path: &Path) -> Result<(), Problem> {
        let is_among = |others: &[PathBuf]| others.iter().any(|other| is_same_file(path, other));
        if is_among(&self.inputs) {
            return Err(refusal(path, "it is also an input;"));
        }
        if is_among(&self.opened) {
            return Err(refusal(path, "it is named for two outputs;"));
        }
        self.opened.push(path.to_owned());
        Ok(())
    }
}

fn refusal(path: &Path, reason: impl Display) -> Problem {
    Problem::in_file(path.display(), format_args!("will not be written, as {reason} choose another name"))
}

/// A file with no name, on the disk of `path` if it can be. Fails if `path` could not be written in the end.
fn spool_for(path: &Path) -> io::Result<File> {
    let beside = tempfile::tempfile_in(folder_of(&resolved(path)?));
    if !path.exists() {
        return beside;
    }
    File::options().write(true).open(path)?;
    beside.or_else(|_| tempfile::tempfile())
}

/// How what is written reaches its path.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Delivery {
    Direct,
    AtFinish,
}

pub struct Output {
    path: PathBuf,
    file: Arc<File>,
    delivery: Delivery,
}

impl Output {
    pub fn writer(&self) -> Writer {
        BufWriter::new(Arc::clone(&self.file))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Problem> {
        self.file.as_ref().write_all(bytes).map_err(|error| self.problem(error))
    }

    /// For a command with no other output: writes all of this one, and finishes it.
    pub fn save(self, bytes: &[u8]) -> Result<(), Problem> {
        self.write(bytes)?;
        finish(&[self])
    }

    /// The problem of a write that failed.
    pub fn problem(&self, error: impl Display) -> Problem {
        unwritable(&self.path, error)
    }
}

/// Puts a command's outputs in their places. None is moved until all are safely on disk.
pub fn finish(outputs: &[Output]) -> Result<(), Problem> {
    signals::defer();
    let mut prepared = Vec::new();
    for output in outputs {
        let mut file = output.file.as_ref();
        match output.delivery {
            // The result may be printed to the same file, and must come after. A pipe has no end to go to.
            Delivery::Direct => _ = file.seek(SeekFrom::End(0)),
            Delivery::AtFinish => {
                clear_stale_beside(&output.path);
                let replacement = Replacement::prepare(&output.path, file).map_err(|error| output.problem(error))?;
                prepared.push((output, replacement));
            }
        }
    }
    for (output, replacement) in prepared {
        replacement.commit().map_err(|error| output.problem(error))?;
    }
    Ok(())
}
