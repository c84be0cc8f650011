//! The rules. [`Controls`] go in; state and events come out, 120 ticks a second, in integers.
//!
//! There is no clock, file, float, thread or render setting here, so the same controls give the same race, bit for
//! bit, on any machine and at any frame rate. The player, the autopilot and a script differ only in who fills them.

mod ball;
mod controls;
pub mod draw;
pub mod race;
pub mod roll;
mod script;

pub use ball::Ball;
pub use controls::Controls;
pub use script::{Canvas, Script};
