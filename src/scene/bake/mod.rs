//! Bakes a car's mesh into sprites of 15 colours, in integers, so that every machine gets the same texels.
//!
//! ```text
//! Body ─► Model ─► lens, light ─► canvas, 3 × 3 samples a texel ─► vote ─► Cutout
//! ```
//!
//! A sprite holds palette slots, never colours: one bake serves every paint, braking or not.

mod canvas;
mod cutout;
mod lens;
mod light;
mod model;
mod palette;
mod space;
#[cfg(test)]
mod tests;
mod trace;
mod vote;

pub use cutout::Cutout;
pub use lens::{Lens, View};
pub use model::Model;
pub use palette::palette;

use crate::math::Vec3;
use crate::math::{Fixed, Vec2, fx};
use canvas::{Canvas, Corner};
use cutout::Frame;
use lens::Projection;
use light::Light;
use vote::SAMPLES_PER_TEXEL;

/// How far the shadow reaches past the car's sides, in metres.
const SHADOW_SPREAD: Fixed = fx!(0.1);
/// How far the shadow stops short of the nose and the tail in the chase view, in metres. At full length it would
/// hang below the tyres like a tray.
const SHADOW_TUCK: Fixed = fx!(0.5);
/// How much is cut off each corner of the shadow, in metres.
const SHADOW_CHAMFER: Fixed = fx!(0.28);
/// How far the light pushes the shadow to the viewer's right, in metres.
const SHADOW_DRIFT: Fixed = fx!(0.05);

/// A car as seen in one view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baked {
    /// The car itself.
    pub car: Cutout,
    /// Its footprint on the ground: texels are 1 in the shadow and 0 outside it.
    pub shadow: Cutout,
}

/// Turns models into sprites. It holds only scratch space, so no bake affects the next.
#[derive(Debug, Default)]
pub struct Baker {
    canvas: Canvas,
    /// Each point of the model: its pixel, measured from the foot, and its nearness.
    projected: Vec<(Vec2, Fixed)>,
    /// The same points on the canvas.
    placed: Vec<Corner>,
    /// The face that is being drawn.
    polygon: Vec<Corner>,
    /// The result of the vote, before it is tidied and cropped.
    voted: Vec<u8>,
}

impl Baker {
    /// Draws `model` and its shadow as `view` sees them.
    pub fn bake(&mut self, model: &Model, view: &View) -> Baked {
        let projection = Projection::new(view, model.half_length);
        Baked { car: self.car(model, &projection, &Light::new(view)), shadow: self.shadow(model, view, &projection) }
    }

    fn car(&mut self, model: &Model, projection: &Projection, light: &Light) -> Cutout {
        self.projected.clear();
        self.projected.extend(model.points.iter().map(|&point| projection.project(point)));
        let frame = self.place(SAMPLES_PER_TEXEL);
        self.fill_faces(model, light, false);
        vote::reduce(&self.canvas, &mut self.voted);
        frame.crop(&vote::without_lone_texels(&self.voted, frame.width))
    }

    /// Draws the faces that are turned to the viewer. In a `mirrored` picture their corners run the other way round.
    fn fill_faces(&mut self, model: &Model, light: &Light, mirrored: bool) {
        for (colouring, vertices) in model.faces() {
            self.polygon.clear();
            self.polygon.extend(vertices.iter().map(|vertex| self.placed[vertex.point]));
            if canvas::faces_viewer(&self.polygon) != mirrored {
                for (corner, vertex) in self.polygon.iter_mut().zip(vertices) {
                    *corner = corner.with_shade(light.shade(colouring, vertex));
                }
                if mirrored {
                    self.polygon.reverse();
                }
                self.canvas.fill(&self.polygon);
            }
        }
    }

    fn shadow(&mut self, model: &Model, view: &View, projection: &Projection) -> Cutout {
        let side = model.half_width + SHADOW_SPREAD;
        let end = match view.lens {
            Lens::Chase => (model.half_length - SHADOW_TUCK).max(SHADOW_CHAMFER),
            Lens::Parallel | Lens::Showroom => model.half_length + SHADOW_SPREAD,
        };
        let drift = Vec2::new(SHADOW_DRIFT * view.pixels_per_metre, Fixed::ZERO);
        self.projected.clear();
        self.projected.extend(outline(side, end).map(|point| {
            let (pixel, nearness) = projection.project(point);
            (pixel + drift, nearness)
        }));

        // A flat shape of one colour gains nothing from a vote, so it is drawn at one sample a texel.
        let frame = self.place(1);
        if !canvas::faces_viewer(&self.placed) {
            // On a steep climb the eye can be under the plane that the car stands on.
            self.placed.reverse();
        }
        self.placed.iter_mut().for_each(|corner| *corner = corner.with_shade(fx!(1.5)));
        self.canvas.fill(&self.placed);
        self.voted.clear();
        self.voted.extend(self.canvas.samples().iter().map(|&sample| canvas::slot(sample)));
        frame.crop(&self.voted)
    }

    /// Clears a canvas just large enough for the projected points, and places them on it.
    fn place(&mut self, samples_per_texel: usize) -> Frame {
        let frame = Frame::around(self.projected.iter().map(|&(pixel, _)| pixel));
        self.canvas.clear(frame.width * samples_per_texel, frame.height * samples_per_texel);
        let (farthest, nearest) = space::range(self.projected.iter().map(|&(_, nearness)| nearness));
        let per_nearness = Fixed::ONE / (nearest - farthest);
        let zoom = Fixed::int(samples_per_texel as i32);
        self.placed.clear();
        self.placed.extend(
            self.projected.iter().map(|&(pixel, nearness)| {
                Corner::new((pixel + frame.foot) * zoom, (nearness - farthest) * per_nearness)
            }),
        );
        frame
    }
}

/// A shadow's outline on the ground: a box that reaches so far to each side and each end, less its corners.
fn outline(side: Fixed, end: Fixed) -> [Vec3; 8] {
    let (short_side, short_end) = (side - SHADOW_CHAMFER, end - SHADOW_CHAMFER);
    let right_half = [(short_side, -end), (side, -short_end), (side, short_end), (short_side, end)];
    std::array::from_fn(|corner| {
        let ((x, z), sign) = (right_half[corner % 4], if corner < 4 { 1 } else { -1 });
        Vec3::new(x * sign, Fixed::ZERO, z * sign)
    })
}
