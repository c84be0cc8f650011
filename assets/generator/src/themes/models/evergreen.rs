//! Firs: one at a time, bough by bough, or as a forest on a far hill.

use super::land::Land;
use super::tree::limb;
use super::{GOLDEN_ANGLE, shares};
use crate::themes::studio::{Model, Paint, Ramp, Random, Vec3, lerp, vec3};

const BOUGHS_IN_A_TIER: usize = 8;
/// Metres along a bough from one pair of sprays to the next.
const SPRAY_SPACING: f32 = 0.11;

/// A kind of fir. It is meant to be pictured from a little above, so that the near boughs droop.
#[derive(Clone, Copy)]
pub struct Fir {
    pub needles: Ramp,
    pub bark: Ramp,
    /// What weighs on its boughs.
    pub snow: Option<Ramp>,
}

impl Fir {
    /// A tree whose longest boughs are `spread` metres long.
    pub fn grow(&self, seed: u64, height: f32, spread: f32) -> Model {
        let mut random = Random::new(seed);
        let mut fir = limb(Vec3::UP * -0.1, Vec3::UP * height, 0.028 * height..0.02, 0.0, self.bark);
        let (lowest, gap) = (0.1 * height + 0.45 * spread, if self.snow.is_some() { 1.45 } else { 1.0 });
        let (mut y, mut azimuth) = (height - 0.3, 0.0);
        while y > lowest {
            let age = (height - y) / (height - lowest);
            for _ in 0..BOUGHS_IN_A_TIER {
                azimuth += GOLDEN_ANGLE;
                let length = (0.16 + spread * age.powf(0.9)) * random.within(0.68..1.15);
                let bough = self.bough(Vec3::level(azimuth), length, age, &mut random);
                fir.join(bough.moved(Vec3::UP * (y + random.spread(0.08))));
            }
            y -= gap * lerp(0.27, 0.85, age) * random.within(0.85..1.15);
        }
        fir
    }

    /// Trees side by side over `width` metres, each with its place: a tall rank, and a shorter one before it.
    pub fn stand(&self, seed: u64, width: f32) -> Vec<(f32, Model)> {
        let mut random = Random::new(seed);
        let places = [(7, 14.0), (5, 8.5)].into_iter().flat_map(|(count, tall)| shares(count).map(move |x| (x, tall)));
        let tree = |(seed, (across, tall)): (u64, (f32, f32))| {
            let height = tall * random.within(0.7..1.15) * (1.0 - (across - 0.5).powi(2));
            ((across - 0.5) * width + random.spread(0.6), self.grow(seed, height, 1.3 + 0.14 * height))
        };
        (20 * seed..).zip(places).map(tree).collect()
    }

    /// A young bough points upward; an old one sags, and lifts again at its tip.
    fn bough(&self, outward: Vec3, length: f32, age: f32, random: &mut Random) -> Model {
        let (side, steps) = (outward.cross(Vec3::UP), 3 + (length / SPRAY_SPACING) as usize);
        let (mut bough, mut place) = (Model::default(), Vec3::ZERO);
        for along in shares(steps) {
            let heading = outward.raised(0.45 + age.sqrt() * (0.75 * along.powf(2.2) - 1.15));
            place = place + heading * (length / steps as f32);
            let (reach, base) = (lerp(0.16, 0.68, age) * (1.05 - 0.75 * along), heading * 0.09);
            let curtain = [place - base, place + base, place - Vec3::UP * (reach * random.within(0.8..1.5))];
            bough.fleck(&curtain, outward * 0.4, self.needles.soft().darker(0.26));
            for sign in [-1.0, 1.0] {
                let tip = (side * sign + heading * 0.9 - Vec3::UP * 0.45).unit() * (reach * random.within(0.7..1.2));
                let normal = (outward * 0.8 + side * (0.2 * sign) + Vec3::UP * 0.3) * lerp(0.55, 1.05, along);
                let paint = self.needles.soft().lighter(0.34 * along - 0.22 + random.spread(0.03));
                bough.fleck(&[place - base, place + base, place + tip], normal, paint);
            }
            if let Some(snow) = self.snow.filter(|_| (0.3..0.92).contains(&along) && random.chance(0.6)) {
                let radii = vec3(0.72, 0.4, 0.72) * (reach * random.within(0.8..1.2));
                let centre = place + side * random.spread(0.2 * reach) + Vec3::UP * 0.05;
                bough.lump(centre, 4, |direction| direction.stretched(radii), snow.soft().lighter(0.08));
            }
        }
        bough
    }
}

/// `count` firs about `height` pixels tall, scattered over the near face of a piece of land.
pub fn far_forest(land: &Land, count: usize, height: f32, paint: impl Fn(&mut Random) -> Paint) -> Model {
    let mut random = Random::new(land.seed);
    let mut forest = Model::default();
    for _ in 0..count {
        let foot = land.ground(random.within(-0.5..0.5) * land.width, random.within(-85.0..0.0));
        let (size, paint) = (height * random.within(0.6..1.2), paint(&mut random));
        for rise in shares(4).filter(|_| foot.y > 0.0) {
            let (top, half) = (foot + Vec3::UP * (size * lerp(0.3, 1.1, rise)), size * lerp(0.36, 0.12, rise));
            for side in [-1.0, 1.0] {
                let tier = [top, top + vec3(side * half, -0.42 * size, 0.0), top + vec3(0.0, -0.42 * size, half)];
                forest.fleck(&tier, vec3(0.6 * side, 0.4, 0.5), paint);
            }
        }
    }
    forest
}
