//! The game's end of the sound. This folder is the only place that names rodio.
//!
//! The frame thread never waits for sound: it puts orders in a bounded queue, and when nobody takes them they are
//! dropped. Each order carries the whole state, so the next one that gets through makes up for any that were lost.
//!
//! ```text
//! frame thread: Speaker ─► orders ─► device's thread: Feed ─► Mixer ─► rodio
//!                  └─► Signal::Quit ─► keeper thread: opens, drops and reopens the device
//! ```

mod feed;
mod keeper;

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::audio::{Cue, Soundscape, Volumes};
use keeper::{Keeper, Signal};

/// Room for the orders of one device buffer, even at thousands of frames a second.
const QUEUED_ORDERS: usize = 256;
/// How long the exit waits for the device to close. A device that is stuck is left behind.
const CLOSING_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Default)]
struct Order {
    soundscape: Soundscape,
    volumes: Volumes,
    cue: Option<Cue>,
}

/// Plays the game's sound on the default device whenever there is one. No method blocks or allocates.
pub struct Speaker {
    standing_order: Order,
    orders: SyncSender<Order>,
    keeper: Sender<Signal>,
    /// Nothing is sent here: it disconnects when the keeper has closed the device.
    closed: Receiver<()>,
}

impl Speaker {
    /// Returns at once; the device is opened in the background. If there is none, one line on standard error says so.
    pub fn open() -> Self {
        let (orders, inbox) = mpsc::sync_channel(QUEUED_ORDERS);
        let (closing, closed) = mpsc::channel();
        let keeper = Keeper::new();
        let speaker = Self { standing_order: Order::default(), orders, keeper: keeper.signaller(), closed };
        let spawned = thread::Builder::new().name("speaker".into()).spawn(move || {
            keeper.run(inbox);
            drop(closing);
        });
        if let Err(error) = spawned {
            keeper::report_silence(&error.to_string());
        }
        speaker
    }

    /// Sets the continuous sounds. Call it every frame, changed or not: a device that has just come needs telling.
    pub fn set(&mut self, soundscape: &Soundscape) {
        self.standing_order.soundscape = *soundscape;
        self.send(None);
    }

    /// Starts a sound.
    pub fn play(&mut self, cue: Cue) {
        self.send(Some(cue));
    }

    /// Sets the volumes, until the next call.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.standing_order.volumes = volumes;
        self.send(None);
    }

    fn send(&self, cue: Option<Cue>) {
        // A full queue means that no device is listening.
        self.orders.try_send(Order { cue, ..self.standing_order }).ok();
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.keeper.send(Signal::Quit).ok();
        self.closed.recv_timeout(CLOSING_TIME).ok();
    }
}

/// Keeps ALSA's own complaints off the terminal, for the calling thread, and forgets those so far.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}
