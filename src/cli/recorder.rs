//! Writes a playthrough: tick by tick as a trace and as sound, and at its end as a replay.

use std::path::PathBuf;

use super::args::RunArgs;
use super::output::{self, Output, OutputKind, Outputs, Writer};
use super::wav::WavFile;
use crate::game::sound;
use crate::math::Fixed;
use crate::sim::{Contest, Playthrough, Replay, Seat};
use crate::world::Problem;
use crate::world::track::Place;

/// A ball has only the first few.
const COLUMNS: [&str; 9] = ["tick", "x", "y", "speed", "heading", "along", "across", "place", "nearest"];
/// Stands for the metres to the nearest rival where there is none.
const NO_RIVAL: &str = "9999";

/// Each of the files that were asked for.
pub struct Recorder {
    trace: Option<TraceFile>,
    wav: Option<WavFile>,
    replay: Option<Output>,
}

impl Recorder {
    /// `inputs` are the files that the command reads.
    pub fn create(args: &RunArgs, inputs: Vec<PathBuf>, contest: &Contest) -> Result<Self, Problem> {
        let mut outputs = Outputs::sparing(inputs);
        let mut open = |path: &Option<PathBuf>, kind| path.as_ref().map(|path| outputs.open(path, kind)).transpose();
        let trace = open(&args.trace, OutputKind::Trace)?;
        let wav = open(&args.wav, OutputKind::Wav)?;
        let replay = open(&args.save_replay, OutputKind::Replay)?;
        Ok(Self {
            trace: trace.map(|output| TraceFile::start(output, contest)).transpose()?,
            wav: wav.map(WavFile::start).transpose()?,
            replay,
        })
    }

    pub fn is_wanted(&self) -> bool {
        self.trace.is_some() || self.wav.is_some() || self.replay.is_some()
    }

    /// Records how things stand before the first tick.
    pub fn start(&mut self, playthrough: &Playthrough) -> Result<(), Problem> {
        if let Some(trace) = &mut self.trace {
            trace.add(playthrough)?;
        }
        Ok(())
    }

    /// Records the tick that has just been made.
    pub fn tick(&mut self, playthrough: &Playthrough) -> Result<(), Problem> {
        if let Some(trace) = &mut self.trace {
            trace.add(playthrough)?;
        }
        if let Some(wav) = &mut self.wav {
            // It has no music, and it does have the countdown.
            let contest = playthrough.contest();
            wav.mixer.set(&sound::soundscape_for(contest, Seat::FIRST));
            sound::cues_for(contest, Seat::FIRST, |cue| wav.mixer.play(cue));
            wav.add_tick()?;
        }
        Ok(())
    }

    pub fn finish(self, playthrough: &Playthrough) -> Result<(), Problem> {
        let mut written = Vec::new();
        if let Some(output) = self.replay {
            output.write(Replay::of(playthrough).text().as_bytes())?;
            written.push(output);
        }
        if let Some(TraceFile { output, mut writer }) = self.trace {
            writer.flush().map_err(|error| output.problem(error))?;
            written.push(output);
        }
        if let Some(wav) = self.wav {
            written.push(wav.end()?);
        }
        output::finish(&written)
    }
}

/// The player's position, speed and rank, as CSV.
struct TraceFile {
    output: Output,
    writer: csv::Writer<Writer>,
}

impl TraceFile {
    fn start(output: Output, contest: &Contest) -> Result<Self, Problem> {
        let mut writer = csv::Writer::from_writer(output.writer());
        let headings = &COLUMNS[..=fields_of(contest).len()];
        writer.write_record(headings).map_err(|error| output.problem(error))?;
        Ok(Self { output, writer })
    }

    /// Adds a line for the playthrough as it stands, from go on.
    fn add(&mut self, playthrough: &Playthrough) -> Result<(), Problem> {
        if !playthrough.contest().has_started() {
            return Ok(());
        }
        let mut fields = vec![playthrough.elapsed().0.to_string()];
        fields.extend(fields_of(playthrough.contest()));
        self.writer.write_record(fields).map_err(|error| self.output.problem(error))
    }
}

/// The values of the columns after the tick.
fn fields_of(contest: &Contest) -> Vec<String> {
    let decimal = |measure: Fixed| format!("{measure:.4}");
    if let Some(race) = contest.race() {
        let player = race.entrant(Seat::FIRST);
        let car = &player.vehicle.car;
        let Place { along, across, .. } = car.place;
        let measures = [car.position.x, car.position.y, car.speed, car.heading.degrees(), along, across];
        let nearest = race.nearest_rival(Seat::FIRST).map_or_else(|| NO_RIVAL.to_owned(), decimal);
        measures.into_iter().map(decimal).chain([player.rank.to_string(), nearest]).collect()
    } else if let Some(ball) = contest.ball() {
        [ball.position.x, ball.position.y, ball.speed()].map(decimal).into()
    } else {
        Vec::new()
    }
}
