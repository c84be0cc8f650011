//! The lap, the clock, and the best and the last lap's times.

use super::HudSubject;
use super::plates::{Plates, SPACE};
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Align, Clock, Ink, Style};

/// A picture that is less than this many points wide has a small clock.
const ROOM_FOR_MEDIUM_CLOCK: i32 = 250;

pub fn draw_lap(plates: &mut Plates<'_, '_>, HudSubject { race, entrant, .. }: HudSubject<'_>) {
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
pub fn draw_lap_times(plates: &mut Plates<'_, '_>, HudSubject { entrant, briefing, .. }: HudSubject<'_>) {
    let progress = &entrant.progress;
    let style = Style(Small, Ink::White, Right);
    if let Some(best) = [progress.best_lap(), briefing.best_lap].into_iter().flatten().min() {
        plates.labelled_line("BEST", Ink::Yellow, style, Clock(best));
    }
    if let Some(last) = progress.laps().last() {
        plates.labelled_line("LAST", Ink::Yellow, style, Clock(last.exact));
    }
}
