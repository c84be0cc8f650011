//! Paints one flat face of a wall with its picture, a line of pixels at a time.
//!
//! Every line is at a single depth, so it shows one column of the picture at one scale, and its loop only adds. From
//! line to line the scale changes evenly, and a division by it gives the perspective. As in Quake, one serves many lines.

use std::ops::{AddAssign, Range};

use crate::math::Fixed;
use crate::raster::{Canvas, first_pixel_from};
use crate::scene::race::walls::{Reduction, Ripmap, TexelColumn};

/// In metres: a face that is any narrower is left out, so that there is something to divide by.
const LEAST_BREADTH: Fixed = Fixed::ratio(1, 100);
/// Likewise, in pixels from one end to the other.
const LEAST_EXTENT: Fixed = Fixed::ratio(1, 256);
/// The scale changes so little over this many lines that one division and one copy of the picture serve them all.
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

        let perspective = Perspective::of(self);
        for first_line in lines.clone().step_by(LINES_OF_A_BATCH as usize) {
            let batch = first_line..(first_line + LINES_OF_A_BATCH).min(lines.end);
            let Tangent { first: mut here, per_line, reduction } = perspective.tangent(&batch);
            let copy = self.picture.copy(reduction);
            for line in batch {
                let pixels = pixels_between(here.start, here.end, &pixel_limits);
                if !pixels.is_empty() {
                    let texels = copy.column(here.column, here.rows_per_pixel);
                    let first = (centre_of(pixels.start) - here.start) * texels.per_pixel;
                    scan.paint(canvas, line, pixels, texels, first);
                }
                here += per_line;
            }
        }
    }
}

/// How the picture of a face falls on its lines.
struct Perspective {
    from: FaceLine,
    to: FaceLine,
    breadth: Fixed,
    /// The share of the way from one end of the face to the other that each line goes.
    share_per_line: Fixed,
    /// The picture's column at its first end, and how many go by from there to the other.
    first_column: Fixed,
    columns: Fixed,
    rows_per_metre: Fixed,
}

impl Perspective {
    #[inline]
    fn of(&Face { ends: [from, to], breadth, period, .. }: &Face<'_>) -> Self {
        let columns_per_metre = period.recip() * Ripmap::COLUMNS;
        Self {
            from,
            to,
            breadth,
            share_per_line: (to.position - from.position).recip(),
            first_column: from.along.rem_euclid(period) * columns_per_metre,
            columns: (to.along - from.along) * columns_per_metre,
            rows_per_metre: breadth.recip() * Ripmap::ROWS,
        }
    }

    /// The picture's rows in a pixel go as 1 / scale, so from line to line they fall by the share that the scale grows by.
    #[inline]
    fn tangent(&self, batch: &Range<i32>) -> Tangent {
        let Self { from, to, .. } = self;
        let share = (Fixed::int(batch.start + batch.end) / 2 - from.position) * self.share_per_line;
        let scale = from.scale.lerp(to.scale, share);
        let metres_per_pixel = scale.recip();
        // A share of the way on the screen is share × far scale / scale of the way on the wall. The rate at which that
        // grows is near scale × far scale / scale².
        let foreshortened = self.columns * (to.scale * metres_per_pixel);
        let rows_per_pixel = self.rows_per_metre * metres_per_pixel;
        let start_per_line = (to.start - from.start) * self.share_per_line;
        let scale_per_line = (to.scale - from.scale) * self.share_per_line;
        let per_line = Mapping {
            start: start_per_line,
            end: start_per_line + self.breadth * scale_per_line,
            column: foreshortened * (from.scale * metres_per_pixel) * self.share_per_line,
            rows_per_pixel: -rows_per_pixel * (scale_per_line * metres_per_pixel),
        };

        let back_to_the_first = |change: Fixed| change * (batch.end - 1 - batch.start) / 2;
        let start = from.start.lerp(to.start, share);
        let first = Mapping {
            start: start - back_to_the_first(per_line.start),
            end: start + self.breadth * scale - back_to_the_first(per_line.end),
            column: self.first_column + foreshortened * share - back_to_the_first(per_line.column),
            rows_per_pixel: rows_per_pixel - back_to_the_first(per_line.rows_per_pixel),
        };
        Tangent { first, per_line, reduction: Reduction::for_pixels_of(per_line.column.abs(), rows_per_pixel) }
    }
}

/// The true perspective at the middle of a batch, carried on in a straight line to its ends.
struct Tangent {
    first: Mapping,
    per_line: Mapping,
    reduction: Reduction,
}

/// Where a line lies, and what it shows of the full picture.
#[derive(Clone, Copy)]
struct Mapping {
    /// Its ends, in pixels.
    start: Fixed,
    end: Fixed,
    column: Fixed,
    rows_per_pixel: Fixed,
}

impl AddAssign for Mapping {
    #[inline]
    fn add_assign(&mut self, change: Self) {
        self.start += change.start;
        self.end += change.end;
        self.column += change.column;
        self.rows_per_pixel += change.rows_per_pixel;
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
