//! A replay: the stage itself, the set-up, the inputs, the result that is claimed, and where each car went.
//!
//! Under the rules that it was made by, it is simulated again, and so verified. Under any others it is shown from
//! its paths.

mod inputs;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::inputs::Inputs;
use super::race::{Difficulty, Path, Race, Setup};
use super::{Contest, Controls, Pilot, Playthrough, rules};
use crate::math::Digest;
use crate::world::line_ball::{MAX_POINTS, Stroke};
use crate::world::{CarSpec, Document, Kind, Library, Problem, Source, Stage, any_case, in_range};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// What messages call it.
    #[serde(skip)]
    name: String,
    rules: String,
    result: Claim,
    stage: Carried,
    race: Option<Entry>,
    play: Play,
}

/// How the run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    finished: bool,
    ticks: u32,
    time_ms: u32,
    laps: Vec<u32>,
    place: usize,
    checksum: String,
    /// A digest of the inputs, which shows a change even to one that made no difference.
    inputs: String,
}

/// A content file, whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Carried {
    id: String,
    file: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(deserialize_with = "in_range::<1, 1000, _>")]
    paint: u32,
    #[serde(deserialize_with = "in_range::<1, { Setup::MOST_LAPS as i64 }, _>")]
    laps: u32,
    assist: bool,
    #[serde(deserialize_with = "in_range::<0, { Setup::MOST_RIVALS as i64 }, _>")]
    rivals: u32,
    #[serde(deserialize_with = "any_case")]
    difficulty: Difficulty,
    /// Its bits, as TOML's integers are signed.
    seed: i64,
    head_start: u32,
    car: Carried,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    inputs: Inputs,
    /// What was drawn, on a Draw level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Stroke>,
    /// The player's, then the rivals'.
    paths: Arc<[Path]>,
}

impl Replay {
    /// The largest file, in bytes: room for six hours of a full grid.
    pub const FILE_LIMIT: u64 = 160 << 20;

    /// Plays a run again to find its paths, which takes a few hundredths of the time that it lasted.
    pub fn of(played: &Playthrough) -> Self {
        let (run, paths) = play_out(played.repeated());
        let (stage, setup) = (run.contest().stage(), run.contest().race().map(Race::setup));
        let script = run.recorded();
        let entry = |setup: &Setup| Entry {
            paint: setup.paint as u32 + 1,
            laps: setup.laps,
            assist: setup.assist,
            rivals: setup.rivals,
            difficulty: setup.difficulty,
            seed: setup.seed.cast_signed(),
            head_start: setup.head_start,
            car: Carried { id: setup.car.id.clone(), file: setup.car.text.clone() },
        };
        Self {
            name: stage.name().to_owned(),
            rules: rules_of(run.contest()),
            result: Claim::of(&run),
            stage: Carried { id: stage.id().to_owned(), file: stage.text().to_owned() },
            race: setup.map(entry),
            play: Play { lines: script.strokes().to_vec(), inputs: Inputs(script), paths },
        }
    }

    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let replay = Self { name: source.name().to_owned(), ..Document::parse(source)?.read(Kind::Replay)? };
        match replay.play.lines.iter().map(Vec::len).sum::<usize>() > MAX_POINTS {
            true => Err(Problem::in_file(
                source.name(),
                format_args!("its lines have more points than the limit of {MAX_POINTS}"),
            )),
            false => Ok(replay),
        }
    }

    pub fn text(&self) -> String {
        Document::write(Kind::Replay, self)
    }

    /// The run that shows it, from the start.
    pub fn run(&self, library: &Library) -> Result<Playthrough, Problem> {
        let contest = self.contest(&library.forgiving())?;
        let pilot = match contest.race() {
            Some(_) if rules_of(&contest) != self.rules => {
                Pilot::Paths(self.play.paths.clone(), self.play.inputs.0.length())
            }
            _ => Pilot::Recording(Arc::new(self.play.inputs.0.clone().with_strokes(&self.play.lines))),
        };
        Ok(Playthrough::new(contest, pilot))
    }

    pub fn has_other_rules(&self, library: &Library) -> Result<bool, Problem> {
        Ok(rules_of(&self.contest(&library.forgiving())?) != self.rules)
    }

    /// Simulates it again. Returns the run at its end, if that is all that the replay says that it is.
    pub fn verify(&self, library: &Library) -> Result<Playthrough, Problem> {
        let run = self.run(library)?;
        let refusal = |cause: &str| Err(Problem::in_file(&self.name, cause));
        if rules_of(run.contest()) != self.rules {
            return refusal("it was made under other rules, so it can be watched but not verified");
        }
        let (run, paths) = play_out(run);
        let (found, claimed) = (Claim::of(&run), &self.result);
        match () {
            _ if found.inputs != claimed.inputs => refusal("its inputs have been altered"),
            _ if found.checksum != claimed.checksum => refusal("playing it again does not give its checksum"),
            _ if found != *claimed => {
                refusal(&format!("its result has been altered; the true time is {:#}", run.outcome().time))
            }
            _ if paths != self.play.paths => refusal("its paths are not where the cars went"),
            _ => Ok(run),
        }
    }

    fn contest(&self, library: &Library) -> Result<Contest, Problem> {
        let source = |carried: &Carried| {
            let name = format!("{} ({} within it)", self.name, carried.id);
            match carried.file.len() as u64 > Source::CONTENT_LIMIT {
                true => Err(Problem::in_file(name, "the file is larger than the limit of 2 MB")),
                false => Source::new(name, carried.file.as_bytes()),
            }
        };
        Contest::new(&Stage::parse(&self.stage.id, &source(&self.stage)?, library)?, |track| {
            let missing = || Problem::in_file(&self.name, "the table [race] is missing");
            let Entry { paint, laps, assist, rivals, difficulty, seed, head_start, car } =
                self.race.clone().ok_or_else(missing)?;
            // A car that is known here counts as it is now, so that a replay cannot bring a faster one.
            let car = Arc::new(library.car(&car.id).or_else(|_| CarSpec::parse(&car.id, &source(&car)?, library))?);
            let (paint, seed) = ((paint as usize).min(car.paints.len()) - 1, seed.cast_unsigned());
            Ok(Setup {
                car,
                paint,
                laps,
                assist,
                rivals,
                difficulty,
                seed,
                head_start,
                ..Setup::usual(track, library)?
            })
        })
    }
}

impl Claim {
    fn of(run: &Playthrough) -> Self {
        let (outcome, script, mut inputs) = (run.outcome(), run.recorded(), Digest::default());
        inputs.add_numbers(script.strokes().iter().flatten().flat_map(|point| [point.centre().x, point.centre().y]));
        inputs.add_text(&Inputs(script).to_string());
        Self {
            finished: outcome.finished,
            ticks: outcome.ticks.0,
            time_ms: outcome.time.0,
            laps: outcome.laps.iter().map(|lap| lap.ticks.0).collect(),
            place: outcome.place,
            checksum: outcome.checksum.to_string(),
            inputs: inputs.to_string(),
        }
    }
}

fn rules_of(contest: &Contest) -> String {
    let cars = contest.race().into_iter().flat_map(|race| race.setup().models()).map(|car| &**car);
    rules(contest.stage().kind(), cars).to_string()
}

/// The run at its end, and the path of each of its cars.
fn play_out(mut run: Playthrough) -> (Playthrough, Arc<[Path]>) {
    let mut paths = vec![Path::default(); run.contest().race().map_or(0, |race| race.racers().len())];
    while !run.is_over() {
        run.tick(Controls::default());
        if let Some(race) = run.contest().race().filter(|_| run.contest().has_started()) {
            paths.iter_mut().zip(race.racers()).for_each(|(path, racer)| path.record(&racer.car, run.is_over(), race));
        }
    }
    (run, paths.into())
}
