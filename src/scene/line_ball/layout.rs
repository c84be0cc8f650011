//! Where the stage and the buttons lie in a frame. The picture and the pointer both go by this, so they agree.

use crate::math::{Fixed, Vec2};
use crate::raster::{Rect, Size};
use crate::scene::bonus::Framing;
use crate::scene::ui::pixels_per_point;
use crate::world::line_ball::{STAGE_HEIGHT, STAGE_WIDTH};

/// Of the bar along the top, in points.
pub const BAR_HEIGHT: i32 = 24;
/// The gap round a button, in points.
const GAP: i32 = 4;
/// Points from the right of the picture to the last button.
const RIGHT_MARGIN: i32 = 6;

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

    /// In points, on a picture that is `picture_width` points wide.
    pub(super) fn rect(self, picture_width: i32) -> Rect {
        let right = match self {
            Self::Go => picture_width - RIGHT_MARGIN,
            Self::Reset => Self::Go.rect(picture_width).left - GAP,
            Self::Undo => Self::Reset.rect(picture_width).left - GAP,
        };
        let width = match self {
            Self::Go => 50,
            Self::Reset => 42,
            Self::Undo => 38,
        };
        Rect { left: right - width, top: GAP, right, bottom: BAR_HEIGHT - GAP }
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
    pub fn at(pixel: [i32; 2], size: Size) -> Self {
        let scale = pixels_per_point(size);
        let in_points = pixel.map(|pixels| pixels.div_euclid(scale));
        let picture_width = i32::from(size.width) / scale;
        match Button::ALL.into_iter().find(|button| holds(button.rect(picture_width), in_points)) {
            Some(button) => Self::Button(button),
            None if holds(stage_rect(size), pixel) => Self::Stage(stage_point(pixel, size)),
            None => Self::Margin,
        }
    }
}

fn holds(rect: Rect, [x, y]: [i32; 2]) -> bool {
    rect.intersection(Rect::new(x, y, 1, 1)).is_some()
}

/// The point of the stage under a pixel, whatever covers it. It is off the stage if the pixel is.
pub fn stage_point([x, y]: [i32; 2], size: Size) -> Vec2 {
    framing(size).unproject(Vec2::int(x, y))
}

/// The scale at which the whole stage just fits in `room`.
pub(super) fn scale_to_fit(room: Rect) -> Fixed {
    (Fixed::int(room.width()) / STAGE_WIDTH).min(Fixed::int(room.height()) / STAGE_HEIGHT)
}

/// The stage's pixels: it is as large as fits, in the middle of the frame.
pub(super) fn stage_rect(size: Size) -> Rect {
    let frame = Rect::of(size);
    let scale = scale_to_fit(frame);
    let width = (scale * STAGE_WIDTH).round();
    let height = (scale * STAGE_HEIGHT).round();
    Rect::new((frame.width() - width) / 2, (frame.height() - height) / 2, width, height)
}

pub(super) fn framing(size: Size) -> Framing {
    let stage = stage_rect(size);
    Framing { origin: Vec2::int(stage.left, stage.top), scale: scale_to_fit(Rect::of(size)) }
}
