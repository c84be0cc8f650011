//! A model: a heap of painted triangles that can be turned, moved and joined to others.

use super::paint::Paint;
use super::vector::{Vec3, vec3};

/// The step, in a surface's own coordinates, over which its slope is measured.
const SLOPE_STEP: f32 = 0.002;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
}

#[derive(Clone)]
pub(super) struct Facet {
    pub corners: [Corner; 3],
    pub paint: Paint,
    /// Whether the normals follow the winding, and so must be reversed when the facet is seen from behind.
    pub two_sided: bool,
}

/// A thing to be pictured. Whatever lies below y = 0 is buried and does not show.
#[derive(Clone, Default)]
pub struct Model {
    pub(super) facets: Vec<Facet>,
}

impl Model {
    /// Adds a flat polygon, all of which can be seen from its first point.
    pub fn polygon(&mut self, points: &[Vec3], paint: Paint) {
        let normal = (points[1] - points[0]).cross(points[2] - points[0]).unit();
        self.fan(points.iter().map(|&position| Corner { position, normal }).collect(), paint, true);
    }

    /// Adds a polygon that is lit as if it faced `normal`, so that many small ones shade as one mass.
    pub fn fleck(&mut self, points: &[Vec3], normal: Vec3, paint: Paint) {
        self.fan(points.iter().map(|&position| Corner { position, normal }).collect(), paint, false);
    }

    /// Adds the smooth surface that `point` sweeps as both its arguments go from 0 to 1. `paint` is asked about the
    /// middle of each cell.
    pub fn surface(
        &mut self,
        (columns, rows): (usize, usize),
        point: impl Fn(f32, f32) -> Vec3,
        paint: impl Fn(f32, f32) -> Paint,
    ) {
        let corner = |column: usize, row: usize| {
            let (u, v) = (column as f32 / columns as f32, row as f32 / rows as f32);
            // The slope is measured just inside the edge, where a pole has not yet shrunk to a point.
            let [inner_u, inner_v] = [u, v].map(|share| share.clamp(SLOPE_STEP, 1.0 - 2.0 * SLOPE_STEP));
            let here = point(inner_u, inner_v);
            let along_u = (point(inner_u + SLOPE_STEP, inner_v) - here).unit();
            let along_v = (point(inner_u, inner_v + SLOPE_STEP) - here).unit();
            Corner { position: point(u, v), normal: along_u.cross(along_v).unit() }
        };
        let grid: Vec<Vec<Corner>> =
            (0..=rows).map(|row| (0..=columns).map(|column| corner(column, row)).collect()).collect();
        for (row, (near, far)) in grid.iter().zip(&grid[1..]).enumerate() {
            for column in 0..columns {
                let paint = paint((column as f32 + 0.5) / columns as f32, (row as f32 + 0.5) / rows as f32);
                self.fan(vec![near[column], near[column + 1], far[column + 1], far[column]], paint, true);
            }
        }
    }

    fn fan(&mut self, corners: Vec<Corner>, paint: Paint, two_sided: bool) {
        let facet = |pair: &[Corner]| Facet { corners: [corners[0], pair[0], pair[1]], paint, two_sided };
        self.facets.extend(corners[1..].windows(2).map(facet));
    }

    pub fn join(&mut self, other: Self) {
        self.facets.extend(other.facets);
    }

    pub fn moved(self, offset: Vec3) -> Self {
        self.remapped(|position| position + offset, |corner| corner.normal)
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.remapped(|position| position * factor, |corner| corner.normal)
    }

    /// Scaled along each axis by its own factor. A negative one mirrors it.
    pub fn stretched(mut self, factors: Vec3) -> Self {
        if factors.x * factors.y * factors.z < 0.0 {
            self.facets.iter_mut().for_each(|facet| facet.corners.reverse());
        }
        let inverse = vec3(factors.x.recip(), factors.y.recip(), factors.z.recip());
        self.remapped(|position| position.stretched(factors), |corner| corner.normal.stretched(inverse).unit())
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        self.stretched(vec3(-1.0, 1.0, 1.0))
    }

    /// Tipped about the level axis that crosses the view. A positive angle brings the top toward the viewer.
    pub fn pitched(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.rotated(|Vec3 { x, y, z }| vec3(x, y * cos - z * sin, z * cos + y * sin))
    }

    /// Turned about the upright axis. A positive angle brings the left side into view.
    pub fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.rotated(|Vec3 { x, y, z }| vec3(x * cos + z * sin, y, z * cos - x * sin))
    }

    /// Tipped about the line of sight. A positive angle leans to the right.
    pub fn leaned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.rotated(|Vec3 { x, y, z }| vec3(x * cos + y * sin, y * cos - x * sin, z))
    }

    /// Bends the normals `share` of the way toward those of a ball about `centre`, so that lumps shade as one body.
    /// The surfaces' own normals must point outward.
    pub fn rounded_about(self, centre: Vec3, share: f32) -> Self {
        self.remapped(|position| position, |corner| corner.normal.toward((corner.position - centre).unit(), share))
    }

    /// Paints anew each facet for which `paint` has an answer, given its position and its normal.
    pub fn repainted(mut self, paint: impl Fn(Vec3, Vec3) -> Option<Paint>) -> Self {
        for facet in &mut self.facets {
            let Corner { position, normal } = facet.corners[0];
            facet.paint = paint(position, normal).unwrap_or(facet.paint);
        }
        self
    }

    /// Without the facets that have a corner `inside` a hole.
    pub fn pierced(mut self, inside: impl Fn(Vec3) -> bool) -> Self {
        self.facets.retain(|facet| !facet.corners.iter().any(|corner| inside(corner.position)));
        self
    }

    fn rotated(self, rotate: impl Fn(Vec3) -> Vec3) -> Self {
        self.remapped(&rotate, |corner| rotate(corner.normal))
    }

    fn remapped(mut self, position: impl Fn(Vec3) -> Vec3, normal: impl Fn(Corner) -> Vec3) -> Self {
        for corner in self.facets.iter_mut().flat_map(|facet| &mut facet.corners) {
            *corner = Corner { position: position(corner.position), normal: normal(*corner) };
        }
        self
    }
}
