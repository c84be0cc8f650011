//! A volcanic cone with hollow flanks, scored by gullies that run from its rim to its foot.

use crate::themes::studio::{Model, Paint, Vec3, lerp, noise};
use std::f32::consts::PI;

pub struct Cone {
    pub seed: u64,
    pub radius: f32,
    pub rim_radius: f32,
    pub height: f32,
    /// The depth of the gullies, as a share of the height.
    pub relief: f32,
}

/// A place on the flank.
pub struct Flank {
    /// From 0 at the foot to 1 at the rim.
    pub rise: f32,
    /// From 0 at the right edge to 1 at the left.
    pub round: f32,
    /// From 0 on a ridge to 1 in the bed of a gully.
    pub gully: f32,
}

impl Cone {
    /// The half of the cone that faces the viewer, in `cells` round it and up it.
    pub fn model(&self, cells: (usize, usize), paint: impl Fn(Flank) -> Paint) -> Model {
        let point = |round: f32, rise: f32| {
            let reach = lerp(self.rim_radius, self.radius, 0.45 * (1.0 - rise) + 0.55 * (1.0 - rise).powi(3));
            let cut = self.relief * self.gully(round, rise) * lerp(1.0, 0.55, rise);
            Vec3::level(PI * round) * reach + Vec3::UP * (self.height * (rise - cut))
        };
        let mut cone = Model::default();
        cone.surface(cells, point, |round, rise| paint(Flank { rise, round, gully: self.gully(round, rise) }));
        cone
    }

    fn gully(&self, round: f32, rise: f32) -> f32 {
        let round = round + 13.0 * self.seed as f32 + 0.035 * noise(9.0 * round, 9.0 * rise);
        let fold = |count: f32| 1.0 - (2.0 * noise(count * round, 0.12 * count * rise) - 1.0).abs();
        0.68 * fold(13.0).powi(2) + 0.32 * fold(37.0)
    }
}
