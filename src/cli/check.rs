//! The `check` command: loads each file as the game would, and has the autopilot lap each track.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::args::CheckArgs;
use super::{Failure, complain, map, print};
use crate::game::stored::{CupProgress, Record, Settings, Unit};
use crate::math::Millis;
use crate::platform::files;
use crate::scene::Preset;
use crate::sim::race::{Race, Setup};
use crate::sim::{Contest, Controls, Pilot, Playthrough, Replay, Script};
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

pub fn check(args: &CheckArgs, library: &Library) -> Result<(), Failure> {
    if args.map.is_some() && args.files.len() > 1 {
        return Err(Failure::Usage("--map draws one track; name only that file".to_owned()));
    }
    let finding = |path: &Path| {
        let checked = check_file(path, args.map.as_deref(), library).unwrap_or_else(|problem| Err(vec![problem]));
        let problems = checked.as_ref().err().into_iter().flatten().inspect(|problem| complain(problem));
        let problems = problems.map(Problem::to_string).collect();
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

/// A summary of a good file, or its problems.
type Verdict = Result<String, Vec<Problem>>;

/// Fails with a problem that stops the file from being looked into.
fn check_file(path: &Path, map: Option<&Path>, library: &Library) -> Result<Verdict, Problem> {
    let is_script = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let source = files::read_source(path, if is_script { Script::FILE_LIMIT } else { Source::CONTENT_LIMIT })?;
    if !is_script && Document::parse(&source)?.kind() == Kind::Track {
        let (survey, mut problems) = Survey::diagnose(&files::id_of(path), &source, library);
        problems.extend(map.zip(survey).and_then(|(map, survey)| map::save(map, &survey).err()));
        if !problems.is_empty() {
            return Ok(Err(problems));
        }
    } else if map.is_some() {
        return Err(Problem::in_file(source.name(), "this is not a track, so --map has nothing to draw"));
    } else if is_script {
        return Ok(Ok(format!("a script of {}", Millis::from(Script::parse(&source)?.length()))));
    }
    let Diagnosis { loaded, problems, .. } = Diagnosis::of(&source, |source| summary(path, source.clone(), library));
    Ok(loaded.filter(|_| problems.is_empty()).ok_or(problems))
}

/// What a content file holds, or its first problem.
fn summary(path: &Path, source: Source, library: &Library) -> Result<String, Problem> {
    let id = files::id_of(path);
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
        Kind::LineBall => format!("a draw level with {} walls", LineBallLevel::parse(&id, &source)?.walls.len()),
        Kind::Theme => {
            let theme = Theme::parse(&source, |name| files::read_picture_beside(path, name).map(Into::into))?;
            format!("a theme of {} pictures", theme.decoded.len())
        }
        Kind::Preset => Preset::parse(&id, &source).map(|_| "a preset".to_owned())?,
        Kind::Cup => format!("a cup of {} races", Cup::parse(&id, &source, library)?.tracks.len()),
        Kind::Replay => match Replay::parse(&source)? {
            replay if replay.has_other_rules(library)? => "a replay that was made under other rules".to_owned(),
            replay => format!("a replay of {:#}", replay.verify(library)?.outcome().time),
        },
        Kind::Settings => Settings::parse(&source).map(|_| "settings".to_owned())?,
        Kind::Record => Record::parse(&source).map(|_| "a record".to_owned())?,
        Kind::Progress => CupProgress::parse(&source).map(|_| "the progress of a cup".to_owned())?,
    })
}

fn lap(track: Track, source: &Source, library: &Library) -> Result<String, Problem> {
    let mut run = Playthrough::new(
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
