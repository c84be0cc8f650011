//! The command line. Results go to standard output, and messages and progress to standard error.
//!
//! The exit status is 0 for success, 1 for a bad file or a failed check, and 2 for wrong usage.

mod args;
mod bench;
mod check;
mod constants;
mod export;
mod film;
mod generate;
mod import;
mod inputs;
mod list;
mod listen;
mod map;
mod options;
mod output;
mod race;
mod recorder;
mod report;
#[cfg(test)]
mod samples;
mod sharing;
mod wav;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use serde::Serialize;

use self::args::{Args, Command, Format};
use self::sharing::Named;
use crate::math::Fixed;
use crate::platform::files;
use crate::world::{Problem, printable};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{}", printable(.0))]
    Usage(String),
    #[error(transparent)]
    Problem(#[from] Problem),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
    /// A check failed, and has said why.
    #[error("{0} failed the check")]
    Check(String),
}

impl Failure {
    fn exit_code(&self) -> ExitCode {
        match self {
            Self::Usage(_) => ExitCode::from(2),
            Self::Problem(_) | Self::Output(_) | Self::Check(_) => ExitCode::from(1),
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let exit_code = match dispatch(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(&failure);
            failure.exit_code()
        }
    };
    files::signals::obey();
    exit_code
}

fn dispatch(mut args: Args) -> Result<(), Failure> {
    let sources = Named::by(&mut args).resolve()?;
    let library = sources.library();
    match args.command {
        None => race::title(&args.window, library, sources),
        Some(Command::Play(args)) => race::play(&args, library, sources),
        Some(Command::Run(args)) => race::run(&args, &library),
        Some(Command::Shot(args)) => film::shot(&args, library),
        Some(Command::Clip(args)) => film::clip(&args, library),
        Some(Command::Edit(args)) => race::edit(&args, library, sources),
        Some(Command::Replay(args)) => race::replay(&args, library, sources),
        Some(Command::Bench(args)) => bench::bench(&args, &library),
        Some(Command::List(format)) => list::list(format, &library),
        Some(Command::Constants(format)) => constants::constants(format),
        Some(Command::Check(args)) => check::check(&args, library),
        Some(Command::Generate(args)) => generate::generate(&args),
        Some(Command::Import(args)) => import::import(&args, &library),
        Some(Command::Listen(args)) => listen::listen(&args, &library),
        Some(Command::Export(args)) => export::export(&args),
        Some(Command::Pack(args)) => sharing::pack(&args, library),
        Some(Command::Install(args)) => sharing::install(&args, library),
    }
}

fn complain(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "error: {message}").ok();
}

/// Says something that is no fault, such as a choice that has been made for the user.
fn remark(message: impl Display) {
    writeln!(io::stderr(), "{}", printable(&message.to_string())).ok();
}

/// Prints a result, as JSON or as text for people.
fn print(format: Format, result: &(impl Serialize + Display)) -> Result<(), Failure> {
    let text = if format.json {
        serde_json::to_string(result).expect("results are plain data") + "\n"
    } else {
        result.to_string()
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// A number for JSON, to six places.
fn decimal(number: Fixed) -> f64 {
    number.to_string().parse().expect("a printed number reads back")
}
