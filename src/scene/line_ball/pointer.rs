//! The pointer: a pen where it can draw, and an arrow where it cannot.

use super::layout;
use super::strokes::LINE;
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::oval::ring;
use crate::scene::ui::{NIGHT, pixels_per_point};
use crate::world::line_ball::PEN_RADIUS;

struct Part {
    /// In points from the tip. A triangle has its last twice.
    corners: [[i32; 2]; 4],
    colour: Rgb,
}

/// The outlines of the nib and the barrel, then the nib, then the barrel's two sides.
const PEN: [Part; 5] = [
    Part { corners: [[-1, 1], [2, -8], [8, -2], [8, -2]], colour: NIGHT },
    Part { corners: [[2, -8], [15, -21], [21, -15], [8, -2]], colour: NIGHT },
    Part { corners: [[1, -1], [3, -7], [7, -3], [7, -3]], colour: Rgb::new(0xFF_F0DC) },
    Part { corners: [[3, -8], [15, -20], [17, -18], [5, -6]], colour: LINE.lit },
    Part { corners: [[5, -6], [17, -18], [20, -15], [8, -3]], colour: LINE.body },
];
const ARROW: [Part; 2] = [
    Part { corners: [[-1, -2], [12, 10], [5, 10], [-1, 15]], colour: NIGHT },
    Part { corners: [[0, 0], [10, 9], [4, 9], [0, 13]], colour: Rgb::WHITE },
];

/// Records the pen with its tip at a pixel, in a ring as wide as the line that it draws.
pub fn draw_pen(list: &mut DrawList, [x, y]: [i32; 2]) {
    let tip = Vec2::int(x, y);
    let thickness = Fixed::int(pixels_per_point(list.size()));
    let radius = PEN_RADIUS * layout::framing(list.size()).scale + thickness;
    ring(list, tip, radius, thickness, Paint::glass(Rgb::WHITE, fx!(0.8)));
    draw_parts(list, tip, &PEN);
}

/// Records the arrow with its tip at a pixel.
pub fn draw_arrow(list: &mut DrawList, [x, y]: [i32; 2]) {
    draw_parts(list, Vec2::int(x, y), &ARROW);
}

fn draw_parts(list: &mut DrawList, tip: Vec2, parts: &[Part]) {
    let scale = Fixed::int(pixels_per_point(list.size()));
    for part in parts {
        let corners = part.corners.map(|[x, y]| tip + Vec2::int(x, y) * scale);
        list.polygon(&corners, Paint::Solid(part.colour));
    }
}
