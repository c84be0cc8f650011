//! The head-up display: place, gaps, lap, times, speed, minimap, the next bend, and the calls of the race.
//!
//! It keeps no state: what it announces is worked out from the race's own times.

use super::cars::GHOST_PAINT;
use super::minimap::{self, Minimap};
use crate::math::{Fixed, Millis, Ticks, Vec2, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Huge, Large, Medium, Small};
use crate::scene::ui::{Align, Ink, NIGHT, Style, Ui};
use crate::sim::race::{Medal, Medals, Race, Racer, Signal};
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
/// Gaps mean nothing until the cars are under way.
const GAPS_FROM: Ticks = Ticks(240);
/// The points that a gap usually takes.
const GAP_COLUMN: i32 = 22;
/// A speed of 1 m/s, in km/h and in mph.
const UNITS: [(Fixed, &str); 2] = [(fx!(3.6), "KM/H"), (fx!(2.236936), "MPH")];
const SPEED_BARS: i32 = 20;

/// What the HUD shows that the race does not know.
#[derive(Clone, Debug, Default)]
pub struct Briefing {
    pub in_miles: bool,
    /// The best lap before this race.
    pub best_lap: Option<Millis>,
    /// When the ghost passed each checkpoint.
    pub ghost_splits: Vec<Millis>,
    pub medals: Option<Medals>,
}

pub struct Hud {
    minimap: Minimap,
}

impl Hud {
    pub fn new(track: &Track) -> Self {
        Self { minimap: Minimap::new(track) }
    }

    pub fn draw_plan(&self, ui: &mut Ui<'_>, x: i32, y: i32) {
        self.minimap.draw(ui, x, y);
    }

    pub fn draw(&self, ui: &mut Ui<'_>, race: &Race, briefing: &Briefing, ghost: Option<Vec2>) {
        if ui.width < LEAST_ROOM.0 || ui.height < LEAST_ROOM.1 {
            return;
        }
        times(ui, race, briefing);
        speed(ui, race, briefing);
        match briefing.medals {
            _ if race.racers().len() > 1 => place(ui, race),
            Some(medals) => next_medal(ui, race, medals),
            None => {}
        }
        let corner = [MARGIN - 4, ui.height - minimap::SIZE.1 - 4];
        self.minimap.draw(ui, corner[0], corner[1]);
        let rivals = race.racers()[1..].iter().map(|rival| (rival.car.position, rival.entrant().tones[3].into()));
        for (position, colour) in rivals.chain(ghost.map(|position| (position, GHOST_PAINT[3].into()))) {
            self.minimap.draw_car(ui, corner, position, colour, false);
        }
        self.minimap.draw_car(ui, corner, race.player().car.position, Rgb::new(0xFF_4030), true);
        if !race.player().finished() {
            calls(ui, race, briefing);
        }
    }
}

/// A medal's name and the ink to write it in.
pub fn medal_look(medal: Medal) -> (&'static str, Ink) {
    [("GOLD", Ink::Gold), ("SILVER", Ink::White), ("BRONZE", Ink::Bronze)][medal as usize]
}

/// A count out of a total, under its name.
fn count(ui: &mut Ui<'_>, y: i32, name: &str, [count, total]: [usize; 2]) {
    ui.text(MARGIN + 3, y, label(Left), name);
    let width = ui.text(MARGIN + 2, y + 12, Style(Large, Ink::Gold, Left), count);
    ui.text(MARGIN + 3 + width, y + 19, Style(Medium, Ink::White, Left), format_args!("/{total}"));
}

/// The player's place, and the cars just ahead and behind with their gaps.
fn place(ui: &mut Ui<'_>, race: &Race) {
    let (player, right) = (race.player(), ui.width - MARGIN);
    count(ui, MARGIN + 41, "PLACE", [player.rank, race.racers().len()]);
    let at = |position: usize| race.standings().nth(position.wrapping_sub(1));
    let ahead = at(player.rank - 1).map(|rival| (rival, '-', race.gap(rival, player), Ink::Red));
    let behind = at(player.rank + 1).map(|rival| (rival, '+', race.gap(player, rival), Ink::Green));
    let lines = [(MARGIN + 28, ahead), (MARGIN + 39, behind)];
    for (y, line) in lines.into_iter().filter(|_| race.clock() > GAPS_FROM) {
        let Some((rival, sign, gap, ink)): Option<(&Racer, _, Fixed, _)> = line else { continue };
        // Cars that are side by side still have an order.
        let gap = gap.max(fx!(0.1));
        let width = ui.text(right, y, Style(Small, ink, Right), format_args!("{sign}{gap:.1}"));
        ui.text(right - width.max(GAP_COLUMN) - 4, y, Style(Small, Ink::White, Right), rival.entrant().name);
    }
}

/// The best medal that can still be had.
fn next_medal(ui: &mut Ui<'_>, race: &Race, medals: Medals) {
    if let Some(&(medal, limit)) = medals.0.iter().find(|(_, limit)| race.time() <= *limit) {
        let ((name, ink), right) = (medal_look(medal), ui.width - MARGIN);
        let width = ui.text(right, MARGIN + 28, Style(Small, Ink::White, Right), limit);
        ui.text(right - width - 4, MARGIN + 28, Style(Small, ink, Right), name);
    }
}

fn label(align: Align) -> Style {
    Style(Small, Ink::Yellow, align)
}

fn times(ui: &mut Ui<'_>, race: &Race, briefing: &Briefing) {
    let (progress, laps) = (&race.player().progress, race.setup().laps as usize);
    let (middle, right) = (ui.width / 2, ui.width - MARGIN);
    count(ui, MARGIN, "LAP", [laps.min(progress.laps().len() + 1), laps]);

    ui.text(middle, MARGIN, label(Centre), "TIME");
    ui.text(middle, MARGIN + 12, Style(Medium, Ink::White, Centre), race.time());

    let last = progress.laps().last().map(|lap| lap.exact);
    let best = progress.best_lap().into_iter().chain(briefing.best_lap).min();
    for (y, name, time) in [(MARGIN, "BEST", best), (MARGIN + 11, "LAST", last)] {
        let style = Style(Small, Ink::White, Right);
        match time {
            Some(time) => ui.text(right, y, style, time),
            None => ui.text(right, y, style, "--.--.--"),
        };
        ui.text(right - ui.text_width(Small, Millis(0)) - 4, y, label(Right), name);
    }
}

fn speed(ui: &mut Ui<'_>, race: &Race, briefing: &Briefing) {
    let (player, right, bottom) = (race.player(), ui.width - MARGIN, ui.height - MARGIN);
    let (speed, (factor, unit)) = (player.car.speed.abs(), UNITS[usize::from(briefing.in_miles)]);
    let unit = ui.text(right, bottom - 20, Style(Small, Ink::White, Right), unit);
    ui.text(right - unit - 4, bottom - 34, Style(Large, Ink::Gold, Right), (speed * factor).round());
    if player.car.boost > Ticks(0) || player.car.tow > Fixed::HALF {
        let word = if player.car.boost > Ticks(0) { "BOOST" } else { "SLIPSTREAM" };
        ui.text(right, bottom - 46, Style(Small, Ink::Green, Right), word);
    }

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
fn calls(ui: &mut Ui<'_>, race: &Race, briefing: &Briefing) {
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
        if let Some(&ghost) = briefing.ghost_splits.get(player.progress.splits().len() - 1) {
            let (sign, ink) = if split.exact <= ghost { ('-', Ink::Green) } else { ('+', Ink::Red) };
            let gap = Fixed::ratio(split.exact.0.abs_diff(ghost.0).into(), 1000);
            let y = y + if player.progress.at_line() { 30 } else { 8 };
            ui.text(middle, y, Style(Medium, ink, Centre), format_args!("{sign}{gap:.2}"));
        }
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
