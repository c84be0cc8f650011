//! Mediterranean villas: rendered wings under hipped tile roofs, with shutters, balconies, arcades and creepers.

use super::foliage::{Crown, Foliage};
use super::shares;
use crate::themes::studio::{Grain, Model, Ramp, Random, Vec3, lerp, vec3};
use std::ops::Range;

const STOREY_HEIGHT: f32 = 2.8;
/// The least width of wall that one window needs.
const BAY_WIDTH: f32 = 2.0;
const EAVES_OVERHANG: f32 = 0.45;
const LEAF_SIZE: f32 = 0.085;

/// The colours of a villa.
#[derive(Clone, Copy)]
pub struct Materials {
    pub wall: Ramp,
    pub roof: Ramp,
    /// Glass, doorways and ironwork.
    pub dark: Ramp,
    pub shutter: Ramp,
    pub garden: Foliage,
}

/// What the ground floor of a wing shows to the viewer.
#[derive(Clone, Copy, PartialEq)]
pub enum Frontage {
    Windows,
    Arcade,
    /// An arcade under a striped awning.
    Cafe,
    /// Windows, in a tower that ends in an open belfry and a steep roof.
    Belfry,
}

/// One box of a villa.
pub struct Wing {
    pub x: Range<f32>,
    pub z: Range<f32>,
    pub storeys: usize,
    pub frontage: Frontage,
}

/// A villa in its garden, turned by `turn` degrees so that a side wall shows.
pub fn villa(seed: u64, wings: &[Wing], turn: f32, materials: Materials) -> Model {
    let mut builder = Builder { materials, random: Random::new(seed) };
    let mut villa = Model::default();
    for wing in wings {
        villa.join(builder.wing(wing));
        villa.join(builder.garden(wing));
    }
    villa.turned(turn)
}

struct Builder {
    materials: Materials,
    random: Random,
}

impl Builder {
    fn wing(&mut self, wing: &Wing) -> Model {
        let (width, depth) = (wing.x.end - wing.x.start, wing.z.end - wing.z.start);
        let height = wing.storeys as f32 * STOREY_HEIGHT + 0.5;
        let mut model = self.roof(width / 2.0, depth / 2.0, wing.frontage).moved(Vec3::UP * height);
        let side = if wing.frontage == Frontage::Belfry { Frontage::Belfry } else { Frontage::Windows };
        let walls = [(0.0, width, depth, wing.frontage), (-90.0, depth, width, side), (90.0, depth, width, side)];
        for (turn, length, thickness, frontage) in walls {
            let wall = self.wall(length, height, wing.storeys, frontage);
            model.join(wall.moved(Vec3::FRONT * (thickness / 2.0)).turned(turn));
        }
        model.moved(vec3(wing.x.start + width / 2.0, 0.0, wing.z.start + depth / 2.0))
    }

    fn roof(&self, half_width: f32, half_depth: f32, frontage: Frontage) -> Model {
        let Materials { wall, roof: tiles, dark, .. } = self.materials;
        let (x, z) = (half_width + EAVES_OVERHANG, half_depth + EAVES_OVERHANG);
        let hip = x.min(z);
        let rise = hip * if frontage == Frontage::Belfry { 1.15 } else { 0.52 };
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
            .map(|(right, near)| (vec3(right * x, 0.1, near * z), vec3(right * (x - hip), rise, near * (z - hip))));
        let mut roof = Model::default();
        roof.block(-x..x, 0.0..0.1, -z..z, tiles.flat(0.0));
        for (&(eave, ridge), &(next_eave, next_ridge)) in corners.iter().zip(&corners[1..]) {
            roof.polygon(&[eave, next_eave, next_ridge, ridge], tiles.matte().grained(Grain::Tiles));
            roof.rod(eave, ridge, 0.07, tiles.matte());
        }
        if frontage == Frontage::Belfry {
            roof.rod(Vec3::UP * rise, Vec3::UP * (rise + 0.9), 0.04, dark.flat(0.0));
            roof.shape(&[(0.0, rise + 0.5), (0.6, rise + 0.7), (0.0, rise + 0.9)], 0.0, tiles.matte());
        } else {
            let left = 0.4 * half_width;
            roof.block(left..left + 0.55, 0.0..rise + 0.4, 0.2..0.75, wall.matte());
            roof.block(left - 0.1..left + 0.65, rise + 0.4..rise + 0.56, 0.1..0.85, tiles.matte());
        }
        roof
    }

    /// A wall at z = 0 that faces the viewer.
    fn wall(&mut self, length: f32, height: f32, storeys: usize, frontage: Frontage) -> Model {
        let (half, render) = (length / 2.0, self.materials.wall.matte());
        let mut wall = Model::default();
        wall.panel(-half..half, 0.0..height, 0.0, render.grained(Grain::Plaster));
        wall.block(-half - 0.12..half + 0.12, height - 0.22..height, 0.0..0.12, render);
        for storey in 0..storeys {
            let floor = storey as f32 * STOREY_HEIGHT;
            wall.block(-half - 0.06..half + 0.06, floor..floor + 0.12, 0.0..0.07, render);
            for share in shares(((length / BAY_WIDTH) as usize).max(1)) {
                let opening = match frontage {
                    Frontage::Arcade | Frontage::Cafe if storey == 0 => self.archway(),
                    Frontage::Belfry if storey + 1 == storeys => self.belfry().moved(Vec3::UP * 0.4),
                    _ => self.window(storey > 0),
                };
                wall.join(opening.moved(vec3(lerp(-half, half, share), floor, 0.0)));
            }
        }
        if frontage == Frontage::Cafe {
            wall.join(self.awning(length - 0.5));
        }
        wall
    }

    fn archway(&self) -> Model {
        let mut arch = Model::default();
        for (radius, z, paint) in [(0.78, 0.02, self.materials.roof.matte()), (0.62, 0.04, self.materials.dark.matte())]
        {
            arch.disc((0.0, 1.65), radius, z, paint);
        }
        arch.panel(-0.8..0.8, 0.0..1.65, 0.03, self.materials.wall.matte());
        arch.panel(-0.62..0.62, 0.1..1.65, 0.04, self.materials.dark.matte());
        arch
    }

    fn belfry(&self) -> Model {
        let mut belfry = self.archway();
        let bell = [(0.0, 1.85), (0.2, 1.72), (0.26, 1.25), (0.4, 1.0)];
        belfry.lathe(Vec3::ZERO, &bell, self.materials.roof.round().lighter(0.15));
        belfry
    }

    fn window(&mut self, upstairs: bool) -> Model {
        let Materials { wall, dark, shutter, garden, .. } = self.materials;
        let mut window = Model::default();
        window.panel(-0.34..0.34, 0.95..2.3, 0.02, dark.matte());
        window.shape(&[(-0.3, 1.5), (0.3, 2.0), (0.3, 2.25), (-0.3, 1.75)], 0.025, shutter.flat(0.0));
        window.panel(-0.025..0.025, 0.95..2.3, 0.03, wall.matte());
        window.panel(-0.34..0.34, 1.8..1.85, 0.03, wall.matte());
        window.block(-0.55..0.55, 0.82..0.95, 0.0..0.2, wall.matte());
        for left in [-0.7, 0.34] {
            window.block(left..left + 0.36, 0.95..2.3, 0.0..0.08, shutter.matte());
            for slat in shares(6).map(|share| lerp(1.0, 2.22, share)) {
                window.panel(left + 0.07..left + 0.29, slat..slat + 0.05, 0.085, shutter.flat(0.0));
            }
        }
        if upstairs && self.random.chance(0.35) {
            window.join(self.balcony());
        } else if self.random.chance(0.5) {
            let flowers = Crown::shrub(0.5, 0.3, 0.06).grow(garden.blooming(1.0), &mut self.random);
            window.join(flowers.moved(vec3(0.0, 0.8, 0.25)));
        }
        window
    }

    fn balcony(&self) -> Model {
        let iron = self.materials.dark.flat(0.0);
        let mut balcony = Model::default();
        balcony.block(-0.9..0.9, 0.2..0.38, 0.0..0.65, self.materials.wall.matte());
        balcony.block(-0.9..0.9, 1.15..1.21, 0.6..0.65, iron);
        for x in shares(9).map(|share| lerp(-0.98, 0.93, share)) {
            balcony.block(x..x + 0.045, 0.38..1.15, 0.62..0.63, iron);
        }
        balcony
    }

    fn awning(&self, length: f32) -> Model {
        let stripes = 2 * (length / 0.8) as usize + 1;
        let radius = length / stripes as f32 / 2.0;
        let mut awning = Model::default();
        for (index, share) in shares(stripes).enumerate() {
            let paint = [self.materials.shutter, self.materials.wall][index % 2].matte();
            let x = (share - 0.5) * length;
            let corners = [(-radius, 2.95, 0.0), (radius, 2.95, 0.0), (radius, 2.3, 1.2), (-radius, 2.3, 1.2)];
            awning.polygon(&corners.map(|(offset, y, z)| vec3(x + offset, y, z)), paint);
            awning.disc((x, 2.28), radius, 1.2, paint.darker(0.3));
        }
        awning
    }

    /// Shrubs along the front of a wing, and a creeper up one of its corners.
    fn garden(&mut self, wing: &Wing) -> Model {
        let Self { materials, random } = self;
        let mut garden = Model::default();
        for share in [0.02, random.within(0.3..0.7), 0.98] {
            let shrub = Crown::shrub(random.within(0.6..1.0), random.within(0.6..1.2), LEAF_SIZE);
            let foot = vec3(lerp(wing.x.start, wing.x.end, share), 0.1, wing.z.end + 0.7);
            garden.join(shrub.grow(materials.garden, random).moved(foot));
        }
        let corner = if wing.x.start + wing.x.end < 0.0 { wing.x.start + 0.2 } else { wing.x.end - 0.2 };
        let top = (wing.storeys as f32 * STOREY_HEIGHT).min(random.within(3.5..5.0));
        for rise in shares(7) {
            let spray = Crown::shrub(lerp(0.4, 0.75, rise), 0.55, LEAF_SIZE);
            let place = vec3(corner + random.spread(0.18), rise * top, wing.z.end + 0.2);
            garden.join(spray.grow(materials.garden.blooming(0.3 + 1.5 * rise), random).moved(place));
        }
        garden
    }
}
