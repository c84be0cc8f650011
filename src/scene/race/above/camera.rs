//! The part of the map that the picture shows. It follows a car, and looks ahead by that car's speed.
//!
//! It moves by whole pixels and never zooms as it goes, so all that stands still is drawn with the very same pixels
//! in each frame, and nothing shimmers.

use super::grid::Squares;
use super::track_map::TrackMap;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Size;
use crate::road::{Camera, Constants};
use crate::sim::race::Car;
use crate::world::Track;

/// Pixels a metre in a picture of the usual height. With cars at their usual size, four texels of a pose then make
/// exactly one pixel.
const ISOMETRIC_SCALE: Fixed = Fixed::ratio(80, 11);
const OVERHEAD_SCALE: Fixed = Fixed::ratio(50, 11);
const USUAL_ROWS: i32 = 360;

/// The car stays within these shares of the picture from its middle. There is less room above, where the clock is.
const FURTHEST_ASIDE: Fixed = fx!(0.34);
const FURTHEST_DOWN: Fixed = fx!(0.35);
const FURTHEST_UP: Fixed = fx!(0.32);

/// The share of the way to its target that the look-ahead moves each tick.
const EASE: Fixed = fx!(0.018);
/// Metres a second that the view looks ahead by even when the car stands, so that the grid shows the way.
const LEAST_PACE: Fixed = fx!(22);
/// The share of the car's speed that is added to that.
const SPEED_SHARE: Fixed = fx!(0.8);
/// The view leans by this share toward where the road will be in a second.
const ROAD_SHARE: Fixed = fx!(0.6);

/// How the view leads the car: a velocity in the world, eased.
#[derive(Clone, Copy)]
pub struct LookAhead {
    previous: Vec2,
    current: Vec2,
}

impl LookAhead {
    pub fn new(car: &Car, track: &Track) -> Self {
        let target = Self::target(car, track);
        Self { previous: target, current: target }
    }

    fn target(car: &Car, track: &Track) -> Vec2 {
        let pace = LEAST_PACE + car.speed.max(Fixed::ZERO) * SPEED_SHARE;
        let heading = car.heading.direction();
        let in_a_second = track.position(track.place(car.place.along + pace, car.place.across));
        // A car that points across the road or back along it is not going where the road does.
        let with_the_road = heading.dot(track.section(car.place.index).forward).max(Fixed::ZERO);
        (heading * pace).lerp(in_a_second - car.position, ROAD_SHARE * with_the_road)
    }

    pub fn tick(&mut self, car: &Car, track: &Track) {
        self.previous = self.current;
        self.current = self.current.lerp(Self::target(car, track), EASE);
    }

    pub fn at(&self, blend: Fixed) -> Vec2 {
        self.previous.lerp(self.current, blend)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct MapCamera {
    pub size: Size,
    /// Pixels for each metre of the map, across and down.
    pub scale: Vec2,
    /// The pixels from the map's origin to the top left corner of the picture. They are whole.
    pub scroll: Vec2,
    /// The side of the smallest speck, in pixels.
    pub dot: i32,
    /// The corners of the picture, on the map.
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

impl MapCamera {
    /// The camera on a car that is at `car` on the map, with a `look_ahead` in the world.
    pub fn new(size: Size, map: &TrackMap, car: Vec2, look_ahead: Vec2, constants: &Constants) -> Self {
        // A very long, thin picture is scaled by its area, or it would show kilometres.
        let rows = Camera::reference_rows(size).max(size.area().isqrt() as i32 * 3 / 5);
        let usual_scale = if map.angle.is_overhead() { OVERHEAD_SCALE } else { ISOMETRIC_SCALE };
        let scale_across = usual_scale * constants.above_zoom * rows / USUAL_ROWS;
        let scale = Vec2::new(scale_across, scale_across * map.squash);

        let extent = Vec2::int(size.width.into(), size.height.into());
        let wanted_lead = times(map.turn(look_ahead) * constants.above_lead, scale);
        let lead = held_in_picture(wanted_lead, extent);
        // Rounded apart, so that the car does not tremble between two pixels.
        let scroll = on_pixels(times(car, scale)) + on_pixels(lead - extent * Fixed::HALF);
        Self {
            size,
            scale,
            scroll,
            dot: ((rows + USUAL_ROWS / 4) / USUAL_ROWS).max(1),
            top_left: over(scroll, scale),
            bottom_right: over(scroll + extent, scale),
        }
    }

    /// Where a point of the map is in the picture.
    #[inline]
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        times(point, self.scale) - self.scroll
    }

    /// The squares of this side, in metres, that are in the picture.
    pub fn squares(&self, side: i32) -> Squares {
        Squares::covering(self.top_left, self.bottom_right, side)
    }

    /// Whether a point of the map is in the picture, or within `margin` metres of it.
    #[inline]
    pub fn shows(&self, point: Vec2, margin: Fixed) -> bool {
        let across = self.top_left.x - margin..self.bottom_right.x + margin;
        let down = self.top_left.y - margin..self.bottom_right.y + margin;
        across.contains(&point.x) && down.contains(&point.y)
    }

    /// The metres across a line on the ground that is `width` wide, but never so thin that it breaks up.
    pub fn line_width(&self, width: Fixed) -> Fixed {
        width.max(Fixed::ONE / self.scale.y)
    }
}

/// A lead in pixels, shortened so that the car stays in a picture of this extent.
fn held_in_picture(lead: Vec2, extent: Vec2) -> Vec2 {
    // Looking down the picture puts the car up it.
    let furthest_y = if lead.y > Fixed::ZERO { FURTHEST_UP } else { FURTHEST_DOWN };
    let limit = times(extent, Vec2::new(FURTHEST_ASIDE, furthest_y));
    let reach = over(lead, limit);
    // (1 + reach⁴)^(−1/4) eases into the limit, where a clamp would jolt: it is 1 for a short lead, and 1/reach for
    // a long one.
    let square = reach.dot(reach);
    lead * (Fixed::ONE / (Fixed::ONE + square * square).sqrt().sqrt())
}

#[inline]
pub fn times(vector: Vec2, factors: Vec2) -> Vec2 {
    Vec2::new(vector.x * factors.x, vector.y * factors.y)
}

fn over(vector: Vec2, divisors: Vec2) -> Vec2 {
    Vec2::new(vector.x / divisors.x, vector.y / divisors.y)
}

/// Rounded to whole pixels.
pub fn on_pixels(point: Vec2) -> Vec2 {
    Vec2::int(point.x.round(), point.y.round())
}
