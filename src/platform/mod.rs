//! The edge of the program: the window, the speaker, files, threads and the wall clock.
//!
//! Everything else runs headless, so any frame, race or sound can be made and checked from the command line.

pub mod clock;
mod desktop;
mod disk_thread;
pub mod files;
mod keys;
mod main_loop;
mod monitor;
mod pacer;
#[cfg(feature = "gamepad")]
mod pad;
mod speaker;
pub mod store;
pub mod threads;
mod viewport;
mod watcher;
mod window;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

pub use disk_thread::warn;
pub use main_loop::{WindowChoices, play};
pub use speaker::Speaker;
pub use viewport::USUAL_PICTURE;
pub use watcher::Followed;
pub use window::Presenter;
