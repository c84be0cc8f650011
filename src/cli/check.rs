//! The `check` command: loads each file as the game would, and has the autopilot lap each track.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::args::CheckArgs;
use super::{Failure, complain, print};
use crate::game::stored::{CupProgress, Record, Settings, Unit};
use crate::math::Millis;
use crate::platform::files;
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Controls, Pilot, Replay, Run, Script};
use crate::world::{
    Body, CarSpec, Cup, Document, DrawLevel, Kind, Library, Problem, RollLevel, Source, Theme, Track, printable,
};

#[derive(Serialize)]
struct Findings {
    ok: bool,
    files: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    file: String,
    ok: bool,
    /// What a good file holds.
    summary: Option<String>,
    problems: Vec<String>,
}

pub fn check(args: &CheckArgs, library: &Library) -> Result<(), Failure> {
    let finding = |path: &Path| {
        let checked = check_file(path, library).inspect_err(|problem| complain(problem));
        let problems = checked.as_ref().err().map(Problem::to_string).into_iter().collect();
        Finding { file: path.display().to_string(), ok: checked.is_ok(), summary: checked.ok(), problems }
    };
    let files: Vec<Finding> = args.files.iter().map(|path| finding(path)).collect();
    let failed = files.iter().filter(|file| !file.ok).count();
    let printed = print(args.format, &Findings { ok: failed == 0, files });
    match failed {
        0 => printed,
        1 => Err(Failure::Check("1 file".to_owned())),
        _ => Err(Failure::Check(format!("{failed} files"))),
    }
}

/// Returns a summary of a good file.
fn check_file(path: &Path, library: &Library) -> Result<String, Problem> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")) {
        let script = Script::parse(&files::read_source(path, Script::FILE_LIMIT)?)?;
        return Ok(format!("a script of {}", Millis::from(script.length())));
    }
    let (id, source) = (files::id_of(path), files::read_source(path, Source::CONTENT_LIMIT)?);
    let document = Document::parse(&source)?;
    Ok(match document.kind() {
        Kind::Track => lap(Track::parse(&id, &source, library)?, &source, library)?,
        Kind::Car => format!("a car with {} paints", CarSpec::parse(&id, &source, library)?.paints.len()),
        Kind::Body => format!("a body of {} faces", document.read::<Body>(Kind::Body)?.faces().len()),
        Kind::Roll => {
            let level = RollLevel::parse(&id, &source)?;
            level
                .flaw
                .map_or(Ok(format!("a roll level of {}×{} tiles", level.grid.columns(), level.grid.rows())), Err)?
        }
        Kind::Draw => format!("a draw level with {} walls", DrawLevel::parse(&id, &source)?.walls.len()),
        Kind::Theme => {
            let theme = Theme::parse(&source, |name| files::read_picture_beside(path, name).map(Into::into))?;
            format!("a theme of {} pictures", theme.decoded.len())
        }
        Kind::Cup => format!("a cup of {} races", Cup::parse(&id, &source, library)?.tracks.len()),
        Kind::Replay => format!("a replay of {:#}", Replay::parse(&source)?.verify(library)?.outcome().time),
        Kind::Settings => Settings::parse(&source).map(|_| "settings".to_owned())?,
        Kind::Record => Record::parse(&source).map(|_| "a record".to_owned())?,
        Kind::Progress => CupProgress::parse(&source).map(|_| "the progress of a cup".to_owned())?,
    })
}

fn lap(track: Track, source: &Source, library: &Library) -> Result<String, Problem> {
    let mut run = Run::new(
        Contest::Race(Race::new(Setup { laps: 1, ..Setup::usual(Arc::new(track), library)? })),
        Pilot::Autopilot,
    );
    while !run.is_over() {
        run.tick(Controls::default());
    }
    let (outcome, race) = (run.outcome(), run.contest().race().expect("it was made as a race"));
    if !outcome.finished {
        let cause =
            format!("the autopilot cannot get further than {:.0} m round the track", race.player().car.place.along);
        return Err(Problem::in_file(source.name(), cause));
    }
    let (length, hits) = (race.track().length(), outcome.wall_hits);
    Ok(format!("a track of {length:.0} m; the autopilot laps it in {:#} with {hits} wall hits", outcome.time))
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut good = self.files.iter().filter_map(|finding| Some((&finding.file, finding.summary.as_ref()?)));
        good.try_for_each(|(file, summary)| writeln!(f, "{}: ok, {summary}", printable(file)))
    }
}
