//! Paints the land and the water, a row of pixels at a time, with no crack and no overlap.
//!
//! The land is known only at the nodes. A row of pixels crosses a row of cells, and at each edge between two cells
//! it takes its values from the nodes above and below. From one edge to the next they change evenly, which makes
//! this bilinear interpolation:
//!
//! ```text
//!   node ●───────────● node
//!        │           │
//!    ────○───────────○────  the row of pixels
//!        │           │
//!   node ●───────────● node
//!       edge        edge
//! ```
//!
//! No pixel is worked out singly. The row's part of a cell is cut three times over: where the plot changes (a plot
//! is the land on one side of one stretch of the track, with its own colours), where the distance to the shore passes
//! a threshold, and, on dry land, where the tone does. Each piece is one colour, so the ground is made of smooth, flat
//! patches at any size of picture.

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
/// A row of the picture has at most this many more edges than it has whole cells.
const SPARE_EDGES: usize = 4;

/// What the ground is painted from.
#[derive(Clone, Copy)]
pub struct Landscape<'a> {
    pub land: &'a LandCache,
    pub plots: &'a Plots,
    pub water: &'a WaterColours,
}

/// The upright line between two cells.
struct CellEdge {
    /// Its column in the picture.
    x: i32,
    above: LandNode,
    below: LandNode,
}

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct GroundPainter {
    /// Those of one row of cells, from left to right.
    edges: Vec<CellEdge>,
}

impl GroundPainter {
    pub fn draw(&mut self, list: &mut DrawList, camera: &MapCamera, landscape: Landscape<'_>) {
        // The most that any frame needs, so that a later one takes no more memory.
        let width = camera.bottom_right.x - camera.top_left.x;
        self.edges.clear();
        self.edges.reserve((width / CELL).ceil() as usize + SPARE_EDGES);

        let top_of = |cell_row: i32| first_pixel_from(camera.pixel(Square { column: 0, row: cell_row }.corner(CELL)).y);
        for cell_row in camera.squares(CELL).rows() {
            self.find_edges(cell_row, camera, landscape.land);
            let (top, bottom) = (top_of(cell_row), top_of(cell_row + 1));
            for y in top.max(0)..bottom.min(camera.size.height.into()) {
                // Measured at the middle of the pixel.
                let down = (2 * (y - top) + 1) * UNIT / (2 * (bottom - top));
                let spans = SpanJoiner { list, y, start: self.edges[0].x, colour: Rgb::BLACK };
                GroundScanline { spans, down, landscape }.paint(&self.edges);
            }
        }
    }

    fn find_edges(&mut self, cell_row: i32, camera: &MapCamera, land: &LandCache) {
        let cells = camera.squares(CELL);
        self.edges.clear();
        for column in cells.first.column..=cells.last.column + 1 {
            let cell = Square { column, row: cell_row };
            self.edges.push(CellEdge {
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
    fn paint(mut self, edges: &[CellEdge]) {
        for pair in edges.windows(2) {
            self.paint_cell(&pair[0], &pair[1]);
        }
        self.spans.end_at(edges[edges.len() - 1].x);
    }

    /// How one of the nodes' values goes from one edge to the next.
    #[inline]
    fn interpolate(&self, left: &CellEdge, right: &CellEdge, value: impl Fn(&LandNode) -> i32) -> Interpolant {
        let at = |edge: &CellEdge| {
            let (above, below) = (value(&edge.above), value(&edge.below));
            above + (((below - above) * self.down) >> UNIT.ilog2())
        };
        Interpolant { columns: Columns { left: left.x, right: right.x }, at_left: at(left), at_right: at(right) }
    }

    /// The plot of an edge's nearer node.
    fn plot_at(&self, edge: &CellEdge) -> usize {
        if self.down * 2 > UNIT { edge.below.plot } else { edge.above.plot }
    }

    /// The first cut: between two plots.
    #[inline]
    fn paint_cell(&mut self, left: &CellEdge, right: &CellEdge) {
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

    /// The second cut: between dry land and each belt of water.
    #[inline]
    fn paint_plot(&mut self, cell: CellInterpolants, columns: Columns, plot: usize) {
        let Landscape { plots, water, .. } = self.landscape;
        let plot = plots.get(plot);
        if cell.dry.at_left.min(cell.dry.at_right) >= 0 {
            return self.paint_dry_land(cell.tone.within(columns), plot);
        }
        cell.dry.within(columns).cut(&water.thresholds, |columns, belt| {
            if belt == 0 {
                self.paint_dry_land(cell.tone.within(columns), plot);
            } else {
                self.spans.change_at(columns.left, water.colour(belt, plot));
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
