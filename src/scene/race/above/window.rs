//! The part of the sheet that the picture shows. It follows the player, and looks ahead by the car's speed.
//!
//! It moves by whole pixels and never zooms as it goes, so all that stands still is drawn with the very same pixels
//! in each frame, and nothing shimmers.

use super::sheet::Sheet;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Size;
use crate::road::{Camera, Constants};
use crate::sim::race::Race;

/// Pixels a metre at 640×360, in the isometric and the overhead view. With cars at their usual size, four texels of
/// a pose then make exactly one pixel.
const SCALES: [Fixed; 2] = [Fixed::ratio(80, 11), Fixed::ratio(50, 11)];
/// The car stays within these shares of the picture from its middle: to each side, down, and up, where the clock is.
const FURTHEST_LEAD: (Fixed, [Fixed; 2]) = (fx!(0.34), [fx!(0.35), fx!(0.27)]);
/// The share of the way to its new place that the lead moves each tick.
const LEAD_EASE: Fixed = fx!(0.018);
/// Metres a second that the view leads by even when the car stands, so that the grid shows the way.
const LEAST_PACE: Fixed = fx!(22);
/// The view leans toward where the road will be in this many seconds, by this share.
const ROAD_AHEAD: (Fixed, Fixed) = (fx!(1), fx!(0.6));

/// How the view leads the car: a velocity in the plane, eased, a tick ago and now.
pub struct Lead([Vec2; 2]);

impl Lead {
    pub fn new(race: &Race) -> Self {
        Self([Self::target(race); 2])
    }

    fn target(race: &Race) -> Vec2 {
        let (car, track) = (&race.player().car, race.track());
        let pace = LEAST_PACE + car.speed.max(Fixed::ZERO) * fx!(0.8);
        let own = car.heading.direction();
        let ahead = track.position(track.place(car.place.along + pace * ROAD_AHEAD.0, car.place.across));
        let with_the_road = own.dot(track.section(car.place.index).forward).max(Fixed::ZERO);
        (own * pace).lerp((ahead - car.position) * (Fixed::ONE / ROAD_AHEAD.0), ROAD_AHEAD.1 * with_the_road)
    }

    pub fn tick(&mut self, race: &Race) {
        self.0 = [self.0[1], self.0[1].lerp(Self::target(race), LEAD_EASE)];
    }

    pub fn at(&self, blend: Fixed) -> Vec2 {
        self.0[0].lerp(self.0[1], blend)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub size: Size,
    /// Pixels for each metre of the sheet, across and down.
    pub scale: Vec2,
    /// The pixels from the sheet's origin to the top left corner. They are whole.
    pub corner: Vec2,
    /// The side of the smallest speck, in pixels.
    pub dot: i32,
    /// The top left and the bottom right corner, on the sheet.
    pub bounds: [Vec2; 2],
}

impl Window {
    /// The window on a car that is at `car` on the sheet, with a `lead` in the plane.
    pub fn new(size: Size, sheet: &Sheet, car: Vec2, lead: Vec2, constants: &Constants) -> Self {
        // A very long, thin picture is scaled by its area, or it would show kilometres.
        let rows = Camera::reference_rows(size).max(size.area().isqrt() as i32 * 3 / 5);
        let across = SCALES[usize::from(sheet.slant.is_overhead())] * constants.above_zoom * rows / 360;
        let (scale, extent) =
            (Vec2::new(across, across * sheet.squash), Vec2::int(size.width.into(), size.height.into()));

        let wanted = times(sheet.turn(lead) * constants.above_lead, scale);
        let furthest = Vec2::new(FURTHEST_LEAD.0, FURTHEST_LEAD.1[usize::from(wanted.y > Fixed::ZERO)]);
        let reach = over(wanted, times(extent, furthest));
        // This eases into the limit, where a clamp would jolt: it is 1 for a short lead and 1/reach for a long one.
        let square = reach.dot(reach);
        let held = Fixed::ONE / (Fixed::ONE + square * square).sqrt().sqrt();
        // Rounded apart, so that the car does not tremble between two pixels.
        let corner = on_pixels(times(car, scale)) + on_pixels(wanted * held - extent * Fixed::HALF);
        let bounds = [corner, corner + extent].map(|pixel| over(pixel, scale));
        Self { size, scale, corner, dot: ((rows + 90) / 360).max(1), bounds }
    }

    /// Where a point of the sheet is in the picture.
    #[inline]
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        times(point, self.scale) - self.corner
    }

    /// The first and the last column and row of the squares of this side, in metres, that are in the picture.
    pub fn squares(&self, side: i32) -> [[i32; 2]; 2] {
        self.bounds.map(|corner| [corner.x, corner.y].map(|metres| (metres / side).floor()))
    }

    /// Whether a point of the sheet is in the picture, or within `margin` metres of it.
    #[inline]
    pub fn shows(&self, point: Vec2, margin: Fixed) -> bool {
        let [low, high] = self.bounds;
        (low.x - margin..high.x + margin).contains(&point.x) && (low.y - margin..high.y + margin).contains(&point.y)
    }

    /// The metres across a line on the ground that is `width` wide, but never so thin that it breaks up.
    pub fn line(&self, width: Fixed) -> Fixed {
        width.max(Fixed::ONE / self.scale.y)
    }
}

#[inline]
pub fn times(vector: Vec2, factors: Vec2) -> Vec2 {
    Vec2::new(vector.x * factors.x, vector.y * factors.y)
}

fn over(vector: Vec2, divisors: Vec2) -> Vec2 {
    Vec2::new(vector.x / divisors.x, vector.y / divisors.y)
}

pub fn on_pixels(point: Vec2) -> Vec2 {
    Vec2::int(point.x.round(), point.y.round())
}
