//! Writes what a mixer plays as a WAV file, a tick at a time.

use hound::{SampleFormat, WavSpec, WavWriter};

use super::output::{Output, Writer};
use crate::audio::{Mixer, SAMPLE_RATE};
use crate::math::Ticks;
use crate::world::Problem;

const FRAMES_PER_TICK: usize = SAMPLE_RATE as usize / Ticks::PER_SECOND as usize;
const FORMAT: WavSpec =
    WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };

pub struct WavFile {
    pub mixer: Box<Mixer>,
    output: Output,
    writer: WavWriter<Writer>,
}

impl WavFile {
    pub fn start(output: Output) -> Result<Self, Problem> {
        let writer = WavWriter::new(output.writer(), FORMAT).map_err(|error| output.problem(error))?;
        Ok(Self { mixer: Box::new(Mixer::new()), output, writer })
    }

    pub fn add_tick(&mut self) -> Result<(), Problem> {
        let mut frames = [[0.0; 2]; FRAMES_PER_TICK];
        self.mixer.render(&mut frames);
        for sample in frames.as_flattened() {
            let whole = (sample * f32::from(i16::MAX)).round() as i16;
            self.writer.write_sample(whole).map_err(|error| self.output.problem(error))?;
        }
        Ok(())
    }

    /// Gives back the output, to be finished with the command's others.
    pub fn end(self) -> Result<Output, Problem> {
        self.writer.finalize().map_err(|error| self.output.problem(error))?;
        Ok(self.output)
    }
}
