//! A car drawn afresh at any size and heading, as runs of pixels, for when it is large and turns slowly.

use super::depth_buffer::slot;
use super::light::Light;
use super::palette::CLEAR;
use super::projection::{Projector, Viewpoint};
use super::{Baker, CarImage, Model};

/// The pixels of row `y` from `left` up to `right`, all of one palette slot. They are measured from the ground under
/// the car's middle.
#[derive(Clone, Copy, Debug)]
pub struct SlotRun {
    pub y: i32,
    pub left: i32,
    pub right: i32,
    pub slot: u8,
}

impl Baker {
    /// Gives each run of a car to `paint`. Once the depth buffer has grown, nothing is allocated.
    pub fn scan(&mut self, model: &Model, view: &Viewpoint, image: CarImage, mut paint: impl FnMut(SlotRun)) {
        self.project(model, &Projector::new(view, model.half_length), image);
        let bounds = self.fit_buffer(1);
        self.fill_faces(model, &Light::new(view), image);

        let top = -bounds.foot.y.floor();
        let rows = self.buffer.samples().chunks_exact(bounds.width);
        for (y, row) in (top..).zip(rows) {
            let mut left = -bounds.foot.x.floor();
            for samples in row.chunk_by(|&sample, &next| slot(sample) == slot(next)) {
                let run = SlotRun { y, left, right: left + samples.len() as i32, slot: slot(samples[0]) };
                if run.slot != CLEAR {
                    paint(run);
                }
                left = run.right;
            }
        }
    }
}
