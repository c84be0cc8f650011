//! A mesh of triangles that share their points, and how its triangles hang together.

use std::collections::HashMap;

use super::xyz::{Cuboid, Xyz, area_of};

#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    /// Indices of points. It shows from the side where they run anticlockwise.
    pub corners: [usize; 3],
    /// The triangles of one group are coloured alike.
    pub group: usize,
    pub is_two_sided: bool,
}

impl Triangle {
    pub fn face_count(&self) -> usize {
        if self.is_two_sided { 2 } else { 1 }
    }

    pub fn is_degenerate(&self) -> bool {
        let [first, second, third] = self.corners;
        first == second || second == third || third == first
    }
}

/// One side of one triangle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    /// Its two points, the lower index first.
    pub ends: [usize; 2],
    pub triangle: usize,
    /// Whether its triangle goes round from the second to the first.
    pub is_backward: bool,
}

#[derive(Default)]
pub struct Mesh {
    /// Some may be in no triangle.
    pub points: Vec<Xyz>,
    pub triangles: Vec<Triangle>,
}

/// Triangles that are joined by their points.
pub struct Shell {
    pub triangles: Vec<usize>,
    pub bounds: Cuboid,
}

impl Mesh {
    pub fn corners_of(&self, triangle: &Triangle) -> [Xyz; 3] {
        triangle.corners.map(|point| self.points[point])
    }

    /// See [`area_of`].
    pub fn area_of(&self, triangle: &Triangle) -> Xyz {
        area_of(&self.corners_of(triangle))
    }

    pub fn middle_of(&self, triangle: &Triangle) -> Xyz {
        let [first, second, third] = self.corners_of(triangle);
        (first + second + third) * (1.0 / 3.0)
    }

    pub fn area(&self) -> f64 {
        self.triangles.iter().map(|triangle| self.area_of(triangle).length()).sum()
    }

    pub fn bounds(&self) -> Cuboid {
        self.triangles.iter().flat_map(|triangle| self.corners_of(triangle)).fold(Cuboid::EMPTY, Cuboid::including)
    }

    /// Removes the triangles with these indices.
    pub fn remove(&mut self, unwanted: &[usize]) {
        let mut is_kept = vec![true; self.triangles.len()];
        for &triangle in unwanted {
            is_kept[triangle] = false;
        }
        let mut is_kept = is_kept.into_iter();
        self.triangles.retain(|_| is_kept.next() == Some(true));
    }

    /// Makes one point of those that are the same to the millimetre. Triangles that vanish, or are there twice, go.
    pub fn weld(&mut self) {
        let mut first_at = HashMap::new();
        let points = self.points.iter().enumerate();
        let welded: Vec<usize> =
            points.map(|(index, point)| *first_at.entry(point.in_millimetres()).or_insert(index)).collect();

        let mut first_with = HashMap::new();
        let mut unwanted = Vec::new();
        for (index, triangle) in self.triangles.iter_mut().enumerate() {
            triangle.corners = triangle.corners.map(|point| welded[point]);
            let mut corners = triangle.corners.map(|point| point as i32);
            corners.sort_unstable();
            if triangle.is_degenerate() || *first_with.entry(corners).or_insert(index) != index {
                unwanted.push(index);
            }
        }
        self.remove(&unwanted);
    }

    /// In an order that puts those of one edge together; see [`edges`].
    pub fn sides(&self) -> Vec<Side> {
        let mut sides = Vec::new();
        for (triangle, &Triangle { corners: [first, second, third], .. }) in self.triangles.iter().enumerate() {
            for [from, to] in [[first, second], [second, third], [third, first]] {
                sides.push(Side { ends: [from.min(to), from.max(to)], triangle, is_backward: from > to });
            }
        }
        sides.sort_unstable();
        sides
    }

    /// By union–find.
    pub fn shells(&self) -> Vec<Shell> {
        let mut parents: Vec<usize> = (0..self.points.len()).collect();
        for &Triangle { corners: [first, second, third], .. } in &self.triangles {
            for other in [second, third] {
                let root = root_of(other, &mut parents);
                parents[root] = root_of(first, &mut parents);
            }
        }
        let mut shell_of_root = vec![None; self.points.len()];
        let mut shells = Vec::new();
        for (index, triangle) in self.triangles.iter().enumerate() {
            let number = *shell_of_root[root_of(triangle.corners[0], &mut parents)].get_or_insert(shells.len());
            if number == shells.len() {
                shells.push(Shell { triangles: Vec::new(), bounds: Cuboid::EMPTY });
            }
            let shell = &mut shells[number];
            shell.triangles.push(index);
            shell.bounds = self.corners_of(triangle).into_iter().fold(shell.bounds, Cuboid::including);
        }
        shells
    }
}

/// The sides that lie on each edge. A closed surface has two on every one.
pub fn edges(sides: &[Side]) -> impl Iterator<Item = &[Side]> {
    sides.chunk_by(|one, next| one.ends == next.ends)
}

/// It halves the path as it goes.
fn root_of(mut point: usize, parents: &mut [usize]) -> usize {
    while parents[point] != point {
        parents[point] = parents[parents[point]];
        point = parents[point];
    }
    point
}
