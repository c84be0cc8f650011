//! A picture under the plan, to draw a road over: choosing it, moving it and scaling it.

use super::catalogue::own_names;
use super::drag::{Drag, Pull};
use super::gallery::NO_OWN_PICTURES;
use super::mode::Mode;
use super::notice::StatusNote;
use super::rects::middle_of;
use super::rounding::{DECIMETRES, rounded_position};
use super::setting_steps::cycled;
use super::{Editor, MouseButton};
use crate::math::{Fixed, Vec2, fx};
use crate::raster::{Palette, Sprite};
use crate::scene::palette_of;
use crate::world::track::{PictureName, Tracing};

/// A step multiplies its width by this.
const WIDTH_FACTOR: Fixed = fx!(1.02);
/// A new one takes this share of the plan, so that its corners can be reached.
const SHARE_OF_THE_PLAN: Fixed = fx!(0.9);
/// A corner is hit from this many points of the screen.
const CORNER_GRIP: i32 = 8;
/// The way from its middle to each corner, going round.
const CORNERS: [[i32; 2]; 4] = [[-1, 1], [1, 1], [1, -1], [-1, -1]];

/// The draft's tracing, decoded.
pub struct Underlay {
    name: PictureName,
    /// `None` if it cannot be read.
    art: Option<TracingArt>,
}

pub struct TracingArt {
    pub sprite: Sprite,
    pub palette: Palette,
}

impl Editor {
    pub(super) fn tracing_art(&self) -> Option<&TracingArt> {
        self.underlay.as_ref()?.art.as_ref()
    }

    /// Decodes the draft's tracing, if that is another.
    pub(super) fn update_underlay(&mut self) {
        let name = self.draft.tracing.as_ref().map(|tracing| &tracing.name);
        if name == self.underlay.as_ref().map(|underlay| &underlay.name) {
            return;
        }
        self.underlay = None;
        let Some(name) = name else { return };
        let picture = self.library.own_picture(name.own_id().unwrap_or(name.as_str()));
        if let Err(problem) = &picture {
            self.notice = Some(StatusNote::warning(format_args!("There is nothing to trace: {problem}")));
        }
        let art = picture.ok().map(|picture| {
            let palette = palette_of(&picture);
            TracingArt { sprite: Sprite::new(picture.width, &picture.texels, &palette), palette }
        });
        self.underlay = Some(Underlay { name: name.clone(), art });
    }

    /// Lays a picture under the plan: where the one before lay, or else over what is in view.
    pub(super) fn trace(&mut self, name: PictureName) {
        let before = self.snapshot();
        self.mode = Mode::Trace;
        self.set_tracing_to(name);
        self.commit(before);
    }

    fn set_tracing_to(&mut self, name: PictureName) {
        if let Some(tracing) = &mut self.draft.tracing {
            tracing.name = name;
            return;
        }
        let area = self.camera.area;
        let middle = self.camera.position(middle_of(area));
        self.draft.tracing = Some(Tracing { name, middle, width: Fixed::ONE });
        self.update_underlay();
        let pixels = Fixed::int(area.width()).min(Fixed::int(area.height()) / self.tracing_aspect());
        self.lay_tracing(middle, pixels * SHARE_OF_THE_PLAN / self.camera.pixels_per_metre());
    }

    /// To the nearest that a file can hold.
    fn lay_tracing(&mut self, middle: Vec2, width: Fixed) {
        let Some(tracing) = &mut self.draft.tracing else { return };
        tracing.middle = rounded_position(middle, DECIMETRES);
        tracing.width = Fixed::int(width.round().clamp(Tracing::LEAST_WIDTH, Tracing::MOST_WIDTH));
    }

    /// Its height over its width.
    fn tracing_aspect(&self) -> Fixed {
        let Some(TracingArt { sprite, .. }) = self.tracing_art() else { return Fixed::ONE };
        Fixed::ratio(sprite.height().into(), sprite.width().into())
    }

    /// In metres, clockwise from the north-west.
    pub(super) fn corners_of(&self, tracing: &Tracing) -> [Vec2; 4] {
        let half_width = tracing.width / 2;
        let half_height = half_width * self.tracing_aspect();
        CORNERS.map(|[east, north]| tracing.middle + Vec2::new(half_width * east, half_height * north))
    }

    pub(super) fn corner_at_pointer(&self) -> Option<usize> {
        let corners = self.corners_of(self.draft.tracing.as_ref()?);
        let grip = self.camera.pixels(CORNER_GRIP);
        corners.iter().position(|&corner| (self.camera.pixel(corner) - self.pointer).length() <= grip)
    }

    pub(super) fn press_to_trace(&mut self, button: MouseButton) {
        if button == MouseButton::Right {
            self.drag = Some(Drag::Pan { held: self.camera.position(self.pointer) });
        } else if self.draft.tracing.is_none() {
            self.open_gallery();
        } else {
            let pull = self.corner_at_pointer().map_or(Pull::Tracing, Pull::Corner);
            self.start_to_pull(pull, self.snapshot());
        }
    }

    pub(super) fn pull_tracing(&mut self, before: &Tracing, offset: Vec2) {
        self.lay_tracing(before.middle + offset, before.width);
    }

    /// The opposite corner stays where it is, and the picture keeps its shape.
    pub(super) fn pull_corner(&mut self, before: &Tracing, corner: usize, offset: Vec2) {
        let corners = self.corners_of(before);
        let anchor = corners[(corner + 2) % corners.len()];
        let diagonal = corners[corner] - anchor;
        let growth = Fixed::ONE + offset.dot(diagonal.unit()) / diagonal.length();
        let width = (before.width * growth).clamp(Fixed::int(Tracing::LEAST_WIDTH), Fixed::int(Tracing::MOST_WIDTH));
        self.lay_tracing(anchor.lerp(before.middle, width / before.width), width);
    }

    pub(super) fn step_tracing(&mut self, step: i32) {
        let names = own_names(&self.library);
        let choices: Vec<Option<&PictureName>> = [None].into_iter().chain(names.iter().map(Some)).collect();
        let now = self.draft.tracing.as_ref().map(|tracing| &tracing.name);
        match cycled(&choices, now, step).cloned() {
            Some(name) => self.set_tracing_to(name),
            None if names.is_empty() => self.notice = Some(StatusNote::warning(NO_OWN_PICTURES)),
            None => self.draft.tracing = None,
        }
    }

    pub(super) fn step_tracing_width(&mut self, step: i32) {
        if let Some(Tracing { middle, width, .. }) = self.draft.tracing {
            let change = (width * WIDTH_FACTOR - width).max(Fixed::ONE);
            self.lay_tracing(middle, width + change * step);
        }
    }

    pub(super) fn delete_tracing(&mut self) {
        let before = self.snapshot();
        self.draft.tracing = None;
        self.commit(before);
    }
}
