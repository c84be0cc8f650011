//! Rasterway: an arcade racing game drawn entirely in software.

pub mod audio;
pub mod math;
pub mod scene;
pub mod world;
