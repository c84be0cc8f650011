//! The top of the HUD: the lap, the clock, and the best and the last lap's times.

use super::{HudSubject, MARGIN, SPACE, draw_count, label};
use crate::math::Millis;
use crate::scene::ui::Align::{Centre, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};

pub fn draw(ui: &mut Ui<'_>, HudSubject { race, entrant, briefing }: HudSubject<'_>) {
    let progress = &entrant.progress;
    let laps = race.setup().laps as usize;
    let lap = laps.min(progress.laps().len() + 1);
    draw_count(ui, MARGIN, "LAP", lap, laps);

    let middle = ui.width / 2;
    ui.text(middle, MARGIN, label(Centre), "TIME");
    ui.text(middle, MARGIN + 12, Style(Medium, Ink::White, Centre), race.time_of(entrant.id));

    let best = [progress.best_lap(), briefing.best_lap].into_iter().flatten().min();
    let last = progress.laps().last().map(|lap| lap.exact);
    draw_lap_time(ui, MARGIN, "BEST", best);
    draw_lap_time(ui, MARGIN + 11, "LAST", last);
}

fn draw_lap_time(ui: &mut Ui<'_>, y: i32, name: &str, time: Option<Millis>) {
    let right = ui.width - MARGIN;
    let style = Style(Small, Ink::White, Right);
    match time {
        Some(time) => ui.text(right, y, style, time),
        None => ui.text(right, y, style, "--.--.--"),
    };
    ui.text(right - ui.text_width(Small, Millis(0)) - SPACE, y, label(Right), name);
}
