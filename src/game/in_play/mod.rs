//! The stage in play: the playthrough, the player's seat in it, its picture, and the record that it is up against.
//!
//! There is always one. Behind the menus it is a demo, which the autopilot drives. `state` has the [`InPlay`], and
//! each other file one of the things that are done with it.

mod drawing;
mod purpose;
mod results;
mod rewinding;
mod state;
mod ticking;
mod watching;

pub use purpose::Purpose;
pub use state::InPlay;
