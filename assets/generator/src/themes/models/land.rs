//! Distant land, modelled in pixels of the backdrop: a ridged height field that rises from the sea and sinks again.

use super::shares;
use crate::themes::studio::{Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};

/// From the near shore to the far one.
const DEPTH: f32 = 130.0;
const OCTAVES: i32 = 5;
/// The land is lowered by this much, so that the sea cuts it a ragged shore.
const SEA_LEVEL: f32 = 2.0;

/// The colours of the ground.
#[derive(Clone, Copy)]
pub struct Cover {
    pub rock: Ramp,
    pub growth: Ramp,
    /// The steepest slope on which anything grows.
    pub tree_line: f32,
    /// Beach or haze, from its top to the water.
    pub shore: Ramp,
    pub shore_height: f32,
}

/// An island or a range, centred on the origin.
pub struct Land {
    pub seed: u64,
    pub width: f32,
    /// Heights at even steps from the left end to the right, between which the skyline runs.
    pub skyline: &'static [f32],
    /// The distance between one main ridge and the next.
    pub ridge_spacing: f32,
    /// The height of the cliffs that line parts of the shore.
    pub cliff_height: f32,
}

impl Land {
    pub fn model(&self, cover: Cover) -> Model {
        let point = |across: f32, back: f32| self.ground((across - 0.5) * self.width, -back * DEPTH);
        let mut land = Model::default();
        land.surface((self.width as usize, DEPTH as usize), point, |u, v| self.paint(point(u, v), cover));
        land
    }

    fn paint(&self, point: Vec3, cover: Cover) -> Paint {
        let Vec3 { x, y, z } = point;
        let shore_height = cover.shore_height * lerp(0.7, 1.3, noise(x / 45.0, y / 2.0));
        if y < shore_height {
            return cover.shore.flat(1.0 - y / shore_height);
        }
        let slope = (self.ground(x + 1.0, z).y - y).hypot(self.ground(x, z - 1.0).y - y);
        let mottle = noise(x / 4.0, z / 4.0) - 0.5;
        if slope + 0.5 * mottle < cover.tree_line {
            cover.growth.rugged().lighter(0.25 * mottle)
        } else {
            cover.rock.rugged()
        }
    }

    /// The point of the surface at a place. The near shore is at z = 0.
    pub fn ground(&self, x: f32, z: f32) -> Vec3 {
        let last = self.skyline.len() - 1;
        let step = (x / self.width + 0.5).clamp(0.0, 1.0) * last as f32;
        let before = (step as usize).min(last - 1);
        let skyline = lerp(self.skyline[before], self.skyline[before + 1], step - before as f32);
        let section = (1.0 - (1.0 + 1.6 * z / DEPTH).abs()).max(0.0).powf(0.8);
        let hill = skyline * section * lerp(0.52, 1.05, self.ridges(x, z)) - SEA_LEVEL;
        let cliff = self.cliff_height * (3.0 * noise(x / 38.0, self.seed as f32) - 1.0).clamp(0.0, 1.0);
        let undercut = (hill - 2.0 * noise(x / 5.0, z / 9.0) - 1.0).clamp(0.0, 1.0);
        vec3(x, hill + cliff * undercut * (1.0 - 0.7 * section), z)
    }

    /// Noise folded into sharp crests, from 0 to 1. Fine crests grow only on coarse ones, so valleys stay smooth.
    fn ridges(&self, x: f32, z: f32) -> f32 {
        let (x, z) = (x / self.ridge_spacing + 31.0 * self.seed as f32, z / self.ridge_spacing);
        let (x, z) = (x + 0.5 * noise(1.7 * x, 1.7 * z), z + 0.5 * noise(1.7 * z, 1.7 * x));
        let (mut total, mut weight) = (0.0, 1.0);
        for octave in 0..OCTAVES {
            // Each octave is turned, to hide the grid that the noise is built on.
            let (sin, cos) = (0.6 + 1.1 * octave as f32).sin_cos();
            let frequency = 2.05_f32.powi(octave);
            let wave = noise((x * cos - z * sin) * frequency, (x * sin + z * cos) * frequency);
            let crest = (1.0 - (2.0 * wave - 1.0).abs()).powf(1.5);
            total += crest * weight * 0.47_f32.powi(octave);
            weight = (1.5 * crest + 0.2).min(1.0);
        }
        total / 1.8
    }

    /// Houses that climb from the shore, `x` pixels right of the middle.
    pub fn village(&self, x: f32, houses: usize, wall: Ramp, roof: Ramp) -> Model {
        let mut random = Random::new(self.seed + houses as u64);
        let mut village = Model::default();
        for climb in shares(houses) {
            let site =
                self.ground(x + random.spread(1.2 * houses as f32 * (1.0 - 0.6 * climb)), -5.0 - 36.0 * climb * climb);
            let (half, height) = (random.pick(&[1.0, 2.0, 2.0]), random.pick(&[2.0, 2.0, 3.0]));
            let mut house = Model::default();
            house.panel(-half..half, -1.0..height, 0.0, wall.flat(1.0));
            house.panel(half..half + 1.0, -1.0..height, 0.0, wall.flat(0.0));
            house.panel(-half..half + 1.0, height..height + 1.4, 0.0, roof.flat(1.0));
            village.join(house.moved(vec3(site.x.round(), site.y.max(1.0), site.z + 5.0)));
        }
        village
    }

    /// A banded lighthouse on the skyline, `x` pixels right of the middle.
    pub fn beacon(&self, x: f32, wall: Ramp, band: Ramp) -> Model {
        let mut beacon = Model::default();
        for (level, ramp) in [wall, band, wall, band, wall].into_iter().enumerate() {
            let (bottom, half) = (5.0 * level as f32 - 3.0, 3.4 - 0.3 * level as f32);
            beacon.panel(-half..1.0, bottom..bottom + 5.0, 0.0, ramp.flat(1.0));
            beacon.panel(1.0..half, bottom..bottom + 5.0, 0.0, ramp.flat(0.0));
        }
        beacon.panel(-3.0..3.0, 18.0..19.0, 0.1, band.flat(0.0));
        beacon.shape(&[(-3.2, 22.0), (3.2, 22.0), (0.0, 26.0)], 0.1, band.flat(1.0));
        beacon.moved(self.ground(x, -0.5 * DEPTH))
    }
}
