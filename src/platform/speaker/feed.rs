//! The one source that rodio plays: the mixer, steered by the queued orders.
//!
//! It runs on the device's thread, where waiting is heard as a gap, so it only ever polls the queue.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::{Order, hush_alsa};
use crate::audio::{Mixer, SAMPLE_RATE};

const CHANNELS: usize = 2;
/// Frames rendered between two looks at the queue: 2.7 ms.
const BATCH_FRAMES: usize = 128;
const BATCH_SAMPLES: usize = BATCH_FRAMES * CHANNELS;

pub struct Feed {
    mixer: Mixer,
    /// Borrowed for as long as the feed lives, and then sent back to `lender` for the next device.
    orders: Option<Receiver<Order>>,
    lender: Sender<Receiver<Order>>,
    batch: [[f32; CHANNELS]; BATCH_FRAMES],
    samples_served: usize,
    hushed: bool,
}

impl Feed {
    pub fn new(orders: Receiver<Order>, lender: Sender<Receiver<Order>>) -> Self {
        // What piled up while there was no device is long out of date.
        orders.try_iter().for_each(drop);
        Self {
            mixer: Mixer::new(),
            orders: Some(orders),
            lender,
            batch: [[0.0; CHANNELS]; BATCH_FRAMES],
            samples_served: BATCH_SAMPLES,
            hushed: false,
        }
    }

    fn refill(&mut self) {
        // This is the first of our code to run on the device's thread.
        if !std::mem::replace(&mut self.hushed, true) {
            hush_alsa();
        }
        for order in self.orders.iter().flat_map(Receiver::try_iter) {
            self.mixer.set(&order.soundscape);
            self.mixer.set_volumes(order.volumes);
            if let Some(cue) = order.cue {
                self.mixer.play(cue);
            }
        }
        self.mixer.render(&mut self.batch);
        self.samples_served = 0;
    }
}

impl Iterator for Feed {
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

impl Source for Feed {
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

impl Drop for Feed {
    fn drop(&mut self) {
        if let Some(orders) = self.orders.take() {
            self.lender.send(orders).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::audio::Cue;

    #[test]
    fn a_new_feed_skips_old_cues_plays_new_ones_and_gives_the_queue_back() {
        let chime = Order { cue: Some(Cue::Lap), ..Order::default() };
        let ((orders, inbox), (lender, returned)) = (mpsc::sync_channel(4), mpsc::channel());
        orders.send(chime).unwrap();
        let mut feed = Feed::new(inbox, lender);
        assert!(feed.by_ref().take(2000).all(|sample| sample == 0.0));
        orders.send(chime).unwrap();
        assert!(feed.take(2000).any(|sample| sample > 0.1));
        assert!(returned.try_recv().is_ok());
    }
}
