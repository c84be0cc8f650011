//! A car on show, drawn afresh from its mesh in each frame, with its shadow and its reflection.

use std::ops::Range;

use super::hall::{DARK, ProjectedPoint};
use crate::math::{Angle, Fixed, Vec2, fx};
use crate::raster::{DrawList, Paint, Rgb};
use crate::scene::bake::{Baker, CarImage, Projection, SlotRun, Viewpoint};
use crate::scene::car_art::{self, CarArt};
use crate::world::Colour;

/// How much of a car its reflection shows at the wheels, and over how many metres that fades away.
const REFLECTION_OPACITY: Fixed = fx!(0.4);
const REFLECTION_DEPTH: Fixed = fx!(1.5);
/// The shadow is three layers, each this many metres inside the last.
const SHADOW_STEP: Fixed = fx!(0.18);

pub struct Exhibit<'a> {
    pub art: &'a CarArt,
    pub tones: &'a [Colour; 6],
    /// The ground under its middle.
    pub foot: ProjectedPoint,
    /// Zero shows its tail.
    pub yaw: Angle,
    /// From 0, in the dark, to 1.
    pub light: Fixed,
}

impl Exhibit<'_> {
    /// Records the car over its shadow.
    pub fn draw(&self, list: &mut DrawList, baker: &mut Baker) {
        for spread in [SHADOW_STEP, Fixed::ZERO, -SHADOW_STEP] {
            let outline = self.art.model().ground_outline(&self.viewpoint(), spread);
            list.polygon(&outline.map(|corner| corner + self.foot.pixel), Paint::glass(DARK, fx!(0.4)));
        }
        self.scan(baker, CarImage::Upright, |y, columns, colour| {
            list.span(y, columns.start, columns.end, Paint::Solid(colour))
        });
    }

    /// Records its image in a polished top, within the columns that `mirror_at` gives for each row.
    pub fn draw_reflection(&self, list: &mut DrawList, baker: &mut Baker, mirror_at: impl Fn(i32) -> Range<i32>) {
        let fade_per_row = Fixed::ONE / (self.foot.scale * REFLECTION_DEPTH);
        // Runs come row by row, so these are worked out once for each.
        let mut current_y = None;
        let mut mirror = 0..0;
        let mut opacity = Fixed::ZERO;
        self.scan(baker, CarImage::Reflected, |y, columns, colour| {
            if current_y != Some(y) {
                current_y = Some(y);
                mirror = mirror_at(y);
                let faded = ((Fixed::int(y) - self.foot.pixel.y) * fade_per_row).max(Fixed::ZERO);
                opacity = REFLECTION_OPACITY * (Fixed::ONE - faded);
            }
            list.span(y, columns.start.max(mirror.start), columns.end.min(mirror.end), Paint::glass(colour, opacity));
        });
    }

    fn viewpoint(&self) -> Viewpoint {
        let pitch = Angle::of(Vec2::new(Fixed::ONE, self.foot.squash));
        Viewpoint { yaw: self.yaw, pitch, pixels_per_metre: self.foot.scale, projection: Projection::Showroom }
    }

    /// Gives `visit` the row, the columns and the colour of each run of the car in the frame.
    fn scan(&self, baker: &mut Baker, image: CarImage, mut visit: impl FnMut(i32, Range<i32>, Rgb)) {
        let palette = car_art::palette(self.tones, false).fogged(DARK, Fixed::ONE - self.light);
        let (foot_x, foot_y) = (self.foot.pixel.x.round(), self.foot.pixel.y.round());
        baker.scan(self.art.model(), &self.viewpoint(), image, |SlotRun { y, left, right, slot }| {
            visit(foot_y + y, foot_x + left..foot_x + right, palette.colour(slot));
        });
    }
}
