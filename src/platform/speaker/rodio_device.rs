//! The default device of Windows and macOS, through rodio. This file is the only one that names it.

use std::num::NonZero;
use std::time::Duration;

use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source};

use super::PERIOD_FRAMES;
use super::source::{MixerSource, Updates};
use super::supervisor::{Ending, Endings};
use crate::audio::SAMPLE_RATE;

const CHANNELS: usize = 2;
/// Frames rendered between two looks at the queue: 2.7 ms.
const BATCH_FRAMES: usize = 128;
const BATCH_SAMPLES: usize = BATCH_FRAMES * CHANNELS;

/// Sleeps while the device's own thread plays, for as long as the device and the game last.
pub fn play(updates: Updates, endings: &Endings) -> Ending {
    let Ok(device) = open(endings) else { return Ending::NotOpened };
    let source = MixerSource::new(updates);
    device.mixer().add(Samples { source, batch: [[0.0; CHANNELS]; BATCH_FRAMES], served: BATCH_SAMPLES });
    endings.receiver.recv().unwrap_or(Ending::Quit)
}

fn open(endings: &Endings) -> Result<MixerDeviceSink, DeviceSinkError> {
    // Only the first ending is sent, or the rest would end the next device.
    let mut sender = Some(endings.sender.clone());
    let mut device = DeviceSinkBuilder::from_default_device()?
        .with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES as u32))
        .with_error_callback(move |error: Error| {
            if let Some(ending) = ending_of(error.kind())
                && let Some(sender) = sender.take()
            {
                sender.send(ending).ok();
            }
        })
        .open_sink_or_fallback()?;
    device.log_on_drop(false);
    Ok(device)
}

/// How an error ends the stream, if it does.
fn ending_of(error: ErrorKind) -> Option<Ending> {
    match error {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => None,
        // When headphones are unplugged, there is as a rule another device to go on with.
        ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable => Some(Ending::Replaced),
        _ => Some(Ending::Lost),
    }
}

/// The source, a sample at a time, as rodio takes it.
struct Samples {
    source: MixerSource,
    batch: [[f32; CHANNELS]; BATCH_FRAMES],
    /// Of this batch.
    served: usize,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.served == BATCH_SAMPLES {
            self.source.render(&mut self.batch);
            self.served = 0;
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
        assert_eq!(ending_of(ErrorKind::StreamInvalidated), Some(Ending::Replaced));
        assert_eq!(ending_of(ErrorKind::Xrun), None);
        assert_eq!(ending_of(ErrorKind::BackendError), Some(Ending::Lost));
    }
}
