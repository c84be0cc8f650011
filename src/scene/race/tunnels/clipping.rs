//! Cuts a quadrilateral to a rectangle, by the Sutherland–Hodgman algorithm.
//!
//! The rectangle's four sides cut the shape in turn. One cut walks round the shape's edges. It keeps each corner that
//! is inside, and adds one wherever an edge crosses the side:
//!
//! ```text
//!    outside │ inside              │
//!            │  B                  │  B          A is dropped, and the crossings
//!           ╱│   ╲                 P   ╲         P and Q take its place
//!         A  │    C       ──►      │    C
//!           ╲│   ╱                 Q   ╱
//!            │  D                  │  D
//! ```

use crate::math::{Fixed, Vec2};
use crate::raster::Rect;

/// A cut adds no more than half as many corners again, even to a twisted shape: 4, 6, 9, 13, 19.
const MOST_CORNERS: usize = 20;

#[derive(Clone, Copy)]
pub struct ClippedQuad {
    corners: [Vec2; MOST_CORNERS],
    count: usize,
}

impl ClippedQuad {
    pub fn new(quad: [Vec2; 4], within: Rect) -> Self {
        let mut shape = Self { corners: [Vec2::ZERO; MOST_CORNERS], count: quad.len() };
        shape.corners[..quad.len()].copy_from_slice(&quad);
        shape.cut(|point| point.x - Fixed::int(within.left));
        shape.cut(|point| Fixed::int(within.right) - point.x);
        shape.cut(|point| point.y - Fixed::int(within.top));
        shape.cut(|point| Fixed::int(within.bottom) - point.y);
        shape
    }

    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    /// `distance_inside` gives how far a point is inside the cutting side; negative if it is outside.
    fn cut(&mut self, distance_inside: impl Fn(Vec2) -> Fixed) {
        if self.corners().iter().all(|&corner| distance_inside(corner) >= Fixed::ZERO) {
            return;
        }
        let whole = *self;
        self.count = 0;
        for (index, &from) in whole.corners().iter().enumerate() {
            let to = whole.corners[(index + 1) % whole.count];
            let starts_inside = distance_inside(from) >= Fixed::ZERO;
            let ends_inside = distance_inside(to) >= Fixed::ZERO;
            if starts_inside {
                self.push(from);
            }
            if starts_inside != ends_inside {
                self.push(from.lerp(to, distance_inside(from) / (distance_inside(from) - distance_inside(to))));
            }
        }
    }

    fn push(&mut self, corner: Vec2) {
        self.corners[self.count] = corner;
        self.count += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DIAMOND: [[i32; 2]; 4] = [[-4, 8], [4, 0], [12, 8], [4, 16]];

    fn clipped(within: Rect) -> Vec<[i32; 2]> {
        let shape = ClippedQuad::new(DIAMOND.map(|[x, y]| Vec2::int(x, y)), within);
        shape.corners().iter().map(|corner| [corner.x.round(), corner.y.round()]).collect()
    }

    #[test]
    fn a_corner_outside_gives_way_to_two_crossings() {
        assert_eq!(clipped(Rect::new(0, 0, 20, 20)), [[0, 4], [4, 0], [12, 8], [4, 16], [0, 12]]);
    }

    #[test]
    fn a_shape_inside_is_kept_and_one_outside_is_gone() {
        assert_eq!(clipped(Rect::new(-10, -10, 40, 40)), DIAMOND);
        assert!(clipped(Rect::new(30, 0, 20, 20)).is_empty());
    }
}
