//! The game's end of the sound.
//!
//! The frame thread never waits for sound: it puts updates in a bounded queue, and when nobody takes them they are
//! dropped. Each update carries the whole state, so the next one that gets through makes up for any that were lost.
//!
//! ```text
//! frame thread: Speaker ─► updates ─► MixerSource ─► Mixer ─► rodio, or PipeWire
//!                  └─► Ending::Quit ─► supervisor thread: opens, drops and reopens the device
//! ```

mod health;
#[cfg(target_os = "linux")]
mod pipewire;
mod rodio_device;
mod source;
mod supervisor;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use self::source::Updates;
use self::supervisor::{Ending, Endings, supervise};
use crate::audio::{Cue, Soundscape, Volumes};
use crate::world::Tune;

/// The device is given this much sound at a time: 21 ms. More is audibly late, and much less breaks up on a busy machine.
const PERIOD_FRAMES: usize = 1024;
/// Room for the updates of one device buffer, even at thousands of frames a second.
const QUEUED_UPDATES: usize = 256;
/// How long the exit waits for the device to close. A device that is stuck is left behind.
const CLOSING_TIME: Duration = Duration::from_millis(200);

/// All that the mixer is to play from now on, and perhaps a sound to start.
#[derive(Clone, Default)]
struct SoundUpdate {
    soundscape: Soundscape,
    volumes: Volumes,
    cue: Option<Cue>,
}

/// Plays the game's sound on the default device whenever there is one. No method blocks.
pub struct Speaker {
    /// What every update repeats. It has no cue.
    continuous: SoundUpdate,
    updates: SyncSender<SoundUpdate>,
    /// The tunes that the mixer may still hold. They are freed here, as the device's thread must not wait for that.
    lent: Vec<Arc<Tune>>,
    supervisor: Sender<Ending>,
    /// Nothing is sent here: it disconnects when the supervisor has closed the device.
    closed: Receiver<()>,
}

impl Speaker {
    /// Returns at once; the device is opened in the background. If there is none, one line on standard error says so.
    pub fn open() -> Self {
        let (updates, queued) = mpsc::sync_channel(QUEUED_UPDATES);
        let (closing, closed) = mpsc::channel();
        let (sender, receiver) = mpsc::channel();
        let endings = Endings { sender, receiver };
        let speaker = Self {
            continuous: SoundUpdate::default(),
            updates,
            lent: Vec::new(),
            supervisor: endings.sender.clone(),
            closed,
        };
        let queued = Updates::new(queued.into());
        let spawned = thread::Builder::new().name("speaker".into()).spawn(move || {
            supervise(&endings, || play_default_device(queued.clone(), &endings), report_silence);
            drop(closing);
        });
        if let Err(error) = spawned {
            report_silence(&error.to_string());
        }
        speaker
    }

    /// Sets the continuous sounds. Call it every frame, changed or not: a device that has just come needs telling.
    pub fn set(&mut self, soundscape: &Soundscape) {
        self.continuous.soundscape.clone_from(soundscape);
        self.lent.retain(|tune| Arc::strong_count(tune) > 1);
        if let Some(tune) = &soundscape.tune
            && !self.lent.iter().any(|lent| Arc::ptr_eq(lent, tune))
        {
            self.lent.push(tune.clone());
        }
        self.send(None);
    }

    /// Starts a sound.
    pub fn play(&mut self, cue: Cue) {
        self.send(Some(cue));
    }

    /// Sets the volumes, until the next call.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.continuous.volumes = volumes;
        self.send(None);
    }

    fn send(&self, cue: Option<Cue>) {
        // A full queue means that no device is listening.
        self.updates.try_send(SoundUpdate { cue, ..self.continuous.clone() }).ok();
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.supervisor.send(Ending::Quit).ok();
        self.closed.recv_timeout(CLOSING_TIME).ok();
    }
}

/// Plays for as long as the device and the game last.
fn play_default_device(updates: Updates, endings: &Endings) -> Ending {
    hush_alsa();
    #[cfg(target_os = "linux")]
    if let Some(device) = pipewire::open() {
        return pipewire::play(&device, updates, endings);
    }
    rodio_device::play(updates, endings)
}

/// Keeps ALSA's own complaints off the terminal, for the calling thread, and forgets those so far.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

fn report_silence(reason: &str) {
    eprintln!("rasterway: {reason}; playing on in silence");
}
