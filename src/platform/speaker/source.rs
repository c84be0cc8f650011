//! What a device plays: the mixer, steered by the queued updates.
//!
//! It runs on the device's thread, where waiting is heard as a gap, so it only ever polls the queue.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use super::SoundUpdate;
use crate::audio::Mixer;

/// The queue outlives each device, and only one device has it at a time.
pub type Updates = Arc<Mutex<Receiver<SoundUpdate>>>;

pub struct MixerSource {
    mixer: Mixer,
    updates: Updates,
}

impl MixerSource {
    pub fn new(updates: Updates) -> Self {
        let mixer = Mixer::new();
        // What piled up while there was no device is long out of date.
        if let Ok(updates) = updates.try_lock() {
            updates.try_iter().for_each(drop);
        }
        Self { mixer, updates }
    }

    /// Follows the updates that have come, and then fills `frames`.
    pub fn render(&mut self, frames: &mut [[f32; 2]]) {
        if let Ok(updates) = self.updates.try_lock() {
            for update in updates.try_iter() {
                self.mixer.set(&update.soundscape);
                self.mixer.set_volumes(update.volumes);
                if let Some(cue) = update.cue {
                    self.mixer.play(cue);
                }
            }
        }
        self.mixer.render(frames);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::audio::Cue;

    #[test]
    fn a_new_source_skips_old_cues_and_plays_new_ones() {
        let chime = SoundUpdate { cue: Some(Cue::Lap), ..SoundUpdate::default() };
        let (updates, queued) = mpsc::sync_channel(4);
        let mut frames = [[0.0; 2]; 1000];
        updates.send(chime.clone()).unwrap();
        let mut source = MixerSource::new(Updates::new(queued.into()));
        source.render(&mut frames);
        assert!(frames.iter().all(|&frame| frame == [0.0; 2]));

        updates.send(chime).unwrap();
        source.render(&mut frames);
        assert!(frames.iter().any(|frame| frame[0] > 0.1));
    }
}
