//! All that stands up from the ground: scenery, cars and their smoke. It is drawn by the painter's algorithm, and in a
//! parallel view the furthest is simply the one whose foot is highest in the picture.

use super::cars::MapCar;
use super::land::LandCache;
use super::painter::MapPainter;
use super::planting::PlantedProp;
use super::track_map::RoadLayer;
use crate::math::{Fixed, Vec2, Vec3, fx};
use crate::raster::Placement;

/// Room for this many is made at the start.
const USUAL_MOST: usize = 4096;
/// Smoke is enlarged by this, to be made out.
const SMOKE_GAIN: Fixed = fx!(2.2);
/// The share of its length in the chase view that a shadow has here.
const SHADOW_LENGTH: Fixed = fx!(0.7);

#[derive(Clone, Copy)]
struct Upright {
    /// On the map.
    foot: Vec2,
    kind: UprightKind,
}

#[derive(Clone, Copy)]
enum UprightKind {
    /// One of the theme's props, at a size in metres.
    Scenery { prop: usize, size: Vec2 },
    /// By its index among the cars.
    Car(usize),
    /// By its index among the live ones.
    Particle(usize),
}

/// Memory that is kept from frame to frame.
pub struct Uprights(Vec<Upright>);

impl Default for Uprights {
    fn default() -> Self {
        Self(Vec::with_capacity(USUAL_MOST))
    }
}

impl Uprights {
    /// Records those of one layer.
    pub fn draw(&mut self, painter: &mut MapPainter<'_>, layer: RoadLayer, land: &LandCache, cars: &[MapCar]) {
        self.collect(painter, layer, land, cars);
        self.0.sort_unstable_by_key(|upright| (upright.foot.y, upright.foot.x));
        for Upright { foot, kind } in self.0.drain(..) {
            match kind {
                UprightKind::Scenery { prop, size } => draw_scenery(painter, prop, foot, size),
                UprightKind::Car(index) => cars[index].draw(painter),
                UprightKind::Particle(index) => draw_particle(painter, index, foot),
            }
        }
    }

    fn collect(&mut self, painter: &MapPainter<'_>, layer: RoadLayer, land: &LandCache, cars: &[MapCar]) {
        for planted in land.props() {
            if planted.layer == layer && can_show(planted, painter) {
                let kind = UprightKind::Scenery { prop: planted.prop, size: planted.size };
                self.0.push(Upright { foot: planted.foot, kind });
            }
        }
        for (index, car) in cars.iter().enumerate() {
            if car.shows_on(layer, painter) {
                self.0.push(Upright { foot: car.at, kind: UprightKind::Car(index) });
            }
        }
        for (index, particle) in painter.world.particles.live().iter().enumerate() {
            let Vec3 { x: across, z: along, .. } = particle.position_in(painter.moment);
            let place = painter.track.place(along, across);
            if painter.map.layer_of_thing(place.index) == layer {
                self.0.push(Upright { foot: painter.map.point(place), kind: UprightKind::Particle(index) });
            }
        }
    }
}

/// Whether any of a picture or of its shadow can be in view.
fn can_show(PlantedProp { foot, size, .. }: &PlantedProp, painter: &MapPainter<'_>) -> bool {
    let camera = painter.camera;
    let aside = size.x / 2 + size.y * 2;
    let across = camera.top_left.x - aside..camera.bottom_right.x + aside;
    across.contains(&foot.x)
        && foot.y > camera.top_left.y - Fixed::ONE
        && (foot.y - camera.bottom_right.y) * painter.map.squash < size.y
}

fn draw_scenery(painter: &mut MapPainter<'_>, prop: usize, foot: Vec2, size: Vec2) {
    let MapPainter { camera, map, world, moment, .. } = *painter;
    let prop = world.art.frame(prop, moment.time());
    let pixels = size * camera.scale.x;
    let scale = pixels.y / prop.sprite.height();
    let bottom_left = camera.pixel(foot) - Vec2::new(pixels.x / 2, Fixed::ZERO);

    if let Some((shape, reach)) = &prop.shadow {
        // As a share of the picture's height.
        let length = (*reach * moment.constants.shadow_length * SHADOW_LENGTH * map.squash).min(Fixed::ONE);
        let aside = moment.constants.shadow_offset * camera.scale.x;
        let corner = bottom_left + Vec2::new(aside, Fixed::int(camera.dot) - pixels.y * length);
        let flattened = Placement { scale: Vec2::new(scale, scale * length), ..Placement::new(corner, scale) };
        painter.list.silhouette(shape, &flattened);
    }
    let corner = bottom_left - Vec2::new(Fixed::ZERO, pixels.y);
    painter.list.sprite(&prop.sprite, &prop.palette, &Placement::new(corner, scale));
}

fn draw_particle(painter: &mut MapPainter<'_>, index: usize, foot: Vec2) {
    let MapPainter { camera, world, moment, .. } = *painter;
    let particle = &world.particles.live()[index];
    let height = particle.position_in(moment).y;
    let pixel = camera.pixel(foot) - Vec2::new(Fixed::ZERO, height * camera.scale.x);
    let scale = camera.scale.x * moment.constants.particle_scale * SMOKE_GAIN;
    world.particles.draw_one(painter.list, particle, moment, Placement::new(pixel, scale));
}
