//! From the devices' events to what the player means: gestures for a screen, and controls for a car.
//!
//! A pad's buttons and the mouse's are keys like any other. What the player has bound on a pad takes the place of a
//! control's usual meaning in play, but never of its meaning in the menus.

mod bindings;
mod control;
mod controllers;
mod devices;
mod event;
mod gesture;
mod halves;
mod learning;
mod pad_bindings;
mod pads;

pub use bindings::{Action, Bindings, Nav};
pub use control::{Control, FULL_TRAVEL, Reading};
pub use controllers::{Controller, Controllers, Device, DevicePress};
pub use devices::Devices;
pub use event::{Axis, Input};
pub use gesture::{Gesture, Press};
pub use halves::Half;
pub use learning::{Learned, Learning};
pub use pad_bindings::{BindingsByModel, PadBinding, PadBindings, RESERVED_CONTROL};
pub use pads::{PadId, PadInput, Pads};
