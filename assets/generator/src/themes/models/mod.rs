//! The things that stand beside a road or on its horizon, modelled in metres.
//!
//! A model takes its colours and its seed as arguments and knows nothing of the light, so any theme can use it. The
//! ramps given to one model must hold no more than 15 colours between them.

pub mod barrier;
pub mod beach;
pub mod beast;
pub mod boat;
pub mod boughs;
pub mod cabin;
pub mod canopy;
pub mod ceiling;
pub mod cloud;
pub mod cone;
pub mod evergreen;
pub mod foliage;
mod furniture;
pub mod gantry;
pub mod grass;
pub mod land;
pub mod lighthouse;
pub mod livery;
pub mod low_sun;
pub mod palm;
pub mod portal;
pub mod promenade;
pub mod reflection;
pub mod rock;
pub mod sign;
pub mod snowfield;
pub mod stand;
pub mod streak;
pub mod timber;
pub mod tree;
pub mod villa;
pub mod walling;

/// Radians between one shoot and the next that spread any number of them evenly round a stem.
pub const GOLDEN_ANGLE: f32 = 2.399_963;

/// The middles of `count` equal parts of the span from 0 to 1.
pub fn shares(count: usize) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (index as f32 + 0.5) / count as f32)
}
