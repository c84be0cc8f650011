//! A sun near the horizon, which can be looked at. Its measures are in pixels.

use crate::themes::studio::{Picture, Ramp};

/// `rings` run from the rim inward, and the last fills the middle.
pub fn low_sun(radius: i32, Ramp(rings): Ramp) -> Picture {
    Picture::from_fn(2 * radius, 2 * radius, |x, y| {
        let inside = radius as f32 - ((x - radius) as f32 + 0.5).hypot((y - radius) as f32 + 0.5);
        (inside > 0.0).then(|| rings[(inside as usize / 2).min(rings.len() - 1)])
    })
}
