//! What the lab's pages have in common: the slider on a line, and the notes below the lines. Sizes are in points.

use crate::math::Fixed;
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, MenuRow, TextBox, Ui};
use crate::tools::small;

/// To each side of the notes.
pub const NOTES_MARGIN: i32 = 5;
/// A line is a name, then a slider, then a value, which has this much room.
const VALUE_ROOM: i32 = 36;
/// Where a slider starts, unless that would leave it shorter than this.
const SLIDER_LEFT: i32 = 114;
const SHORTEST_SLIDER: i32 = 12;
const SLIDER_HEIGHT: i32 = 5;
/// A click this far short of a slider still takes hold of it.
const SLIDER_GRIP: i32 = 4;

/// Where the sliders lie across a panel.
#[derive(Clone, Copy)]
pub struct Slider {
    pub left: i32,
    right: i32,
}

impl Slider {
    pub fn in_panel(width: i32) -> Self {
        let right = width - VALUE_ROOM;
        Self { left: SLIDER_LEFT.min(right - SHORTEST_SLIDER), right }
    }

    pub fn is_held_at(self, x: i32) -> bool {
        x >= self.left - SLIDER_GRIP
    }

    /// How far along it `x` is, from 0 to 1.
    pub fn share_at(self, x: i32) -> Fixed {
        Fixed::int(x).progress(Fixed::int(self.left), Fixed::int(self.right))
    }
}

/// A slider that is filled to `share`.
pub fn draw_slider(ui: &mut Ui<'_>, line: MenuRow, share: Fixed) {
    let Slider { left, right } = Slider::in_panel(line.rect.width());
    ui.gauge(Rect::new(left, line.text_top() + 1, right - left, SLIDER_HEIGHT), share);
}

/// Sets as much of a text as fits in `room`.
pub fn draw_note(ui: &mut Ui<'_>, room: Rect, text: &str) {
    let most_lines = (room.height() / LINE_HEIGHT) as usize;
    let text_box = TextBox { x: room.left, top: room.top, width: room.width(), most_lines };
    ui.wrapped_text(text_box, small(Ink::White, Align::Left), text);
}

/// The y of the last whole line of the `notes`.
pub fn last_line_top(notes: Rect) -> i32 {
    notes.top + (notes.height() / LINE_HEIGHT - 1) * LINE_HEIGHT
}
