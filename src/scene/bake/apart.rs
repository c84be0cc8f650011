//! Takes a baked car apart, so that its wheels can turn and its body can move over them.
//!
//! The car is baked a second time as a key, in which the body only hides and the wheels have their turning slots.
//! Where the key shows a wheel, the body gets a hole. Each wheel goes under its hole, with a dark margin for the body
//! to uncover as it moves.
//!
//! ```text
//!     ▄▄████▄▄          ▄▄████▄▄
//!    ██████████   =    ██████████   over   ░░░    ░░░
//!    ▒▒▒▀▀▀▀▒▒▒           ▀▀▀▀             ▒▒▒    ▒▒▒
//! ```

use std::ops::Range;

use super::cutout::Bounds;
use super::palette::CLEAR;
use super::projection::{Projector, Viewpoint};
use super::vote::{self, SAMPLES_PER_TEXEL};
use super::wheels::{Wheel, WheelPart};
use super::{Baker, CarImage, Cutout, Model, depth_buffer};
use crate::math::{Fixed, fx};

/// The most that a body may rise or sink on its springs, in metres.
pub const BODY_TRAVEL: Fixed = fx!(0.075);
/// The most texels that it may move in any other way.
const BODY_PLAY: usize = 2;
/// The key's slot for the body, which is past all of a wheel's.
const BODY_SLOT: u8 = 15;

impl Baker {
    /// Cuts the `wheels` out of `car`, which is `model` as `view` sees it. They come back in the slots of
    /// [`WheelPart`], with those that overlap in one cutout.
    pub fn take_wheels_off(
        &mut self,
        car: &mut Cutout,
        model: &Model,
        wheels: &[Wheel],
        view: &Viewpoint,
    ) -> Vec<Cutout> {
        if wheels.is_empty() {
            return Vec::new();
        }
        let key = self.bake_key(model, wheels, view);
        let mut texels = wheel_texels(car, &key);
        for (body, &wheel) in car.texels.iter_mut().zip(&texels) {
            if wheel != CLEAR {
                *body = CLEAR;
            }
        }
        let travel = (BODY_TRAVEL * view.pixels_per_metre).ceil() as usize;
        for index in margin(car, &texels, travel) {
            texels[index] = WheelPart::Wall.slot();
        }

        let whole = Bounds { width: car.width, height: car.height, foot: car.foot };
        columns_that_show(&texels, car.width).into_iter().map(|columns| whole.crop_columns(&texels, columns)).collect()
    }

    fn bake_key(&mut self, model: &Model, wheels: &[Wheel], view: &Viewpoint) -> Cutout {
        let mut faces = Vec::new();
        for wheel in wheels {
            wheel.add_turning_faces(&mut faces);
        }
        let projector = Projector::new(view, model.half_length);
        self.project(model, &projector, CarImage::Upright);
        self.projected.extend(faces.iter().flat_map(|face| face.corners).map(|corner| projector.project(corner)));
        let bounds = self.fit_buffer(SAMPLES_PER_TEXEL);

        for polygon in &model.polygons {
            self.outline(model.vertices_of(polygon).iter().map(|vertex| vertex.point));
            let is_of_a_wheel = || wheels.iter().any(|wheel| model.is_part_of(polygon, wheel));
            if depth_buffer::faces_viewer(&self.polygon) && !is_of_a_wheel() {
                self.fill_flat(BODY_SLOT);
            }
        }
        let mut first_point = model.points.len();
        for face in &faces {
            self.outline(first_point..first_point + face.corners.len());
            self.fill_flat(face.slot);
            first_point += face.corners.len();
        }
        vote::reduce(&self.buffer, &mut self.texels);
        bounds.crop(&self.texels)
    }
}

/// For each texel of `car`, the key's slot if both show a wheel there, and otherwise a clear one.
fn wheel_texels(car: &Cutout, key: &Cutout) -> Vec<u8> {
    let to_key = key.foot - car.foot;
    let mut texels = Vec::with_capacity(car.texels.len());
    for (y, row) in (to_key.y.round()..).zip(car.texels.chunks_exact(car.width)) {
        for (x, &texel) in (to_key.x.round()..).zip(row) {
            let slot = key.texel(x, y);
            texels.push(if texel == CLEAR || slot == BODY_SLOT { CLEAR } else { slot });
        }
    }
    texels
}

/// The indices of the texels that the `body` hides, and would uncover beside the `wheels` or up to `travel` over them.
fn margin(body: &Cutout, wheels: &[u8], travel: usize) -> Vec<usize> {
    let mut is_margin = vec![false; wheels.len()];
    for index in (0..wheels.len()).filter(|&index| wheels[index] != CLEAR) {
        let (x, y) = (index % body.width, index / body.width);
        let columns = x.saturating_sub(BODY_PLAY)..(x + BODY_PLAY + 1).min(body.width);
        for row in y.saturating_sub(travel)..(y + BODY_PLAY).min(body.height) {
            is_margin[row * body.width..][columns.clone()].fill(true);
        }
    }
    (0..wheels.len()).filter(|&index| is_margin[index] && body.texels[index] != CLEAR).collect()
}

/// Each run of columns that are not clear from top to bottom.
fn columns_that_show(texels: &[u8], width: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for column in (0..width).filter(|&column| texels[column..].iter().step_by(width).any(|&texel| texel != CLEAR)) {
        match runs.last_mut() {
            Some(run) if run.end == column => run.end += 1,
            _ => runs.push(column..column + 1),
        }
    }
    runs
}
