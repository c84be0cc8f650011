//! A car as it is seen from above, and the arrow that picks out the one that the view follows.

use super::camera::{on_pixels, times};
use super::painter::{INK, MapPainter};
use super::track_map::{RoadLayer, TrackMap};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{Paint, Placement, Rgb};
use crate::scene::car_art::ScaledPose;
use crate::scene::race::cars::{Motion, draw_see_through};

/// A car or its light can show from this many metres outside the picture.
const REACH: Fixed = fx!(24);
/// The share of the darkness that is taken off a car. It is small from here, and must stay easy to find.
const EXTRA_LIGHT: Fixed = fx!(0.55);

/// The marker is whole with another car within the first of these, in metres, and gone with none within the second.
const MARKER_WHOLE: Fixed = fx!(30);
const MARKER_GONE: Fixed = fx!(45);
/// In dots, when it is whole.
const MARKER_HALF_WIDTH: i32 = 5;
/// Its tip clears a car's height, and this many metres of its length.
const MARKER_CLEARANCE: Fixed = fx!(1.2);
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
    pub at: Vec2,
    /// Of length 1: the way that it looks to point, which a slope turns.
    pub forward: Vec2,
    pub layer: RoadLayer,
    pub in_tunnel: bool,
}

impl MapCar {
    pub fn new(motion: Motion, index: usize, is_followed: bool, map: &TrackMap) -> Self {
        let track = &map.track;
        let place = track.place(motion.along, motion.across);
        let road = track.at(place);
        let rise = track.section(place.index + 2).height - track.section(place.index - 1).height;
        let slope = rise / (track.step() * 3);
        let nose = motion.facing.direction();
        Self {
            index,
            is_followed,
            motion,
            at: map.project(motion.position, road.height),
            forward: map.project(nose, slope * nose.dot(road.forward)).unit(),
            layer: map.layer_of_thing(place.index),
            in_tunnel: road.covered,
        }
    }

    pub fn shows_on(&self, layer: RoadLayer, painter: &MapPainter<'_>) -> bool {
        self.layer == layer && painter.camera.shows(self.at, REACH)
    }

    /// The point of the map that is so many metres ahead of its middle, and to its right.
    pub fn point(&self, ahead: Fixed, aside: Fixed) -> Vec2 {
        self.at + self.forward * ahead + self.forward.right() * aside
    }

    /// The same car, to be drawn again over whatever hides it.
    pub fn see_through(mut self) -> Self {
        self.motion.see_through = true;
        self
    }

    pub fn draw(&self, painter: &mut MapPainter<'_>) {
        let MapPainter { camera, map, world, moment, .. } = *painter;
        let constants = moment.constants;
        let livery = moment.livery(self.index, world);
        let light = world.tunnels.light(self.motion.along, world.art.light).mix(Rgb::WHITE, EXTRA_LIGHT);
        let palette = livery.palette(self.motion.braking, light);

        let yaw = Angle::of(Vec2::new(-self.forward.y, self.forward.x));
        let ScaledPose { pose, texels_per_metre } = livery.art.seen_from_above(yaw, map.angle.tilt);
        let scale = camera.scale.x * constants.car_scale / texels_per_metre;
        let ground = on_pixels(camera.pixel(self.at));
        let body = Placement::new(ground - on_pixels(pose.foot * scale), scale);
        if self.motion.see_through {
            return draw_see_through(painter.list, &pose.sprite, &palette, &body, camera.dot);
        }

        // The shadow is baked as the car is turned, and then set off in the picture, so it keeps its side.
        let offset = times(Vec2::new(constants.above_shadow_x, constants.above_shadow_y), camera.scale);
        let shadow = Placement::new(ground + on_pixels(offset - pose.shadow_foot * scale), scale);
        painter.list.silhouette(&pose.shadow, &shadow);
        painter.list.sprite(&pose.sprite, &palette, &body);
    }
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
    let car_scale = painter.moment.constants.car_scale;
    let lift = camera.scale.x * car_scale + camera.scale.y * car_scale * MARKER_CLEARANCE + dot;
    let tip = on_pixels(camera.pixel(followed.at)) - on_pixels(Vec2::new(Fixed::ZERO, lift));
    let point = |x: Fixed, y: Fixed| tip + Vec2::new(x, y);
    let top = -half_width * 3 / 2;
    let rim = dot * 2;

    let outline = [point(-half_width - rim, top - dot), point(half_width + rim, top - dot), point(Fixed::ZERO, rim)];
    painter.list.polygon(&outline, Paint::Solid(INK));
    painter.list.polygon(&[point(-half_width, top), point(Fixed::ZERO, top), tip], Paint::Solid(MARKER_LEFT));
    painter.list.polygon(&[point(half_width, top), point(Fixed::ZERO, top), tip], Paint::Solid(MARKER_RIGHT));
}
