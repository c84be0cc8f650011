//! Log houses on stone footings, with a gable toward the viewer: from a woodsman's hut to a chalet.

use super::barrier::cushion;
use super::shares;
use super::timber::{log_end, railing};
use crate::themes::studio::{Grain, Model, Paint, Ramp, Vec3, lerp, noise, vec3};

const LOG_RADIUS: f32 = 0.17;
const STOREY_HEIGHT: f32 = 2.6;
const BAY_WIDTH: f32 = 2.0;

/// Stones of uneven tone in courses, with dark joints.
pub const RUBBLE: Grain = Grain::Pattern(|at, _| {
    let course = at.y * 2.8;
    let along = (at.x + at.z) * 1.6 + course.floor() * 0.43;
    let joint = course.fract() < 0.18 || along.rem_euclid(1.0) < 0.1;
    if joint { -0.3 } else { 0.4 * (noise(along.floor(), course.floor()) - 0.55) }
});

const SHINGLES: Grain = Grain::Pattern(|at, _| {
    let course = at.y * 3.4;
    let edge = if course.fract() < 0.28 { -0.25 } else { 0.0 };
    edge + 0.35 * (noise(((at.x + at.z) * 2.5).floor(), course.floor()) - 0.6)
});

/// The colours of a house.
#[derive(Clone, Copy)]
pub struct Materials {
    pub wood: Ramp,
    pub masonry: Ramp,
    pub masonry_grain: Grain,
    pub roof: Ramp,
    /// Whether the roof is a thick blanket fringed with icicles, and not shingles.
    pub snowy: bool,
    pub lamplight: Ramp,
    pub shutters: Ramp,
}

/// The shape of a house, in metres.
#[derive(Clone, Copy)]
pub struct Cabin {
    pub half_width: f32,
    pub half_depth: f32,
    /// The height up to which the walls are masonry.
    pub footing: f32,
    pub eaves: f32,
    /// The roof's rise for each metre across.
    pub pitch: f32,
    /// Whether each upper floor has a balcony.
    pub balconies: bool,
}

impl Materials {
    pub fn stonework(&self) -> Paint {
        self.masonry.matte().grained(self.masonry_grain)
    }

    /// Two slopes that fall from a ridge at the origin, which runs along the line of sight.
    pub fn gabled_roof(&self, half_span: f32, half_length: f32, pitch: f32) -> Model {
        let (slope, angle) = (half_span * pitch.hypot(1.0), pitch.atan().to_degrees());
        let (thickness, squareness, paint) = match self.snowy {
            true => (0.34, 6, self.roof.soft().lighter(0.16)),
            false => (0.11, 16, self.roof.matte().grained(SHINGLES)),
        };
        let mut side = Model::default();
        side.block(0.0..slope, -0.14..0.1, -half_length..half_length, self.wood.matte().lighter(0.1));
        let radii = vec3(slope / 2.0 + 0.35, thickness, half_length + 0.12);
        side.lump(vec3(slope / 2.0 - 0.2, thickness + 0.04, 0.0), 32, |way| cushion(way, radii, squareness), paint);
        let mut roof = side.leaned(angle);
        for x in shares((half_span * 3.5) as usize).map(|share| share * half_span).filter(|_| self.snowy) {
            let length = 0.9 * noise(x * 9.0, half_span).powi(2) * x / half_span;
            let icicle = [(x - 0.07, 0.1), (x + 0.07, 0.1), (x, -0.15 - length)].map(|(x, y)| (x, y - x * pitch));
            roof.shape(&icicle, half_length + 0.02, self.roof.flat(0.9));
        }
        roof.join(roof.clone().mirrored());
        roof
    }

    /// A lit window of four panes between shutters, with the middle of its sill at the origin.
    pub fn window(&self) -> Model {
        let mut window = Model::default();
        window.block(-0.5..0.5, -0.1..1.2, 0.0..0.22, self.wood.flat(0.0));
        for (x, (y, tone)) in [-0.4, 0.04].into_iter().flat_map(|x| [(x, (0.0, 1.0)), (x, (0.6, 0.0))]) {
            window.panel(x..x + 0.36, y..y + 0.52, 0.23, self.lamplight.flat(tone));
        }
        for x in [-0.85, 0.5] {
            window.block(x..x + 0.35, -0.05..1.15, 0.0..0.24, self.shutters.matte());
        }
        window.block(-0.62..0.62, -0.22..-0.08, 0.0..0.38, self.wood.matte().lighter(0.2));
        window
    }
}

impl Cabin {
    pub fn ridge(&self) -> f32 {
        self.eaves + self.pitch * self.half_width
    }

    pub fn build(&self, materials: Materials) -> Model {
        let Self { half_width, half_depth, pitch, .. } = *self;
        let mut cabin = self.wall(half_width, self.ridge(), materials).moved(Vec3::FRONT * half_depth);
        for turn in [-90.0, 90.0] {
            cabin.join(self.wall(half_depth, self.eaves, materials).moved(Vec3::FRONT * half_width).turned(turn));
        }
        let roof = materials.gabled_roof(1.15 * half_width + 0.4, half_depth + 0.7, pitch);
        cabin.join(roof.moved(Vec3::UP * (self.ridge() + 0.1)));
        let (x, top) = (0.45 * half_width, self.ridge() + 0.9);
        cabin.block(x..x + 0.8, self.eaves..top, -0.4..0.4, materials.stonework());
        cabin.ball(vec3(x + 0.4, top, 0.0), vec3(0.62, 0.2, 0.62), materials.roof.soft());
        cabin
    }

    /// A wall at z = 0. Above the eaves it narrows with the roof.
    fn wall(&self, half: f32, top: f32, materials: Materials) -> Model {
        let Materials { wood, lamplight, .. } = materials;
        let is_gable = top > self.eaves;
        let half_at = |y: f32| half - ((y - self.eaves) / self.pitch).max(0.0);
        let mut wall = Model::default();
        wall.block(-half - 0.1..half + 0.1, 0.0..self.footing, -0.2..0.12, materials.stonework());
        let outline = [(-half, 0.0), (half, 0.0), (half, self.eaves), (0.0, top), (-half, self.eaves)];
        wall.shape(&outline, -0.05, wood.flat(0.0));
        for course in shares(((top - self.footing) / (2.0 * LOG_RADIUS)).round() as usize) {
            let y = lerp(self.footing, top, course);
            let paint = wood.round().lighter(0.1 + 0.2 * noise(y * 7.0, half));
            wall.rod(vec3(-half_at(y), y, 0.0), vec3(half_at(y), y, 0.0), LOG_RADIUS, paint);
            for x in [-half, half].into_iter().filter(|_| y < self.eaves) {
                wall.join(log_end((x, y), LOG_RADIUS, 0.4, wood).moved(Vec3::FRONT * 0.4));
            }
        }
        for storey in 0..((top - 0.4) / STOREY_HEIGHT).round() as usize {
            let floor = storey as f32 * STOREY_HEIGHT;
            let room = half_at(floor + 2.0);
            let bays = ((2.0 * room / BAY_WIDTH) as usize).max(usize::from(room > 0.5));
            for (bay, x) in shares(bays).map(|share| lerp(-room, room, share)).enumerate() {
                if is_gable && storey == 0 && bay == bays / 2 {
                    wall.block(x - 0.62..x + 0.62, 0.0..2.25, 0.0..0.22, wood.flat(0.0));
                    wall.panel(x - 0.5..x + 0.5, 0.1..2.12, 0.23, materials.shutters.matte());
                    wall.disc((x, 1.6), 0.22, 0.24, lamplight.flat(1.0));
                } else {
                    wall.join(materials.window().moved(vec3(x, floor + 1.05, 0.0)));
                }
            }
            if self.balconies && is_gable && storey > 0 {
                wall.join(railing(half_at(floor + 1.2), wood.matte().lighter(0.2)).moved(vec3(0.0, floor + 0.1, 0.9)));
            }
        }
        wall
    }
}
