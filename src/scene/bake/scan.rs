//! A car drawn afresh at any size and heading, as runs of pixels, for when no baked sprite will do.

use super::cutout::Bounds;
use super::depth_buffer::slot;
use super::light::Light;
use super::palette::CLEAR;
use super::projection::{Projector, Viewpoint};
use super::vote::{self, SAMPLES_PER_TEXEL};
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
    pub fn scan(&mut self, model: &Model, view: &Viewpoint, image: CarImage, paint: impl FnMut(SlotRun)) {
        self.project(model, &Projector::new(view, model.half_length), image);
        let bounds = self.fit_buffer(1);
        self.fill_faces(model, &Light::new(view), image);
        find_runs(self.buffer.samples(), slot, &bounds, paint);
    }

    /// The same, but each pixel is put to the vote as a sprite's texels are, so that the car matches its sprites.
    pub fn scan_smoothly(&mut self, model: &Model, view: &Viewpoint, paint: impl FnMut(SlotRun)) {
        self.project(model, &Projector::new(view, model.half_length), CarImage::Upright);
        let bounds = self.fit_buffer(SAMPLES_PER_TEXEL);
        self.fill_faces(model, &Light::new(view), CarImage::Upright);
        vote::reduce(&self.buffer, &mut self.texels);
        find_runs(&self.texels, |texel| texel, &bounds, paint);
    }
}

pub(super) fn find_runs<T: Copy>(
    picture: &[T],
    slot_of: impl Fn(T) -> u8,
    bounds: &Bounds,
    mut paint: impl FnMut(SlotRun),
) {
    let top = -bounds.foot.y.floor();
    for (y, row) in (top..).zip(picture.chunks_exact(bounds.width)) {
        let mut left = -bounds.foot.x.floor();
        for pixels in row.chunk_by(|&pixel, &next| slot_of(pixel) == slot_of(next)) {
            let run = SlotRun { y, left, right: left + pixels.len() as i32, slot: slot_of(pixels[0]) };
            if run.slot != CLEAR {
                paint(run);
            }
            left = run.right;
        }
    }
}
