//! Bakes a car's mesh into sprites of 15 colours, in integers, so that every machine gets the same texels.
//!
//! ```text
//! Body ─► Model ─► projection, light ─► depth buffer, 3 × 3 samples a texel ─► vote ─► Cutout
//! ```
//!
//! A sprite holds palette slots, never colours: one bake serves every paint, braking or not.

mod apart;
mod attitude;
mod cutout;
mod depth_buffer;
mod extent;
mod light;
mod mesh;
mod model;
mod palette;
mod perspective;
mod projection;
mod scan;
mod shadow;
#[cfg(test)]
mod tests;
mod underside;
mod vote;
mod wheels;

pub use apart::BODY_TRAVEL;
pub use attitude::Attitude;
pub use cutout::Cutout;
pub use mesh::{Hoop, Mesh};
pub use model::Model;
pub use palette::palette;
pub use perspective::{Perspective, Subject};
pub use projection::{Projection, Projector, Viewpoint};
pub use scan::SlotRun;
pub use wheels::{SPOKE_STEPS, TREAD_STEPS, Wheel, WheelPart};

use crate::math::Fixed;
use cutout::Bounds;
use depth_buffer::{DepthBuffer, ScreenVertex};
use extent::Extent;
use light::Light;
use perspective::Clipper;
use projection::Projected;
use vote::SAMPLES_PER_TEXEL;

/// A car as seen from one viewpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baked {
    /// The car itself.
    pub car: Cutout,
    /// Its footprint on the ground: texels are 1 in the shadow and 0 outside it.
    pub shadow: Cutout,
}

/// Which image of a car is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CarImage {
    Upright,
    /// Upside down, as a shiny floor shows it.
    Reflected,
}

/// Turns models into sprites. It holds only scratch space, so no bake affects the next.
#[derive(Debug, Default)]
pub struct Baker {
    buffer: DepthBuffer,
    /// Each point of the model.
    projected: Vec<Projected>,
    /// The same points, in the depth buffer's units.
    fitted: Vec<ScreenVertex>,
    /// The face that is being drawn.
    polygon: Vec<ScreenVertex>,
    /// The picture, before it is tidied and cropped.
    texels: Vec<u8>,
    clipper: Clipper,
}

impl Baker {
    /// Draws `model` and its shadow as `view` sees them.
    pub fn bake(&mut self, model: &Model, view: &Viewpoint) -> Baked {
        let projector = Projector::new(view, model.half_length);
        let car = self.bake_car(model, view, &projector);
        let shadow = self.bake_shadow(model, view, &projector);
        Baked { car, shadow }
    }

    fn bake_car(&mut self, model: &Model, view: &Viewpoint, projector: &Projector) -> Cutout {
        self.project(model, projector, CarImage::Upright);
        let bounds = self.fit_buffer(SAMPLES_PER_TEXEL);
        self.fill_faces(model, &Light::new(view), CarImage::Upright);
        vote::reduce(&self.buffer, &mut self.texels);
        bounds.crop(&vote::without_lone_texels(&self.texels, bounds.width))
    }

    fn project(&mut self, model: &Model, projector: &Projector, image: CarImage) {
        self.projected.clear();
        self.projected.reserve(model.points.len());
        for mut point in model.points.iter().copied() {
            if image == CarImage::Reflected {
                point.y = -point.y;
            }
            self.projected.push(projector.project(point));
        }
    }

    /// Clears a depth buffer just large enough for the projected points, and fits them to it.
    fn fit_buffer(&mut self, samples_per_texel: usize) -> Bounds {
        let bounds = Bounds::around(self.projected.iter().map(|point| point.pixel));
        self.buffer.clear(bounds.width * samples_per_texel, bounds.height * samples_per_texel);

        let nearness = Extent::of(self.projected.iter().map(|point| point.nearness));
        let per_nearness = Fixed::ONE / (nearness.greatest - nearness.least);
        let zoom = Fixed::int(samples_per_texel as i32);
        self.fitted.clear();
        self.fitted.reserve(self.projected.len());
        for point in &self.projected {
            let position = (point.pixel + bounds.foot) * zoom;
            self.fitted.push(ScreenVertex::new(position, (point.nearness - nearness.least) * per_nearness));
        }
        bounds
    }

    /// Draws the faces that are turned to the viewer. In a reflection their corners run the other way round.
    fn fill_faces(&mut self, model: &Model, light: &Light, image: CarImage) {
        let reflected = image == CarImage::Reflected;
        for face in &model.polygons {
            let vertices = model.vertices_of(face);
            self.outline(vertices.iter().map(|vertex| vertex.point));
            let is_back_face = depth_buffer::faces_viewer(&self.polygon) == reflected;
            if is_back_face {
                continue;
            }
            for (corner, vertex) in self.polygon.iter_mut().zip(vertices) {
                corner.set_shade(light.shade(face.colouring, vertex));
            }
            if reflected {
                self.polygon.reverse();
            }
            self.buffer.fill(&self.polygon);
        }
    }

    /// Makes the points with these indices the face that is being drawn.
    fn outline(&mut self, points: impl Iterator<Item = usize>) {
        self.polygon.clear();
        self.polygon.extend(points.map(|point| self.fitted[point]));
    }

    /// Draws that face in one slot, whichever way it is turned.
    fn fill_flat(&mut self, slot: u8) {
        if !depth_buffer::faces_viewer(&self.polygon) {
            self.polygon.reverse();
        }
        for corner in &mut self.polygon {
            corner.set_shade(light::flat_shade(slot));
        }
        self.buffer.fill(&self.polygon);
    }
}
