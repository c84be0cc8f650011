//! The game as a library: load a stage, step it, look at it and draw it, with no window or sound.
//!
//! These types are thin on purpose. What they hide is free to change.

mod sight;
mod simulation;
mod stage;
mod viewer;

pub use sight::{CarState, RoadPoint};
pub use simulation::{RaceOptions, Simulation};
pub use stage::Stage;
pub use viewer::Viewer;
