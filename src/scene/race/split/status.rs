//! What a pane says beside its HUD: whose it is, how their race has ended, and how long the rest are waited for.

use std::fmt::Display;

use crate::math::Ticks;
use crate::raster::{Paint, Rect};
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Clock, Ink, KEY_HINTS_HEIGHT, Ordinal, PLATE, Style, Ui};
use crate::sim::Seat;
use crate::sim::race::{Entrant, Race};

/// In points.
const PADDING: i32 = 3;
const SWATCH_WIDTH: i32 = 9;
/// A pane that is this many points high has room for a large headline.
const ROOM_FOR_LARGE: i32 = 150;
/// The wait is shown in red from here.
const LAST_OF_THE_WAIT: Ticks = Ticks(10 * Ticks::PER_SECOND as u32);

pub fn draw(ui: &mut Ui<'_>, race: &Race, seat: Seat) {
    let entrant = race.entrant(seat);
    let tag_width = draw_tag(ui, race, entrant);
    if race.is_over_for(seat) {
        draw_ending(ui, race, seat);
    }
    if let Some(left) = race.wait_left().filter(|_| !race.setup().seats().all(|seat| race.is_over_for(seat))) {
        draw_wait(ui, tag_width, left, entrant.finished());
    }
}

/// A driver's paint, as high as small text. Returns its width.
pub fn draw_swatch(ui: &mut Ui<'_>, left: i32, top: i32, entrant: &Entrant) -> i32 {
    let [_, _, dark, _, light, _] = entrant.profile.tones;
    ui.slab(Rect::new(left, top, SWATCH_WIDTH, Small.height()), 2, Paint::Gradient(light.into(), dark.into()));
    SWATCH_WIDTH + PADDING + 1
}

/// The top of the text on the strip that the HUD leaves free along the foot.
fn strip_text_top(ui: &Ui<'_>) -> i32 {
    ui.height - (KEY_HINTS_HEIGHT + Small.height()) / 2
}

/// At the left of that strip. It has the place too on a trip, whose HUD does not. Returns its width.
fn draw_tag(ui: &mut Ui<'_>, race: &Race, entrant: &Entrant) -> i32 {
    let top = strip_text_top(ui);
    let mut x = 2 * PADDING + SWATCH_WIDTH + 2;
    x += ui.text(x, top, Style(Small, Ink::White, Left), entrant.profile.name) + PADDING;
    if race.journey().is_some() {
        x += ui.text(x + 2, top, Style(Small, Ink::Gold, Left), Ordinal(entrant.rank)) + PADDING + 2;
    }
    ui.slab(Rect::new(-PADDING, top - PADDING, x + PADDING, Small.height() + 2 * PADDING), 2, PLATE);
    draw_swatch(ui, PADDING + 1, top, entrant);
    x
}

/// In the middle of the strip, where it hides no road.
fn draw_wait(ui: &mut Ui<'_>, tag_width: i32, left: Ticks, has_finished: bool) {
    let seconds = left.seconds().ceil();
    let words = if has_finished { "WAITING" } else { "FINISH IN" };
    let ink = if left <= LAST_OF_THE_WAIT && !has_finished { Ink::Red } else { Ink::Yellow };
    let middle = (ui.width / 2).max(tag_width + ui.text_width(Small, "FINISH IN 00") / 2 + 3 * PADDING);
    draw_on_a_plate(ui, middle, strip_text_top(ui), Style(Small, ink, Centre), format_args!("{words} {seconds}"));
}

fn draw_ending(ui: &mut Ui<'_>, race: &Race, seat: Seat) {
    let entrant = race.entrant(seat);
    let size = if ui.height >= ROOM_FOR_LARGE { Large } else { Medium };
    let middle = ui.width / 2;
    let top = ui.height * 3 / 10;
    let Some(finish) = entrant.progress.finish() else {
        return draw_on_a_plate(ui, middle, top, Style(size, Ink::Red, Centre), "TIME UP");
    };
    match entrant.rank {
        _ if race.journey().is_some() => draw_on_a_plate(ui, middle, top, Style(size, Ink::Gold, Centre), "GOAL!"),
        1 => draw_on_a_plate(ui, middle, top, Style(size, Ink::Gold, Centre), "WINNER!"),
        rank => draw_on_a_plate(ui, middle, top, Style(size, Ink::White, Centre), Ordinal(rank)),
    }
    let below = top + size.height() + 2 * PADDING + 2;
    draw_on_a_plate(ui, middle, below, Style(Small, Ink::White, Centre), format_args!("{:#}", Clock(finish.exact)));
}

fn draw_on_a_plate(ui: &mut Ui<'_>, middle: i32, top: i32, style: Style, text: impl Display) {
    let Style(size, ..) = style;
    let lean = size.height() / 5 + 1;
    let width = ui.text(middle, top, style, text) + 2 * PADDING + lean;
    ui.slab(Rect::new(middle - (width + lean) / 2, top - PADDING, width, size.height() + 2 * PADDING), lean, PLATE);
}
