//! The pieces that screens are built from.

pub mod booth;
pub mod card;
pub mod challenge;
pub mod festive;
pub mod grid;
pub mod hints;
pub mod menu;
pub mod radio;
pub mod ranking;
pub mod replay_table;
pub mod rewinding;
pub mod route_map;
pub mod sketchpad;
pub mod summary;
pub mod transport;
pub mod wording;
