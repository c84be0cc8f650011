//! Where the stage and the buttons lie in a frame. The picture and the pointer both go by this, so they agree.

use crate::math::{Fixed, Vec2};
use crate::raster::{Rect, Size};
use crate::scene::bonus::Framing;
use crate::scene::ui::{HudForm, pixels_per_point};
use crate::world::line_ball::{STAGE_HEIGHT, STAGE_WIDTH};

/// The bar along the top, in points.
#[derive(Clone, Copy)]
pub struct Bar {
    pub form: HudForm,
    pub width: i32,
    pub height: i32,
    /// Round a button.
    gap: i32,
    /// By which a button is wider than its longest word.
    padding: i32,
}

impl Bar {
    /// That of a picture of so many points, unless it has no HUD.
    pub fn fitting(asked: HudForm, width: i32, height: i32) -> Option<Self> {
        match asked.fitting(width, height) {
            form @ HudForm::Full => Some(Self { form, width, height: 24, gap: 4, padding: 9 }),
            form @ HudForm::Compact => Some(Self { form, width, height: 13, gap: 1, padding: 2 }),
            HudForm::Off => None,
        }
    }
}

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

    /// In points.
    pub(super) fn rect(self, bar: Bar) -> Rect {
        let next_left = match self {
            Self::Go => bar.width,
            Self::Reset => Self::Go.rect(bar).left,
            Self::Undo => Self::Reset.rect(bar).left,
        };
        let longest_word = match self {
            Self::Go | Self::Reset => 35,
            Self::Undo => 28,
        };
        let right = next_left - bar.gap;
        Rect { left: right - longest_word - bar.padding, top: bar.gap, right, bottom: bar.height - bar.gap }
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
    pub fn at(pixel: [i32; 2], size: Size, hud: HudForm) -> Self {
        let scale = pixels_per_point(size);
        let in_points = pixel.map(|pixels| pixels.div_euclid(scale));
        let bar = Bar::fitting(hud, i32::from(size.width) / scale, i32::from(size.height) / scale);
        match Button::ALL.into_iter().find(|button| bar.is_some_and(|bar| button.rect(bar).holds(in_points))) {
            Some(button) => Self::Button(button),
            None if stage_rect(size).holds(pixel) => Self::Stage(stage_point(pixel, size)),
            None => Self::Margin,
        }
    }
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
