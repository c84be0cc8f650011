//! Finds which facet of a model is nearest at each pixel. It knows no colour, and serves both the eye and the sun.

use super::model::{Facet, Model};
use super::vector::Vec3;

/// Lets a pixel on the edge between two facets belong to both, so that rounding opens no cracks.
const EDGE_TOLERANCE: f32 = 1e-4;

/// The nearest surface at one pixel.
#[derive(Clone, Copy)]
pub struct Hit<'a> {
    facet: &'a Facet,
    weights: [f32; 3],
    from_behind: bool,
    /// Greater is nearer.
    pub depth: f32,
}

impl Hit<'_> {
    pub fn facet(&self) -> &Facet {
        self.facet
    }

    pub fn position(&self) -> Vec3 {
        self.blend(self.facet.corners.map(|corner| corner.position))
    }

    pub fn normal(&self) -> Vec3 {
        let normal = self.blend(self.facet.corners.map(|corner| corner.normal));
        if self.from_behind && self.facet.two_sided { normal * -1.0 } else { normal }
    }

    fn blend(&self, [a, b, c]: [Vec3; 3]) -> Vec3 {
        a * self.weights[0] + b * self.weights[1] + c * self.weights[2]
    }
}

/// A model seen from one direction, on a grid large enough to hold all of it. Rows count upward.
pub struct Raster<'a> {
    /// The column and the row, counted from the model's origin, of the grid's bottom left pixel.
    pub corner: (i32, i32),
    pub width: i32,
    pub height: i32,
    hits: Vec<Option<Hit<'a>>>,
}

impl<'a> Raster<'a> {
    /// `project` gives a point's column, row and depth.
    pub fn new(model: &'a Model, project: impl Fn(Vec3) -> Vec3) -> Self {
        let projected = |facet: &Facet| facet.corners.map(|corner| project(corner.position));
        let (corner, (right, top)) = bounds(model.facets.iter().flat_map(projected));
        let (width, height) = (right - corner.0 + 1, top - corner.1 + 1);
        let mut raster = Self { corner, width, height, hits: vec![None; (width * height) as usize] };
        for facet in &model.facets {
            raster.fill(facet, projected(facet));
        }
        raster
    }

    pub fn hit(&self, column: i32, row: i32) -> Option<Hit<'a>> {
        self.hits[self.index(column, row)?]
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let (x, y) = (column - self.corner.0, row - self.corner.1);
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    fn fill(&mut self, facet: &'a Facet, [a, b, c]: [Vec3; 3]) {
        let area = (b - a).cross(c - a).z;
        if area.abs() < 1e-6 {
            return;
        }
        let ((left, bottom), (right, top)) = bounds([a, b, c].into_iter());
        for row in bottom..=top {
            for column in left..=right {
                let centre = Vec3 { x: column as f32 + 0.5, y: row as f32 + 0.5, z: 0.0 };
                let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).cross(centre - from).z / area);
                if weights.iter().any(|&weight| weight < -EDGE_TOLERANCE) {
                    continue;
                }
                let depth = a.z * weights[0] + b.z * weights[1] + c.z * weights[2];
                let hit = Hit { facet, weights, from_behind: area < 0.0, depth };
                if let Some(index) = self.index(column, row)
                    && self.hits[index].is_none_or(|nearest| depth > nearest.depth)
                    && hit.position().y >= 0.0
                {
                    self.hits[index] = Some(hit);
                }
            }
        }
    }
}

/// The lowest and the highest column and row that the points touch.
fn bounds(points: impl Iterator<Item = Vec3>) -> ((i32, i32), (i32, i32)) {
    points.fold(((i32::MAX, i32::MAX), (i32::MIN, i32::MIN)), |(low, high), point| {
        let (column, row) = (point.x.floor() as i32, point.y.floor() as i32);
        ((low.0.min(column), low.1.min(row)), (high.0.max(column), high.1.max(row)))
    })
}
