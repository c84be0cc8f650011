//! A body made ready for baking: mirrored, its shared points merged, and a normal at each corner of a lit face.
//!
//! Everything that does not depend on the view is worked out here, once.

use std::collections::BTreeMap;
use std::ops::Range;

use super::attitude::Attitude;
use super::extent::Extent;
use super::mesh::Mesh;
use super::palette::Colouring;
use crate::math::{Fixed, Vec3, fx};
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
pub(super) struct Polygon {
    pub colouring: Colouring,
    /// Indices into the model's vertices.
    vertices: Range<usize>,
}

/// A car's whole mesh, ready for a [`Baker`](super::Baker).
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub(super) points: Vec<Vec3>,
    vertices: Vec<Vertex>,
    pub(super) polygons: Vec<Polygon>,
    /// The farthest that the mesh reaches to either side, in metres.
    pub(super) half_width: Fixed,
    /// The farthest that it reaches forward or back, in metres.
    pub(super) half_length: Fixed,
    height: Fixed,
}

impl Model {
    /// Prepares `body`. Do it once, and bake every view from the result.
    pub fn new(body: &Body) -> Self {
        let mut model = Self::default();
        let mut indices = BTreeMap::new();
        for face in body.faces() {
            let mut points = face.corners().to_vec();
            let colouring = Colouring::of(face.material());
            model.add(colouring, &points, &mut indices);
            if face.mirror {
                // A mirror turns anticlockwise into clockwise, so the order is reversed to turn it back.
                points.reverse();
                for point in &mut points {
                    *point = point.mirrored();
                }
                model.add(colouring, &points, &mut indices);
            }
        }
        model.finished()
    }

    pub fn of_mesh(mesh: &Mesh) -> Self {
        let mut model = Self::default();
        let mut indices = BTreeMap::new();
        for face in &mesh.faces {
            model.add(Colouring::of(face.material), &face.corners, &mut indices);
        }
        model.finished()
    }

    fn finished(mut self) -> Self {
        self.smooth();
        self.points.shrink_to_fit();
        self.vertices.shrink_to_fit();
        self.polygons.shrink_to_fit();
        self.half_width = Extent::of(self.points.iter().map(|point| point.x.abs())).greatest;
        self.half_length = Extent::of(self.points.iter().map(|point| point.z.abs())).greatest;
        self.height = Extent::of(self.points.iter().map(|point| point.y)).greatest;
        self
    }

    /// The farthest that it reaches when it is upright, in metres: to either side, up, and to either end.
    pub fn reach(&self) -> Vec3 {
        Vec3::new(self.half_width, self.height, self.half_length)
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.points.clear();
        self.vertices.clear();
        self.polygons.clear();
        self.half_width = Fixed::ZERO;
        self.half_length = Fixed::ZERO;
    }

    /// Adds a copy of `upright` that lies in this `attitude`. Its scale and its shadow stay those of the upright one.
    pub fn add_turned(&mut self, upright: &Self, attitude: Attitude) {
        let rotation = attitude.rotation();
        let first_point = self.points.len();
        let first_vertex = self.vertices.len();
        self.points.extend(upright.points.iter().map(|&point| rotation.of_point(point)));
        self.vertices.extend(upright.vertices.iter().map(|vertex| Vertex {
            point: first_point + vertex.point,
            normal: rotation.of_direction(vertex.normal),
            glossy: vertex.glossy,
        }));
        self.polygons.extend(upright.polygons.iter().map(|Polygon { colouring, vertices }| Polygon {
            colouring: *colouring,
            vertices: first_vertex + vertices.start..first_vertex + vertices.end,
        }));
        self.half_width = self.half_width.max(upright.half_width);
        self.half_length = self.half_length.max(upright.half_length);
    }

    pub(super) fn vertices_of(&self, polygon: &Polygon) -> &[Vertex] {
        &self.vertices[polygon.vertices.clone()]
    }

    /// `indices` holds the index of every point so far, so that faces which meet share their points.
    fn add(&mut self, colouring: Colouring, points: &[Vec3], indices: &mut BTreeMap<Vec3, usize>) {
        let start = self.vertices.len();
        for &position in points {
            let point = *indices.entry(position).or_insert(self.points.len());
            if point == self.points.len() {
                self.points.push(position);
            }
            self.vertices.push(Vertex { point, normal: Vec3::default(), glossy: false });
        }
        self.polygons.push(Polygon { colouring, vertices: start..self.vertices.len() });
    }

    /// Gives each corner of a lit face its normal, from the faces that meet there.
    fn smooth(&mut self) {
        let facets = self.lit_facets();
        let mut meeting_at_point = vec![Vec::new(); self.points.len()];
        for facet in &facets {
            for vertex in &self.vertices[facet.vertices.clone()] {
                meeting_at_point[vertex.point].push(facet);
            }
        }
        for facet in &facets {
            for vertex in &mut self.vertices[facet.vertices.clone()] {
                vertex.smooth(facet, &meeting_at_point[vertex.point]);
            }
        }
    }

    fn lit_facets(&self) -> Vec<Facet> {
        let mut facets = Vec::new();
        for polygon in &self.polygons {
            if matches!(polygon.colouring, Colouring::Paint | Colouring::Metal) {
                let points: Vec<_> = self.vertices_of(polygon).iter().map(|vertex| self.points[vertex.point]).collect();
                facets.push(Facet::new(polygon, &points));
            }
        }
        facets
    }
}

impl Vertex {
    /// Takes the mean normal of the faces that meet its `own` here without a crease. The mean is weighted by area,
    /// so that a large flat panel keeps one tone right up to its rounded edge.
    fn smooth(&mut self, own: &Facet, meeting: &[&Facet]) {
        let neighbours = meeting.iter().take(MAX_NEIGHBOURS);
        let uncreased = neighbours.filter(|other| other.facing.dot(own.facing) > CREASE);
        self.glossy = uncreased.clone().all(|other| other.narrow);
        let total_area = uncreased.map(|other| other.area).reduce(|sum, area| sum + area);
        self.normal = total_area.map_or(own.facing, Vec3::unit);
    }
}

/// What a lit face brings to the shading of its corners.
struct Facet {
    vertices: Range<usize>,
    /// The outward normal, with the face's area as its length.
    area: Vec3,
    /// The same, of length 1.
    facing: Vec3,
    narrow: bool,
}

impl Facet {
    fn new(polygon: &Polygon, points: &[Vec3]) -> Self {
        let mut twice_the_area = Vec3::default();
        let mut longest_edge_squared = Fixed::ZERO;
        for (index, &from) in points.iter().enumerate() {
            let to = points[(index + 1) % points.len()];
            // Newell's method, which also suits a face that is not quite flat.
            twice_the_area = twice_the_area + to.cross(from);
            let edge = to - from;
            longest_edge_squared = longest_edge_squared.max(edge.dot(edge));
        }
        let area = twice_the_area * Fixed::HALF;
        let narrow = area.length() < longest_edge_squared.sqrt() * NARROW;
        Self { vertices: polygon.vertices.clone(), area, facing: area.unit(), narrow }
    }
}
