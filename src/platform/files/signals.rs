//! Ctrl-C, SIGTERM and SIGHUP. They end the program at once, until it has files to finish: from then on they wait.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::{consts, flag, low_level};

const ENDING_SIGNALS: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];

/// The number of the signal that waits, or 0. It is a global because a signal is sent to the whole process.
static WAITING: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on a signal only waits, for [`obey`].
pub fn defer() {
    WAITING.get_or_init(|| {
        let waiting = Arc::default();
        for &signal in ENDING_SIGNALS {
            flag::register_usize(signal, Arc::clone(&waiting), signal as usize).expect("these can be caught");
        }
        waiting
    });
}

pub fn waiting() -> Option<c_int> {
    let number = WAITING.get()?.load(Ordering::SeqCst);
    (number != 0).then_some(number as c_int)
}

/// Dies of the signal that waits, if one does, so that a shell sees what ended the program.
pub fn obey() {
    if let Some(signal) = waiting() {
        low_level::emulate_default_handler(signal).ok();
    }
}
