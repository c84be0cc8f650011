//! The `check` command: loads each file as the game would, and has the autopilot lap each track.

mod dressing;
mod named;
mod pack;
mod theme;
mod trial;
mod trip;
mod tune;
mod warnings;

use std::fmt;
use std::path::Path;

use serde::Serialize;

use self::dressing::Dressing;
pub use self::pack::vouch_for;
use super::args::CheckArgs;
use super::{Failure, complain, map, print};
use crate::game::stored::{Career, CupProgress, Record, ScoreTable, Settings, StoredFile};
use crate::math::Millis;
use crate::platform::files::mistaken::refuse_stem;
use crate::platform::files::sources::{GivenTogether, file_to_read, is_pack, read_pack, with_folders_opened};
use crate::platform::{files, warn};
use crate::scene::Preset;
use crate::sim::{Replay, Script, Seat};
use crate::world::track::Survey;
use crate::world::{
    Body, CarSpec, Cup, Diagnosis, Document, Kind, Library, LineBallLevel, Picture, Problem, RollLevel, Source, Track,
    Trip, counted, is_palette_file, parse_palette, printable,
};

const NOTHING_TO_DRAW: &str = "this is not a track, so --map has nothing to draw";

#[derive(Serialize)]
struct Findings {
    ok: bool,
    files: Vec<Finding>,
    /// Those of all the files.
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Finding {
    file: String,
    ok: bool,
    /// What a good file holds.
    summary: Option<String>,
    problems: Vec<String>,
    warnings: Vec<String>,
}

/// What there is to say of a file that loads.
struct Passed {
    summary: String,
    /// What is most likely not as its author meant.
    warnings: Vec<Problem>,
}

impl From<String> for Passed {
    fn from(summary: String) -> Self {
        Self { summary, warnings: Vec::new() }
    }
}

/// All that is wrong with one file.
struct Problems(Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

pub fn check(args: &CheckArgs, library: Library) -> Result<(), Failure> {
    let paths = with_folders_opened(&args.files);
    if args.map.is_some() && paths.len() > 1 {
        return Err(Failure::Usage("--map draws one track; name only that file".to_owned()));
    }
    let mut together = GivenTogether::new(&paths, library);
    let mut files = Vec::new();
    for path in &paths {
        let finding = Finding::of(path, args.map.as_deref(), &together.library_for(path));
        // Several files may need the same broken one.
        let is_told = |problem: &String| files.iter().any(|earlier: &Finding| earlier.problems.contains(problem));
        for problem in finding.problems.iter().filter(|problem| !is_told(problem)) {
            complain(problem);
        }
        for warning in &finding.warnings {
            warn(&Problem::new(warning));
        }
        files.push(finding);
    }

    let failed = files.iter().filter(|file| !file.ok).count();
    let warnings = files.iter().flat_map(|file| file.warnings.clone()).collect();
    // A failed check decides the exit status, even if the result cannot be printed.
    let printed = print(args.format, &Findings { ok: failed == 0, files, warnings });
    match failed {
        0 => printed,
        _ => Err(Failure::Check(counted(failed, "file").to_string())),
    }
}

impl Finding {
    fn of(path: &Path, map: Option<&Path>, library: &Library) -> Self {
        let file = path.display().to_string();
        let checked = file_to_read(path).map_err(Problems::from).and_then(|path| check_file(&path, map, library));
        match checked {
            Ok(Passed { summary, warnings }) => {
                let warnings = warnings.iter().map(Problem::to_string).collect();
                Self { file, ok: true, summary: Some(summary), problems: Vec::new(), warnings }
            }
            Err(Problems(problems)) => {
                let problems = problems.iter().map(Problem::to_string).collect();
                Self { file, ok: false, summary: None, problems, warnings: Vec::new() }
            }
        }
    }
}

/// All that is wrong with the file at `path`.
pub fn problems_of_file(path: &Path, library: &Library) -> Vec<Problem> {
    check_file(path, None, library).err().map_or(Vec::new(), |Problems(problems)| problems)
}

fn check_file(path: &Path, map: Option<&Path>, library: &Library) -> Result<Passed, Problems> {
    refuse_stem(path, &[Kind::Track, Kind::Tune, Kind::Picture])?;
    let is_pack = is_pack(path);
    let is_picture = Kind::Picture.has_extension_of(path);
    if map.is_some() && (is_pack || is_picture) {
        return Err(Problem::in_file(path.display(), NOTHING_TO_DRAW).into());
    }
    if is_pack {
        return pack::check(&read_pack(path)?, library);
    }
    if is_picture {
        let picture = Picture::decode(&files::read(path, Source::PICTURE_LIMIT)?);
        let picture = picture.map_err(|cause| Problem::in_file(path.display(), cause))?;
        return Ok(format!("a picture of {}×{} pixels", picture.width, picture.height()).into());
    }
    let limit = if is_script(path) { Script::FILE_LIMIT } else { Source::CONTENT_LIMIT };
    check_source(path, &files::read_content(path, limit)?, map, library)
}

fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}

/// Checks the text of the file at `path`, which may be in a pack.
fn check_source(path: &Path, source: &Source, map: Option<&Path>, library: &Library) -> Result<Passed, Problems> {
    let is_script = is_script(path);
    let is_palette = is_palette_file(path);
    let is_tune = Kind::Tune.has_extension_of(path);
    let is_track = !is_script && !is_palette && !is_tune && Document::parse(source)?.kind() == Kind::Track;

    if map.is_some() && !is_track {
        return Err(Problem::in_file(source.name(), NOTHING_TO_DRAW).into());
    }
    if is_palette {
        return Ok(format!("a palette of {} colours", parse_palette(source)?.len()).into());
    }
    if is_script {
        let length = Script::parse(source)?.length();
        return Ok(format!("a script of {}", Millis::from(length)).into());
    }
    if is_tune {
        return tune::check(&files::id_of(path), source);
    }
    if is_track {
        check_shape(path, source, map, library)?;
    }
    let mut diagnosis = Diagnosis::of(source, |source| load(path, source, library));
    diagnosis.problems.extend(named::problems(&files::id_of(path), source, library));
    match diagnosis.loaded {
        Some(passed) if diagnosis.problems.is_empty() => Ok(passed),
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
fn load(path: &Path, source: &Source, library: &Library) -> Result<Passed, Problem> {
    let id = files::id_of(path);
    let document = Document::parse(source)?;
    let summary = match document.kind() {
        Kind::Track | Kind::Leg => return check_track(Track::parse(&id, source, library)?, source, library),
        Kind::Picture => unreachable!("no text is of this kind"),
        Kind::Car => return check_car(CarSpec::parse(&id, source, library)?, source),
        Kind::Body => return Ok(check_body(&document.read(Kind::Body)?, source)),
        Kind::Theme => return theme::check(path, source, library),
        Kind::Roll => {
            let level = RollLevel::parse(&id, source)?;
            if let Some(flaw) = level.flaw {
                return Err(flaw);
            }
            format!("a roll level of {}×{} tiles", level.grid.columns(), level.grid.rows())
        }
        Kind::LineBall => {
            format!("a draw level with {}", counted(LineBallLevel::parse(&id, source)?.walls.len(), "wall"))
        }
        Kind::Cup => format!("a cup of {}", counted(Cup::parse(&id, source, library)?.tracks.len(), "race")),
        Kind::Trip => return trip::check(Trip::parse(&id, source, library)?, source, library),
        Kind::Tune => unreachable!("no TOML file can say that it is a tune"),
        Kind::Replay => return check_replay(&Replay::parse(source)?, library),
        Kind::Preset if library.packed_at(path).is_some() => {
            Preset::load(&id, library).map(|_| "a preset".to_owned())?
        }
        Kind::Preset => files::parse_preset(path, source).map(|_| "a preset".to_owned())?,
        Kind::Settings => Settings::parse(source).map(|_| "settings".to_owned())?,
        Kind::Record => Record::parse(source).map(|_| "a record".to_owned())?,
        Kind::Progress => CupProgress::parse(source).map(|_| "the progress of a cup".to_owned())?,
        Kind::Career => format!("a career with wins in {}", counted(Career::parse(source)?.all().count(), "place")),
        Kind::Scores => format!("a table of {}", counted(ScoreTable::parse(source)?.scores.len(), "high score")),
    };
    Ok(summary.into())
}

/// Or its problem, if it fails the check.
pub fn warnings_of_track(id: &str, source: &Source, library: &Library) -> Result<Vec<Problem>, Problem> {
    Ok(check_track(Track::parse(id, source, library)?, source, library)?.warnings)
}

fn check_track(track: Track, source: &Source, library: &Library) -> Result<Passed, Problem> {
    let mut warnings = Vec::from_iter(warnings::of_slopes(&track, source));
    warnings.extend(warnings::of_open_road(&track, source));
    match library.measured_theme(&track.theme) {
        Ok(theme) => {
            let dressing = Dressing::of(&track, source);
            dressing.check_pictures(&theme, library)?;
            theme.check_room_on(&track, library).map_err(|refusal| Problem::in_file(source.name(), refusal))?;
            warnings.extend(dressing.picture_warnings(library)?);
            warnings.extend(dressing.zone_warnings(&theme));
        }
        Err(problem) => warnings.push(problem),
    }
    Ok(Passed { summary: trial::of_track(track, source)?, warnings })
}

fn check_car(car: CarSpec, source: &Source) -> Result<Passed, Problem> {
    let summary = format!("a car with {}", counted(car.paints.len(), "paint"));
    Ok(Passed { summary, warnings: Vec::from_iter(trial::of_car(car, source)?) })
}

fn check_body(body: &Body, source: &Source) -> Passed {
    let summary = format!("a body of {}", counted(body.faces().len(), "face"));
    Passed { summary, warnings: Vec::from_iter(warnings::of_winding(body, source)) }
}

/// It is warned of whatever has to be substituted.
fn check_replay(replay: &Replay, library: &Library) -> Result<Passed, Problem> {
    let library = library.silent();
    let summary = replay_summary(replay, &library)?;
    for road in replay.playthrough(&library)?.contest().stage().roads() {
        if let Ok(theme) = library.measured_theme(&road.theme) {
            road.warn_of_pictures_left_out(&theme, &library);
        }
    }
    Ok(Passed { summary, warnings: library.take_warnings() })
}

fn replay_summary(replay: &Replay, library: &Library) -> Result<String, Problem> {
    if replay.has_other_rules(library)? {
        return Ok("a replay that was made under other rules".to_owned());
    }
    let outcome = replay.verify(library)?.outcome_of(Seat::FIRST);
    Ok(format!("a replay of {:#}", outcome.time))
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
