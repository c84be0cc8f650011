//! Keeps a device open: opens it, drops it when it fails, and tries again until the game ends.
//!
//! Opening and closing can both block, so they happen on this thread of their own. It sleeps in between, and says at
//! most one line in a whole run.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::source::MixerSource;
use super::{SoundUpdate, hush_alsa};

/// 21 ms at 48 kHz. rodio's default is audibly late, and much less than this breaks up on a busy machine.
const BUFFER_FRAMES: u32 = 1024;
const RETRY_TIME: Duration = Duration::from_secs(3);
/// A live device cannot run dry more often than it takes a buffer. A dead one may say that it does, without pause.
const MOST_UNDERRUNS_A_SECOND: u32 = 500;

/// What wakes the supervisor.
pub enum DeviceEvent {
    /// The device has failed.
    Lost,
    /// The game is ending.
    Quit,
}

pub struct Supervisor {
    event_sender: Sender<DeviceEvent>,
    events: Receiver<DeviceEvent>,
}

impl Supervisor {
    pub fn new() -> Self {
        let (event_sender, events) = mpsc::channel();
        Self { event_sender, events }
    }

    pub fn event_sender(&self) -> Sender<DeviceEvent> {
        self.event_sender.clone()
    }

    /// Plays the updates until [`DeviceEvent::Quit`].
    pub fn run(self, updates: Receiver<SoundUpdate>) {
        // The queue outlives each device. It is lent to that device's source, which sends it back when it is dropped.
        let (give_back, given_back) = mpsc::channel();
        give_back.send(updates).ok();
        let mut has_reported = false;
        loop {
            hush_alsa();
            let trouble = match self.open_device() {
                Ok(device) => {
                    let Ok(updates) = given_back.recv() else { return };
                    device.mixer().add(MixerSource::new(updates, give_back.clone()));
                    let Ok(DeviceEvent::Lost) = self.events.recv() else { return };
                    "the sound device has gone away"
                }
                Err(_) => "no sound device could be opened",
            };
            if !has_reported {
                report_silence(trouble);
                has_reported = true;
            }
            if let Ok(DeviceEvent::Quit) = self.events.recv_timeout(RETRY_TIME) {
                return;
            }
        }
    }

    fn open_device(&self) -> Result<MixerDeviceSink, DeviceSinkError> {
        let event_sender = self.event_sender();
        let mut health = StreamHealth::new();
        let mut device = DeviceSinkBuilder::from_default_device()?
            .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(move |error: Error| {
                if health.is_lost_by(error.kind()) {
                    event_sender.send(DeviceEvent::Lost).ok();
                }
            })
            .open_sink_or_fallback()?;
        device.log_on_drop(false);
        Ok(device)
    }
}

pub fn report_silence(reason: &str) {
    eprintln!("rasterway: {reason}; playing on in silence");
}

/// Tells a stream's hiccups from its death.
#[derive(Clone)]
struct StreamHealth {
    counting_since: Instant,
    underruns: u32,
    is_lost: bool,
}

impl StreamHealth {
    fn new() -> Self {
        Self { counting_since: Instant::now(), underruns: 0, is_lost: false }
    }

    /// True for the one error that ends the stream, and not for the flood that follows it.
    fn is_lost_by(&mut self, error: ErrorKind) -> bool {
        let is_fatal = match error {
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => false,
            ErrorKind::Xrun => self.count_underrun() > MOST_UNDERRUNS_A_SECOND,
            _ => true,
        };
        let was_lost = self.is_lost;
        self.is_lost |= is_fatal;
        is_fatal && !was_lost
    }

    /// Notes one more underrun, and returns how many there have been in this second.
    fn count_underrun(&mut self) -> u32 {
        if self.counting_since.elapsed() > Duration::from_secs(1) {
            self.counting_since = Instant::now();
            self.underruns = 0;
        }
        self.underruns += 1;
        self.underruns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn losses(error: ErrorKind, times: usize) -> usize {
        let mut health = StreamHealth::new();
        (0..times).filter(|_| health.is_lost_by(error)).count()
    }

    #[test]
    fn underruns_lose_the_device_only_as_a_flood() {
        assert_eq!(losses(ErrorKind::Xrun, 50), 0);
        assert_eq!(losses(ErrorKind::Xrun, 5000), 1);
    }

    #[test]
    fn a_dead_device_is_lost_once() {
        assert_eq!(losses(ErrorKind::BackendError, 5000), 1);
    }
}
