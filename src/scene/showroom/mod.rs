//! Cars on show: the garage and the podium. They are only pictures; a screen puts its text over them.

mod garage;
mod podium;
mod stage;
#[cfg(test)]
mod tests;
mod trophy;

pub use garage::Garage;
pub use podium::Podium;
