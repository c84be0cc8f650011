//! Where a car is on the map, on the road or over it, and the arrow that picks out the one that the view follows.

use super::camera::{MapCamera, on_pixels};
use super::painter::{INK, MapPainter};
use super::track_map::{RoadLayer, TrackMap};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Paint, Rgb};
use crate::road::Constants;
use crate::scene::race::cars::Motion;
use crate::scene::race::jumps;
use crate::world::Track;

/// A car or its light can show from this many metres outside the picture.
const REACH: Fixed = fx!(24);

/// The slope under a car is measured over this many metres to each side.
const SLOPE_REACH: Fixed = fx!(3);
/// From this many metres up, a car points the way that it flies, and no longer as the road does.
const FLYING_FREE: Fixed = fx!(1.5);
/// The metres of a car's length that a point over its roof clears, besides its height.
const ROOF_CLEARANCE: Fixed = fx!(1.2);

/// The marker is whole with another car within the first of these, in metres, and gone with none within the second.
const MARKER_WHOLE: Fixed = fx!(30);
const MARKER_GONE: Fixed = fx!(45);
/// In dots, when it is whole.
const MARKER_HALF_WIDTH: i32 = 5;
const MARKER_LEFT: Rgb = Rgb::new(0xFF_F060);
const MARKER_RIGHT: Rgb = Rgb::new(0xFF_A820);

/// A car on the map.
#[derive(Clone, Copy, Debug)]
pub struct MapCar {
    /// Among the cars of the moment.
    pub index: usize,
    /// Whether it is the one that the view follows.
    pub is_followed: bool,
    pub motion: Motion,
    /// The road under its middle.
    pub at: Vec2,
    /// Where its body is shown, which in the air is further up the map.
    pub body: Vec2,
    /// Against its size on the road.
    pub size: Fixed,
    /// Of length 1: the way that it looks to point, which a slope turns.
    pub forward: Vec2,
    pub section: i32,
    pub layer: RoadLayer,
    pub in_tunnel: bool,
}

impl MapCar {
    pub fn new(motion: Motion, index: usize, is_followed: bool, map: &TrackMap) -> Self {
        let track = &map.track;
        let place = track.place(motion.along, motion.across);
        let road = track.at(place);
        let nose = motion.facing.direction();
        let flying = motion.altitude.progress(Fixed::ZERO, FLYING_FREE);
        let slope = slope_of_the_land(track, motion.along).lerp(motion.pitch.radians(), flying);
        let at = map.project(motion.position, road.height);
        Self {
            index,
            is_followed,
            motion,
            at,
            body: map.lifted(at, motion.altitude),
            size: map.growth_at(motion.altitude),
            forward: map.project(nose, slope * nose.dot(road.forward)).unit(),
            section: place.index,
            layer: map.layer_of_thing(place.index),
            in_tunnel: road.covered,
        }
    }

    pub fn shows_on(&self, layer: RoadLayer, painter: &MapPainter<'_>) -> bool {
        self.layer == layer && painter.camera.shows(self.at, REACH) && !painter.is_cut_away(self.section)
    }

    /// The point of the map that is so many metres ahead of its middle, and to its right.
    pub fn point(&self, ahead: Fixed, aside: Fixed) -> Vec2 {
        self.at + self.forward * ahead + self.forward.right() * aside
    }

    /// The point by which it is put in order. Traffic can be so long that its middle will not do, so it takes the point
    /// of its length that is abreast of the nearest racing car.
    pub fn sorting_point(&self, cars: &[Self]) -> Vec2 {
        let racers = cars.iter().filter(|car| self.motion.motoring.is_some() && car.motion.motoring.is_none());
        let nearest = racers.map(|car| car.at - self.at).min_by_key(|apart| apart.x.abs() + apart.y.abs());
        let ahead = nearest.map_or(Fixed::ZERO, |apart| apart.dot(self.forward));
        self.point(ahead.limit(self.motion.footprint.half_length), Fixed::ZERO)
    }

    /// The point that a camera follows. It flies with the car, so that the drop beyond a jump does not jolt the view.
    pub fn focus(&self, map: &TrackMap) -> Vec2 {
        self.at + map.project(Vec2::ZERO, self.motion.altitude)
    }

    /// The pixel just over its roof, whichever way it points.
    pub fn over_roof(&self, camera: &MapCamera, constants: &Constants) -> Vec2 {
        let scale = constants.car_scale * self.size;
        let lift = camera.scale.x * scale + camera.scale.y * scale * ROOF_CLEARANCE + Fixed::int(camera.dot);
        on_pixels(camera.pixel(self.body)) - on_pixels(Vec2::new(Fixed::ZERO, lift))
    }

    /// The same car, to be drawn again over whatever hides it.
    pub fn see_through(mut self) -> Self {
        self.motion.see_through = true;
        self
    }
}

/// Jumps are left out of it: their lips are so sharp that a car's pose would snap.
fn slope_of_the_land(track: &Track, along: Fixed) -> Fixed {
    let height = |along: Fixed| track.height_at(along) - jumps::rise_at(track, along);
    (height(along + SLOPE_REACH) - height(along - SLOPE_REACH)) / (SLOPE_REACH * 2)
}

/// An arrow over the followed car, which grows as the others close in.
pub fn draw_marker(painter: &mut MapPainter<'_>, followed: &MapCar, cars: &[MapCar]) {
    let camera = painter.camera;
    let manhattan_distance = |car: &MapCar| (car.at.x - followed.at.x).abs() + (car.at.y - followed.at.y).abs();
    let Some(nearest) = cars.iter().filter(|car| !car.is_followed).map(manhattan_distance).min() else { return };
    let growth = nearest.progress(MARKER_GONE, MARKER_WHOLE);
    let half_width = Fixed::int((growth * MARKER_HALF_WIDTH * camera.dot).round());
    if half_width == Fixed::ZERO {
        return;
    }

    let dot = Fixed::int(camera.dot);
    let tip = followed.over_roof(camera, painter.moment.constants);
    let point = |x: Fixed, y: Fixed| tip + Vec2::new(x, y);
    let top = -half_width * 3 / 2;
    let rim = dot * 2;

    let outline = [point(-half_width - rim, top - dot), point(half_width + rim, top - dot), point(Fixed::ZERO, rim)];
    painter.list.polygon(&outline, Paint::Solid(INK));
    painter.list.polygon(&[point(-half_width, top), point(Fixed::ZERO, top), tip], Paint::Solid(MARKER_LEFT));
    painter.list.polygon(&[point(half_width, top), point(Fixed::ZERO, top), tip], Paint::Solid(MARKER_RIGHT));
}
