//! Rasterway: an arcade racing game drawn entirely in software.

pub mod audio;
pub mod math;
pub mod platform;
