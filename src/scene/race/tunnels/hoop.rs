//! A hoop: a tunnel's outline at one section, on the screen. Walls, ribs and fittings are all fixed to hoops.

use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Rect, first_pixel_from};
use crate::road::Spot;
use crate::scene::race::chase::ChaseFrame;
use crate::scene::theme_art::Opening;
use crate::world::track::Side;

/// The index of the highest point of an outline.
pub const TOP: usize = Opening::POINTS - 1;
/// Metres that the walls keep from the eye, which may swing wider than the car.
const WALL_CLEARANCE: Fixed = fx!(0.5);

/// The right half of a tunnel's outline, from the ground up: x in half widths of the road, and y in metres.
pub type HalfOutline = [Vec2; Opening::POINTS];

#[derive(Clone, Copy)]
pub struct Hoop {
    pub section: i32,
    pub depth: Fixed,
    /// Pixels a metre.
    pub scale: Fixed,
    /// Each from the ground up.
    pub left: [Vec2; Opening::POINTS],
    pub right: [Vec2; Opening::POINTS],
    /// Where anything just beyond it can be seen.
    pub aperture: Rect,
}

impl Hoop {
    /// Its aperture is still the whole screen.
    pub fn project(section: i32, spot: &Spot, outline: &HalfOutline, frame: &ChaseFrame<'_>) -> Self {
        let camera = frame.road.camera();
        let [left_wall, right_wall] = frame.track().section(section).wall;
        let mut left = spot.ground(-left_wall).x;
        let mut right = spot.ground(right_wall).x;
        if spot.depth < camera.focus {
            let middle = Fixed::int(camera.size.width.into()) / 2;
            left = left.min(middle - WALL_CLEARANCE * spot.scale);
            right = right.max(middle + WALL_CLEARANCE * spot.scale);
        }
        let corner = |point: Vec2, side: Side| {
            let x = (left + right + (right - left) * point.x * side.sign()) / 2;
            Vec2::new(x, spot.centre.y - point.y * spot.scale)
        };
        Self {
            section,
            depth: spot.depth,
            scale: spot.scale,
            left: outline.map(|point| corner(point, Side::Left)),
            right: outline.map(|point| corner(point, Side::Right)),
            aperture: Rect::of(camera.size),
        }
    }

    /// The ground in its middle.
    pub fn foot(&self) -> Vec2 {
        self.left[0].lerp(self.right[0], Fixed::HALF)
    }

    /// In pixels, across at the ground, and up.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.right[0].x - self.left[0].x, self.left[0].y - self.left[TOP].y)
    }

    pub fn bounds(&self) -> Rect {
        let top = first_pixel_from(self.left[TOP].y);
        let bottom = first_pixel_from(self.left[0].y);
        let mut bounds = Rect { left: i32::MAX, top, right: i32::MIN, bottom };
        for corner in self.left.iter().chain(&self.right) {
            bounds.left = bounds.left.min(first_pixel_from(corner.x));
            bounds.right = bounds.right.max(first_pixel_from(corner.x));
        }
        bounds
    }

    pub fn grown(self, about: Vec2, times: Fixed) -> Self {
        let grow = |corner: Vec2| about + (corner - about) * times;
        Self { left: self.left.map(grow), right: self.right.map(grow), ..self }
    }
}
