//! The head-up display of Roll: laps or falls, times, the map, and what the level has to say.

use super::map;
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::raster::{Paint, Rect};
use crate::scene::bonus::{Edge, MARGIN, TITLE_TIME, has_room, notice};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, NIGHT, Style, Ui};
use crate::sim::roll::{Event, Roll};
use crate::world::roll::{TILE_SIDE, Tile};

/// How long a checkpoint's or a lap's call stays up.
const CALL_TIME: Ticks = Ticks(180);
/// From the foot of the picture to what stands above the key hints, in points.
const FOOT: i32 = 24;
/// How far down the shade behind the figures reaches, in points.
const SHADE: i32 = 54;

/// `call` is the last checkpoint or lap, with the time since.
pub fn draw(ui: &mut Ui<'_>, roll: &Roll, call: Option<(Event, Ticks)>) {
    if !has_room(ui) {
        return;
    }
    // Bright tiles pass under the figures, so the top of the picture is shaded.
    for y in 0..SHADE {
        let opacity = fx!(0.8) * Fixed::int(y).progress(Fixed::int(SHADE), Fixed::int(SHADE / 3)).smoothstep();
        ui.slab(Rect::new(0, y, ui.width + 1, 1), 0, Paint::glass(NIGHT, opacity));
    }
    counters(ui, roll);
    times(ui, roll);
    if roll.finished() {
        return;
    }
    let level = roll.level();
    // The name gives way as soon as the ball is off, for it would hide the way down.
    let is_near_start = (roll.ball().position - level.start.centre()).length() < Fixed::int(TILE_SIDE);
    let words = match roll.message() {
        Some(message) => Some((None, message)),
        None => {
            (is_near_start && roll.clock() < TITLE_TIME).then_some((Some(level.name.as_str()), level.about.as_str()))
        }
    };
    // A narrow picture has room for the map or the words.
    if words.is_none() || ui.width >= 520 {
        let (width, height) = map::size(level, (ui.width.min(640) / 7, ui.height.min(360) / 7));
        let top = ui.height - FOOT - height;
        ui.slab(Rect::new(MARGIN - 3, top - 3, width + 5, height + 5), 0, Paint::glass(NIGHT, fx!(0.88)));
        map::draw(ui, Rect::new(MARGIN, top, width, height), level, roll.ball().position);
    }
    if let Some((title, text)) = words {
        notice(ui, Edge::Bottom(ui.height - FOOT), title, text);
    }
    calls(ui, roll, call.filter(|call| call.1 < CALL_TIME).map(|call| call.0));
}

fn counters(ui: &mut Ui<'_>, roll: &Roll) {
    let mut counter = |x: i32, name: &str, count: u32, out_of: Option<u32>| {
        ui.text(x + 3, MARGIN, Style(Small, Ink::Yellow, Left), name);
        let width = ui.text(x + 2, MARGIN + 12, Style(Large, Ink::Gold, Left), count);
        let rest =
            |total| ui.text(x + 3 + width, MARGIN + 19, Style(Medium, Ink::White, Left), format_args!("/{total}"));
        x + width + out_of.map_or(0, rest) + 12
    };
    let lap = roll.laps().len() as u32 + 1;
    let x = roll.level().ring.map_or(MARGIN, |ring| counter(MARGIN, "LAP", lap.min(ring.laps), Some(ring.laps)));
    counter(x, "FALLS", roll.falls(), None);
}

fn times(ui: &mut Ui<'_>, roll: &Roll) {
    let (middle, right) = (ui.width / 2, ui.width - MARGIN);
    ui.text(middle, MARGIN, Style(Small, Ink::Yellow, Centre), "TIME");
    ui.text(middle, MARGIN + 12, Style(Medium, Ink::White, Centre), Millis::from(roll.clock()));
    let rows = [("PAR", roll.level().par), ("BEST LAP", roll.laps().iter().min().copied())];
    for (y, (name, time)) in (MARGIN..).step_by(11).zip(rows.into_iter().filter_map(|(name, time)| Some((name, time?))))
    {
        let width = ui.text(right, y, Style(Small, Ink::White, Right), Millis::from(time));
        ui.text(right - width - 4, y, Style(Small, Ink::Yellow, Right), name);
    }
}

fn calls(ui: &mut Ui<'_>, roll: &Roll, call: Option<Event>) {
    let (middle, y) = (ui.width / 2, ui.height / 5);
    let is_final = roll.level().ring.is_some_and(|ring| roll.laps().len() as u32 + 1 == ring.laps);
    let (title, ink) = match call {
        _ if roll.tile() == Tile::Reverse => ("REVERSED", Ink::Red),
        Some(Event::Lap { .. }) if is_final => ("FINAL LAP", Ink::Gold),
        Some(Event::Lap { best: true, .. }) => ("BEST LAP", Ink::Green),
        Some(Event::Lap { .. }) => ("LAP TIME", Ink::Gold),
        Some(_) => ("CHECKPOINT", Ink::Green),
        None => return,
    };
    let width = ui.text(middle, y, Style(Medium, ink, Centre), title) + 24;
    let height = if matches!(call, Some(Event::Lap { .. })) { 43 } else { 24 };
    ui.slab(Rect::new(middle - width / 2 - 3, y - 5, width, height), 6, Paint::glass(NIGHT, fx!(0.75)));
    if let (Some(Event::Lap { .. }), Some(&lap)) = (call, roll.laps().last()) {
        ui.text(middle, y + 19, Style(Medium, Ink::White, Centre), Millis::from(lap));
    }
}
