//! Paints the land and the water, a row of pixels at a time, with no crack and no overlap.
//!
//! The land is known only at the nodes. A row of pixels crosses a row of cells, and at each border between two cells
//! it takes its values from the nodes above and below. From one border to the next they change evenly, which makes
//! this bilinear interpolation:
//!
//! ```text
//!   node ●───────────● node
//!        │           │
//!    ────○───────────○────  the row of pixels
//!        │           │
//!   node ●───────────● node
//!      border      border
//! ```
//!
//! No pixel is worked out singly. The row's part of a cell is cut three times over: where the plot changes, where
//! the distance to the shore passes a threshold, and, on dry land, where the tone does. Each piece is one colour, so
//! the ground is made of smooth, flat patches at any size of picture.

use super::camera::MapCamera;
use super::grid::{CELL, Square};
use super::interpolant::{Columns, Interpolant};
use super::land::LandCache;
use super::nodes::{LandNode, UNIT};
use super::plots::{Plot, Plots, TONES};
use super::water::WaterColours;
use crate::raster::{DrawList, Paint, Rgb, first_pixel_from};

/// Where each tone of the ground starts, from the lightest down.
const TONE_THRESHOLDS: [i32; TONES - 1] = [5 * UNIT, 4 * UNIT, 3 * UNIT, 2 * UNIT, UNIT];
/// A row of the picture has at most this many more borders than it has whole cells.
const SPARE_BORDERS: usize = 4;

/// What the ground is painted from.
#[derive(Clone, Copy)]
pub struct Landscape<'a> {
    pub land: &'a LandCache,
    pub plots: &'a Plots,
    pub water: &'a WaterColours,
}

/// The upright line between two cells.
struct CellBorder {
    /// Its column in the picture.
    x: i32,
    above: LandNode,
    below: LandNode,
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct GroundPainter {
    /// Those of one row of cells, from left to right.
    borders: Vec<CellBorder>,
}

impl GroundPainter {
    pub fn draw(&mut self, list: &mut DrawList, camera: &MapCamera, landscape: Landscape<'_>) {
        // The most that any frame needs, so that a later one takes no more memory.
        let width = camera.bottom_right.x - camera.top_left.x;
        self.borders.clear();
        self.borders.reserve((width / CELL).ceil() as usize + SPARE_BORDERS);

        let top_of = |row: i32| first_pixel_from(camera.pixel(Square { column: 0, row }.corner(CELL)).y);
        for row in camera.squares(CELL).rows() {
            self.find_borders(row, camera, landscape.land);
            let (top, bottom) = (top_of(row), top_of(row + 1));
            for y in top.max(0)..bottom.min(camera.size.height.into()) {
                // Measured at the middle of the pixel.
                let down = (2 * (y - top) + 1) * UNIT / (2 * (bottom - top));
                let spans = SpanJoiner { list, y, start: self.borders[0].x, colour: Rgb::BLACK };
                GroundScanline { spans, down, landscape }.paint(&self.borders);
            }
        }
    }

    fn find_borders(&mut self, row: i32, camera: &MapCamera, land: &LandCache) {
        let cells = camera.squares(CELL);
        self.borders.clear();
        for column in cells.first.column..=cells.last.column + 1 {
            let cell = Square { column, row };
            self.borders.push(CellBorder {
                x: first_pixel_from(camera.pixel(cell.corner(CELL)).x),
                above: land.node(cell),
                below: land.node(cell.moved(0, 1)),
            });
        }
    }
}

/// One row of pixels, as it is painted.
struct GroundScanline<'a> {
    spans: SpanJoiner<'a>,
    /// How far down its cells it is, in parts of a [`UNIT`].
    down: i32,
    landscape: Landscape<'a>,
}

/// How the land changes along a row of pixels, across one cell.
#[derive(Clone, Copy)]
struct CellInterpolants {
    tone: Interpolant,
    dry: Interpolant,
}

impl GroundScanline<'_> {
    fn paint(mut self, borders: &[CellBorder]) {
        for pair in borders.windows(2) {
            self.paint_cell(&pair[0], &pair[1]);
        }
        self.spans.end_at(borders[borders.len() - 1].x);
    }

    /// How one of the nodes' values goes from one border to the next.
    #[inline]
    fn interpolate(&self, left: &CellBorder, right: &CellBorder, value: impl Fn(&LandNode) -> i32) -> Interpolant {
        let at = |border: &CellBorder| {
            let (above, below) = (value(&border.above), value(&border.below));
            above + (((below - above) * self.down) >> UNIT.ilog2())
        };
        Interpolant { columns: Columns { left: left.x, right: right.x }, at_left: at(left), at_right: at(right) }
    }

    /// The plot of a border's nearer node.
    fn plot_at(&self, border: &CellBorder) -> usize {
        if self.down * 2 > UNIT { border.below.plot } else { border.above.plot }
    }

    /// The first cut: between two plots.
    #[inline]
    fn paint_cell(&mut self, left: &CellBorder, right: &CellBorder) {
        let cell = CellInterpolants {
            tone: self.interpolate(left, right, |node| node.tone),
            dry: self.interpolate(left, right, |node| node.dry),
        };
        let (left_plot, right_plot) = (self.plot_at(left), self.plot_at(right));
        if left_plot == right_plot {
            return self.paint_plot(cell, cell.tone.columns, left_plot);
        }
        // Each node votes for its own plot, and the two meet where the vote is even.
        let vote = |node: &LandNode| (i32::from(node.plot == left_plot) - i32::from(node.plot == right_plot)) * UNIT;
        self.interpolate(left, right, vote).cut(&[0], |columns, step| {
            self.paint_plot(cell, columns, if step == 0 { left_plot } else { right_plot });
        });
    }

    /// The second cut: between dry land and each depth of water.
    #[inline]
    fn paint_plot(&mut self, cell: CellInterpolants, columns: Columns, plot: usize) {
        let Landscape { plots, water, .. } = self.landscape;
        let plot = plots.get(plot);
        if cell.dry.at_left.min(cell.dry.at_right) >= 0 {
            return self.paint_dry_land(cell.tone.within(columns), plot);
        }
        cell.dry.within(columns).cut(&water.thresholds, |columns, depth| {
            if depth == 0 {
                self.paint_dry_land(cell.tone.within(columns), plot);
            } else {
                self.spans.change_at(columns.left, water.colour(depth, plot));
            }
        });
    }

    /// The third cut: between tones.
    #[inline]
    fn paint_dry_land(&mut self, tone: Interpolant, plot: &Plot) {
        tone.cut(&TONE_THRESHOLDS, |columns, darker| {
            self.spans.change_at(columns.left, plot.tones[TONES - 1 - darker]);
        });
    }
}

/// Records a row of pixels from left to right, joining neighbouring pieces of one colour into one span.
struct SpanJoiner<'a> {
    list: &'a mut DrawList,
    y: i32,
    /// Of the span that has not ended yet.
    start: i32,
    colour: Rgb,
}

impl SpanJoiner<'_> {
    #[inline]
    fn change_at(&mut self, x: i32, colour: Rgb) {
        if colour != self.colour {
            self.end_at(x);
            self.start = x;
            self.colour = colour;
        }
    }

    fn end_at(&mut self, x: i32) {
        self.list.span(self.y, self.start, x, Paint::Solid(self.colour));
    }
}
