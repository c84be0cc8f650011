//! Round shapes as spans, and the way from a level's pixels to the frame's.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, first_pixel_from};

/// Places a level in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lens {
    /// Where the level's top left lies.
    pub origin: Vec2,
    /// The frame's pixels to one of the level's.
    pub scale: Fixed,
}

impl Lens {
    pub fn project(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn unproject(self, pixel: Vec2) -> Vec2 {
        Vec2::new((pixel.x - self.origin.x) / self.scale, (pixel.y - self.origin.y) / self.scale)
    }
}

/// The left and the right of a disc in row `y`. They are equal in a row that misses it.
fn chord(centre: Vec2, radius: Fixed, y: i32) -> (i32, i32) {
    let rise = Fixed::int(y) + Fixed::HALF - centre.y;
    let half = (radius * radius - rise * rise).sqrt();
    (first_pixel_from(centre.x - half), first_pixel_from(centre.x + half))
}

/// Each row of a disc, with its left and its right.
pub fn disc_rows(centre: Vec2, radius: Fixed) -> impl Iterator<Item = (i32, (i32, i32))> {
    (first_pixel_from(centre.y - radius)..first_pixel_from(centre.y + radius))
        .map(move |y| (y, chord(centre, radius, y)))
}

pub fn disc(list: &mut DrawList, centre: Vec2, radius: Fixed, paint: Paint) {
    disc_rows(centre, radius).for_each(|(y, (left, right))| list.span(y, left, right, paint));
}

/// The outer `thickness` of a disc.
pub fn ring(list: &mut DrawList, centre: Vec2, radius: Fixed, thickness: Fixed, paint: Paint) {
    for (y, (left, right)) in disc_rows(centre, radius) {
        let hole = chord(centre, (radius - thickness).max(Fixed::ZERO), y);
        list.span(y, left, hole.0, paint);
        list.span(y, hole.1, right, paint);
    }
}
