//! The `check` command: loads each file as the game would, and has the autopilot lap each track.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::args::CheckArgs;
use super::{Failure, complain, map, print};
use crate::game::stored::{CupProgress, Record, Settings, StoredFile};
use crate::math::Millis;
use crate::platform::files;
use crate::scene::Preset;
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Pilot, Playthrough, Replay, Script, Seat};
use crate::world::track::Survey;
use crate::world::{
    Body, CarSpec, Cup, Diagnosis, Document, Kind, Library, LineBallLevel, Problem, RollLevel, Source, Theme, Track,
    printable,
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

/// All that is wrong with one file.
struct Problems(Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

pub fn check(args: &CheckArgs, library: &Library) -> Result<(), Failure> {
    if args.map.is_some() && args.files.len() > 1 {
        return Err(Failure::Usage("--map draws one track; name only that file".to_owned()));
    }
    let mut files = Vec::new();
    for path in &args.files {
        let finding = Finding::of(path, args.map.as_deref(), library);
        for problem in &finding.problems {
            complain(problem);
        }
        files.push(finding);
    }

    let failed = files.iter().filter(|file| !file.ok).count();
    // A failed check decides the exit status, even if the result cannot be printed.
    let printed = print(args.format, &Findings { ok: failed == 0, files });
    match failed {
        0 => printed,
        1 => Err(Failure::Check("1 file".to_owned())),
        _ => Err(Failure::Check(format!("{failed} files"))),
    }
}

impl Finding {
    fn of(path: &Path, map: Option<&Path>, library: &Library) -> Self {
        let file = path.display().to_string();
        match check_file(path, map, library) {
            Ok(summary) => Self { file, ok: true, summary: Some(summary), problems: Vec::new() },
            Err(Problems(problems)) => {
                let problems = problems.iter().map(Problem::to_string).collect();
                Self { file, ok: false, summary: None, problems }
            }
        }
    }
}

/// Returns a summary of what a good file holds.
fn check_file(path: &Path, map: Option<&Path>, library: &Library) -> Result<String, Problems> {
    let is_script = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let limit = if is_script { Script::FILE_LIMIT } else { Source::CONTENT_LIMIT };
    let source = files::read_source(path, limit)?;
    let is_track = !is_script && Document::parse(&source)?.kind() == Kind::Track;

    if map.is_some() && !is_track {
        return Err(Problem::in_file(source.name(), "this is not a track, so --map has nothing to draw").into());
    }
    if is_script {
        let length = Script::parse(&source)?.length();
        return Ok(format!("a script of {}", Millis::from(length)));
    }
    if is_track {
        check_shape(path, &source, map, library)?;
    }
    let diagnosis = Diagnosis::of(&source, |source| summary(path, source, library));
    match diagnosis.loaded {
        Some(summary) if diagnosis.problems.is_empty() => Ok(summary),
        _ => Err(Problems(diagnosis.problems)),
    }
}

/// Finds every problem of a track. Its map is drawn in spite of them, as it shows where they are.
fn check_shape(path: &Path, source: &Source, map: Option<&Path>, library: &Library) -> Result<(), Problems> {
    let (survey, mut problems) = Survey::diagnose(&files::id_of(path), source, library);
    if let (Some(map), Some(survey)) = (map, survey)
        && let Err(problem) = map::save(map, &survey)
    {
        problems.push(problem);
    }
    if problems.is_empty() { Ok(()) } else { Err(Problems(problems)) }
}

/// What a content file holds, or its first problem.
fn summary(path: &Path, source: &Source, library: &Library) -> Result<String, Problem> {
    let id = files::id_of(path);
    let document = Document::parse(source)?;
    match document.kind() {
        Kind::Track => {
            let track = Track::parse(&id, source, library)?;
            trial_lap(track, source, library)
        }
        Kind::Car => {
            let car = CarSpec::parse(&id, source, library)?;
            Ok(format!("a car with {} paints", car.paints.len()))
        }
        Kind::Body => {
            let body: Body = document.read(Kind::Body)?;
            Ok(format!("a body of {} faces", body.faces().len()))
        }
        Kind::Roll => {
            let level = RollLevel::parse(&id, source)?;
            match level.flaw {
                Some(flaw) => Err(flaw),
                None => Ok(format!("a roll level of {}×{} tiles", level.grid.columns(), level.grid.rows())),
            }
        }
        Kind::LineBall => {
            let level = LineBallLevel::parse(&id, source)?;
            Ok(format!("a draw level with {} walls", level.walls.len()))
        }
        Kind::Theme => {
            let theme = Theme::parse(source, |name| files::read_picture_beside(path, name).map(Into::into))?;
            Ok(format!("a theme of {} pictures", theme.decoded.len()))
        }
        Kind::Cup => {
            let cup = Cup::parse(&id, source, library)?;
            Ok(format!("a cup of {} races", cup.tracks.len()))
        }
        Kind::Replay => replay_summary(&Replay::parse(source)?, library),
        Kind::Preset => Preset::parse(&id, source).map(|_| "a preset".to_owned()),
        Kind::Settings => Settings::parse(source).map(|_| "settings".to_owned()),
        Kind::Record => Record::parse(source).map(|_| "a record".to_owned()),
        Kind::Progress => CupProgress::parse(source).map(|_| "the progress of a cup".to_owned()),
    }
}

fn replay_summary(replay: &Replay, library: &Library) -> Result<String, Problem> {
    if replay.has_other_rules(library)? {
        return Ok("a replay that was made under other rules".to_owned());
    }
    let outcome = replay.verify(library)?.outcome_of(Seat::FIRST);
    Ok(format!("a replay of {:#}", outcome.time))
}

/// Has the autopilot race one lap, and says how that went.
fn trial_lap(track: Track, source: &Source, library: &Library) -> Result<String, Problem> {
    let length = track.length();
    let setup = Setup { laps: 1, ..Setup::usual(Arc::new(track), library)? };
    let mut playthrough = Playthrough::new(Contest::Race(Race::new(setup)), Pilot::Autopilot);
    while !playthrough.is_over() {
        playthrough.step(&[]);
    }

    let outcome = playthrough.outcome_of(Seat::FIRST);
    if !outcome.finished {
        let race = playthrough.contest().race().expect("it was made as a race");
        let along = race.entrant(Seat::FIRST).vehicle.car.place.along;
        let cause = format!("the autopilot cannot get further than {along:.0} m round the track");
        return Err(Problem::in_file(source.name(), cause));
    }
    let hits = outcome.wall_hits;
    Ok(format!("a track of {length:.0} m; the autopilot laps it in {:#} with {hits} wall hits", outcome.time))
}

/// The problems have gone to standard error, so this has only the good files.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for finding in &self.files {
            if let Some(summary) = &finding.summary {
                writeln!(f, "{}: ok, {summary}", printable(&finding.file))?;
            }
        }
        Ok(())
    }
}
