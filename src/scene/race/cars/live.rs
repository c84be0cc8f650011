//! A car that is baked afresh for one frame, because no sprite shows how it lies: in a spin, a roll or a jump,
//! or right in front of a low eye.
//!
//! There are too many attitudes to keep, and a frame must not allocate a sprite. So its texels are recorded as spans.

use crate::math::Fixed;
use crate::raster::{DrawList, Paint, Palette, Placement, Rect, first_pixel_from};
use crate::scene::CarArt;
use crate::scene::bake::{Attitude, Baker, CarImage, Model, SlotRun, Viewpoint};
use crate::scene::car_art::TEXELS_PER_METRE;

/// Memory that is kept from frame to frame.
#[derive(Default)]
pub struct LiveCar {
    turned: Model,
    baker: Baker,
}

impl LiveCar {
    /// Lays a car in an attitude, to be drawn next.
    pub fn turn(&mut self, art: &CarArt, attitude: Attitude) {
        self.turned.clear();
        self.turned.add_turned(art.model(), attitude);
        self.turned.add_turned(art.underside(), attitude);
    }

    /// Records it as `view` sees it, with the ground under its middle at `at.corner`, on the rows that are to be shown.
    /// Returns its bounds. Spans lie under their plane's sprites, so it needs a fresh plane.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        view: &Viewpoint,
        palette: &Palette,
        at: &Placement,
        is_shown: impl Fn(i32) -> bool,
    ) -> Rect {
        let Placement { corner: foot, scale, clip } = *at;
        let column = |x: i32| first_pixel_from(foot.x + scale.x * x);
        let row = |y: i32| first_pixel_from(foot.y + scale.y * y);
        let mut bounds: Option<Rect> = None;
        let record = |SlotRun { y, left, right, slot }| {
            let run = Rect { left: column(left), top: row(y), right: column(right), bottom: row(y + 1) };
            bounds = Some(bounds.map_or(run, |so_far| around(so_far, run)));
            let paint = Paint::Solid(palette.colour(slot));
            for y in (run.top.max(clip.top)..run.bottom.min(clip.bottom)).filter(|&y| is_shown(y)) {
                list.span(y, run.left.max(clip.left), run.right.min(clip.right), paint);
            }
        };
        // Finer than a sprite, its thin lines are wide enough without a vote, which would cost nine times the samples.
        if view.pixels_per_metre > Fixed::int(TEXELS_PER_METRE) {
            self.baker.scan(&self.turned, view, CarImage::Upright, record);
        } else {
            self.baker.scan_smoothly(&self.turned, view, record);
        }
        bounds.unwrap_or(Rect::new(column(0), row(0), 0, 0))
    }
}

fn around(one: Rect, other: Rect) -> Rect {
    Rect {
        left: one.left.min(other.left),
        top: one.top.min(other.top),
        right: one.right.max(other.right),
        bottom: one.bottom.max(other.bottom),
    }
}
