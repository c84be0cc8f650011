//! Integer mathematics: fixed-point numbers, angles, vectors, time, seeded random numbers and digests.
//!
//! Nothing here uses the processor's floating point, so every result is the same on every machine.

mod angle;
mod digest;
mod fixed;
mod random;
mod time;
mod vec3;
mod vector;

pub use angle::Angle;
pub(crate) use digest::Digest;
pub use fixed::Fixed;
pub(crate) use fixed::fx;
pub(crate) use random::Random;
pub(crate) use time::Millis;
pub use time::Ticks;
pub(crate) use vec3::Vec3;
pub use vector::Vec2;
