//! Ovals, discs and rings as spans: balls, pools of light, turntables and the like.
//!
//! A pixel belongs to a shape if its centre lies inside it.

use std::ops::Range;

use crate::math::{Fixed, Vec2};
use crate::raster::{DrawList, Paint, first_pixel_from};

/// Half the chord that passes `offset` from the centre of a circle, by Pythagoras. It is 0 for a line that misses.
#[inline]
pub fn half_chord(radius: Fixed, offset: Fixed) -> Fixed {
    (radius * radius - offset * offset).sqrt()
}

/// The pixels of a row or a column whose centres lie within `reach` of `middle`.
#[inline]
pub fn pixels_around(middle: Fixed, reach: Fixed) -> Range<i32> {
    first_pixel_from(middle - reach)..first_pixel_from(middle + reach)
}

/// An upright ellipse: a circle, stretched across and down.
#[derive(Clone, Copy, Debug)]
pub struct Oval {
    middle: Vec2,
    /// In pixels.
    half_height: Fixed,
    /// Of the circle before it is stretched, in a unit of its own.
    radius: Fixed,
    units_per_row: Fixed,
    columns_per_unit: Fixed,
}

impl Oval {
    /// The circle of radius 1, stretched to these `radii` in pixels.
    pub fn new(middle: Vec2, radii: Vec2) -> Self {
        Self {
            middle,
            half_height: radii.y,
            radius: Fixed::ONE,
            units_per_row: Fixed::ONE / radii.y,
            columns_per_unit: radii.x,
        }
    }

    /// A circle whose unit is the pixel, so that no reciprocal is rounded.
    pub fn circle(middle: Vec2, radius: Fixed) -> Self {
        Self { middle, half_height: radius, radius, units_per_row: Fixed::ONE, columns_per_unit: Fixed::ONE }
    }

    pub fn rows(&self) -> Range<i32> {
        pixels_around(self.middle.y, self.half_height)
    }

    /// Its columns in row `y`. In a row that misses it they are an empty range at its middle.
    #[inline]
    pub fn columns(&self, y: i32) -> Range<i32> {
        let down = (Fixed::int(y) + Fixed::HALF - self.middle.y) * self.units_per_row;
        pixels_around(self.middle.x, half_chord(self.radius, down) * self.columns_per_unit)
    }

    fn fill(&self, list: &mut DrawList, paint: Paint) {
        let rows = self.rows();
        for y in rows.start.max(0)..rows.end.min(list.size().height.into()) {
            let columns = self.columns(y);
            list.span(y, columns.start, columns.end, paint);
        }
    }
}

/// Records an upright oval with these two radii.
pub fn oval(list: &mut DrawList, middle: Vec2, radii: Vec2, paint: Paint) {
    Oval::new(middle, radii).fill(list, paint);
}

/// Records a filled circle.
pub fn disc(list: &mut DrawList, middle: Vec2, radius: Fixed, paint: Paint) {
    Oval::circle(middle, radius).fill(list, paint);
}

/// Records the outer `thickness` of a disc.
pub fn ring(list: &mut DrawList, middle: Vec2, radius: Fixed, thickness: Fixed, paint: Paint) {
    ring_above(list, i32::MAX, middle, radius, thickness, paint);
}

/// The part of a [`ring`] that lies above the row `bottom`.
pub fn ring_above(list: &mut DrawList, bottom: i32, middle: Vec2, radius: Fixed, thickness: Fixed, paint: Paint) {
    let rim = Oval::circle(middle, radius);
    let hole = Oval::circle(middle, (radius - thickness).max(Fixed::ZERO));
    for y in rim.rows().take_while(|&y| y < bottom) {
        let outer = rim.columns(y);
        let inner = hole.columns(y);
        list.span(y, outer.start, inner.start, paint);
        list.span(y, inner.end, outer.end, paint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds `shape` to the ellipse's equation, worked in whole half pixels.
    fn assert_is_ellipse(shape: Oval, half_width: i32, half_height: i32) {
        for y in -30..30_i32 {
            for x in -30..30_i32 {
                let across = (2 * x + 1) * half_height;
                let down = (2 * y + 1) * half_width;
                let is_inside = across.pow(2) + down.pow(2) < (2 * half_width * half_height).pow(2);
                assert_eq!(shape.rows().contains(&y) && shape.columns(y).contains(&x), is_inside, "{x}, {y}");
            }
        }
    }

    #[test]
    fn an_oval_and_a_circle_hold_just_the_pixels_whose_centres_are_inside() {
        assert_is_ellipse(Oval::new(Vec2::ZERO, Vec2::int(23, 9)), 23, 9);
        assert_is_ellipse(Oval::circle(Vec2::ZERO, Fixed::int(16)), 16, 16);
    }
}
