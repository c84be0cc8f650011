//! The passes that record a race, as `bench` and the lab report on them.

use crate::raster::Pass;

impl Pass {
    /// Working out the road's lines and rows, or where the camera is on the map.
    pub const PROJECTION: Self = Self(3);
    /// The sky and the land.
    pub const BACKDROP: Self = Self(4);
    /// With its markings.
    pub const ROAD: Self = Self(5);
    pub const GRAIN: Self = Self(6);
    pub const LIGHTS: Self = Self(7);
    /// Those of tunnels too.
    pub const WALLS: Self = Self(8);
    /// With obstacles, and the sorting of all that stands.
    pub const SCENERY: Self = Self(9);
    pub const CARS: Self = Self(10);
    /// Smoke, rain, snow and streaks.
    pub const PARTICLES: Self = Self(11);
    pub const HUD: Self = Self(12);
}

/// Every pass with its name, in about the order in which they are made.
pub const PASSES: [(Pass, &str); 13] = [
    (Pass::PROJECTION, "projection"),
    (Pass::BACKDROP, "backdrop"),
    (Pass::ROAD, "road"),
    (Pass::GRAIN, "grain"),
    (Pass::LIGHTS, "lights"),
    (Pass::WALLS, "walls"),
    (Pass::SCENERY, "scenery"),
    (Pass::SHADOWS, "shadows"),
    (Pass::CARS, "cars"),
    (Pass::PARTICLES, "particles"),
    (Pass::INSETS, "insets"),
    (Pass::HUD, "hud"),
    (Pass::OTHER, "other"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_passes_share_a_number_and_none_is_left_out() {
        let mut numbers = PASSES.map(|(pass, _)| usize::from(pass.0));
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(0..PASSES.len()));
    }
}
