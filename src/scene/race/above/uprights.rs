//! All that stands up from the ground: scenery, obstacles, cars and their smoke. It is drawn by the painter's
//! algorithm, and in a parallel view the furthest is simply the one whose foot is highest in the picture.

use super::car_painter::MapCarPainter;
use super::cars::MapCar;
use super::land::LandCache;
use super::obstacles::{self, MapObstacle};
use super::painter::MapPainter;
use super::planting::PlantedProp;
use super::road_parts::RoadPart;
use super::track_map::RoadLayer;
use crate::math::{Fixed, Vec2, Vec3, fx};
use crate::raster::{Pass, Placement};

/// Room for this many is made at the start.
const USUAL_MOST: usize = 4096;
/// Smoke is enlarged by this, to be made out.
const SMOKE_GAIN: Fixed = fx!(2.2);
/// A particle is painted as if it were this many metres further off, so that a car shows in front of its own smoke.
const PARTICLE_SET_BACK: Fixed = fx!(3.5);
/// The share of its length in the chase view that a shadow has here.
const SHADOW_LENGTH: Fixed = fx!(0.7);

#[derive(Clone, Copy)]
struct Upright {
    /// On the map.
    foot: Vec2,
    kind: UprightKind,
}

impl Upright {
    /// The least is painted first.
    fn paint_order(&self) -> [Fixed; 2] {
        let set_back = if matches!(self.kind, UprightKind::Particle(_)) { PARTICLE_SET_BACK } else { Fixed::ZERO };
        [self.foot.y - set_back, self.foot.x]
    }
}

#[derive(Clone, Copy)]
enum UprightKind {
    /// One of the theme's props, at a size in metres.
    Scenery {
        prop: usize,
        size: Vec2,
    },
    Obstacle(MapObstacle),
    /// By its index among the cars.
    Car(usize),
    /// By its index among the live ones.
    Particle(usize),
}

impl UprightKind {
    fn pass(&self) -> Pass {
        match self {
            Self::Scenery { .. } | Self::Obstacle(_) => Pass::SCENERY,
            Self::Car(_) => Pass::CARS,
            Self::Particle(_) => Pass::PARTICLES,
        }
    }
}

/// What is near one camera.
#[derive(Clone, Copy)]
pub struct InView<'a> {
    pub land: &'a LandCache,
    pub parts: &'a [RoadPart],
    pub cars: &'a [MapCar],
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
    pub fn draw(
        &mut self,
        painter: &mut MapPainter<'_>,
        layer: RoadLayer,
        in_view: InView<'_>,
        car_painter: &mut MapCarPainter,
    ) {
        self.collect(painter, layer, in_view);
        self.0.sort_unstable_by_key(Upright::paint_order);
        for Upright { foot, kind } in self.0.drain(..) {
            let interrupted = painter.list.begin(kind.pass());
            match kind {
                UprightKind::Scenery { prop, size } => draw_scenery(painter, prop, foot, size),
                UprightKind::Obstacle(obstacle) => obstacle.draw(painter, foot),
                UprightKind::Car(index) => car_painter.draw(painter, &in_view.cars[index]),
                UprightKind::Particle(index) => draw_particle(painter, index, foot),
            }
            painter.list.begin(interrupted);
        }
    }

    fn collect(&mut self, painter: &MapPainter<'_>, layer: RoadLayer, InView { land, parts, cars }: InView<'_>) {
        for planted in land.props() {
            if planted.layer == layer && can_show(planted, painter) {
                let kind = UprightKind::Scenery { prop: planted.prop, size: planted.size };
                self.0.push(Upright { foot: planted.foot, kind });
            }
        }
        for (index, car) in cars.iter().enumerate() {
            if car.shows_on(layer, painter) {
                self.0.push(Upright { foot: car.sorting_point(cars), kind: UprightKind::Car(index) });
            }
        }
        let mut put_on_road = |along: Fixed, across: Fixed, kind: UprightKind| {
            let place = painter.track.place(along, across);
            if painter.map.layer_of_thing(place.index) == layer && !painter.is_cut_away(place.index) {
                self.0.push(Upright { foot: painter.map.point(place), kind });
            }
        };
        obstacles::find(painter, parts, |obstacle| {
            put_on_road(obstacle.along, obstacle.across, UprightKind::Obstacle(obstacle));
        });
        for (index, particle) in painter.world.particles.live().iter().enumerate() {
            let Vec3 { x: across, z: along, .. } = particle.position_in(painter.moment);
            put_on_road(along, across, UprightKind::Particle(index));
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
    let MapPainter { camera, map, world, moment, .. } = *painter;
    let particle = &world.particles.live()[index];
    let height = particle.position_in(moment).y;
    let pixel = camera.pixel(map.lifted(foot, height));
    let scale = camera.scale.x * moment.constants.particle_scale * SMOKE_GAIN;
    world.particles.draw_one(painter.list, particle, moment, Placement::new(pixel, scale));
}
