//! A replay: the stage itself, the set-up, the inputs, the result that is claimed, and where each car went.
//!
//! Under the rules that it was made by, it is simulated again, and so verified. Under any others it is shown from
//! its paths.

mod challenge;
mod inputs;
mod label;
mod players;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::challenge::{Challenge, Ghost};
use self::inputs::Inputs;
pub use self::label::ReplayLabel;
use self::players::OtherPlayer;
use super::race::{Difficulty, Path, Player, Race, Setup};
use super::{Contest, Pilot, Playthrough, Seat, rules};
use crate::math::Digest;
use crate::world::line_ball::{MAX_POINTS, Stroke};
use crate::world::{
    CarSpec, Document, Kind, Library, Problem, Source, Stage, Track, Trip, any_case, in_range, is_same_name,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// What messages call it.
    #[serde(skip)]
    name: String,
    rules: String,
    result: Claim,
    stage: Carried,
    /// Those of a trip that have files of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    legs: Vec<Carried>,
    race: Option<CarriedSetup>,
    play: Play,
    /// Of a split screen: those after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<OtherPlayer>,
}

/// How the playthrough ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    finished: bool,
    ticks: u32,
    time_ms: u32,
    laps: Vec<u32>,
    #[serde(rename = "place")]
    rank: usize,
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
struct CarriedSetup {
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    nemesis: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    traffic: Option<TrafficCount>,
    car: Carried,
}

/// Vehicles a kilometre.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TrafficCount(#[serde(deserialize_with = "in_range::<0, { Setup::MOST_TRAFFIC as i64 }, _>")] u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    /// Whether the player undid any of it. The inputs are those that stood in the end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rewound: bool,
    inputs: Inputs,
    /// What was drawn, on a Draw level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Stroke>,
    /// The players', then the rivals'.
    paths: Arc<[Path]>,
}

impl Replay {
    /// The largest file, in bytes.
    pub const FILE_LIMIT: u64 = Source::REPLAY_LIMIT;

    /// Plays it through again to find its paths, which takes a few hundredths of the time that it lasted.
    pub fn of(played: &Playthrough) -> Self {
        let mut again = played.repeated();
        let paths = play_out(&mut again);
        let stage = again.contest().stage();
        let script = again.recorded_by(Seat::FIRST);
        let legs = stage.legs().filter(|leg| !leg.text.is_empty());
        Self {
            name: stage.name().to_owned(),
            rules: rules_of(again.contest()),
            result: Claim::of(&again, Seat::FIRST),
            players: OtherPlayer::all_of(&again),
            stage: Carried { id: stage.id().to_owned(), file: stage.text().to_owned() },
            legs: legs.map(|leg| Carried { id: leg.id.clone(), file: leg.text.to_string() }).collect(),
            race: again.contest().race().map(Race::setup).map(CarriedSetup::of),
            play: Play {
                rewound: played.is_rewound(),
                lines: script.strokes().to_vec(),
                inputs: Inputs(script),
                paths,
            },
        }
    }

    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let replay = Self { name: source.name().to_owned(), ..Document::parse(source)?.read(Kind::Replay)? };
        let points: usize = replay.play.lines.iter().map(Vec::len).sum();
        if points > MAX_POINTS {
            return Err(replay.problem(format_args!("its lines have more points than the limit of {MAX_POINTS}")));
        }
        replay.check_player_count()?;
        Ok(replay)
    }

    fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::in_file(&self.name, cause)
    }

    pub fn text(&self) -> String {
        Document::write(Kind::Replay, self)
    }

    /// The playthrough that shows it, from the start.
    pub fn playthrough(&self, library: &Library) -> Result<Playthrough, Problem> {
        let contest = self.contest(&library.forgiving())?;
        let pilot = match contest.race() {
            Some(_) if rules_of(&contest) != self.rules => {
                Pilot::Paths(self.play.paths.clone(), self.play.inputs.0.length())
            }
            _ => Pilot::Recording(Arc::new(self.play.inputs.0.clone().with_strokes(&self.play.lines))),
        };
        Ok(Playthrough::with_pilots(contest, |seat| self.pilot_of(seat, &pilot)))
    }

    pub fn has_other_rules(&self, library: &Library) -> Result<bool, Problem> {
        Ok(rules_of(&self.contest(&library.forgiving())?) != self.rules)
    }

    /// Simulates it again. Returns the playthrough at its end, if that is all that the replay says that it is.
    pub fn verify(&self, library: &Library) -> Result<Playthrough, Problem> {
        let mut playthrough = self.playthrough(library)?;
        if rules_of(playthrough.contest()) != self.rules {
            return Err(self.problem("it was made under other rules, so it can be watched but not verified"));
        }
        let paths = play_out(&mut playthrough);
        let found = Claim::of(&playthrough, Seat::FIRST);
        if found.inputs != self.result.inputs {
            return Err(self.problem("its inputs have been altered"));
        }
        self.verify_other_players(&playthrough)?;
        if found.checksum != self.result.checksum {
            return Err(self.problem("playing it again does not give its checksum"));
        }
        if found != self.result {
            let time = playthrough.outcome_of(Seat::FIRST).time;
            return Err(self.problem(format_args!("its result has been altered; the true time is {time:#}")));
        }
        if paths != self.play.paths {
            return Err(self.problem("its paths are not where the cars went"));
        }
        Ok(playthrough)
    }

    fn contest(&self, library: &Library) -> Result<Contest, Problem> {
        let source = self.source_of(&self.stage)?;
        let stage = if self.legs.is_empty() {
            Stage::parse(&self.stage.id, &source, library)?
        } else {
            Stage::Trip(Arc::new(Trip::parse_with(&self.stage.id, &source, library, |name| self.leg(name, library))?))
        };
        Contest::new(&stage, |track| self.setup(track, library))
    }

    fn leg(&self, name: &str, library: &Library) -> Result<Track, Problem> {
        let carried = self.legs.iter().find(|leg| is_same_name(&leg.id, name));
        let carried = carried.ok_or_else(|| Problem::new(format_args!("the leg \"{name}\" is missing")))?;
        Track::parse(&carried.id, &self.source_of(carried)?, library)
    }

    fn setup(&self, track: Arc<Track>, library: &Library) -> Result<Setup, Problem> {
        let carried = self.race.as_ref().ok_or_else(|| self.problem("the table [race] is missing"))?;
        let first = self.player(&carried.car, carried.paint, carried.assist, library)?;
        Ok(Setup {
            players: self.all_players(first, library)?,
            laps: carried.laps,
            rivals: carried.rivals,
            difficulty: carried.difficulty,
            seed: carried.seed.cast_unsigned(),
            head_start: carried.head_start,
            nemesis: carried.nemesis,
            traffic: carried.traffic.map(|count| count.0),
            ..Setup::usual(track, library)?
        })
    }

    /// A car that is known here counts as it is now, so that a replay cannot bring a faster one.
    fn player(&self, car: &Carried, paint: u32, assist: bool, library: &Library) -> Result<Player, Problem> {
        let car = match library.car(&car.id) {
            Ok(known) => {
                if known.text != car.file {
                    let change = format!("the car \"{}\" here is not the one that it was made with", known.id);
                    library.note_substitution(self.problem(format_args!("{change}, and is used instead")));
                }
                known
            }
            Err(_) => CarSpec::parse(&car.id, &self.source_of(car)?, library)?,
        };
        let paint = (paint as usize).min(car.paints.len()) - 1;
        Ok(Player { car: Arc::new(car), paint, assist })
    }

    fn source_of(&self, carried: &Carried) -> Result<Source, Problem> {
        let name = format!("{} ({} within it)", self.name, carried.id);
        if carried.file.len() as u64 > Source::CONTENT_LIMIT {
            return Err(Problem::in_file(name, "the file is larger than the limit of 2 MB"));
        }
        Source::new(name, carried.file.as_bytes())
    }
}

impl CarriedSetup {
    fn of(setup: &Setup) -> Self {
        let player = setup.player(Seat::FIRST);
        Self {
            paint: player.paint as u32 + 1,
            laps: setup.laps,
            assist: player.assist,
            rivals: setup.rivals,
            difficulty: setup.difficulty,
            seed: setup.seed.cast_signed(),
            head_start: setup.head_start,
            nemesis: setup.nemesis,
            traffic: setup.traffic.map(TrafficCount),
            car: Carried { id: player.car.id.clone(), file: player.car.text.clone() },
        }
    }
}

impl Claim {
    fn of(playthrough: &Playthrough, seat: Seat) -> Self {
        let outcome = playthrough.outcome_of(seat);
        let script = playthrough.recorded_by(seat);
        let mut inputs = Digest::default();
        for point in script.strokes().iter().flatten() {
            inputs.add_numbers([point.centre().x, point.centre().y]);
        }
        inputs.add_text(&Inputs(script).to_string());
        Self {
            finished: outcome.finished,
            ticks: outcome.ticks.0,
            time_ms: outcome.time.0,
            laps: outcome.laps.iter().map(|lap| lap.ticks.0).collect(),
            rank: outcome.rank,
            checksum: outcome.checksum.to_string(),
            inputs: inputs.to_string(),
        }
    }
}

fn rules_of(contest: &Contest) -> String {
    rules(contest).to_string()
}

/// Plays to the end, and returns the path of each car.
fn play_out(playthrough: &mut Playthrough) -> Arc<[Path]> {
    let cars = playthrough.contest().race().map_or(0, |race| race.entrants().len());
    let mut paths = vec![Path::default(); cars];
    while !playthrough.is_over() {
        playthrough.step(&[]);
        let contest = playthrough.contest();
        let Some(race) = contest.race().filter(|_| contest.has_started()) else { continue };
        let is_last = playthrough.is_over();
        for (path, vehicle) in paths.iter_mut().zip(race.vehicles()) {
            path.record(&vehicle.car, is_last, race);
        }
    }
    paths.into()
}
