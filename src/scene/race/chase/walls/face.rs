//! Paints one flat face of a wall with its picture, a line of pixels at a time.
//!
//! Every line is at a single depth, so it shows one column of the picture at one scale, and its loop only adds. From
//! line to line the scale changes evenly, and one division by it gives the perspective.

use std::ops::{AddAssign, Range};

use crate::math::Fixed;
use crate::raster::{Canvas, first_pixel_from};
use crate::scene::race::walls::{Reduction, Ripmap, TexelColumn};

/// In metres: a face that is any narrower is left out, so that there is something to divide by.
const LEAST_BREADTH: Fixed = Fixed::ratio(1, 100);
/// Likewise, in pixels from one end to the other.
const LEAST_EXTENT: Fixed = Fixed::ratio(1, 256);
/// The scale changes so little over this many lines that one copy of the picture serves them all.
const LINES_OF_A_BATCH: i32 = 16;

/// Which way a column of the picture runs on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scan {
    Down,
    Rightward,
    Leftward,
}

impl Scan {
    /// Paints the `pixels` of one line. The first of them lies `first` texels from the line's top or left end.
    #[inline(always)]
    fn paint(self, canvas: &mut Canvas<'_>, line: i32, pixels: Range<i32>, texels: TexelColumn<'_>, first: Fixed) {
        match self {
            Self::Down => canvas.paint_down(line, pixels.start, pixels.len(), forward(texels, first)),
            Self::Rightward => canvas.paint_across(pixels.start, line, pixels.len(), forward(texels, first)),
            Self::Leftward => canvas.paint_across(pixels.start, line, pixels.len(), backward(texels, first)),
        }
    }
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
        // Each way gets a loop of its own, with no choice left in it.
        match self.scan {
            Scan::Down => self.paint_lines(canvas, Scan::Down),
            Scan::Rightward => self.paint_lines(canvas, Scan::Rightward),
            Scan::Leftward => self.paint_lines(canvas, Scan::Leftward),
        }
    }

    #[inline(always)]
    fn paint_lines(&self, canvas: &mut Canvas<'_>, scan: Scan) {
        let [from, to] = self.ends;
        let area = canvas.area();
        let (line_limits, pixel_limits) = match scan {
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
        // A share of the way on the screen is share × far scale / scale of the way on the wall. The rate at which that
        // grows is near scale × far scale / scale².
        let columns_in_the_last_line = (columns * share_per_line).abs() * (from.scale / to.scale);

        let at_first = Linear::of(from, self.breadth, Fixed::ZERO);
        let at_last = Linear::of(to, self.breadth, columns);
        let per_line = at_first.change_toward(at_last, share_per_line);
        let mut next = at_first;
        next += at_first.change_toward(at_last, (centre_of(lines.start) - from.position) * share_per_line);
        for first_line in lines.clone().step_by(LINES_OF_A_BATCH as usize) {
            let batch = first_line..(first_line + LINES_OF_A_BATCH).min(lines.end);
            let middle_scale = next.scale + per_line.scale * (batch.end - 1 - batch.start) / 2;
            let metres_per_pixel = middle_scale.recip();
            let foreshortening = to.scale * metres_per_pixel;
            let columns_per_line = columns_in_the_last_line * foreshortening * foreshortening;
            let reduction = Reduction::for_pixels_of(columns_per_line, rows_per_metre * metres_per_pixel);

            for line in batch {
                let here = next;
                next += per_line;
                let pixels = pixels_between(here.start, here.end, &pixel_limits);
                if pixels.is_empty() {
                    continue;
                }
                let metres_per_pixel = here.scale.recip();
                let column = first_column + here.columns * (to.scale * metres_per_pixel);
                let texels = self.picture.column(reduction, column, rows_per_metre * metres_per_pixel);
                let first = (centre_of(pixels.start) - here.start) * texels.per_pixel;
                scan.paint(canvas, line, pixels, texels, first);
            }
        }
    }
}

/// What changes evenly from one line of a face to the next, and so can be found by adding.
#[derive(Clone, Copy)]
struct Linear {
    /// The ends of the line, in pixels.
    start: Fixed,
    end: Fixed,
    /// Pixels a metre.
    scale: Fixed,
    /// The columns of the picture that would have gone by, were there no perspective.
    columns: Fixed,
}

impl Linear {
    fn of(line: FaceLine, breadth: Fixed, columns: Fixed) -> Self {
        Self { start: line.start, end: line.start + breadth * line.scale, scale: line.scale, columns }
    }

    /// Over this `share` of the way to `other`.
    #[inline]
    fn change_toward(self, other: Self, share: Fixed) -> Self {
        Self {
            start: (other.start - self.start) * share,
            end: (other.end - self.end) * share,
            scale: (other.scale - self.scale) * share,
            columns: (other.columns - self.columns) * share,
        }
    }
}

impl AddAssign for Linear {
    #[inline]
    fn add_assign(&mut self, change: Self) {
        self.start += change.start;
        self.end += change.end;
        self.scale += change.scale;
        self.columns += change.columns;
    }
}

/// Gives the texel for each pixel in turn, from the one at `first` on.
#[inline]
fn forward(column: TexelColumn<'_>, first: Fixed) -> impl FnMut() -> u8 {
    stepping_through(column.texels, first, column.per_pixel)
}

/// Likewise, counted from the end.
#[inline]
fn backward(column: TexelColumn<'_>, first: Fixed) -> impl FnMut() -> u8 {
    let just_before_the_end = Fixed::int(column.count) - Fixed::from_bits(1);
    stepping_through(column.texels, just_before_the_end - first, -column.per_pixel)
}

#[inline]
fn stepping_through(texels: &[u8; Ripmap::ROWS as usize], first: Fixed, step: Fixed) -> impl FnMut() -> u8 {
    // A position is kept as a share of all the texels. Its top bits are then an index that needs no check.
    const INDEX_BITS: u32 = Ripmap::ROWS.ilog2();
    let as_share = |count: Fixed| (count.to_bits() >> INDEX_BITS) as u32;
    let step = as_share(step);
    let mut position = as_share(first);
    move || {
        let index = position >> (u32::BITS - INDEX_BITS);
        position = position.wrapping_add(step);
        texels[index as usize]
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
