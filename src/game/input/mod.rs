//! From the devices' events to what the player means: gestures for a screen, and controls for a car.
//!
//! A pad's buttons and the mouse's are keys like any other.

mod bindings;
mod devices;
mod event;
mod gesture;

pub use bindings::{Action, Bindings, Nav};
pub use devices::Devices;
pub use event::{Axis, Input, PadId, PadInput};
pub use gesture::{Gesture, Press};
