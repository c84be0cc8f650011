//! Shops and towers. Each is a box with a façade on its front and on one side, turned so that both show.

use super::neon;
use super::palette::*;
use crate::themes::models::shares;
use crate::themes::studio::{Grain, Model, Paint, Ramp, Random, Vec3, lerp, noise, vec3};
use std::ops::Range;

const SHOP_FLOOR: f32 = 4.6;
const STOREY: f32 = 3.0;
/// A shop's width, which is its depth too.
const SHOP_SIDE: f32 = 10.0;

/// A wall that the street lights from below. The light comes from everywhere, so signs cast no shadows on it.
pub fn uplit(ramp: Ramp) -> Paint {
    ramp.flat(0.3).grained(Grain::Pattern(|at, normal| {
        let course = if (at.y * 2.5).fract() < 0.3 { 0.03 } else { -0.03 };
        0.5 * (-at.y / 9.0).exp() + 0.3 * (normal.x.abs() - 0.5) + course
    }))
}

/// A box of this side with a façade on its front and on the side toward the road, which is the left if `side` is 1.
/// A façade is centred on x = 0, at z = 0.
fn corner(width: f32, side: f32, degrees: f32, mut facade: impl FnMut() -> Model) -> Model {
    let mut corner = facade().moved(Vec3::FRONT * (width / 2.0));
    corner.join(facade().moved(Vec3::FRONT * (width / 2.0)).turned(-90.0 * side));
    corner.turned(degrees * side)
}

/// A shop with flats over it.
pub struct Shop {
    pub storeys: usize,
    pub walls: Ramp,
    /// The gas of the fascia and of the blade.
    pub tubes: [Ramp; 2],
    pub fascia: &'static str,
    pub blade: &'static str,
}

impl Shop {
    /// `side` is 1 for the right of the road and −1 for the left.
    pub fn model(&self, seed: u64, side: f32) -> Model {
        let (mut random, roof) = (Random::new(seed), SHOP_FLOOR + STOREY * (self.storeys - 1) as f32);
        let mut shop = corner(SHOP_SIDE, side, 32.0, || self.facade(roof, &mut random));
        let blade = neon::blade(self.blade, 1.15, self.tubes[1]).moved(vec3(-7.7 * side, 4.9, 6.0));
        shop.join(blade);
        for y in [5.4, 8.6] {
            shop.panel(
                (-7.0 * side).min(-6.0 * side)..(-7.0 * side).max(-6.0 * side),
                y..y + 0.14,
                5.9,
                self.walls.flat(0.7),
            );
        }
        shop.join(self.water_tank().moved(vec3(random.within(-4.0..4.0), roof, -2.0)));
        let aerial = vec3(random.within(-5.0..5.0), roof, -4.0);
        shop.rod(aerial, aerial + Vec3::UP * 3.6, 0.06, self.walls.flat(0.3));
        for y in [2.4, 3.0] {
            shop.rod(aerial + vec3(-0.6, y, 0.0), aerial + vec3(0.6, y, 0.0), 0.05, self.walls.flat(0.3));
        }
        shop
    }

    fn water_tank(&self) -> Model {
        let (mut tank, paint) = (Model::default(), self.walls.round().darker(0.15));
        tank.lathe(Vec3::ZERO, &[(1.0, 1.3), (1.0, 3.0), (1.15, 3.0), (0.0, 3.7)], paint);
        for x in [-0.8, 0.0, 0.8] {
            tank.rod(vec3(x, 0.0, 0.0), vec3(x, 1.4, 0.0), 0.08, paint);
        }
        tank
    }

    fn facade(&self, roof: f32, random: &mut Random) -> Model {
        let (half, wall) = (SHOP_SIDE / 2.0, uplit(self.walls));
        let mut facade = self.shop_front(random);
        facade.panel(-half..half, 0.0..roof, 0.0, wall);
        facade.block(-half - 0.25..half + 0.25, roof..roof + 0.5, -0.3..0.25, wall.lighter(0.2));
        for storey in 0..self.storeys - 1 {
            let floor = SHOP_FLOOR + STOREY * storey as f32;
            facade.block(-half..half, floor + 0.1..floor + 0.3, 0.0..0.12, wall.lighter(0.15));
            for share in shares(4) {
                facade.join(self.window(random).moved(vec3(lerp(-half, half, share) * 0.94, floor + 0.95, 0.0)));
            }
        }
        facade
    }

    fn window(&self, random: &mut Random) -> Model {
        let (mut window, dark) = (Model::default(), self.walls.flat(0.0));
        window.panel(-0.78..0.78, -0.08..1.68, 0.02, dark);
        window.block(-0.9..0.9, -0.22..-0.08, 0.0..0.2, uplit(self.walls).lighter(0.3));
        if random.chance(0.58) {
            let gas = if random.chance(0.2) { self.tubes[1] } else { WARM };
            window.panel(-0.68..0.68, 0.0..1.6, 0.03, gas.flat(0.5));
            window.panel(-0.68..0.68, random.within(0.6..1.3)..1.6, 0.04, gas.flat(random.pick(&[0.0, 1.0, 1.0])));
        } else {
            window.shape(&[(-0.68, 0.3), (0.3, 1.6), (-0.68, 1.6)], 0.03, self.walls.flat(0.3));
        }
        window.panel(-0.05..0.05, 0.0..1.6, 0.05, dark);
        window
    }

    /// Bright windows with people in them, under a sign.
    fn shop_front(&self, random: &mut Random) -> Model {
        let dark = self.walls.flat(0.0);
        let mut front = neon::board(-4.5..4.5, 3.15..4.45, 0.1, self.tubes[0]).moved(Vec3::FRONT * 0.3);
        front.join(neon::word(self.fascia, 0.95, self.tubes[0]).moved(vec3(0.0, 3.82, 0.3)));
        front.panel(-4.6..4.6, 0.0..3.0, 0.02, dark);
        for share in shares(4) {
            let x = lerp(-4.5, 4.5, share);
            for (y, tone) in [(0.45..1.1, 0.0), (1.1..2.1, 0.5), (2.1..2.85, 1.0)] {
                front.panel(x - 1.0..x + 1.0, y, 0.03, WARM.flat(tone));
            }
            let (person, height) = (x + random.spread(0.3), random.within(1.5..1.8));
            if random.chance(0.7) {
                front.stroke(&[(person, 0.2), (person, height - 0.5)], 0.52, 0.05, dark);
                front.disc((person, height - 0.08), 0.17, 0.05, dark);
            }
        }
        front
    }
}

/// How a tower ends.
#[derive(Clone, Copy)]
pub enum Crown {
    Steps,
    Spire,
    Wedge,
    Sign(&'static str),
}

/// A wall of offices, centred on x = 0. Whole floors tend to be lit or dark together.
pub fn offices(width: f32, y: Range<f32>, lit: Ramp, random: &mut Random) -> Model {
    let mut wall = Model::default();
    wall.panel(
        -width / 2.0..width / 2.0,
        y.clone(),
        0.0,
        SLATE.matte().darker(0.32).grained(Grain::Pattern(|at, _| 0.3 * (-at.y / 25.0).exp())),
    );
    let (bays, seed) = ((width / 2.0) as usize, random.within(0.0..100.0));
    for storey in 0..((y.end - y.start) / STOREY) as usize {
        let floor = y.start + STOREY * storey as f32;
        for (bay, share) in shares(bays).enumerate() {
            let busy = noise(seed + bay as f32 * 0.22, floor * 0.4) + random.spread(0.13);
            let paint = if busy > 0.5 { lit.flat((busy - 0.5) * 3.6) } else { SLATE.flat(0.0) };
            let x = (share - 0.5) * (width - 1.0);
            wall.panel(x - 0.68..x + 0.68, floor + 0.9..floor + 2.4, 0.05, paint);
        }
    }
    wall
}

pub fn tower(seed: u64, width: f32, storeys: usize, crown: Crown, lit: Ramp, gas: Ramp) -> Model {
    let (mut random, mut tower) = (Random::new(seed), Model::default());
    let side = if seed.is_multiple_of(2) { -1.0 } else { 1.0 };
    let mut tier = |width: f32, y: Range<f32>| {
        corner(width, side, 24.0, || {
            let mut wall = offices(width, y.clone(), lit, &mut random);
            wall.join(neon::tube(&[(-width / 2.0, y.end), (width / 2.0, y.end)], 0.55, gas).moved(Vec3::FRONT * 0.1));
            wall
        })
    };
    let roof = STOREY * storeys as f32;
    tower.join(tier(width, 0.0..roof));
    let mut top = roof;
    match crown {
        Crown::Steps => {
            for (share, height) in [(0.74, 9.0), (0.46, 6.0)] {
                tower.join(tier(width * share, top..top + height));
                top += height;
            }
        }
        Crown::Spire => {
            let profile =
                [(0.55 * width, roof), (0.3 * width, roof + 7.0), (0.1 * width, roof + 11.0), (0.3, roof + 20.0)];
            tower.lathe(Vec3::ZERO, &profile, gas.round());
            top += 18.0;
        }
        Crown::Wedge => {
            let half = 0.65 * width;
            let outline = [(-half, roof), (half, roof), (half, roof + 15.0), (-half, roof)];
            tower.shape(&outline[..3], 0.0, gas.flat(0.0));
            tower.join(neon::tube(&outline, 0.55, gas));
            return tower;
        }
        Crown::Sign(text) => {
            tower.join(neon::board(-0.46 * width..0.46 * width, roof + 2.0..roof + 10.0, 0.45, gas));
            tower.join(neon::word(text, 5.4, gas).moved(Vec3::UP * (roof + 6.1)));
            top += 8.0;
        }
    }
    tower.rod(vec3(0.0, roof, -1.0), vec3(0.0, top + 8.0, -1.0), 0.28, SLATE.flat(0.7));
    tower.disc((0.0, top + 8.0), 0.7, 0.0, RED.flat(0.5));
    tower
}
