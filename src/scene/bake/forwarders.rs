//! FORWARDER: use Viewpoint, Projection, Baker::scan and Model::ground_outline.
#![allow(dead_code)]

pub use super::Projection as Lens;
use super::{Baker, CarImage, Model, Viewpoint};
use crate::math::{Angle, Fixed, Vec2};

pub struct View {
    pub yaw: Angle,
    pub pitch: Angle,
    pub pixels_per_metre: Fixed,
    pub lens: Lens,
}

impl View {
    fn viewpoint(&self) -> Viewpoint {
        Viewpoint { yaw: self.yaw, pitch: self.pitch, pixels_per_metre: self.pixels_per_metre, projection: self.lens }
    }
}

impl Model {
    pub fn footprint(&self, view: &View, spread: Fixed) -> [Vec2; 8] {
        self.ground_outline(&view.viewpoint(), spread)
    }
}

impl Baker {
    pub fn trace(&mut self, model: &Model, view: &View, mirrored: bool, mut paint: impl FnMut(i32, [i32; 2], u8)) {
        let image = if mirrored { CarImage::Reflected } else { CarImage::Upright };
        self.scan(model, &view.viewpoint(), image, |run| paint(run.y, [run.left, run.right], run.slot));
    }
}
