//! Ledges of bare earth along the contours of the land. A parallel view has no horizon, so they are what shows a hill.
//!
//! The contours are found by marching squares: each crosses a cell in a straight line. Where the land falls toward the
//! viewer its face shows, hanging from that line; where it falls away, only a dark lip does.

use super::camera::MapCamera;
use super::grid::{CELL, Square, Squares};
use super::ground::Landscape;
use super::nodes::{LandNode, UNIT};
use super::plots::{Plot, TONES};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};

/// The height from one contour to the next. They lie halfway between its multiples, so level land has none.
const TERRACE_HEIGHT: i32 = 2 * UNIT;
/// Metres that a face is shown tall.
const FACE_HEIGHT: Fixed = fx!(1.5);
/// A face grows to its full height over this many metres from a wall or from the water.
const TAPER: i32 = 4 * UNIT;
/// The share of light that the upper part of a face has, however it is turned.
const LEAST_LIGHT: Fixed = fx!(0.3);
/// The most contours that one cell shows.
const MOST_CONTOURS: usize = 4;

pub fn draw(list: &mut DrawList, camera: &MapCamera, Landscape { land, plots, .. }: Landscape<'_>) {
    let Squares { first, last } = camera.squares(CELL);
    // A face can hang into the picture from the row above it.
    let cells = Squares { first: first.moved(0, -1), last };
    for cell in cells.iter() {
        let corners = [cell, cell.moved(1, 0), cell.moved(1, 1), cell.moved(0, 1)];
        let nodes = corners.map(|corner| land.node(corner));
        let terraces = nodes.map(|node| (node.height + TERRACE_HEIGHT / 2).div_euclid(TERRACE_HEIGHT));
        let lowest = terraces.into_iter().fold(i32::MAX, i32::min);
        let highest = terraces.into_iter().fold(i32::MIN, i32::max);
        for terrace in (lowest + 1..=highest).take(MOST_CONTOURS) {
            CellCorners { corners, nodes, terraces }.draw_contour(list, camera, terrace, plots.get(nodes[0].plot));
        }
    }
}

/// The corners of a cell, clockwise from the top left. Side `n` goes from corner `n` to the next.
struct CellCorners {
    corners: [Square; 4],
    nodes: [LandNode; 4],
    terraces: [i32; 4],
}

impl CellCorners {
    /// Going round the cell, a contour runs from each side that climbs onto the terrace to the next that leaves it.
    fn draw_contour(&self, list: &mut DrawList, camera: &MapCamera, terrace: i32, plot: &Plot) {
        let is_on = |corner: usize| self.terraces[corner % 4] >= terrace;
        let height = terrace * TERRACE_HEIGHT - TERRACE_HEIGHT / 2;
        for climbing in (0..4).filter(|&side| !is_on(side) && is_on(side + 1)) {
            let Some(leaving) = (climbing + 1..climbing + 4).find(|&side| !is_on(side + 1)) else { continue };
            let from = self.crossing(climbing, height, camera);
            let to = self.crossing(leaving, height, camera);
            Ledge { from, to }.draw(list, camera, plot);
        }
    }

    /// Where the land has this height along a side.
    fn crossing(&self, side: usize, height: i32, camera: &MapCamera) -> LedgeEnd {
        let (start, end) = (side % 4, (side + 1) % 4);
        let (from, to) = (&self.nodes[start], &self.nodes[end]);
        let share = Fixed::ratio((height - from.height).into(), (to.height - from.height).into());
        let point = self.corners[start].corner(CELL).lerp(self.corners[end].corner(CELL), share);
        let room = |node: &LandNode| Fixed::int(node.beyond.min(node.dry - UNIT)) / TAPER;
        LedgeEnd { pixel: camera.pixel(point), growth: room(from).lerp(room(to), share).min(Fixed::ONE) }
    }
}

struct LedgeEnd {
    pixel: Vec2,
    /// The share of its full height that the face has here.
    growth: Fixed,
}

/// A contour's way across one cell, with the higher land on its left hand.
struct Ledge {
    from: LedgeEnd,
    to: LedgeEnd,
}

impl Ledge {
    fn draw(&self, list: &mut DrawList, camera: &MapCamera, plot: &Plot) {
        if self.from.growth.min(self.to.growth) <= Fixed::ZERO {
            return;
        }
        let faces_the_viewer = self.direction().x > Fixed::ZERO;
        if faces_the_viewer {
            self.draw_face(list, camera, plot);
        } else {
            self.draw_lip(list, camera, plot);
        }
    }

    fn direction(&self) -> Vec2 {
        self.to.pixel - self.from.pixel
    }

    /// From the back: its shadow, the earth in shade, the earth in light, and the bright edge of the turf.
    fn draw_face(&self, list: &mut DrawList, camera: &MapCamera, plot: &Plot) {
        let dot = Fixed::int(camera.dot);
        let drops = [&self.from, &self.to].map(|end| end.growth * FACE_HEIGHT * camera.scale.x);
        let direction = self.direction();
        let light = (Fixed::HALF + direction.y / (direction.x + direction.y.abs())).max(Fixed::ZERO);
        let lit_earth = plot.earth.shaded.mix(plot.earth.lit, light + LEAST_LIGHT);

        self.hang(list, drops.map(|drop| drop * 4 / 3), dot, plot.tones[0]);
        self.hang(list, drops, Fixed::ZERO, plot.earth.shaded);
        self.hang(list, drops.map(|drop| drop * 2 / 3), Fixed::ZERO, lit_earth);
        self.hang(list, [dot; 2], Fixed::ZERO, plot.tones[TONES - 1]);
    }

    /// A dark line on the far side, and a light one on the near side.
    fn draw_lip(&self, list: &mut DrawList, camera: &MapCamera, plot: &Plot) {
        let dot = Fixed::int(camera.dot);
        let aside = dot * self.direction().y.signum();
        self.hang(list, [-dot * 2; 2], -aside, plot.tones[1]);
        self.hang(list, [dot; 2], aside, plot.tones[TONES - 2]);
    }

    /// Hangs a quadrilateral from the contour. Its far side is so many pixels down at each end, and `aside` to the right.
    fn hang(&self, list: &mut DrawList, [from_drop, to_drop]: [Fixed; 2], aside: Fixed, colour: Rgb) {
        let (from, to) = (self.from.pixel, self.to.pixel);
        let corners = [from, to, to + Vec2::new(aside, to_drop), from + Vec2::new(aside, from_drop)];
        list.polygon(&corners, Paint::Solid(colour));
    }
}
