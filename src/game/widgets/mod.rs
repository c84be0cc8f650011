//! The pieces that screens are built from.

pub mod hints;
pub mod menu;
pub mod ranking;
pub mod sketchpad;
pub mod wording;
