//! Hills: one kind clothed in woods, for the roadside or the horizon, and one cut into flooded terraces.

use crate::themes::models::foliage::{Crown, Foliage};
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, noise, vec3};
use std::f32::consts::PI;

/// A rounded hill that is all treetops.
pub struct Woods {
    pub seed: u64,
    pub width: f32,
    pub height: f32,
    pub tree_radius: f32,
    /// Half the length of a leaf, as for a [`Crown`].
    pub leaf_size: f32,
}

impl Woods {
    /// The three kinds of tree grow in drifts.
    pub fn model(&self, kinds: [Ramp; 3]) -> Model {
        let (mut random, mut hill) = (Random::new(self.seed), Model::default());
        let (radius, offset) = (self.tree_radius, 17.0 * self.seed as f32);
        let crown = Crown { clumps: 9, ..Crown::shrub(radius, radius, self.leaf_size) };
        for across in shares((self.width / radius / 1.15) as usize) {
            let x = (across - 0.5) * self.width;
            let top = self.height * (across * PI).sin().powf(1.2) * lerp(0.6, 1.1, noise(4.0 * across, offset));
            hill.panel(x - 0.6 * radius..x + 0.6 * radius, 0.0..top - radius, -2.0 * self.height, kinds[0].flat(0.0));
            for rise in shares(1 + (top / radius / 0.72) as usize) {
                let place = vec3(x + random.spread(0.3 * radius), top * rise - 0.4 * radius, -1.2 * top * rise);
                let drift = noise(place.x / radius / 4.0 + offset, place.y / radius / 2.0) + random.spread(0.13);
                let leaves = kinds[usize::from(drift > 0.36) + usize::from(drift > 0.56)];
                let tree = crown.grow(Foliage { leaves, petals: leaves, bloom: 0.0 }, &mut random);
                hill.join(
                    tree.scaled(random.within(0.85..1.25)).moved(place + Vec3::UP * random.spread(0.15 * radius)),
                );
            }
        }
        hill
    }
}

/// A knoll of paddies, each a ledge of water or young rice behind a grassy bank, with `summit` on the highest.
pub fn terraces(seed: u64, grass: Ramp, water: Ramp, summit: Model) -> Model {
    const LEVELS: usize = 11;
    const STEP: f32 = 0.8;
    let turf =
        Grain::Pattern(|at, _| 0.3 * (noise(at.x * 2.5, at.y * 1.5) - 0.5) + 0.3 * ((at.y / STEP).fract() - 0.6));
    let rice = Grain::Pattern(|at, _| 0.35 * (noise(at.x * 3.0, at.z * 1.5) - 0.5));
    let mut knoll = summit.moved(vec3(0.0, LEVELS as f32 * STEP, 0.0));
    for (level, share) in shares(LEVELS).enumerate() {
        let top = STEP * (level + 1) as f32;
        let edge = |round: f32, inset: f32, y: f32| {
            let wander = 7.0 * (1.1 - share) * (noise(9.0 * round + 9.0 * seed as f32, 2.6 * share) - 0.5);
            let reach = lerp(24.0, 3.0, share) + wander - inset;
            Vec3::level(2.0 * PI * round).stretched(vec3(reach, 0.0, reach)) + Vec3::UP * y
        };
        let bank = |round, up: f32| edge(round, 0.4 * up, top - STEP * (1.0 - up));
        knoll.surface((180, 1), bank, |_, _| grass.round().darker(0.05).grained(turf));
        knoll.surface((180, 1), |round, back| edge(round, 0.4 + 0.25 * back, top), |_, _| grass.flat(0.8));
        let field = |round: f32, _| match noise((round * 9.0).floor(), (level as u64 + 11 * seed) as f32) {
            ..0.7 => water.flat(0.55).grained(rice),
            _ => grass.flat(0.7).grained(rice),
        };
        knoll.surface((180, 1), |round, back| edge(round, 0.65, top).toward(Vec3::UP * top, back), field);
    }
    // Tipped until its front is buried, so that the water shows and the foot is still a level line.
    knoll.pitched(15.0)
}
