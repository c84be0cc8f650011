//! Ovals as spans: pools of light, turntables and the like.

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, first_pixel_from};

/// Records the pixels whose centres lie inside an upright oval with these two radii.
pub fn oval(list: &mut DrawList, middle: Vec2, radii: Vec2, paint: Paint) {
    let [top, bottom] = [middle.y - radii.y, middle.y + radii.y].map(first_pixel_from);
    let per_row = Fixed::ONE / radii.y;
    for y in top.max(0)..bottom.min(list.size().height.into()) {
        let down = (Fixed::int(y) + Fixed::HALF - middle.y) * per_row;
        let half = (Fixed::ONE - down * down).sqrt() * radii.x;
        list.span(y, first_pixel_from(middle.x - half), first_pixel_from(middle.x + half), paint);
    }
}
