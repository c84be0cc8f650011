//! A stage's state as a draw list.

pub mod bake;
