//! Keeps a device open: opens it, drops it when it fails, and tries again until the game ends.
//!
//! Opening and closing can both block, so they happen on this thread of their own. It says at most one line in a whole
//! run.

use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

const RETRY_TIME: Duration = Duration::from_secs(3);
/// Lets the system finish a change of device, and keeps one that changes without end from taking the processor.
const HANDOVER_TIME: Duration = Duration::from_millis(100);

/// Why a device is not playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    NotOpened,
    Lost,
    /// The system has another default device now.
    Replaced,
    /// The game is ending.
    Quit,
}

/// How other threads tell the supervisor that the device must stop.
pub struct Endings {
    pub sender: Sender<Ending>,
    pub receiver: Receiver<Ending>,
}

/// Plays one device after another, until [`Ending::Quit`].
pub fn supervise(endings: &Endings, mut play_device: impl FnMut() -> Ending, report: impl FnOnce(&str)) {
    let mut report = Some(report);
    loop {
        let trouble = match play_device() {
            Ending::NotOpened => Some("no sound device could be opened"),
            Ending::Lost => Some("the sound device has gone away"),
            Ending::Replaced => None,
            Ending::Quit => return,
        };
        if let Some(trouble) = trouble
            && let Some(report) = report.take()
        {
            report(trouble);
        }
        let wait = if trouble.is_some() { RETRY_TIME } else { HANDOVER_TIME };
        if endings.receiver.recv_timeout(wait) == Ok(Ending::Quit) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// What is said while devices end in these ways, one after another.
    fn said_of(devices: &[Ending]) -> String {
        let (sender, receiver) = mpsc::channel();
        let endings = Endings { sender, receiver };
        let mut devices = devices.iter().copied();
        let mut said = String::new();
        let play_device = || {
            // This cuts the wait short.
            endings.sender.send(Ending::Lost).unwrap();
            devices.next().unwrap_or(Ending::Quit)
        };
        supervise(&endings, play_device, |trouble| said += trouble);
        said
    }

    #[test]
    fn a_change_of_default_device_is_followed_without_a_word() {
        assert_eq!(said_of(&[Ending::Replaced, Ending::Replaced]), "");
        assert_eq!(said_of(&[Ending::Replaced, Ending::NotOpened]), "no sound device could be opened");
    }

    #[test]
    fn only_the_first_trouble_is_told() {
        assert_eq!(said_of(&[Ending::Lost, Ending::NotOpened, Ending::Lost]), "the sound device has gone away");
    }
}
