//! The lap or the way still to go, the clock, and the best and the last lap's times.

use super::HudSubject;
use super::plates::{Plates, SPACE};
use crate::math::Fixed;
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Align, Clock, Ink, Style};

/// A picture that is less than this many points wide has a small clock.
const ROOM_FOR_MEDIUM_CLOCK: i32 = 250;
/// The bar of an open road, in points: its height, and the room that it takes under the figure.
const BAR_HEIGHT: i32 = 3;
const BAR_ROOM: i32 = BAR_HEIGHT + 2;
pub const DRIVEN: Rgb = Rgb::new(0xFF_C424);
const TO_DRIVE: Rgb = Rgb::new(0x58_5488);
const METRES_IN_A_MILE: i32 = 1609;

pub fn draw_lap(plates: &mut Plates<'_, '_>, subject: HudSubject<'_>) {
    if subject.race.track().is_open() { draw_way_to_go(plates, subject) } else { draw_lap_count(plates, subject) }
}

/// The distance to the finish, over a bar that fills.
fn draw_way_to_go(plates: &mut Plates<'_, '_>, HudSubject { race, entrant, briefing }: HudSubject<'_>) {
    let track = race.track();
    let driven = entrant.vehicle.car.place.along.clamp(Fixed::ZERO, track.length());
    let (unit, metres_each) = if briefing.in_miles { ("MI", METRES_IN_A_MILE) } else { ("KM", 1000) };
    // Rounded up, so that it reads nothing only at the finish.
    let tenths = ((track.length() - driven) * 10 / metres_each).ceil();
    let size = plates.sized(Medium);
    // The plate has room for the widest figure, so it does not jitter.
    let widest = if track.length() > Fixed::int(metres_each) * 99 / 10 { "00.0" } else { "0.0" };
    let unit_left = plates.ui.text_width(size, widest) + SPACE;
    let width = unit_left + plates.ui.text_width(Small, unit);

    let room = plates.hang(Left, width, size.height() + BAR_ROOM);
    let figure = format_args!("{}.{}", tenths / 10, tenths % 10);
    plates.ui.text(room.left, room.top, Style(size, Ink::Gold, Left), figure);
    let unit_top = room.top + size.height() - Small.height();
    plates.ui.text(room.left + unit_left, unit_top, Style(Small, Ink::Yellow, Left), unit);

    let bar = Rect { top: room.bottom - BAR_HEIGHT, ..room };
    let x_of = |along: Fixed| bar.left + (along * bar.width() / track.length()).round();
    plates.ui.fill(Rect { top: bar.bottom - 1, ..bar }, Paint::Solid(TO_DRIVE));
    plates.ui.fill(Rect { right: x_of(driven), ..bar }, Paint::Solid(DRIVEN));
    for &checkpoint in track.checkpoints() {
        let x = x_of(checkpoint);
        plates.ui.fill(Rect { left: x - 1, right: x, ..bar }, Paint::Solid(Rgb::WHITE));
    }
}

fn draw_lap_count(plates: &mut Plates<'_, '_>, HudSubject { race, entrant, .. }: HudSubject<'_>) {
    let laps = race.setup().laps as usize;
    let lap = laps.min(entrant.progress.laps().len() + 1);
    let size = plates.sized(Medium);
    let lap_left = plates.ui.text_width(Small, "LAP") + SPACE;
    let total_left = lap_left + plates.ui.text_width(size, lap);
    let width = total_left + plates.ui.text_width(size, format_args!("/{laps}"));

    let room = plates.hang(Left, width, size.height());
    plates.ui.text(room.left, room.bottom - Small.height(), Style(Small, Ink::Yellow, Left), "LAP");
    plates.ui.text(room.left + lap_left, room.top, Style(size, Ink::Gold, Left), lap);
    plates.ui.text(room.left + total_left, room.top, Style(size, Ink::White, Left), format_args!("/{laps}"));
}

pub fn draw_clock(plates: &mut Plates<'_, '_>, subject: HudSubject<'_>, column: Align) {
    let size = if plates.ui.width < ROOM_FOR_MEDIUM_CLOCK { Small } else { Medium };
    let room = plates.line(Style(size, Ink::White, column), Clock(subject.race.time_of(subject.entrant.id)));
    plates.underline(room, column);
}

/// Each of them once there is one.
pub fn draw_lap_times(plates: &mut Plates<'_, '_>, HudSubject { race, entrant, briefing }: HudSubject<'_>) {
    let progress = &entrant.progress;
    let style = Style(Small, Ink::White, Right);
    if let Some(best) = [progress.best_lap(), briefing.best_lap].into_iter().flatten().min() {
        plates.labelled_line("BEST", Ink::Yellow, style, Clock(best));
    }
    if let Some(last) = progress.laps().last().filter(|_| !race.track().is_open()) {
        plates.labelled_line("LAST", Ink::Yellow, style, Clock(last.exact));
    }
}
