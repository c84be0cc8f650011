//! One view from above: the car that it follows, its camera, and the order in which a frame is recorded.

use super::camera::{LookAhead, MapCamera};
use super::car_painter::MapCarPainter;
use super::cars::{self, MapCar};
use super::ground::{GroundPainter, Landscape};
use super::land::{LandCache, TileSource};
use super::painter::MapPainter;
use super::plots::Plots;
use super::road_parts::{self, RoadPart};
use super::shared::ProjectedWorld;
use super::skids::Skids;
use super::track_map::{RoadLayer, TrackMap};
use super::uprights::{InView, Uprights};
use super::water::WaterColours;
use super::{gantries, ledges, lights, paintwork, specks, tarmac, tunnel};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Pass, Rect, Size};
use crate::scene::race::jolt::Jolt;
use crate::scene::race::name_tags::NameTags;
use crate::scene::race::{Moment, World};
use crate::sim::race::{EntrantId, Race};

/// Room for this many parts of the road is made at the start.
const USUAL_PARTS: usize = 64;
/// A jolt moves this view by this many times as many metres as the chase view, where a metre is far larger.
const JOLT_GAIN: Fixed = fx!(4);
/// A name tag shrinks away over this many dots as its car nears the edge of the picture.
const TAG_MARGIN: i32 = 24;

/// All that eases in a view from above.
#[derive(Clone, Copy)]
pub struct AboveCamera {
    look_ahead: LookAhead,
    jolt: Jolt,
}

pub struct AboveView {
    followed: EntrantId,
    look_ahead: LookAhead,
    jolt: Jolt,
    /// A cache of what is near this camera. Another view, elsewhere on the track, needs other tiles.
    pub(super) land: LandCache,

    // The rest is only memory that is kept from frame to frame.
    ground: GroundPainter,
    uprights: Uprights,
    car_painter: MapCarPainter,
    parts: Vec<RoadPart>,
    /// Each entrant's in turn, then any ghost, and then the traffic.
    cars: Vec<MapCar>,
}

impl AboveView {
    pub fn new(race: &Race, followed: EntrantId) -> Self {
        Self {
            followed,
            look_ahead: LookAhead::new(&race.entrant(followed).vehicle.car, race.track()),
            jolt: Jolt::default(),
            land: LandCache::default(),
            ground: GroundPainter::default(),
            uprights: Uprights::default(),
            car_painter: MapCarPainter::default(),
            parts: Vec::with_capacity(USUAL_PARTS),
            cars: Vec::new(),
        }
    }

    /// Forgets what has happened, for a new race with the same set-up.
    pub fn restart(&mut self, race: &Race) {
        self.jolt = Jolt::default();
        self.look_ahead = LookAhead::new(&race.entrant(self.followed).vehicle.car, race.track());
    }

    pub fn snapshot(&self) -> AboveCamera {
        AboveCamera { look_ahead: self.look_ahead, jolt: self.jolt }
    }

    pub fn restore(&mut self, camera: AboveCamera) {
        self.look_ahead = camera.look_ahead;
        self.jolt = camera.jolt;
    }

    /// Follows the tick that the race has just made, whether or not this view is showing.
    pub fn tick(&mut self, race: &Race) {
        self.jolt.tick(race, self.followed);
        self.look_ahead.tick(&race.entrant(self.followed).vehicle.car, race.track());
    }

    pub fn draw(&mut self, list: &mut DrawList, shared: ProjectedWorld<'_>, world: &World, moment: Moment<'_>) {
        let ProjectedWorld { map, plots, skids } = shared;
        list.begin(Pass::PROJECTION);
        self.put_cars_on(map, moment);
        let camera = &self.camera(list.size(), map, moment);
        list.begin(Pass::BACKDROP);
        self.land.cover(camera, TileSource { map, plots, world, scenery_size: moment.constants.sprite_scale });
        list.begin(Pass::ROAD);
        let followed_along = self.followed_car().motion.along;
        road_parts::find(&mut self.parts, camera, map, followed_along);

        let painter =
            &mut MapPainter { list, camera, map, track: &map.track, world, moment, followed_along, is_mirrored: false };
        self.draw_land(painter, plots);
        self.draw_layer(painter, RoadLayer::Ground, skids);
        if self.shows_a_bridge() {
            self.draw_layer(painter, RoadLayer::Bridge, skids);
        }
        self.draw_what_hangs_over(painter);
        painter.list.next_plane();
        painter.list.begin(Pass::CARS);
        for car in &self.cars {
            lights::indicators(painter, car);
        }
        cars::draw_marker(painter, self.followed_car(), &self.cars);
        painter.list.begin(Pass::OTHER);
    }

    /// Offers the cars of the last frame, which was of this size and on this map, for name tags.
    pub fn offer_names(&self, tags: &mut NameTags, size: Size, shared: ProjectedWorld<'_>, moment: Moment<'_>) {
        let camera = &self.camera(size, shared.map, moment);
        let extent = Vec2::int(size.width.into(), size.height.into());
        let followed_along = self.followed_car().motion.along;
        for car in self.cars.iter().filter(|car| !shared.map.is_cut_away(car.section, followed_along)) {
            let roof = car.over_roof(camera, moment.constants);
            if car.is_followed {
                let reach = (camera.pixel(car.body).y - roof.y).ceil();
                tags.keep_off(Rect::new(roof.x.round() - reach, roof.y.round(), 2 * reach, 2 * reach));
            }
            let to_far_edges = extent - roof;
            let to_edge = roof.x.min(roof.y).min(to_far_edges.x).min(to_far_edges.y);
            tags.offer(moment, car.index, roof, to_edge / (TAG_MARGIN * camera.dot));
        }
    }

    fn put_cars_on(&mut self, map: &TrackMap, moment: Moment<'_>) {
        self.cars.clear();
        self.cars.reserve(moment.most_cars());
        for (index, motion) in moment.cars().enumerate() {
            self.cars.push(MapCar::new(motion, index, index == self.followed.0, map));
        }
    }

    fn followed_car(&self) -> &MapCar {
        &self.cars[self.followed.0]
    }

    /// The camera of the frame whose cars are on the map.
    pub(super) fn camera(&self, size: Size, map: &TrackMap, moment: Moment<'_>) -> MapCamera {
        let focus = self.followed_car().focus(map) + self.jolt.offset(moment) * JOLT_GAIN;
        MapCamera::new(size, map, focus, self.look_ahead.at(moment.blend), moment.constants)
    }

    fn shows_a_bridge(&self) -> bool {
        self.parts.iter().any(|part| part.layer == RoadLayer::Bridge)
    }

    fn draw_land(&mut self, painter: &mut MapPainter<'_>, plots: &Plots) {
        painter.list.begin(Pass::BACKDROP);
        let time = painter.moment.time();
        let water = &WaterColours::new(painter.world, time);
        let landscape = Landscape { land: &self.land, plots, water };
        self.ground.draw(painter.list, painter.camera, landscape);
        painter.list.during(Pass::GRAIN, |list| specks::draw(list, painter.camera, landscape, time));
        ledges::draw(painter.list, painter.camera, landscape);
    }

    /// Each step covers all the parts before the next begins, since a mark or a light can lie across two of them.
    fn draw_layer(&mut self, painter: &mut MapPainter<'_>, layer: RoadLayer, skids: &Skids) {
        painter.list.begin(Pass::ROAD);
        painter.next_shaded_plane();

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

        painter.list.begin(Pass::LIGHTS);
        if layer == RoadLayer::Ground {
            lights::pools(painter, &self.land);
        }
        for car in &self.cars {
            if car.shows_on(layer, painter) {
                lights::of_car(painter, car);
            }
        }
        painter.list.begin(Pass::SCENERY);
        let in_view = InView { land: &self.land, parts: &self.parts, cars: &self.cars };
        self.uprights.draw(painter, layer, in_view, &mut self.car_painter);
    }

    /// Gantries and arches. The followed car shows through them, and through a bridge that it is under.
    fn draw_what_hangs_over(&mut self, painter: &mut MapPainter<'_>) {
        painter.list.next_plane();
        let car = *self.followed_car();
        let mut may_be_hidden = car.layer == RoadLayer::Ground && self.shows_a_bridge();
        for part in &self.parts {
            for item in gantries::over(part, painter.world) {
                gantries::draw(painter, item);
                may_be_hidden = true;
            }
        }
        if may_be_hidden {
            self.car_painter.draw(painter, &car.see_through());
        }
    }
}
