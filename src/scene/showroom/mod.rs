//! Cars on show: the garage and the podium. They are only pictures; a screen puts its text over them.
//!
//! All of it is spans, painted back to front.

mod celebration;
mod exhibit;
mod garage;
mod garage_wall;
mod hall;
mod podium;
mod stands;
#[cfg(test)]
mod tests;
pub(super) mod trophy;
mod turntable;

pub(super) use celebration::FESTIVE;
pub(super) use exhibit::Exhibit;
pub use garage::Garage;
pub(super) use hall::ProjectedPoint;
pub use podium::Podium;
pub use stands::{Stand, Stands};
