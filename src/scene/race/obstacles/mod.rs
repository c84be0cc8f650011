//! What stands on the road to be hit, for every view: its pictures (`art`, baked from `shapes`), and where it is once
//! it has been knocked away (`flight`).

mod art;
mod flight;
mod shapes;

pub use art::{ObstacleArt, Shape};
pub use flight::{Whereabouts, in_flight};
