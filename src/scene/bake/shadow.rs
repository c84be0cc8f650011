//! A car's shadow. From the road it is the mesh, pressed flat along the sunlight. From above, where little of it
//! shows, it is a box on the ground with its corners cut off.

use super::cutout::Bounds;
use super::projection::{Projection, Projector, Viewpoint};
use super::{Baker, Cutout, Model, depth_buffer, projection};
use crate::math::{Fixed, Vec2, Vec3, fx};

/// How far the box reaches past the car, in metres.
const SPREAD: Fixed = fx!(0.1);
/// How much is cut off each of its corners, in metres.
const CHAMFER: Fixed = fx!(0.28);
/// How far the light pushes it to the viewer's right, in metres.
const DRIFT: Fixed = fx!(0.05);
/// Metres that the sunlight goes to the viewer's right, and away, for each metre that it falls.
const SUN_RIGHTWARD: Fixed = fx!(0.5);
const SUN_AWAY: Fixed = fx!(0.3);
/// The flattened mesh is this many times as wide as the car, so that it shows beside both tyres.
const WIDENING: Fixed = fx!(1.1);
/// It stops this many metres short of the nose and the tail, or it would hang below the tyres like a tray. It stops
/// this many more short at the car's sides, and so on up to this many half widths out.
const TUCK: Fixed = fx!(0.2);
const ROUNDING: Fixed = fx!(0.36);
const MOST_OUTWARD: Fixed = fx!(2);
/// The texel of ground that is in shadow.
const SHADED: u8 = 1;

impl Baker {
    pub(super) fn bake_shadow(&mut self, model: &Model, view: &Viewpoint, projector: &Projector) -> Cutout {
        // A flat shape of one colour gains nothing from a vote, so it is drawn at one sample a texel.
        let bounds = match view.projection {
            Projection::Chase => self.fill_flattened(model, view, projector),
            Projection::Parallel | Projection::Showroom => self.fill_box(model, view, projector),
        };
        self.texels.clear();
        self.texels.extend(self.buffer.samples().iter().map(|&sample| depth_buffer::slot(sample)));
        bounds.crop(&self.texels)
    }

    fn fill_flattened(&mut self, model: &Model, view: &Viewpoint, projector: &Projector) -> Bounds {
        let sunlight = projection::right(view.yaw) * SUN_RIGHTWARD + projection::ahead(view.yaw) * SUN_AWAY;
        self.projected.clear();
        for point in &model.points {
            let below = Vec3::new(point.x * WIDENING, Fixed::ZERO, point.z);
            let fallen = below + sunlight * point.y.max(Fixed::ZERO);
            let outwardness = (fallen.x.abs() / model.half_width).min(MOST_OUTWARD);
            let reach = (model.half_length - TUCK - ROUNDING * outwardness * outwardness).max(CHAMFER);
            self.projected.push(projector.project(Vec3 { z: fallen.z.limit(reach), ..fallen }));
        }
        let bounds = self.fit_buffer(1);
        for face in &model.polygons {
            self.outline(model.vertices_of(face).iter().map(|vertex| vertex.point));
            self.fill_flat(SHADED);
        }
        bounds
    }

    fn fill_box(&mut self, model: &Model, view: &Viewpoint, projector: &Projector) -> Bounds {
        self.projected.clear();
        for corner in chamfered_box(model.half_width + SPREAD, model.half_length + SPREAD) {
            let mut point = projector.project(corner);
            point.pixel.x += DRIFT * view.pixels_per_metre;
            self.projected.push(point);
        }
        let bounds = self.fit_buffer(1);
        self.outline(0..self.fitted.len());
        self.fill_flat(SHADED);
        bounds
    }
}

impl Model {
    /// The outline of the ground under it and `spread` metres round it, in pixels from its middle.
    pub fn ground_outline(&self, view: &Viewpoint, spread: Fixed) -> [Vec2; 8] {
        let projector = Projector::new(view, self.half_length);
        let corners = chamfered_box(self.half_width + spread, self.half_length + spread);
        corners.map(|corner| projector.project(corner).pixel)
    }
}

/// A box on the ground, less its corners: up the right side from the tail, and back down the left.
fn chamfered_box(half_width: Fixed, half_length: Fixed) -> [Vec3; 8] {
    let inner_width = half_width - CHAMFER;
    let inner_length = half_length - CHAMFER;
    let ground = |x, z| Vec3::new(x, Fixed::ZERO, z);
    [
        ground(inner_width, -half_length),
        ground(half_width, -inner_length),
        ground(half_width, inner_length),
        ground(inner_width, half_length),
        ground(-inner_width, half_length),
        ground(-half_width, inner_length),
        ground(-half_width, -inner_length),
        ground(-inner_width, -half_length),
    ]
}
