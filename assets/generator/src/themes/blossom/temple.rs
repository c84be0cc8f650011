//! Timber buildings under sweeping roofs. In their liveries `main` is the timber and `second` the roof.

use crate::themes::models::livery::Livery;
use crate::themes::models::shares;
use crate::themes::studio::{Model, Vec3, lerp, vec3};

/// Metres from one row of tiles to the next.
const TILE_WIDTH: f32 = 0.17;

/// A hipped roof that sags in the middle and lifts at the corners. Sizes are half widths and half depths.
#[derive(Clone, Copy)]
pub struct Roof {
    pub eaves: (f32, f32),
    pub top: (f32, f32),
    pub rise: f32,
    /// How far the corners turn up.
    pub lift: f32,
}

impl Roof {
    /// The roof, with the middle of its eaves at the origin.
    pub fn model(&self, livery: Livery) -> Model {
        let mut roof = Model::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
        for (from, to) in corners.iter().zip(&corners[1..]) {
            let point = |along: f32, up: f32| {
                let curl = self.lift * (2.0 * along - 1.0).abs().powi(3) * (1.0 - up).powi(2);
                let x = lerp(from.0, to.0, along) * lerp(self.eaves.0, self.top.0, up);
                let z = lerp(from.1, to.1, along) * lerp(self.eaves.1, self.top.1, up);
                vec3(x, self.rise * up * (0.45 + 0.55 * up) + curl, z)
            };
            let rows = ((point(1.0, 0.0) - point(0.0, 0.0)).dot(vec3(1.0, 0.0, 1.0)).abs() / TILE_WIDTH) as usize;
            let tiles = |along: f32, _| livery.second.round().darker(0.3 * ((along * rows as f32).floor() % 2.0));
            roof.surface((rows, 8), point, tiles);
            roof.tube(16, |along| point(along, 0.0), |_| 0.09, |_| livery.pale.round());
            roof.tube(16, |along| point(along, 0.0) - Vec3::UP * 0.16, |_| 0.09, |_| livery.main.flat(0.0));
            roof.tube(8, |up| point(0.0, up) + Vec3::UP * 0.06, |_| 0.13, |_| livery.second.round().lighter(0.1));
        }
        let ridge = self.top.0 + 0.15;
        roof.block(-ridge..ridge, self.rise - 0.1..self.rise + 0.28, -0.15..0.15, livery.second.matte().darker(0.2));
        roof
    }
}

/// One storey of plaster between posts and beams, with lattice doors in every other bay.
fn storey((half_width, half_depth): (f32, f32), height: f32, livery: Livery) -> Model {
    let wall = |half: f32, out: f32| {
        let (timber, bays) = (livery.main.matte().lighter(0.05), 2 * (half / 1.7) as usize + 1);
        let mut wall = Model::default();
        wall.panel(-half..half, 0.0..height, 0.0, livery.pale.matte().lighter(0.1));
        for y in [0.0, 0.68 * height, height - 0.3] {
            wall.block(-half..half, y..y + 0.22, 0.0..0.08, timber);
        }
        let bay = 2.0 * half / bays as f32;
        for post in 0..=bays {
            let x = post as f32 * bay - half;
            wall.block(x - 0.13..x + 0.13, 0.0..height, -0.1..0.12, timber);
            if post % 2 == 1 && post < bays || bays == 1 && post == 0 {
                wall.panel(x..x + bay, 0.0..0.68 * height, 0.01, livery.dark.flat(0.0));
                for slat in shares(6).map(|share| x + share * bay) {
                    wall.panel(slat - 0.035..slat + 0.035, 0.0..0.68 * height, 0.03, timber);
                }
            }
        }
        wall.moved(Vec3::FRONT * out)
    };
    let mut storey = wall(half_width, half_depth);
    for turn in [-90.0, 90.0] {
        storey.join(wall(half_depth, half_width).turned(turn));
    }
    storey
}

/// A railing round a square or oblong floor.
fn balcony((x, z): (f32, f32), livery: Livery) -> Model {
    let timber = livery.main.round().lighter(0.2);
    let mut balcony = Model::default();
    balcony.block(-x..x, -0.15..0.0, -z..z, livery.main.matte());
    let corners = [vec3(-x, 0.0, -z), vec3(-x, 0.0, z), vec3(x, 0.0, z), vec3(x, 0.0, -z)];
    for (&from, &to) in corners.iter().zip(&corners[1..]) {
        balcony.rod(from + Vec3::UP * 0.65, to + Vec3::UP * 0.65, 0.07, timber);
        for foot in (0..=8).map(|post| from.toward(to, post as f32 / 8.0)) {
            balcony.rod(foot, foot + Vec3::UP * 0.65, 0.05, timber);
        }
    }
    balcony
}

fn plinth((x, z): (f32, f32), height: f32, livery: Livery) -> Model {
    let mut plinth = Model::default();
    plinth.block(-x..x, 0.0..height, -z..z, livery.pale.matte().darker(0.35));
    for share in shares(4) {
        plinth.block(-1.3..1.3, 0.0..height * share, z..z + 1.4 * (1.0 - share), livery.pale.matte());
    }
    plinth
}

/// A tower of `storeys` roofs, each a little smaller than the one below, under a ringed spire.
pub fn pagoda(storeys: usize, livery: Livery) -> Model {
    const STOREY: f32 = 3.9;
    let mut pagoda = plinth((4.8, 4.8), 1.0, livery);
    for level in 0..storeys {
        let (half, floor) = (3.1 - 0.3 * level as f32, 1.0 + STOREY * level as f32);
        let (top, rise) = if level + 1 == storeys { (0.2, 2.6) } else { (half - 0.3, 1.4) };
        let mut tier = storey((half, half), 3.0, livery);
        tier.join(balcony((half + 0.6, half + 0.6), livery).moved(Vec3::UP * 0.15));
        let roof = Roof { eaves: (half + 2.3, half + 2.3), top: (top, top), rise, lift: 0.8 };
        tier.join(roof.model(livery).moved(Vec3::UP * 2.6));
        pagoda.join(tier.moved(Vec3::UP * floor));
    }
    let (foot, gold) = (Vec3::UP * (2.2 + STOREY * storeys as f32), livery.trim.round().lighter(0.1));
    pagoda.lathe(foot, &[(0.6, 0.0), (0.5, 0.6), (0.13, 0.9), (0.1, 5.0), (0.3, 5.3), (0.0, 6.1)], gold);
    for share in shares(7) {
        pagoda.ball(foot + Vec3::UP * lerp(1.1, 4.6, share), vec3(0.55 - 0.25 * share, 0.13, 0.4), gold);
    }
    pagoda
}

/// A hall or a house with a veranda. A second storey stands on a skirt of roof.
pub fn hall((x, z): (f32, f32), two_storeys: bool, livery: Livery) -> Model {
    let mut hall = plinth((x + 0.9, z + 0.9), 0.6, livery);
    hall.join(storey((x, z), 3.3, livery).moved(Vec3::UP * 0.6));
    hall.join(balcony((x + 0.8, z + 0.8), livery).moved(Vec3::UP * 0.7));
    for side in [-0.55, 0.55] {
        hall.ball(vec3(side * x, 2.7, z + 1.0), vec3(0.3, 0.42, 0.3), livery.trim.soft().lighter(0.2));
    }
    let (mut x, mut z, mut eaves) = (x, z, 3.6);
    if two_storeys {
        let skirt = Roof { eaves: (x + 1.4, z + 1.4), top: (x - 1.0, z - 0.8), rise: 1.3, lift: 0.5 };
        hall.join(skirt.model(livery).moved(Vec3::UP * eaves));
        (x, z, eaves) = (x - 1.0, z - 0.8, eaves + 3.2);
        hall.join(storey((x, z), 2.3, livery).moved(Vec3::UP * (eaves - 2.1)));
    }
    let roof = Roof { eaves: (x + 1.6, z + 1.6), top: (0.62 * x, 0.0), rise: 3.2, lift: 0.6 };
    hall.join(roof.model(livery).moved(Vec3::UP * eaves));
    hall
}
