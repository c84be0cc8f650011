//! The pieces that screens are built from.

pub mod festive;
pub mod hints;
pub mod menu;
pub mod ranking;
pub mod sketchpad;
pub mod summary;
pub mod wording;
