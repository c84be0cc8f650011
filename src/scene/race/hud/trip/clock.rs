//! The seconds that are left. As they run out the label changes, a bar drains, and the figures beat in red.

use super::Travelling;
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::race::hud::plates::Plates;
use crate::scene::ui::Align::Centre;
use crate::scene::ui::TextSize::{Huge, Large, Medium, Small};
use crate::scene::ui::{Align, Ink, Style, TextSize};

/// From here the clock warns, by sight and by sound.
pub const LOW_TIME: Ticks = Ticks(1200);
/// The figures are white for this long at the start of each of those seconds.
const FLASH: Ticks = Ticks(24);
/// A picture that is this many points high has room for the largest figures of its form.
const ROOM_FOR_HUGE: i32 = 300;
const ROOM_FOR_LARGE: i32 = 200;
/// In points, from the figures up to the label and down to the bar.
const GAP: i32 = 3;
const BAR_HEIGHT: i32 = 2;

pub fn draw(plates: &mut Plates<'_, '_>, travelling: Travelling<'_>, column: Align, may_flash: bool) {
    let left = travelling.traveller.time_left;
    let seconds = left.seconds().ceil();
    let is_low = left <= LOW_TIME && !travelling.has_arrived;
    let is_hurried = is_low && left > Ticks(0);
    let into_the_second = Ticks::from_seconds(Fixed::int(seconds)) - left;
    let is_flashing = may_flash && is_hurried && into_the_second < FLASH;

    let size = size_on(plates);
    let label = if is_hurried { "HURRY!" } else { "TIME" };
    let label_height = if plates.is_compact { 0 } else { Small.height() + GAP };
    // The plate is as wide for any two figures, so that it keeps still.
    let figures_width = plates.ui.text_width(size, "00").max(plates.ui.text_width(size, seconds)) + 2 * GAP;
    let width = figures_width.max(if plates.is_compact { 0 } else { plates.ui.text_width(Small, "HURRY!") });
    let room = plates.hang(column, width, label_height + size.height() + GAP + BAR_HEIGHT);

    let middle = room.left.midpoint(room.right);
    if !plates.is_compact {
        plates.ui.text(middle, room.top, Style(Small, if is_low { Ink::Red } else { Ink::Yellow }, Centre), label);
    }
    let ink = match (is_flashing, is_low) {
        (true, _) => Ink::White,
        (false, true) => Ink::Red,
        (false, false) => Ink::Gold,
    };
    plates.ui.text(middle, room.top + label_height, Style(size, ink, Centre), seconds);
    let bar = Rect::new(room.left - 1, room.bottom - BAR_HEIGHT, width, BAR_HEIGHT);
    plates.ui.gauge(bar, left.seconds() / LOW_TIME.seconds());
}

fn size_on(plates: &Plates<'_, '_>) -> TextSize {
    match (plates.is_compact, plates.ui.height) {
        (false, ROOM_FOR_HUGE..) => Huge,
        (_, ROOM_FOR_LARGE..) => Large,
        _ => Medium,
    }
}
