//! The head-up display: lap, times, speed, minimap, the next bend, and the calls of the race.
//!
//! It keeps no state: what it announces is worked out from the race's own times.

use super::minimap::{self, Minimap};
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Huge, Large, Medium, Small};
use crate::scene::ui::{Ink, NIGHT, Style, Ui};
use crate::sim::race::{Race, Signal};
use crate::world::Track;
use crate::world::track::{Grade, Side};

/// Points between the HUD and the edge of the picture.
const MARGIN: i32 = 9;
/// A picture of fewer points than this has no room for a HUD.
const LEAST_ROOM: (i32, i32) = (280, 160);
/// How long go, and a lap's or a checkpoint's time, stay up.
const CALL_TIMES: [Ticks; 2] = [Ticks(84), Ticks(270)];
/// A bend is announced this many metres ahead, and this many seconds.
const BEND_NOTICE: [Fixed; 2] = [fx!(40), fx!(2.2)];
const SPEED_BARS: i32 = 20;

pub struct Hud {
    minimap: Minimap,
}

impl Hud {
    pub fn new(track: &Track) -> Self {
        Self { minimap: Minimap::new(track) }
    }

    pub fn draw(&self, ui: &mut Ui<'_>, race: &Race) {
        if ui.width < LEAST_ROOM.0 || ui.height < LEAST_ROOM.1 {
            return;
        }
        times(ui, race);
        speed(ui, race);
        let corner = [MARGIN - 4, ui.height - minimap::SIZE.1 - 4];
        self.minimap.draw(ui, corner[0], corner[1]);
        self.minimap.draw_car(ui, corner, race.player().car.position, Rgb::new(0xFF_4030), true);
        if !race.player().finished() {
            calls(ui, race);
        }
    }
}

fn label(align: crate::scene::ui::Align) -> Style {
    Style(Small, Ink::Yellow, align)
}

fn times(ui: &mut Ui<'_>, race: &Race) {
    let (progress, laps) = (&race.player().progress, race.setup().laps);
    let (middle, right) = (ui.width / 2, ui.width - MARGIN);
    ui.text(MARGIN + 3, MARGIN, label(Left), "LAP");
    let width =
        ui.text(MARGIN + 2, MARGIN + 12, Style(Large, Ink::Gold, Left), laps.min(progress.laps().len() as u32 + 1));
    ui.text(MARGIN + 3 + width, MARGIN + 19, Style(Medium, Ink::White, Left), format_args!("/{laps}"));

    ui.text(middle, MARGIN, label(Centre), "TIME");
    ui.text(middle, MARGIN + 12, Style(Medium, Ink::White, Centre), race.time());

    let last = progress.laps().last().map(|lap| lap.exact);
    for (y, name, time) in [(MARGIN, "BEST", progress.best_lap()), (MARGIN + 11, "LAST", last)] {
        let style = Style(Small, Ink::White, Right);
        match time {
            Some(time) => ui.text(right, y, style, time),
            None => ui.text(right, y, style, "--.--.--"),
        };
        ui.text(right - ui.text_width(Small, Millis(0)) - 4, y, label(Right), name);
    }
}

fn speed(ui: &mut Ui<'_>, race: &Race) {
    let (player, right, bottom) = (race.player(), ui.width - MARGIN, ui.height - MARGIN);
    let speed = player.car.speed.abs();
    let unit = ui.text(right, bottom - 20, Style(Small, Ink::White, Right), "KM/H");
    ui.text(right - unit - 4, bottom - 34, Style(Large, Ink::Gold, Right), (speed * fx!(3.6)).round());

    let (left, lit) = (right - 5 * SPEED_BARS - 3, (speed * SPEED_BARS / player.spec.handling.top_speed).round());
    ui.slab(Rect::new(left - 1, bottom - 8, 5 * SPEED_BARS + 2, 9), 2, Paint::Solid(NIGHT));
    for bar in 0..SPEED_BARS {
        let colour = match bar {
            _ if bar >= lit => 0x48_4868,
            0..10 => 0x48_E890,
            10..16 => 0xFF_E040,
            _ => 0xFF_5038,
        };
        ui.slab(Rect::new(left + 5 * bar, bottom - 7, 4, 7), 2, Paint::Solid(Rgb::new(colour)));
    }
}

/// The one most urgent thing that the player should be told, if there is any, and the next bend.
fn calls(ui: &mut Ui<'_>, race: &Race) {
    let (player, middle, y) = (race.player(), ui.width / 2, ui.height / 4);
    let signal = match race.signal() {
        Signal::Ready => Some(("READY", Ink::Red)),
        Signal::Set => Some(("SET", Ink::Gold)),
        Signal::Go if race.clock() < CALL_TIMES[0] => Some(("GO!", Ink::Green)),
        Signal::Dark | Signal::Go => None,
    };
    if let Some((word, ink)) = signal {
        ui.text(middle, ui.height * 3 / 8, Style(Huge, ink, Centre), word);
    } else if player.wrong_way() {
        ui.text(middle, y, Style(Large, Ink::Red, Centre), "WRONG WAY");
    } else {
        next_bend(ui, race);
        let Some(split) = player.progress.splits().last().filter(|split| race.clock() - split.ticks < CALL_TIMES[1])
        else {
            return;
        };
        match player.progress.laps().last().filter(|_| player.progress.at_line()) {
            Some(lap) => {
                let (title, ink) = match player.progress.laps().len() as u32 + 1 == race.setup().laps {
                    true => ("FINAL LAP", Ink::Gold),
                    false if player.progress.just_improved() => ("BEST LAP", Ink::Green),
                    false => ("LAP TIME", Ink::Gold),
                };
                ui.text(middle, y - 8, Style(Medium, ink, Centre), title);
                ui.text(middle, y + 11, Style(Medium, Ink::White, Centre), lap.exact);
            }
            None => {
                ui.text(middle, y - 4, Style(Small, Ink::White, Centre), format_args!("CHECKPOINT  {}", split.exact));
            }
        }
    }
}

/// One chevron for an easy bend, two for a sharp one and three for a hairpin.
fn next_bend(ui: &mut Ui<'_>, race: &Race) {
    let (car, track) = (&race.player().car, race.track());
    // A bend is shown until the car is a third of the way round it.
    let ahead = track.bends().iter().map(|bend| {
        let lingering = (bend.end - bend.start) / 3;
        ((bend.start + lingering - car.place.along).rem_euclid(track.length()) - lingering, bend)
    });
    let Some((distance, bend)) = ahead.min_by_key(|(distance, _)| *distance) else { return };
    if distance < BEND_NOTICE[0] + BEND_NOTICE[1] * car.speed {
        let (count, ink) = match bend.grade {
            Grade::Easy => (1, Ink::Green),
            Grade::Sharp => (2, Ink::Gold),
            Grade::Hairpin => (3, Ink::Red),
        };
        let chevrons = if bend.side == Side::Left { "<<<" } else { ">>>" };
        ui.text(
            ui.width / 2,
            MARGIN + 35,
            Style(if ui.height < 300 { Medium } else { Large }, ink, Centre),
            &chevrons[..count],
        );
    }
}
