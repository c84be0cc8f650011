//! One view from above: the car that it follows, its camera, and the order in which a frame is recorded.

use super::camera::{LookAhead, MapCamera};
use super::cars::{self, MapCar};
use super::ground::{GroundPainter, Landscape};
use super::land::{LandCache, TileSource};
use super::painter::MapPainter;
use super::plots::Plots;
use super::road_parts::{self, RoadPart};
use super::shared::ProjectedWorld;
use super::skids::Skids;
use super::track_map::{RoadLayer, TrackMap};
use super::uprights::Uprights;
use super::water::WaterColours;
use super::{gantries, ledges, lights, paintwork, specks, tarmac, tunnel};
use crate::math::Fixed;
use crate::raster::{DrawList, Rgb, Size};
use crate::road::Constants;
use crate::scene::race::{Moment, World};
use crate::sim::race::{EntrantId, Race};

/// Room for this many parts of the road is made at the start.
const USUAL_PARTS: usize = 64;

pub struct AboveView {
    followed: EntrantId,
    look_ahead: LookAhead,
    /// A cache of what is near this camera. Another view, elsewhere on the track, needs other tiles.
    pub(super) land: LandCache,

    // The rest is only memory that is kept from frame to frame.
    ground: GroundPainter,
    uprights: Uprights,
    parts: Vec<RoadPart>,
    /// Each entrant's in turn, and then any ghost.
    cars: Vec<MapCar>,
}

impl AboveView {
    pub fn new(race: &Race, followed: EntrantId) -> Self {
        Self {
            followed,
            look_ahead: LookAhead::new(&race.entrant(followed).vehicle.car, race.track()),
            land: LandCache::default(),
            ground: GroundPainter::default(),
            uprights: Uprights::default(),
            parts: Vec::with_capacity(USUAL_PARTS),
            // One more, for a ghost.
            cars: Vec::with_capacity(race.entrants().len() + 1),
        }
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.look_ahead = LookAhead::new(&race.entrant(self.followed).vehicle.car, race.track());
    }

    /// Follows the tick that the race has just made, whether or not this view is showing.
    pub fn tick(&mut self, race: &Race) {
        self.look_ahead.tick(&race.entrant(self.followed).vehicle.car, race.track());
    }

    pub fn draw(&mut self, list: &mut DrawList, shared: ProjectedWorld<'_>, world: &World, moment: Moment<'_>) {
        let ProjectedWorld { map, plots, skids } = shared;
        self.put_cars_on(map, moment);
        let camera = &self.camera(list.size(), map, moment.blend, moment.constants);
        self.land.cover(camera, TileSource { map, plots, world, scenery_size: moment.constants.sprite_scale });
        road_parts::find(&mut self.parts, camera, map);

        let painter = &mut MapPainter { list, camera, map, track: &map.track, world, moment };
        self.draw_land(painter, plots);
        self.draw_layer(painter, RoadLayer::Ground, skids);
        if self.shows_a_bridge() {
            self.draw_layer(painter, RoadLayer::Bridge, skids);
        }
        self.draw_what_hangs_over(painter);
        painter.list.next_plane();
        cars::draw_marker(painter, self.followed_car(), &self.cars);
    }

    fn put_cars_on(&mut self, map: &TrackMap, moment: Moment<'_>) {
        self.cars.clear();
        for (index, motion) in moment.cars().enumerate() {
            self.cars.push(MapCar::new(motion, index, index == self.followed.0, map));
        }
    }

    fn followed_car(&self) -> &MapCar {
        &self.cars[self.followed.0]
    }

    /// The camera of the frame whose cars are on the map.
    pub(super) fn camera(&self, size: Size, map: &TrackMap, blend: Fixed, constants: &Constants) -> MapCamera {
        MapCamera::new(size, map, self.followed_car().at, self.look_ahead.at(blend), constants)
    }

    fn shows_a_bridge(&self) -> bool {
        self.parts.iter().any(|part| part.layer == RoadLayer::Bridge)
    }

    fn draw_land(&mut self, painter: &mut MapPainter<'_>, plots: &Plots) {
        let time = painter.moment.time();
        let water = &WaterColours::new(painter.world, time);
        let landscape = Landscape { land: &self.land, plots, water };
        self.ground.draw(painter.list, painter.camera, landscape);
        specks::draw(painter.list, painter.camera, landscape, time);
        ledges::draw(painter.list, painter.camera, landscape);
    }

    /// Each step covers all the parts before the next begins, since a mark or a light can lie across two of them.
    fn draw_layer(&mut self, painter: &mut MapPainter<'_>, layer: RoadLayer, skids: &Skids) {
        painter.list.next_plane();
        painter.list.set_shade(shade(painter));

        let parts = || self.parts.iter().filter(|part| part.layer == layer);
        for part in parts() {
            tarmac::draw(painter, part);
        }
        for part in parts() {
            paintwork::draw(painter, part.along);
        }
        skids.draw(painter, layer);
        for part in parts().filter(|part| part.covered) {
            tunnel::gloom(painter, part.along);
        }
        for part in parts() {
            for item in gantries::over(part, painter.world) {
                gantries::shadow(painter, item);
            }
        }

        if layer == RoadLayer::Ground {
            lights::pools(painter, &self.land);
        }
        for car in &self.cars {
            if car.shows_on(layer, painter) {
                lights::of_car(painter, car);
            }
        }
        self.uprights.draw(painter, layer, &self.land, &self.cars);
    }

    /// Gantries and arches. The followed car shows through them, and through a bridge that it is under.
    fn draw_what_hangs_over(&self, painter: &mut MapPainter<'_>) {
        painter.list.next_plane();
        let car = self.followed_car();
        let mut may_be_hidden = car.layer == RoadLayer::Ground && self.shows_a_bridge();
        for part in &self.parts {
            for item in gantries::over(part, painter.world) {
                gantries::draw(painter, item);
                may_be_hidden = true;
            }
        }
        if may_be_hidden {
            car.see_through().draw(painter);
        }
    }
}

/// What shadows multiply the ground by. Up to a darkness of 1 it leans to the theme's shade, and from there to black.
fn shade(painter: &MapPainter<'_>) -> Rgb {
    let darkness = painter.moment.constants.shadow_darkness;
    let tinted = Rgb::WHITE.mix(painter.world.art.theme.shade.into(), darkness);
    tinted.mix(Rgb::BLACK, darkness - Fixed::ONE)
}
