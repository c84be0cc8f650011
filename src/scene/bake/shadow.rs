//! A car's shadow: not its true outline, but a box on the ground with its corners cut off.

use super::projection::{Projection, Projector, Viewpoint};
use super::{Baker, Cutout, Model, depth_buffer, light};
use crate::math::{Fixed, Vec2, Vec3, fx};

/// How far the shadow reaches past the car's sides, in metres.
const SPREAD: Fixed = fx!(0.1);
/// How far the shadow stops short of the nose and the tail in the chase view, in metres. At full length it would
/// hang below the tyres like a tray.
const TUCK: Fixed = fx!(0.5);
/// How much is cut off each corner, in metres.
const CHAMFER: Fixed = fx!(0.28);
/// How far the light pushes the shadow to the viewer's right, in metres.
const DRIFT: Fixed = fx!(0.05);
/// The texel of ground that is in shadow.
const SHADED: u8 = 1;

impl Baker {
    pub(super) fn bake_shadow(&mut self, model: &Model, view: &Viewpoint, projector: &Projector) -> Cutout {
        let half_width = model.half_width + SPREAD;
        let half_length = match view.projection {
            Projection::Chase => (model.half_length - TUCK).max(CHAMFER),
            Projection::Parallel | Projection::Showroom => model.half_length + SPREAD,
        };
        self.projected.clear();
        for corner in chamfered_box(half_width, half_length) {
            let mut point = projector.project(corner);
            point.pixel.x += DRIFT * view.pixels_per_metre;
            self.projected.push(point);
        }

        // A flat shape of one colour gains nothing from a vote, so it is drawn at one sample a texel.
        let bounds = self.fit_buffer(1);
        if !depth_buffer::faces_viewer(&self.fitted) {
            // On a steep climb the eye can be under the plane that the car stands on.
            self.fitted.reverse();
        }
        for corner in &mut self.fitted {
            corner.set_shade(light::flat_shade(SHADED));
        }
        self.buffer.fill(&self.fitted);
        self.texels.clear();
        self.texels.extend(self.buffer.samples().iter().map(|&sample| depth_buffer::slot(sample)));
        bounds.crop(&self.texels)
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
