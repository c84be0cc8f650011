//! Writes a run: tick by tick as a trace and as sound, and at its end as a replay.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::args::RunArgs;
use crate::audio::{Mixer, SAMPLE_RATE};
use crate::game::sound;
use crate::math::{Fixed, Ticks};
use crate::platform::files::unwritable;
use crate::sim::race::Car;
use crate::sim::{Contest, Playthrough, Replay};
use crate::world::Problem;

const FRAMES_PER_TICK: usize = SAMPLE_RATE as usize / Ticks::PER_SECOND as usize;
const COLUMNS: [&str; 7] = ["tick", "x", "y", "speed", "heading", "along", "across"];

pub struct Recorder {
    trace: Option<(PathBuf, csv::Writer<File>)>,
    wav: Option<(PathBuf, WavWriter<BufWriter<File>>, Box<Mixer>)>,
    replay: Option<PathBuf>,
}

/// The values of the columns after the tick.
fn measures(contest: &Contest) -> Vec<Fixed> {
    let of_car = |car: &Car| {
        vec![car.position.x, car.position.y, car.speed, car.heading.degrees(), car.place.along, car.place.across]
    };
    let of_ball = contest.ball().map(|ball| vec![ball.position.x, ball.position.y, ball.speed()]);
    contest.race().map(|race| of_car(&race.player().car)).or(of_ball).unwrap_or_default()
}

impl Recorder {
    pub fn create(args: &RunArgs, contest: &Contest) -> Result<Self, Problem> {
        if let Some(path) = &args.save_replay {
            // Only to see that it can be: an earlier replay is kept until there is a new one.
            File::options().append(true).create(true).open(path).map_err(|error| unwritable(path, error))?;
        }
        let trace = |path: &Path| {
            let mut writer = csv::Writer::from_path(path)?;
            writer.write_record(&COLUMNS[..=measures(contest).len()])?;
            csv::Result::Ok((path.to_owned(), writer))
        };
        let spec =
            WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let wav =
            |path: &Path| WavWriter::create(path, spec).map(|writer| (path.to_owned(), writer, Box::new(Mixer::new())));
        Ok(Self {
            trace: args
                .trace
                .as_deref()
                .map(|path| trace(path).map_err(|error| unwritable(path, error)))
                .transpose()?,
            wav: args.wav.as_deref().map(|path| wav(path).map_err(|error| unwritable(path, error))).transpose()?,
            replay: args.save_replay.clone(),
        })
    }

    pub fn is_wanted(&self) -> bool {
        self.trace.is_some() || self.wav.is_some() || self.replay.is_some()
    }

    /// Adds a row for the run as it stands, from go on.
    pub fn trace(&mut self, run: &Playthrough) -> Result<(), Problem> {
        let Some((path, writer)) = self.trace.as_mut().filter(|_| run.contest().has_started()) else { return Ok(()) };
        let measures = measures(run.contest()).into_iter().map(|measure| format!("{measure:.4}"));
        writer
            .write_record([run.elapsed().0.to_string()].into_iter().chain(measures))
            .map_err(|error| unwritable(path, error))
    }

    /// Adds the sound of the tick that has just been made, in the countdown too.
    pub fn listen(&mut self, contest: &Contest) -> Result<(), Problem> {
        if let Some((path, writer, mixer)) = &mut self.wav {
            mixer.set(&sound::soundscape(contest));
            sound::cues(contest, |cue| mixer.play(cue));
            let mut frames = [[0.0; 2]; FRAMES_PER_TICK];
            mixer.render(&mut frames);
            let mut samples = frames.as_flattened().iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
            samples.try_for_each(|sample| writer.write_sample(sample)).map_err(|error| unwritable(path, error))?;
        }
        Ok(())
    }

    pub fn finish(self, run: &Playthrough) -> Result<(), Problem> {
        self.replay.map_or(Ok(()), |path| {
            fs::write(&path, Replay::of(run).text()).map_err(|error| unwritable(&path, error))
        })?;
        self.trace.map_or(Ok(()), |(path, mut writer)| writer.flush().map_err(|error| unwritable(&path, error)))?;
        self.wav.map_or(Ok(()), |(path, writer, _)| writer.finalize().map_err(|error| unwritable(&path, error)))
    }
}
