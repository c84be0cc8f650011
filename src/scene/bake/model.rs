//! A body made ready for baking: mirrored, its shared points merged, and a normal at each corner of a lit face.
//!
//! Everything that does not depend on the view is worked out here, once.

use std::collections::BTreeMap;
use std::ops::Range;

use super::palette::Colouring;
use super::space::range;
use crate::math::Vec3;
use crate::math::{Fixed, fx};
use crate::world::body::Body;

/// Faces that meet at under 40° are shaded as one curved surface; a sharper edge is a crease. This is the cosine.
const CREASE: Fixed = fx!(0.766);
/// A sound mesh has far fewer faces at one point. The limit keeps a freak one from taking quadratic time.
const MAX_NEIGHBOURS: usize = 12;
/// A painted face narrower than this can catch the highlight, in metres.
const NARROW: Fixed = fx!(0.17);

/// A corner of a face.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vertex {
    /// An index into the model's points.
    pub point: usize,
    /// Of length 1 on a lit face, and zero on any other.
    pub normal: Vec3,
    /// Whether only narrow faces meet here. The highlight keeps to those: a whole panel of it would look bleached.
    pub glossy: bool,
}

#[derive(Clone, Debug)]
struct Polygon {
    colouring: Colouring,
    vertices: Range<usize>,
}

/// A car's whole mesh, ready for a [`Baker`](super::Baker).
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub(super) points: Vec<Vec3>,
    vertices: Vec<Vertex>,
    polygons: Vec<Polygon>,
    /// The farthest that the mesh reaches to either side, in metres.
    pub(super) half_width: Fixed,
    /// The farthest that it reaches forward or back, in metres.
    pub(super) half_length: Fixed,
}

impl Model {
    /// Prepares `body`. Do it once, and bake every view from the result.
    pub fn new(body: &Body) -> Self {
        let mut model = Self::default();
        let mut indices = BTreeMap::new();
        for face in body.faces() {
            let mut points: Vec<_> = face.points().iter().map(|&[x, y, z]| Vec3::new(x, y, z)).collect();
            let colouring = Colouring::of(face.material());
            model.add(colouring, &points, &mut indices);
            if face.mirror {
                // A mirror turns anticlockwise into clockwise, so the order is reversed to turn it back.
                points.reverse();
                points.iter_mut().for_each(|point| *point = point.mirrored());
                model.add(colouring, &points, &mut indices);
            }
        }
        model.smooth();
        model.half_width = range(model.points.iter().map(|point| point.x.abs())).1;
        model.half_length = range(model.points.iter().map(|point| point.z.abs())).1;
        model
    }

    pub(super) fn faces(&self) -> impl Iterator<Item = (Colouring, &[Vertex])> {
        self.polygons.iter().map(|polygon| (polygon.colouring, &self.vertices[polygon.vertices.clone()]))
    }

    fn add(&mut self, colouring: Colouring, points: &[Vec3], indices: &mut BTreeMap<Vec3, usize>) {
        let start = self.vertices.len();
        for &position in points {
            let point = *indices.entry(position).or_insert_with(|| {
                self.points.push(position);
                self.points.len() - 1
            });
            self.vertices.push(Vertex { point, normal: Vec3::default(), glossy: false });
        }
        self.polygons.push(Polygon { colouring, vertices: start..self.vertices.len() });
    }

    /// Gives each corner of a lit face the mean normal of the faces that meet there without a crease. The mean is
    /// weighted by area, so that a large flat panel keeps one tone right up to its rounded edge.
    fn smooth(&mut self) {
        let mut meeting = vec![Vec::new(); self.points.len()];
        let mut lit = Vec::new();
        for polygon in self.polygons.iter().filter(|polygon| !matches!(polygon.colouring, Colouring::Flat(_))) {
            let vertices = &self.vertices[polygon.vertices.clone()];
            let points: Vec<_> = vertices.iter().map(|vertex| self.points[vertex.point]).collect();
            let facet = Facet::new(&points);
            vertices.iter().for_each(|vertex| meeting[vertex.point].push(facet));
            lit.push((polygon.vertices.clone(), facet.facing));
        }
        for (vertices, facing) in lit {
            for vertex in &mut self.vertices[vertices] {
                let neighbours = meeting[vertex.point].iter().take(MAX_NEIGHBOURS);
                let smooth = neighbours.filter(|other| other.facing.dot(facing) > CREASE);
                vertex.glossy = smooth.clone().all(|other| other.narrow);
                vertex.normal =
                    smooth.map(|other| other.area).reduce(|sum, area| sum + area).map_or(facing, Vec3::unit);
            }
        }
    }
}

/// What a lit face brings to the shading of its corners.
#[derive(Clone, Copy)]
struct Facet {
    /// The outward normal, with the face's area as its length.
    area: Vec3,
    /// The same, of length 1.
    facing: Vec3,
    narrow: bool,
}

impl Facet {
    fn new(points: &[Vec3]) -> Self {
        let edges = || points.iter().zip(points.iter().cycle().skip(1));
        // Newell's method, which also suits a face that is not quite flat.
        let area = edges().fold(Vec3::default(), |sum, (&from, &to)| sum + to.cross(from)) * Fixed::HALF;
        let longest_edge = range(edges().map(|(&from, &to)| (to - from).dot(to - from))).1.sqrt();
        Self { area, facing: area.unit(), narrow: area.length() < longest_edge * NARROW }
    }
}
