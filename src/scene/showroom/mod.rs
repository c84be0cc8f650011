//! Cars on show: the garage and the podium. They are only pictures; a screen puts its text over them.
//!
//! All of it is spans, painted back to front.

mod celebration;
mod exhibit;
mod garage;
mod garage_wall;
mod hall;
mod podium;
#[cfg(test)]
mod tests;
mod trophy;
mod turntable;

pub use garage::Garage;
pub use podium::Podium;
