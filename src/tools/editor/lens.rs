//! The part of the plane that a plan shows: from metres to pixels and back, north up.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::Rect;
use crate::world::track::Draft;

/// An empty plan is this many metres across, so that a loop sketched on it takes about a minute to lap.
const EMPTY_WIDTH: i32 = 1100;
/// The least and the most points of the screen that a metre takes.
const SCALES: [Fixed; 2] = [fx!(0.001), fx!(12)];
/// A fitted track leaves this many points free all round.
const MARGIN: i32 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// In pixels.
    pub window: Rect,
    /// Pixels a point.
    pub point: i32,
    /// What is in the middle of the window.
    centre: Vec2,
    /// Pixels a metre.
    scale: Fixed,
}

impl Lens {
    pub fn new(window: Rect, point: i32) -> Self {
        Self { window, point, centre: Vec2::ZERO, scale: Fixed::int(window.width()) / EMPTY_WIDTH }
    }

    pub fn scale(&self) -> Fixed {
        self.scale
    }

    fn middle(&self) -> Vec2 {
        Vec2::int(self.window.left + self.window.right, self.window.top + self.window.bottom) * Fixed::HALF
    }

    pub fn pixel(&self, position: Vec2) -> Vec2 {
        self.middle() + flipped(position - self.centre) * self.scale
    }

    pub fn position(&self, pixel: Vec2) -> Vec2 {
        let offset = flipped(pixel - self.middle());
        self.centre + Vec2::new(offset.x / self.scale, offset.y / self.scale)
    }

    /// The metres that so many points of the screen stand for.
    pub fn metres(&self, points: i32) -> Fixed {
        Fixed::int(points * self.point) / self.scale
    }

    /// Whether a pixel is in the window, or within `margin` pixels of it.
    pub fn shows(&self, pixel: Vec2, margin: i32) -> bool {
        let Rect { left, top, right, bottom } = self.window;
        holds(Rect { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin }, pixel)
    }

    /// Pans so that `position` is at `pixel`.
    pub fn put(&mut self, position: Vec2, pixel: Vec2) {
        self.centre = within_reach(self.centre + position - self.position(pixel));
    }

    pub fn centre_on(&mut self, position: Vec2) {
        self.put(position, self.middle());
    }

    /// Zooms by `factor`. What is at `pixel` stays there; if that is outside the window, the middle does.
    pub fn zoom(&mut self, factor: Fixed, pixel: Vec2) {
        let pixel = if self.shows(pixel, 0) { pixel } else { self.middle() };
        let position = self.position(pixel);
        self.set_scale(self.scale * factor);
        self.put(position, pixel);
    }

    fn set_scale(&mut self, scale: Fixed) {
        self.scale = scale.clamp(SCALES[0] * self.point, SCALES[1] * self.point);
    }

    /// Shows all of `positions`, as large as they go. Fewer than three get the scale for sketching.
    pub fn fit(&mut self, positions: impl ExactSizeIterator<Item = Vec2> + Clone) {
        *self = Self::new(self.window, self.point);
        let span = |axis: fn(Vec2) -> Fixed| {
            let along = positions.clone().map(axis);
            [along.clone().min(), along.max()].map(Option::unwrap_or_default)
        };
        let ([west, east], [south, north]) = (span(|at| at.x), span(|at| at.y));
        self.centre = Vec2::new(west + east, south + north) * Fixed::HALF;
        if positions.len() >= 3 {
            let margin = (MARGIN * self.point).min(self.window.height() / 8);
            let fitting = |pixels: i32, metres: Fixed| Fixed::int(pixels - 2 * margin) / metres;
            self.set_scale(fitting(self.window.width(), east - west).min(fitting(self.window.height(), north - south)));
        }
    }
}

/// From north up to y down, or back.
pub fn flipped(vector: Vec2) -> Vec2 {
    Vec2::new(vector.x, -vector.y)
}

pub fn holds(rect: Rect, at: Vec2) -> bool {
    (rect.left..rect.right).contains(&at.x.floor()) && (rect.top..rect.bottom).contains(&at.y.floor())
}

/// The nearest position that a track file can hold.
pub fn within_reach(position: Vec2) -> Vec2 {
    let reach = Fixed::ratio(Draft::REACH, 1);
    Vec2::new(position.x.limit(reach), position.y.limit(reach))
}
