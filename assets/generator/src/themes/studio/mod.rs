//! Turns a model into a picture: light it once, quantise the light onto short colour ramps, remove lone pixels.
//!
//! Nothing here knows what a palm or a house is. Space has x to the right, y up and z toward the viewer, and a model
//! stands with its foot at the origin.

mod album;
mod camera;
mod chance;
mod decal;
mod lettering;
mod model;
mod paint;
mod picture;
mod raster;
mod solid;
mod vector;

pub use album::Album;
pub use camera::Camera;
pub use chance::{Random, noise};
pub use model::Model;
pub use paint::{Colour, Grain, Paint, Ramp};
pub use picture::Picture;
pub use vector::{Vec3, lerp, vec3};
