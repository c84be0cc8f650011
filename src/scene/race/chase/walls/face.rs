//! Paints one flat face of a wall with its picture, a line of pixels at a time.
//!
//! Every line is at a single depth, so it shows one column of the picture at one scale, and its loop only adds. From
//! line to line the scale changes evenly, and one division by it gives the perspective.

use std::ops::Range;

use crate::math::Fixed;
use crate::raster::{Canvas, first_pixel_from};
use crate::scene::race::walls::Ripmap;

/// In metres: a face that is any narrower is left out, so that there is something to divide by.
const LEAST_BREADTH: Fixed = Fixed::ratio(1, 100);
/// Likewise, in pixels from one end to the other.
const LEAST_EXTENT: Fixed = Fixed::ratio(1, 256);

/// Which way a column of the picture runs on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scan {
    Down,
    Rightward,
    Leftward,
}

/// A line across a face.
#[derive(Clone, Copy)]
pub struct FaceLine {
    /// In pixels: the column that it lies in, or the row.
    pub position: Fixed,
    /// In pixels: its top, or its left end.
    pub start: Fixed,
    /// Pixels a metre.
    pub scale: Fixed,
    /// Metres along the road.
    pub along: Fixed,
}

pub struct Face<'a> {
    pub picture: &'a Ripmap,
    pub scan: Scan,
    pub ends: [FaceLine; 2],
    /// Metres from one end of a line to the other.
    pub breadth: Fixed,
    /// Metres of road after which the picture repeats.
    pub period: Fixed,
}

impl Face<'_> {
    pub fn paint(&self, canvas: &mut Canvas<'_>) {
        let [from, to] = self.ends;
        let area = canvas.area();
        let (line_limits, pixel_limits) = match self.scan {
            Scan::Down => (area.left..area.right, area.top..area.bottom),
            _ => (area.top..area.bottom, area.left..area.right),
        };
        let lines = pixels_between(from.position.min(to.position), from.position.max(to.position), &line_limits);
        let extent = to.position - from.position;
        if lines.is_empty() || self.breadth < LEAST_BREADTH || extent.abs() < LEAST_EXTENT {
            return;
        }

        let share_per_line = extent.recip();
        let columns_per_metre = Fixed::int(Ripmap::COLUMNS) / self.period;
        let rows_per_metre = Fixed::int(Ripmap::ROWS) / self.breadth;
        let first_column = from.along.rem_euclid(self.period) * columns_per_metre;
        let columns = (to.along - from.along) * columns_per_metre;
        let mean_columns_per_line = (columns * share_per_line).abs();
        for line in lines {
            let share = (centre_of(line) - from.position) * share_per_line;
            let scale = from.scale.lerp(to.scale, share);
            let start = from.start.lerp(to.start, share);
            let pixels = pixels_between(start, start + self.breadth * scale, &pixel_limits);
            if pixels.is_empty() {
                continue;
            }
            // A share of the way on the screen is share × far scale / scale of the way on the wall. The rate at
            // which that grows is near scale × far scale / scale².
            let metres_per_pixel = scale.recip();
            let foreshortening = to.scale * metres_per_pixel;
            let column = first_column + columns * share * foreshortening;
            let columns_per_line = mean_columns_per_line * foreshortening * (from.scale * metres_per_pixel);
            let rows_per_pixel = rows_per_metre * metres_per_pixel;
            let texels = self.picture.column(column, columns_per_line, rows_per_pixel);

            let step = rows_per_pixel * texels.len() as i32 / Ripmap::ROWS;
            let first = (centre_of(pixels.start) - start) * step;
            let next_texel = stepping_through(texels, first, step, self.scan == Scan::Leftward);
            match self.scan {
                Scan::Down => canvas.paint_down(line, pixels.start, pixels.len(), next_texel),
                _ => canvas.paint_across(pixels.start, line, pixels.len(), next_texel),
            }
        }
    }
}

/// Gives the texels from the one at `first` on, `step` apart, counted from the end if `backward`.
#[inline]
fn stepping_through(texels: &[u8], first: Fixed, step: Fixed, backward: bool) -> impl FnMut() -> u8 {
    let last = texels.len() - 1;
    // There is a power of two of them, so to flip an index's bits is to count from the other end.
    let flip = if backward { last } else { 0 };
    let mut position = first;
    move || {
        let index = (position.floor() as usize).min(last);
        position += step;
        texels[index ^ flip]
    }
}

/// The pixels within `limits` whose centres lie from `start` up to `end`.
#[inline]
fn pixels_between(start: Fixed, end: Fixed, limits: &Range<i32>) -> Range<i32> {
    first_pixel_from(start).max(limits.start)..first_pixel_from(end).min(limits.end)
}

#[inline]
fn centre_of(pixel: i32) -> Fixed {
    Fixed::int(pixel) + Fixed::HALF
}
