//! What the lab's pages have in common: the slider on a line, and the notes below the lines. Sizes are in points.

use crate::math::Fixed;
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, LINE_HEIGHT, MenuRow, TextBox, Ui};
use crate::tools::small;

pub const PANEL_WIDTH: i32 = 196;
/// To each side of the notes.
pub const NOTES_MARGIN: i32 = 5;
pub const SLIDER_LEFT: i32 = 110;
const SLIDER_RIGHT: i32 = 156;
const SLIDER_HEIGHT: i32 = 5;
/// A click this far short of a slider still takes hold of it.
const SLIDER_GRIP: i32 = 4;

pub fn is_on_slider(x: i32) -> bool {
    x >= SLIDER_LEFT - SLIDER_GRIP
}

/// How far along a slider `x` is, from 0 to 1.
pub fn slider_share_at(x: i32) -> Fixed {
    Fixed::int(x).progress(Fixed::int(SLIDER_LEFT), Fixed::int(SLIDER_RIGHT))
}

/// A slider that is filled to `share`.
pub fn draw_slider(ui: &mut Ui<'_>, line: MenuRow, share: Fixed) {
    ui.gauge(Rect::new(SLIDER_LEFT, line.text_top() + 1, SLIDER_RIGHT - SLIDER_LEFT, SLIDER_HEIGHT), share);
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
