//! Masses of leaves: bushes, and the crowns of trees and creepers.
//!
//! A crown is a dome of clumps and a clump is a ball of leaves. A leaf is lit partly as its clump and partly as the
//! whole crown, which gives each clump a bright edge and the crown a dark side.

use super::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Model, Paint, Ramp, Random, Vec3, vec3};

/// Leaves to each square of a leaf's size on a clump: enough to hide its core.
const LEAF_DENSITY: f32 = 5.4;
/// A clump is this much lower than it is wide.
const CLUMP_SHAPE: Vec3 = vec3(1.0, 0.7, 1.0);

/// The colours of a plant.
#[derive(Clone, Copy)]
pub struct Foliage {
    pub leaves: Ramp,
    pub petals: Ramp,
    /// About the share of the plant that is in flower. Some clumps have more and some less.
    pub bloom: f32,
}

impl Foliage {
    pub const fn blooming(self, bloom: f32) -> Self {
        Self { bloom, ..self }
    }

    pub fn paint(&self, in_flower: bool) -> Paint {
        if in_flower { self.petals.soft().lighter(0.02) } else { self.leaves.soft().darker(0.04) }
    }
}

/// The shape of a dome of leaves.
#[derive(Clone, Copy)]
pub struct Crown {
    pub radii: Vec3,
    pub clumps: usize,
    pub clump_radius: f32,
    /// Half the length of a leaf. It should come to two or three pixels.
    pub leaf_size: f32,
}

impl Crown {
    /// A shrub of the given radius and height, to be pictured with leaves of `leaf_size`.
    pub fn shrub(radius: f32, height: f32, leaf_size: f32) -> Self {
        let clump_radius = 0.4 * radius.min(height);
        Self { radii: vec3(radius, height, 0.7 * radius), clumps: 16, clump_radius, leaf_size }
    }

    /// The dome, with the middle of its base at the origin.
    pub fn grow(&self, foliage: Foliage, random: &mut Random) -> Model {
        let mut crown = Model::default();
        for (index, share) in shares(self.clumps).enumerate() {
            let outward = Vec3::level(index as f32 * GOLDEN_ANGLE).raised((1.0 - share).asin());
            let centre = outward.stretched(self.radii) * random.within(0.66..1.05);
            crown.join(self.clump(outward, foliage, random).moved(centre));
        }
        crown.ball(
            Vec3::UP * (0.2 * self.radii.y),
            self.radii.stretched(vec3(0.7, 0.4, 0.5)),
            foliage.leaves.flat(0.0),
        );
        crown
    }

    fn clump(&self, outward: Vec3, foliage: Foliage, random: &mut Random) -> Model {
        let mut clump = Model::default();
        let radius = self.clump_radius * random.within(0.65..1.3);
        let bloom = foliage.bloom * random.pick(&[0.15, 0.6, 1.7]);
        clump.ball(Vec3::ZERO, CLUMP_SHAPE * (0.8 * radius), foliage.leaves.soft().darker(0.35));
        for _ in 0..(LEAF_DENSITY * (radius / self.leaf_size).powi(2)) as usize {
            let facing = random.facing();
            let position = facing.stretched(CLUMP_SHAPE) * (radius * random.within(0.85..1.13));
            let paint = foliage.paint(facing.y > -0.35 && random.chance(bloom.min(0.9)));
            let normal = facing * 0.58 + outward * 0.42;
            leaf(&mut clump, position, normal, self.leaf_size, paint.lighter(0.08 * facing.y), random);
        }
        clump
    }
}

/// Adds one leaf, which hangs outward from the plant.
pub fn leaf(model: &mut Model, position: Vec3, normal: Vec3, size: f32, paint: Paint, random: &mut Random) {
    let angle = (normal.y - 0.9).atan2(normal.x * 1.4) + random.spread(0.45);
    let length = vec3(angle.cos(), angle.sin(), 0.0) * size;
    let width = Vec3::FRONT.cross(length) * 0.55;
    let outline = [position - length, position + width, position + length, position - width];
    model.fleck(&outline, normal, paint.lighter(random.spread(0.03)));
}

/// A round bush.
pub fn bush(seed: u64, foliage: Foliage) -> Model {
    let crown = Crown { radii: vec3(1.1, 1.05, 0.8), clumps: 30, clump_radius: 0.33, leaf_size: 0.055 };
    crown.grow(foliage, &mut Random::new(seed)).moved(Vec3::UP * 0.12)
}
