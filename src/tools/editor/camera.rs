//! The part of the plane that a plan shows: from metres to pixels and back, north up.

use super::rects::{holds, middle_of};
use super::rounding::within_reach;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::Rect;
use crate::world::Track;

/// An empty plan is this many metres across, so that a loop sketched on it takes about a minute to lap.
const EMPTY_WIDTH: i32 = 1100;
/// The least and the most points of the screen that a metre takes.
const LEAST_SCALE: Fixed = fx!(0.001);
const MOST_SCALE: Fixed = fx!(12);
/// A fitted track leaves this many points of the screen free all round.
const MARGIN: i32 = 18;

#[derive(Clone, Copy, Debug)]
pub struct PlanCamera {
    /// The pixels that the plan takes.
    pub area: Rect,
    pub pixels_per_point: i32,
    /// The position that is in the middle of the area.
    centre: Vec2,
    pixels_per_metre: Fixed,
}

impl PlanCamera {
    pub fn new(area: Rect, pixels_per_point: i32) -> Self {
        let pixels_per_metre = Fixed::int(area.width()) / EMPTY_WIDTH;
        Self { area, pixels_per_point, centre: Vec2::ZERO, pixels_per_metre }
    }

    pub fn pixels_per_metre(&self) -> Fixed {
        self.pixels_per_metre
    }

    /// Where a position is drawn.
    pub fn pixel(&self, position: Vec2) -> Vec2 {
        middle_of(self.area) + flipped(position - self.centre) * self.pixels_per_metre
    }

    /// What is drawn at a pixel.
    pub fn position(&self, pixel: Vec2) -> Vec2 {
        let offset = flipped(pixel - middle_of(self.area));
        self.centre + Vec2::new(offset.x / self.pixels_per_metre, offset.y / self.pixels_per_metre)
    }

    /// The metres that so many points of the screen stand for.
    pub fn metres(&self, points: i32) -> Fixed {
        self.pixels(points) / self.pixels_per_metre
    }

    /// The pixels in so many points of the screen.
    pub fn pixels(&self, points: i32) -> Fixed {
        Fixed::int(points * self.pixels_per_point)
    }

    /// Whether a pixel is on the plan.
    pub fn shows(&self, pixel: Vec2) -> bool {
        holds(self.area, pixel)
    }

    /// Whether a position is on the plan.
    pub fn sees(&self, position: Vec2) -> bool {
        self.shows(self.pixel(position))
    }

    /// Whether a position is on the plan, or within `margin` pixels of it.
    pub fn sees_within(&self, position: Vec2, margin: i32) -> bool {
        holds(self.area.widened(margin), self.pixel(position))
    }

    /// Pans so that `position` is at `pixel`.
    pub fn pan(&mut self, position: Vec2, pixel: Vec2) {
        self.centre = within_reach(self.centre + position - self.position(pixel));
    }

    pub fn centre_on(&mut self, position: Vec2) {
        self.pan(position, middle_of(self.area));
    }

    /// Zooms by `factor`. What is at the pixel `pivot` stays there; if that is off the plan, the middle does.
    pub fn zoom(&mut self, factor: Fixed, pivot: Vec2) {
        let pivot = if self.shows(pivot) { pivot } else { middle_of(self.area) };
        let position = self.position(pivot);
        self.set_scale(self.pixels_per_metre * factor);
        self.pan(position, pivot);
    }

    pub fn fit_track(&mut self, track: &Track) {
        self.fit(track.raced_sections().iter().map(|section| section.centre));
    }

    /// Shows all of `positions`, as large as they go. Too few for a road get the scale for sketching.
    pub fn fit(&mut self, positions: impl ExactSizeIterator<Item = Vec2> + Clone) {
        let eastings = positions.clone().map(|position| position.x);
        let northings = positions.clone().map(|position| position.y);
        let west = eastings.clone().min().unwrap_or_default();
        let east = eastings.max().unwrap_or_default();
        let south = northings.clone().min().unwrap_or_default();
        let north = northings.max().unwrap_or_default();

        *self = Self::new(self.area, self.pixels_per_point);
        self.centre = Vec2::new(west + east, south + north) * Fixed::HALF;
        if positions.len() > 2 {
            let margin = (MARGIN * self.pixels_per_point).min(self.area.height() / 8);
            let to_fit_across = Fixed::int(self.area.width() - 2 * margin) / (east - west);
            let to_fit_down = Fixed::int(self.area.height() - 2 * margin) / (north - south);
            self.set_scale(to_fit_across.min(to_fit_down));
        }
    }

    fn set_scale(&mut self, pixels_per_metre: Fixed) {
        let least = LEAST_SCALE * self.pixels_per_point;
        let most = MOST_SCALE * self.pixels_per_point;
        self.pixels_per_metre = pixels_per_metre.clamp(least, most);
    }
}

/// From north up to y down, or back.
pub fn flipped(vector: Vec2) -> Vec2 {
    Vec2::new(vector.x, -vector.y)
}
