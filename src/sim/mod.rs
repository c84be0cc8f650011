//! The rules. [`Controls`] go in; state and events come out, 120 ticks a second, in integers.
//!
//! There is no clock, file, float, thread or render setting here, so the same controls give the same race, bit for
//! bit, on any machine and at any frame rate. The player, the autopilot and a script differ only in who fills them.

mod ball;
mod contest;
mod controls;
#[cfg(test)]
mod laws;
pub mod line_ball;
mod playthrough;
pub mod race;
mod replay;
pub mod roll;
mod rules;
mod script;
mod seat;
#[cfg(test)]
mod solutions;

pub use ball::Ball;
pub use contest::{Contest, Outcome, TripOutcome};
pub use controls::Controls;
pub use playthrough::{Bookmark, Pilot, Playthrough, Reel};
pub use replay::{Challenge, Ghost, Replay, ReplayLabel};
pub use rules::{rules, rules_in_traffic, rules_of_levels, rules_of_race, rules_of_setup};
pub use script::{InkAllowance, Script};
pub use seat::Seat;
