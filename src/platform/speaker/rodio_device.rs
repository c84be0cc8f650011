//! The default device, through rodio. This file is the only one that names it.

use std::num::NonZero;
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, Error, ErrorKind, SampleFormat, Stream, StreamConfig};
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source};

use super::health::{StreamHealth, Trouble};
use super::source::{MixerSource, Updates};
use super::supervisor::{Ending, Endings};
use super::{PERIOD_FRAMES, hush_alsa};
use crate::audio::SAMPLE_RATE;

const CHANNELS: usize = 2;
/// Frames rendered between two looks at the queue: 2.7 ms.
const BATCH_FRAMES: usize = 128;
const BATCH_SAMPLES: usize = BATCH_FRAMES * CHANNELS;

/// Sleeps while the device's own thread plays, for as long as the device and the game last.
pub fn play(updates: Updates, endings: &Endings) -> Ending {
    let wait_for_the_end = || endings.receiver.recv().unwrap_or(Ending::Quit);
    if let Some(_stream) = open_unconverted(updates.clone(), endings) {
        return wait_for_the_end();
    }
    let Ok(device) = open_converting(endings) else { return Ending::NotOpened };
    device.mixer().add(Samples::new(MixerSource::new(updates)));
    wait_for_the_end()
}

/// The usual device takes the mixer's frames as they are. rodio's own mixer goes a sample at a time, which costs more
/// than making the music does, so this fills its stream directly.
fn open_unconverted(updates: Updates, endings: &Endings) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let usual = device.default_output_config().ok()?;
    let is_stereo_float = usize::from(usual.channels()) == CHANNELS && usual.sample_format() == SampleFormat::F32;
    if !is_stereo_float || usual.sample_rate() != SAMPLE_RATE {
        return None;
    }

    let config = StreamConfig { buffer_size: BufferSize::Fixed(PERIOD_FRAMES as u32), ..usual.config() };
    let mut source = MixerSource::new(updates);
    let mut has_started = false;
    let fill = move |samples: &mut [f32], _: &_| {
        if !std::mem::replace(&mut has_started, true) {
            hush_alsa();
        }
        source.render(samples.as_chunks_mut().0);
    };
    let stream = device.build_output_stream(config, fill, error_listener(endings), None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

/// Any other has its rate, its channels and its kind of sample converted by rodio.
fn open_converting(endings: &Endings) -> Result<MixerDeviceSink, DeviceSinkError> {
    let mut device = DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES as u32))
        .with_error_callback(error_listener(endings))
        .open_sink_or_fallback()?;
    device.log_on_drop(false);
    Ok(device)
}

fn error_listener(endings: &Endings) -> impl FnMut(Error) + Clone + Send + use<> {
    // Only the first ending is sent, or the rest would end the next device.
    let mut sender = Some(endings.sender.clone());
    let mut health = StreamHealth::new(Instant::now());
    move |error: Error| {
        if let Some(ending) = ending_of(error.kind(), &mut health)
            && let Some(sender) = sender.take()
        {
            sender.send(ending).ok();
        }
    }
}

/// How an error ends the stream, if it does.
fn ending_of(error: ErrorKind, health: &mut StreamHealth) -> Option<Ending> {
    let trouble = match error {
        ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => return None,
        // When headphones are unplugged, there is as a rule another device to go on with.
        ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable => return Some(Ending::Replaced),
        ErrorKind::Xrun => Trouble::Underrun,
        // Only ALSA's stream goes on after any other error.
        _ if cfg!(target_os = "linux") => Trouble::Error,
        _ => return Some(Ending::Lost),
    };
    health.is_lost_after(trouble, Instant::now()).then_some(Ending::Lost)
}

/// The source, a sample at a time, as rodio takes it.
struct Samples {
    source: MixerSource,
    batch: [[f32; CHANNELS]; BATCH_FRAMES],
    /// Of this batch.
    served: usize,
    has_started: bool,
}

impl Samples {
    fn new(source: MixerSource) -> Self {
        Self { source, batch: [[0.0; CHANNELS]; BATCH_FRAMES], served: BATCH_SAMPLES, has_started: false }
    }

    fn refill(&mut self) {
        // This is the first of our code to run on the device's thread.
        if !self.has_started {
            self.has_started = true;
            hush_alsa();
        }
        self.source.render(&mut self.batch);
        self.served = 0;
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.served == BATCH_SAMPLES {
            self.refill();
        }
        let sample = self.batch.as_flattened()[self.served];
        self.served += 1;
        Some(sample)
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(CHANNELS as u16).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_default_device_replaces_the_stream_and_an_underrun_does_nothing() {
        let health = &mut StreamHealth::new(Instant::now());
        assert_eq!(ending_of(ErrorKind::StreamInvalidated, health), Some(Ending::Replaced));
        assert_eq!(ending_of(ErrorKind::Xrun, health), None);
    }
}
