//! The head-up display of Roll: laps or falls, times, the map, and what the level has to say. It is all in points.

use std::fmt::Display;

use super::map::{self, MapSize};
use crate::math::{Fixed, Ticks, fx};
use crate::raster::{Paint, Rect};
use crate::scene::bonus::{Anchor, MARGIN, Notice, TITLE_TIME};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Clock, HudForm, Ink, KEY_HINTS_HEIGHT, LINE_HEIGHT, NIGHT, PLATE, Style, TRIM, Ui};
use crate::sim::roll::{Event, Roll};
use crate::world::roll::{TILE_SIDE, Tile};

/// From the foot of the picture to what stands above the key hints.
const FOOT: i32 = 24;
const COMPACT_FOOT: i32 = KEY_HINTS_HEIGHT + 3;
/// The compact form has its figures in one bar.
const BAR_HEIGHT: i32 = 13;
const BAR_MARGIN: i32 = 3;
/// From a name to its figure, and from that to the next name.
const AFTER_NAME: i32 = 4;
const AFTER_FIGURE: i32 = 7;
/// The top of the figures, under their names.
const FIGURES_TOP: i32 = MARGIN + 12;
/// How far down the shade behind the figures reaches.
const SHADE_HEIGHT: i32 = 54;
/// A narrower picture has room for the map or a notice, but not both.
const WIDTH_FOR_BOTH: i32 = 520;

/// `milestone` is a checkpoint or a lap to announce.
pub fn draw(ui: &mut Ui<'_>, form: HudForm, roll: &Roll, milestone: Option<Event>) {
    match form {
        HudForm::Off => return,
        HudForm::Compact => draw_bar(ui, roll),
        HudForm::Full => {
            draw_shade(ui);
            draw_counters(ui, roll);
            draw_times(ui, roll);
        }
    }
    if roll.finished() {
        return;
    }
    let bottom = ui.height - if form == HudForm::Full { FOOT } else { COMPACT_FOOT };
    let notice = notice(roll);
    if notice.is_none() || ui.width >= WIDTH_FOR_BOTH {
        draw_map(ui, roll, bottom);
    }
    if let Some(notice) = notice {
        notice.draw(ui, form, Anchor::Bottom(bottom));
    }
    draw_announcement(ui, form, roll, milestone);
}

/// What the tile under the ball says, or at the start what the level does.
fn notice(roll: &Roll) -> Option<Notice<'_>> {
    if let Some(text) = roll.message() {
        return Some(Notice { title: None, text });
    }
    // The name gives way as soon as the ball is off, for it would hide the way down.
    let level = roll.level();
    let is_near_start = (roll.ball().position - level.start.centre()).length() < Fixed::int(TILE_SIDE);
    (is_near_start && roll.clock() < TITLE_TIME).then_some(Notice { title: Some(&level.name), text: &level.about })
}

/// The clock on the right; and from the left, as many of the laps, the falls and the par as fit.
fn draw_bar(ui: &mut Ui<'_>, roll: &Roll) {
    ui.fill(Rect::new(0, 0, ui.width + 1, BAR_HEIGHT), PLATE);
    ui.fill(Rect::new(0, BAR_HEIGHT, ui.width + 1, 1), TRIM);
    let right = ui.width - BAR_MARGIN;
    let clock_left = right - ui.text(right, BAR_MARGIN, Style(Small, Ink::White, Right), Clock(roll.clock().into()));

    let mut left = BAR_MARGIN;
    let mut add = |name: &str, figure: &dyn Display| {
        let figure_left = left + ui.text_width(Small, name) + AFTER_NAME;
        if figure_left + ui.text_width(Small, figure) < clock_left {
            ui.text(left, BAR_MARGIN, Style(Small, Ink::Yellow, Left), name);
            left =
                figure_left + ui.text(figure_left, BAR_MARGIN, Style(Small, Ink::White, Left), figure) + AFTER_FIGURE;
        }
    };
    if let Some(ring) = roll.level().ring {
        add("LAP", &format_args!("{}/{}", current_lap(roll).min(ring.laps), ring.laps));
    }
    add("FALLS", &roll.falls());
    if let Some(par) = roll.level().par {
        add("PAR", &Clock(par.into()));
    }
}

/// Bright tiles pass under the figures, so the top of the picture is shaded.
fn draw_shade(ui: &mut Ui<'_>) {
    for y in 0..SHADE_HEIGHT {
        let strength = Fixed::int(y).progress(Fixed::int(SHADE_HEIGHT), Fixed::int(SHADE_HEIGHT / 3));
        ui.fill(Rect::new(0, y, ui.width + 1, 1), Paint::glass(NIGHT, fx!(0.8) * strength.smoothstep()));
    }
}

fn draw_counters(ui: &mut Ui<'_>, roll: &Roll) {
    const GAP: i32 = 12;
    let mut left = MARGIN;
    if let Some(ring) = roll.level().ring {
        left += draw_counter(ui, left, "LAP", current_lap(roll).min(ring.laps));
        let top = FIGURES_TOP + Large.height() - Medium.height();
        left += ui.text(left + 3, top, Style(Medium, Ink::White, Left), format_args!("/{}", ring.laps)) + GAP;
    }
    draw_counter(ui, left, "FALLS", roll.falls());
}

/// Returns the width of the figure.
fn draw_counter(ui: &mut Ui<'_>, left: i32, name: &str, count: u32) -> i32 {
    ui.text(left + 3, MARGIN, Style(Small, Ink::Yellow, Left), name);
    ui.text(left + 2, FIGURES_TOP, Style(Large, Ink::Gold, Left), count)
}

/// Counted from 1.
fn current_lap(roll: &Roll) -> u32 {
    roll.laps().len() as u32 + 1
}

fn draw_times(ui: &mut Ui<'_>, roll: &Roll) {
    let middle = ui.width / 2;
    ui.text(middle, MARGIN, Style(Small, Ink::Yellow, Centre), "TIME");
    ui.text(middle, FIGURES_TOP, Style(Medium, Ink::White, Centre), Clock(roll.clock().into()));

    let mut y = MARGIN;
    if let Some(par) = roll.level().par {
        draw_time_to_beat(ui, y, "PAR", par);
        y += LINE_HEIGHT;
    }
    if let Some(&best) = roll.laps().iter().min() {
        draw_time_to_beat(ui, y, "BEST LAP", best);
    }
}

fn draw_time_to_beat(ui: &mut Ui<'_>, y: i32, name: &str, time: Ticks) {
    let right = ui.width - MARGIN;
    let width = ui.text(right, y, Style(Small, Ink::White, Right), Clock(time.into()));
    ui.text(right - width - AFTER_NAME, y, Style(Small, Ink::Yellow, Right), name);
}

fn draw_map(ui: &mut Ui<'_>, roll: &Roll, bottom: i32) {
    let size = MapSize::fitting(roll.level(), ui.width.min(640) / 7, ui.height.min(360) / 7);
    let rect = Rect::new(MARGIN, bottom - size.height(), size.width(), size.height());
    // Each tile has its gap on the right and below, so the border is a point thinner there.
    let backing = Rect { left: rect.left - 3, top: rect.top - 3, right: rect.right + 2, bottom: rect.bottom + 2 };
    ui.fill(backing, Paint::glass(NIGHT, fx!(0.88)));
    map::draw(ui, rect, roll.level(), roll.ball().position);
}

/// A banner for reversed controls, a lap or a checkpoint. A lap's has its time.
fn draw_announcement(ui: &mut Ui<'_>, form: HudForm, roll: &Roll, milestone: Option<Event>) {
    const LEAN: i32 = 6;
    const PADDING: i32 = 5;

    let is_final_lap = roll.level().ring.is_some_and(|ring| current_lap(roll) == ring.laps);
    let (title, ink) = match milestone {
        _ if roll.tile() == Tile::Reverse => ("REVERSED", Ink::Red),
        Some(Event::Lap { .. }) if is_final_lap => ("FINAL LAP", Ink::Gold),
        Some(Event::Lap { best: true, .. }) => ("BEST LAP", Ink::Green),
        Some(Event::Lap { .. }) => ("LAP TIME", Ink::Gold),
        Some(_) => ("CHECKPOINT", Ink::Green),
        None => return,
    };
    let is_lap = matches!(milestone, Some(Event::Lap { .. }));

    let middle = ui.width / 2;
    let y = ui.height / 5;
    let size = if form == HudForm::Full { Medium } else { Small };
    let line = size.height() + PADDING;
    let width = ui.text(middle, y, Style(size, ink, Centre), title) + 4 * LEAN;
    let height = PADDING + if is_lap { 2 * line } else { line };
    let banner = Rect::new(middle - width / 2 - LEAN / 2, y - PADDING, width, height);
    ui.slab(banner, LEAN, PLATE);
    if is_lap && let Some(&lap) = roll.laps().last() {
        ui.text(middle, y + line, Style(size, Ink::White, Centre), Clock(lap.into()));
    }
}
