//! The one source that rodio plays: the mixer, steered by the queued updates.
//!
//! It runs on the device's thread, where waiting is heard as a gap, so it only ever polls the queue.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::{SoundUpdate, hush_alsa};
use crate::audio::{Mixer, SAMPLE_RATE};

const CHANNELS: usize = 2;
/// Frames rendered between two looks at the queue: 2.7 ms.
const BATCH_FRAMES: usize = 128;
const BATCH_SAMPLES: usize = BATCH_FRAMES * CHANNELS;

pub struct MixerSource {
    mixer: Mixer,
    /// Borrowed for as long as the source lives, and then sent through `give_back` for the next device.
    updates: Option<Receiver<SoundUpdate>>,
    give_back: Sender<Receiver<SoundUpdate>>,
    batch: [[f32; CHANNELS]; BATCH_FRAMES],
    /// Of this batch.
    samples_served: usize,
    has_hushed_alsa: bool,
}

impl MixerSource {
    pub fn new(updates: Receiver<SoundUpdate>, give_back: Sender<Receiver<SoundUpdate>>) -> Self {
        // What piled up while there was no device is long out of date.
        while updates.try_recv().is_ok() {}
        Self {
            mixer: Mixer::new(),
            updates: Some(updates),
            give_back,
            batch: [[0.0; CHANNELS]; BATCH_FRAMES],
            samples_served: BATCH_SAMPLES,
            has_hushed_alsa: false,
        }
    }

    fn refill(&mut self) {
        // This is the first of our code to run on the device's thread.
        if !self.has_hushed_alsa {
            hush_alsa();
            self.has_hushed_alsa = true;
        }
        for update in self.updates.iter().flat_map(Receiver::try_iter) {
            self.mixer.set(&update.soundscape);
            self.mixer.set_volumes(update.volumes);
            if let Some(cue) = update.cue {
                self.mixer.play(cue);
            }
        }
        self.mixer.render(&mut self.batch);
        self.samples_served = 0;
    }
}

impl Iterator for MixerSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_served == BATCH_SAMPLES {
            self.refill();
        }
        let sample = self.batch.as_flattened()[self.samples_served];
        self.samples_served += 1;
        Some(sample)
    }
}

impl Source for MixerSource {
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

impl Drop for MixerSource {
    fn drop(&mut self) {
        if let Some(updates) = self.updates.take() {
            self.give_back.send(updates).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::audio::Cue;

    #[test]
    fn a_new_source_skips_old_cues_plays_new_ones_and_gives_the_queue_back() {
        let chime = SoundUpdate { cue: Some(Cue::Lap), ..SoundUpdate::default() };
        let (updates, queued) = mpsc::sync_channel(4);
        let (give_back, given_back) = mpsc::channel();
        updates.send(chime).unwrap();
        let mut source = MixerSource::new(queued, give_back);
        assert!(source.by_ref().take(2000).all(|sample| sample == 0.0));
        updates.send(chime).unwrap();
        assert!(source.take(2000).any(|sample| sample > 0.1));
        assert!(given_back.try_recv().is_ok());
    }
}
