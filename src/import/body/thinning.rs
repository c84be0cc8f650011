//! Thins a mesh by collapsing edges, the least harmful first: Garland and Heckbert's quadric error metric.
//!
//! Each point remembers the planes of the triangles that it stands for. Moving it costs the sum of its squared distances
//! from them, so flat panels go first, and creases and the borders between colours last.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::mesh::{Mesh, Triangle, edges};
use super::xyz::{Xyz, area_of};

/// How much more it costs to move an open edge, or the border between two groups.
const BORDER_WEIGHT: f64 = 6.0;
/// Of edges that cost nothing else, the shortest goes first, which keeps a flat panel from becoming one fan.
const LENGTH_WEIGHT: f64 = 1e-6;
/// A parabola that bends by less than this is level, and has no lowest point.
const LEAST_BEND: f64 = 1e-18;
/// A collapse must not swing a triangle by more than the angle with this cosine.
const LEAST_COSINE: f64 = 0.3;

/// Leaves at most `most_faces`, counting a triangle with two sides as two.
pub fn thin(mesh: &mut Mesh, most_faces: usize) {
    // A tangle may have no edge left that folds nothing, and is then thinned regardless.
    for may_fold in [false, true] {
        let faces = mesh.triangles.iter().map(Triangle::face_count).sum();
        if faces > most_faces {
            Thinner::new(mesh, faces, may_fold).thin_to(most_faces);
            mesh.triangles.retain(|triangle| !triangle.is_degenerate());
        }
    }
}

/// A sum of squared distances from planes, as the symmetric matrix that gives it for a point (x, y, z, 1).
#[derive(Clone, Copy, Default)]
struct Quadric([f64; 10]);

impl Quadric {
    /// The terms of the square of a sum of four numbers, each product once.
    fn products([a, b, c, d]: [f64; 4]) -> [f64; 10] {
        [a * a, b * b, c * c, d * d, a * b, a * c, a * d, b * c, b * d, c * d]
    }

    fn of_plane(normal: Xyz, through: Xyz, weight: f64) -> Self {
        let products = Self::products([normal.x, normal.y, normal.z, -normal.dot(through)]);
        // The products of two different numbers come twice in a square.
        Self(std::array::from_fn(|term| products[term] * weight * if term < 4 { 1.0 } else { 2.0 }))
    }

    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|term| self.0[term] + other.0[term]))
    }

    fn at(&self, Xyz { x, y, z }: Xyz) -> f64 {
        self.0.iter().zip(Self::products([x, y, z, 1.0])).map(|(weight, product)| weight * product).sum()
    }
}

#[derive(Clone, Default)]
struct Vertex {
    quadric: Quadric,
    triangles: Vec<usize>,
    /// The number of the collapse that last changed it.
    changed: usize,
}

/// An edge that waits its turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The bits of a float that is not negative, which are in the same order as it.
    cost: u64,
    ends: [usize; 2],
    /// How many collapses there had been. It is out of date if an end has changed since.
    collapses: usize,
}

struct Thinner<'a> {
    /// A triangle that has gone stays in it, degenerate.
    mesh: &'a mut Mesh,
    /// For each point.
    vertices: Vec<Vertex>,
    queue: BinaryHeap<Reverse<Candidate>>,
    collapses: usize,
    faces: usize,
    may_fold: bool,
}

impl<'a> Thinner<'a> {
    fn new(mesh: &'a mut Mesh, faces: usize, may_fold: bool) -> Self {
        let mut vertices = vec![Vertex::default(); mesh.points.len()];
        for (index, triangle) in mesh.triangles.iter().enumerate() {
            let area = mesh.area_of(triangle);
            for point in triangle.corners {
                let vertex = &mut vertices[point];
                vertex.quadric = vertex.quadric.plus(Quadric::of_plane(area.unit(), mesh.points[point], area.length()));
                vertex.triangles.push(index);
            }
        }
        let sides = mesh.sides();
        for edge in edges(&sides) {
            let triangle = &mesh.triangles[edge[0].triangle];
            let is_inside_a_group =
                matches!(edge, [_, other] if mesh.triangles[other.triangle].group == triangle.group);
            if !is_inside_a_group {
                // The plane that stands square on the triangle along this edge.
                let [from, to] = edge[0].ends.map(|point| mesh.points[point]);
                let along = to - from;
                let normal = along.cross(mesh.area_of(triangle)).unit();
                let fence = Quadric::of_plane(normal, from, BORDER_WEIGHT * along.dot(along));
                for point in edge[0].ends {
                    vertices[point].quadric = vertices[point].quadric.plus(fence);
                }
            }
        }
        let mut thinner = Self { mesh, vertices, queue: BinaryHeap::new(), collapses: 0, faces, may_fold };
        edges(&sides).for_each(|edge| thinner.offer(edge[0].ends));
        thinner
    }

    fn thin_to(mut self, most_faces: usize) {
        while self.faces > most_faces
            && let Some(Reverse(Candidate { ends, collapses, .. })) = self.queue.pop()
        {
            if ends.iter().all(|&end| self.vertices[end].changed <= collapses) {
                let (target, _) = self.best_target(ends);
                if self.may_fold || !self.would_fold(ends, target) {
                    self.collapse(ends, target);
                }
            }
        }
    }

    fn offer(&mut self, ends: [usize; 2]) {
        let (_, error) = self.best_target(ends);
        let along = self.mesh.points[ends[1]] - self.mesh.points[ends[0]];
        let cost = error.abs() + LENGTH_WEIGHT * along.dot(along).powi(2);
        self.queue.push(Reverse(Candidate { cost: cost.to_bits(), ends, collapses: self.collapses }));
    }

    /// Where on the edge its ends had best meet, and the error there. Along a line the error is a parabola.
    fn best_target(&self, [one, other]: [usize; 2]) -> (Xyz, f64) {
        let quadric = self.vertices[one].quadric.plus(self.vertices[other].quadric);
        let at = |share: f64| self.mesh.points[one] * (1.0 - share) + self.mesh.points[other] * share;
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|share| quadric.at(at(share)));
        let bend = start - 2.0 * middle + end;
        let lowest = if bend > LEAST_BEND { 0.5 + (start - end) / (4.0 * bend) } else { 0.5 };
        let target = at(lowest.clamp(0.0, 1.0));
        (target, quadric.at(target))
    }

    fn would_fold(&self, ends: [usize; 2], target: Xyz) -> bool {
        let around =
            ends.iter().flat_map(|&end| &self.vertices[end].triangles).map(|&index| &self.mesh.triangles[index]);
        let is_left =
            |triangle: &&Triangle| !triangle.is_degenerate() && !ends.iter().all(|end| triangle.corners.contains(end));
        around.filter(is_left).any(|triangle| {
            let moved =
                triangle.corners.map(|point| if ends.contains(&point) { target } else { self.mesh.points[point] });
            let before = self.mesh.area_of(triangle);
            let after = area_of(&moved);
            before.dot(after) < LEAST_COSINE * before.length() * after.length()
        })
    }

    fn collapse(&mut self, [kept, lost]: [usize; 2], target: Xyz) {
        self.collapses += 1;
        self.mesh.points[kept] = target;
        let gone = Vertex { changed: self.collapses, ..Vertex::default() };
        let Vertex { quadric, triangles: moved, .. } = std::mem::replace(&mut self.vertices[lost], gone);
        for &index in &moved {
            let triangle = &mut self.mesh.triangles[index];
            let was_there = !triangle.is_degenerate();
            triangle.corners = triangle.corners.map(|point| if point == lost { kept } else { point });
            if was_there && triangle.is_degenerate() {
                self.faces -= triangle.face_count();
            }
        }

        let vertex = &mut self.vertices[kept];
        vertex.changed = self.collapses;
        vertex.quadric = vertex.quadric.plus(quadric);
        vertex.triangles.extend(moved);
        vertex.triangles.retain(|&index| !self.mesh.triangles[index].is_degenerate());

        let mut neighbours: Vec<usize> =
            vertex.triangles.iter().flat_map(|&index| self.mesh.triangles[index].corners).collect();
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours.into_iter().filter(|&point| point != kept).for_each(|point| self.offer([kept, point]));
    }
}
