//! The two shapes that a plan's marks are made of: a thick line, and an outlined polygon that points somewhere.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::ui::NIGHT;
use crate::tools::editor::camera::{PlanCamera, flipped};

/// A line between two pixels. It overshoots each a little, so that the lines of a chain leave no cracks.
pub fn draw_line(list: &mut DrawList, from: Vec2, to: Vec2, half_width: Fixed, paint: Paint) {
    let ahead = (to - from).unit() * half_width;
    let side = ahead.right();
    let tail = from - ahead * Fixed::HALF;
    let head = to + ahead * Fixed::HALF;
    list.polygon(&[tail + side, head + side, head - side, tail - side], paint);
}

/// A polygon that keeps its size on the screen at any zoom.
pub struct Marker<const CORNERS: usize> {
    /// In metres.
    pub position: Vec2,
    /// The way that it points, north up.
    pub forward: Vec2,
    /// Each is so many points of the screen ahead, and so many to the side.
    pub corners: [[i32; 2]; CORNERS],
    pub colour: Rgb,
}

impl<const CORNERS: usize> Marker<CORNERS> {
    pub fn draw(&self, list: &mut DrawList, camera: &PlanCamera) {
        let middle = camera.pixel(self.position);
        let ahead = flipped(self.forward) * camera.pixels(1);
        let corners = self.corners.map(|[x, y]| middle + ahead * Fixed::int(x) + ahead.right() * Fixed::int(y));
        // The outline is the same shape in a dark colour, moved a point in each direction.
        let point = camera.pixels_per_point;
        for nudge in [Vec2::int(-point, 0), Vec2::int(point, 0), Vec2::int(0, -point), Vec2::int(0, point)] {
            list.polygon(&corners.map(|corner| corner + nudge), Paint::Solid(NIGHT));
        }
        list.polygon(&corners, Paint::Solid(self.colour));
    }
}
