//! Keeps a device open: opens it, drops it when it fails, and tries again until the game ends.
//!
//! Opening and closing can both block, so they happen on this thread of their own. It sleeps in between, and says at
//! most one line in a whole run.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::feed::Feed;
use super::{Order, hush_alsa};

/// 21 ms at 48 kHz. rodio's default is audibly late, and much less than this breaks up on a busy machine.
const BUFFER_FRAMES: u32 = 1024;
const RETRY_TIME: Duration = Duration::from_secs(3);
/// A live device cannot run dry more often than it takes a buffer. A dead one may say that it does, without pause.
const MOST_UNDERRUNS_A_SECOND: u32 = 500;

pub enum Signal {
    DeviceLost,
    Quit,
}

pub struct Keeper {
    signaller: Sender<Signal>,
    signals: Receiver<Signal>,
}

impl Keeper {
    pub fn new() -> Self {
        let (signaller, signals) = mpsc::channel();
        Self { signaller, signals }
    }

    pub fn signaller(&self) -> Sender<Signal> {
        self.signaller.clone()
    }

    /// Plays the orders until [`Signal::Quit`].
    pub fn run(self, orders: Receiver<Order>) {
        let (lender, returned) = mpsc::channel();
        lender.send(orders).ok();
        let mut reported = false;
        loop {
            hush_alsa();
            let trouble = match self.open_device() {
                Ok(device) => {
                    let Ok(orders) = returned.recv() else { return };
                    device.mixer().add(Feed::new(orders, lender.clone()));
                    let Ok(Signal::DeviceLost) = self.signals.recv() else { return };
                    "the sound device has gone away"
                }
                Err(_) => "no sound device could be opened",
            };
            if !std::mem::replace(&mut reported, true) {
                report_silence(trouble);
            }
            if let Ok(Signal::Quit) = self.signals.recv_timeout(RETRY_TIME) {
                return;
            }
        }
    }

    fn open_device(&self) -> Result<MixerDeviceSink, DeviceSinkError> {
        let (signaller, mut health) = (self.signaller(), Health::new());
        let mut device = DeviceSinkBuilder::from_default_device()?
            .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(move |error: Error| {
                if health.is_lost_by(error.kind()) {
                    signaller.send(Signal::DeviceLost).ok();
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
struct Health {
    counting_since: Instant,
    underruns: u32,
    lost: bool,
}

impl Health {
    fn new() -> Self {
        Self { counting_since: Instant::now(), underruns: 0, lost: false }
    }

    /// True for the one error that ends the stream, and not for the flood that follows it.
    fn is_lost_by(&mut self, error: ErrorKind) -> bool {
        let fatal = match error {
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => false,
            ErrorKind::Xrun => self.count_underrun() > MOST_UNDERRUNS_A_SECOND,
            _ => true,
        };
        fatal && !std::mem::replace(&mut self.lost, true)
    }

    /// Gives the number of underruns in this second.
    fn count_underrun(&mut self) -> u32 {
        if self.counting_since.elapsed() > Duration::from_secs(1) {
            (self.counting_since, self.underruns) = (Instant::now(), 0);
        }
        self.underruns += 1;
        self.underruns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn losses(error: ErrorKind, times: usize) -> usize {
        let mut health = Health::new();
        (0..times).filter(|_| health.is_lost_by(error)).count()
    }

    #[test]
    fn underruns_lose_the_device_only_as_a_flood() {
        assert_eq!([losses(ErrorKind::Xrun, 50), losses(ErrorKind::Xrun, 5000)], [0, 1]);
    }

    #[test]
    fn a_dead_device_is_lost_once() {
        assert_eq!(losses(ErrorKind::BackendError, 5000), 1);
    }
}
