//! A car drawn afresh at any size and heading, as runs of pixels, for when it is large and turns slowly.

use super::lens::{Projection, View};
use super::light::Light;
use super::{Baker, Model, canvas, outline};
use crate::math::Vec3;
use crate::math::{Fixed, Vec2};

impl Model {
    /// The outline of the ground under it and `spread` metres round it, in pixels from its middle.
    pub fn footprint(&self, view: &View, spread: Fixed) -> [Vec2; 8] {
        let projection = Projection::new(view, self.half_length);
        outline(self.half_width + spread, self.half_length + spread).map(|point| projection.project(point).0)
    }
}

impl Baker {
    /// Gives `run` the row, the columns and the palette slot of each run of a car, or of its image in a `mirrored`
    /// floor. They are measured from the ground under its middle. Once the canvas has grown, nothing is allocated.
    pub fn trace(&mut self, model: &Model, view: &View, mirrored: bool, mut run: impl FnMut(i32, [i32; 2], u8)) {
        let projection = Projection::new(view, model.half_length);
        let image = |point: Vec3| if mirrored { Vec3 { y: -point.y, ..point } } else { point };
        self.projected.clear();
        self.projected.extend(model.points.iter().map(|&point| projection.project(image(point))));
        let frame = self.place(1);
        self.fill_faces(model, &Light::new(view), mirrored);
        for (y, row) in (-frame.foot.y.floor()..).zip(self.canvas.samples().chunks_exact(frame.width)) {
            let mut x = -frame.foot.x.floor();
            for samples in row.chunk_by(|&left, &right| canvas::slot(left) == canvas::slot(right)) {
                let (slot, end) = (canvas::slot(samples[0]), x + samples.len() as i32);
                if slot != 0 {
                    run(y, [x, end], slot);
                }
                x = end;
            }
        }
    }
}
