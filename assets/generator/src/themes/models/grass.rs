//! Plants made of blades: tufts, drifts of meadow, dune grass and the agave.

use super::foliage::Foliage;
use super::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

const AGAVE_LEAVES: usize = 30;

/// The shape of a patch of grass.
#[derive(Clone, Copy)]
pub struct Patch {
    pub radius: f32,
    /// The height of the tallest blade.
    pub height: f32,
    pub blades: usize,
    /// How far the outer blades lean outward, as a share of their height.
    pub splay: f32,
}

impl Patch {
    pub const TUFT: Self = Self { radius: 0.42, height: 0.5, blades: 70, splay: 0.9 };
    pub const DRIFT: Self = Self { radius: 1.6, height: 0.3, blades: 620, splay: 0.3 };
    pub const DUNE: Self = Self { radius: 0.6, height: 0.95, blades: 85, splay: 1.2 };

    /// The patch, with a flower on each blade's tip as often as the foliage blooms.
    pub fn grow(&self, seed: u64, foliage: Foliage) -> Model {
        let mut random = Random::new(seed);
        let mut patch = Model::default();
        for _ in 0..self.blades {
            let (across, depth) = (random.within(-0.6..0.6) + random.spread(0.17), random.within(-0.6..0.6));
            let root = vec3(across, 0.0, 0.5 * depth) * self.radius;
            let lushness = noise(root.x * 3.0 + seed as f32 * 9.0, root.z * 3.0);
            let height = self.height * random.within(0.45..1.0) * (-across * across).exp();
            let lean = height * (self.splay * across + random.spread(0.16));
            let tone = 0.3 + 0.25 * lushness - 0.15 * across + random.spread(0.13);
            let tip = root + vec3(lean, height, 0.0);
            blade(&mut patch, root, tip, foliage.leaves.flat(tone));
            if random.chance(2.0 * lushness * foliage.bloom) {
                patch.ball(tip + Vec3::FRONT * 0.05, vec3(0.048, 0.038, 0.03), foliage.paint(true).darker(0.02));
            }
        }
        patch
    }
}

/// A blade rises straight, then bends over and catches more light.
fn blade(model: &mut Model, root: Vec3, tip: Vec3, paint: Paint) {
    let knee = vec3(lerp(root.x, tip.x, 0.35), 0.55 * tip.y, root.z);
    let half_width = Vec3::RIGHT * 0.018;
    model.polygon(&[root - half_width, root + half_width, knee + half_width, knee - half_width], paint);
    model.polygon(&[knee - half_width, knee + half_width, tip], paint.lighter(0.2));
}

/// A rosette of thick, folded, pointed leaves with pale margins.
pub fn agave(seed: u64, flesh: Ramp, margin: Ramp) -> Model {
    let mut random = Random::new(seed);
    let mut agave = Model::default();
    for (index, age) in shares(AGAVE_LEAVES).enumerate() {
        let outward = Vec3::level(index as f32 * GOLDEN_ANGLE);
        let (length, elevation) = (random.within(1.15..1.45), lerp(1.5, 0.15, age));
        let point = |across: f32, along: f32| {
            let heading = outward.raised(elevation - 0.2 * age * along * along);
            let side = outward.cross(Vec3::UP);
            let offset = (2.0 * across - 1.0) * 0.2 * (PI * lerp(0.15, 1.0, along)).sin();
            heading * (length * along) + side * offset + side.cross(heading) * (0.8 * offset.abs())
        };
        let paint =
            |across: f32, _| if (across - 0.5).abs() > 0.4 { margin.soft() } else { flesh.soft().lighter(0.22) };
        agave.surface((12, 10), point, paint);
    }
    agave
}
