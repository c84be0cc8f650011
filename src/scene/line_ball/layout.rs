//! Where the stage and the buttons lie in a frame. The picture and the pointer both go by this, so they agree.

use crate::math::{Fixed, Vec2};
use crate::raster::{Rect, Size};
use crate::scene::bonus::Lens;
use crate::world::line_ball::STAGE;

/// The height of the bar along the top, in points.
pub const BAR: i32 = 24;
/// The gap round a button, in points.
const GAP: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Releases the ball. Once the ball has gone it reads RETRY, and brings it back.
    Go,
    Reset,
    Undo,
}

impl Button {
    /// From right to left.
    pub const ALL: [Self; 3] = [Self::Go, Self::Reset, Self::Undo];

    /// In points, on a picture that is `width` points wide.
    pub(super) fn rect(self, width: i32) -> Rect {
        let (from_right, side) = [(56, 50), (102, 42), (144, 38)][self as usize];
        Rect::new(width - from_right, GAP, side, BAR - 2 * GAP)
    }
}

/// What a pixel of the frame shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Button),
    /// This point of the stage.
    Stage(Vec2),
    /// The margin of a frame that is not the stage's shape.
    Margin,
}

impl Target {
    pub fn at(pixel: (i32, i32), size: Size) -> Self {
        let (scale, point) = (crate::scene::ui::pixels_per_point(size), stage_point(pixel, size));
        let under = Rect::new(pixel.0.div_euclid(scale), pixel.1.div_euclid(scale), 1, 1);
        let is_hit = |button: &Button| button.rect(i32::from(size.width) / scale).intersection(under).is_some();
        match Button::ALL.into_iter().find(is_hit) {
            Some(button) => Self::Button(button),
            None if stage_rect(size).intersection(Rect::new(pixel.0, pixel.1, 1, 1)).is_some() => Self::Stage(point),
            None => Self::Margin,
        }
    }
}

/// The point of the stage under a pixel, whatever covers it. It is off the stage if the pixel is.
pub fn stage_point(pixel: (i32, i32), size: Size) -> Vec2 {
    lens(size).unproject(Vec2::int(pixel.0, pixel.1))
}

/// The whole stage, as large as fits, in the middle of the frame.
pub(super) fn lens(size: Size) -> Lens {
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    let scale = (Fixed::int(width) / STAGE.0).min(Fixed::int(height) / STAGE.1);
    let margin = |frame: i32, stage: i32| (frame - (scale * stage).round()) / 2;
    Lens { origin: Vec2::int(margin(width, STAGE.0), margin(height, STAGE.1)), scale }
}

/// The stage's pixels.
pub(super) fn stage_rect(size: Size) -> Rect {
    let Lens { origin, scale } = lens(size);
    Rect::new(origin.x.round(), origin.y.round(), (scale * STAGE.0).round(), (scale * STAGE.1).round())
}
