//! The solids that models are made of: boxes, balls, tubes and turned shapes.

use super::model::Model;
use super::paint::Paint;
use super::vector::{Vec3, lerp, vec3};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

impl Model {
    /// Adds a box that covers the given span of each axis.
    pub fn block(&mut self, x: Range<f32>, y: Range<f32>, z: Range<f32>, paint: Paint) {
        let outline = [(x.start, y.start), (x.end, y.start), (x.end, y.end), (x.start, y.end)];
        self.prism(&outline, z, paint);
    }

    /// Adds a convex outline, drawn out through a span of depth.
    pub fn prism(&mut self, outline: &[(f32, f32)], z: Range<f32>, paint: Paint) {
        self.shape(outline, z.start, paint);
        self.shape(outline, z.end, paint);
        for (&(x0, y0), &(x1, y1)) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let side = [vec3(x0, y0, z.start), vec3(x1, y1, z.start), vec3(x1, y1, z.end), vec3(x0, y0, z.end)];
            self.polygon(&side, paint);
        }
    }

    /// Adds a closed shape whose surface lies at `reach(direction)` from `centre`.
    pub fn lump(&mut self, centre: Vec3, detail: usize, reach: impl Fn(Vec3) -> Vec3, paint: Paint) {
        let point = |round: f32, up: f32| centre + reach(Vec3::level(-round * TAU).raised((up - 0.5) * PI));
        self.surface((2 * detail, detail), point, |_, _| paint);
    }

    pub fn ball(&mut self, centre: Vec3, radii: Vec3, paint: Paint) {
        self.lump(centre, 8, |direction| direction.stretched(radii), paint);
    }

    /// Adds a tube in `pieces` lengths. The three functions are asked about shares of its length.
    pub fn tube(
        &mut self,
        pieces: usize,
        path: impl Fn(f32) -> Vec3,
        radius: impl Fn(f32) -> f32,
        paint: impl Fn(f32) -> Paint,
    ) {
        // No tube runs along this direction, so its cross product with a tube's heading is never zero.
        const ASKEW: Vec3 = vec3(0.013, 0.007, 1.0);
        let point = |round: f32, along: f32| {
            let heading = (path((along + 0.01).min(1.0)) - path((along - 0.01).max(0.0))).unit();
            let side = heading.cross(ASKEW).unit();
            let (sin, cos) = (round * TAU).sin_cos();
            path(along) + (side * cos + heading.cross(side) * sin) * radius(along)
        };
        self.surface((12, pieces), point, |_, along| paint(along));
    }

    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, paint: Paint) {
        self.tube(1, |along| from.toward(to, along), |_| radius, |_| paint);
    }

    /// Adds a shape turned about the upright through `foot`, from a profile of radius and height pairs.
    pub fn lathe(&mut self, foot: Vec3, profile: &[(f32, f32)], paint: Paint) {
        for (from, to) in profile.iter().zip(&profile[1..]) {
            let point = |round: f32, along: f32| {
                foot + Vec3::level(round * TAU) * lerp(from.0, to.0, along) + Vec3::UP * lerp(from.1, to.1, along)
            };
            self.surface((24, 1), point, |_, _| paint);
        }
    }
}
