//! A curved surface that details are projected onto: windows, lamps, stripes and grilles.
//!
//! A detail is a copy of the panels under its outline, raised a little. It is raised above every earlier detail that
//! it overlaps, so details stack in the order in which they are drawn.

use super::mesh::{Face, Material, Mesh, Point, area, length};
use super::outline::{Outline, clip, signed_area};

/// The gap between layers of detail, in metres. It is several steps of the game's depth buffer.
const LAYER_GAP: f64 = 0.005;
/// A panel takes a detail only if the cosine of its angle to the projector is above this.
const LEAST_FACING: f64 = 0.12;
/// Details that share less than this merely touch. In square metres.
const LEAST_OVERLAP: f64 = 1e-6;

/// Where a detail is projected from, which decides what its outline's coordinates mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    /// x and y.
    Tail,
    /// x and y.
    Nose,
    /// z and y.
    Flank,
    /// x and z.
    Top,
}

impl Side {
    /// The two axes of an outline, the axis that points at the projector, and its sign.
    fn axes(self) -> ([usize; 2], usize, f64) {
        match self {
            Self::Tail => ([0, 1], 2, -1.0),
            Self::Nose => ([0, 1], 2, 1.0),
            Self::Flank => ([2, 1], 0, 1.0),
            Self::Top => ([0, 2], 1, 1.0),
        }
    }
}

pub struct Shell {
    /// The panels, and after them the details.
    mesh: Mesh,
    panels: usize,
    details: Vec<(Side, Outline, u8)>,
}

impl Shell {
    pub fn new(mesh: Mesh) -> Self {
        Self { panels: mesh.faces.len(), mesh, details: Vec::new() }
    }

    /// Draws a detail on the right half, and so on the left too.
    pub fn draw(&mut self, side: Side, material: Material, outline: Outline) {
        self.project(side, material, outline, true);
    }

    /// Draws a detail that has no twin, anywhere across the car.
    pub fn draw_single(&mut self, side: Side, material: Material, outline: Outline) {
        self.project(side, material, outline, false);
    }

    pub fn add_to(self, mesh: &mut Mesh) {
        mesh.faces.extend(self.mesh.faces);
    }

    fn project(&mut self, side: Side, material: Material, outline: Outline, mirror: bool) {
        let (plane, axis, sign) = side.axes();
        let layer = self.layer_above(side, &outline);
        let mut panels: Vec<Vec<Point>> =
            self.mesh.faces[..self.panels].iter().map(|face| face.points.clone()).collect();
        if !mirror {
            let twin = |panel: &Vec<Point>| panel.iter().rev().map(|&[x, y, z]| [-x, y, z]).collect();
            panels.extend(panels.iter().map(twin).collect::<Vec<_>>());
        }
        for panel in panels.iter().filter(|panel| sign * area(panel)[axis] > LEAST_FACING * length(area(panel))) {
            let mut points = clip(panel, &outline, plane);
            points.iter_mut().for_each(|point| point[axis] += sign * LAYER_GAP * f64::from(layer));
            self.mesh.push(Face { material, points, mirror });
        }
        self.details.push((side, outline, layer));
    }

    /// The lowest layer that is free. The first is left empty, since a warped panel bulges into it.
    fn layer_above(&self, side: Side, outline: &Outline) -> u8 {
        let folded: Outline = outline.iter().map(|&[u, v]| [if side == Side::Flank { u } else { -u }, v]).collect();
        let overlaps = |other: &Outline| {
            [outline, &folded].iter().any(|shape| signed_area(&clip(other, shape, [0, 1])).abs() > LEAST_OVERLAP)
        };
        let under = self.details.iter().filter(|(from, other, _)| *from == side && overlaps(other));
        under.map(|&(_, _, layer)| layer).max().unwrap_or(1) + 1
    }
}
