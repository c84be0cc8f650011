//! The edge of the program.

pub mod speaker;
