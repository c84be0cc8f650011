//! Writes a race, tick by tick, as a trace and as sound.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::args::RunArgs;
use crate::audio::{Mixer, SAMPLE_RATE};
use crate::game::sound;
use crate::math::Ticks;
use crate::platform::files::unwritable;
use crate::sim::race::{Race, Signal};
use crate::world::Problem;

const FRAMES_PER_TICK: usize = SAMPLE_RATE as usize / Ticks::PER_SECOND as usize;

pub struct Recorder {
    trace: Option<(PathBuf, csv::Writer<File>)>,
    wav: Option<(PathBuf, WavWriter<BufWriter<File>>, Box<Mixer>)>,
}

impl Recorder {
    pub fn create(args: &RunArgs) -> Result<Self, Problem> {
        let trace = |path: &Path| {
            let mut writer = csv::Writer::from_path(path)?;
            writer.write_record(["tick", "x", "y", "speed", "heading", "along", "across"])?;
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
        })
    }

    /// Adds the tick that the race has just made. The sound starts with the countdown, and the trace at go.
    pub fn record(&mut self, race: &Race) -> Result<(), Problem> {
        if let Some((path, writer)) = self.trace.as_mut().filter(|_| race.signal() == Signal::Go) {
            let car = &race.player().car;
            let measures =
                [car.position.x, car.position.y, car.speed, car.heading.degrees(), car.place.along, car.place.across];
            let row = [race.clock().0.to_string()].into_iter().chain(measures.map(|measure| format!("{measure:.4}")));
            writer.write_record(row).map_err(|error| unwritable(path, error))?;
        }
        if let Some((path, writer, mixer)) = &mut self.wav {
            mixer.set(&sound::soundscape(race));
            sound::cues(race).for_each(|cue| mixer.play(cue));
            let mut frames = [[0.0; 2]; FRAMES_PER_TICK];
            mixer.render(&mut frames);
            let mut samples = frames.as_flattened().iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
            samples.try_for_each(|sample| writer.write_sample(sample)).map_err(|error| unwritable(path, error))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Problem> {
        self.trace.map_or(Ok(()), |(path, mut writer)| writer.flush().map_err(|error| unwritable(&path, error)))?;
        self.wav.map_or(Ok(()), |(path, writer, _)| writer.finalize().map_err(|error| unwritable(&path, error)))
    }
}
