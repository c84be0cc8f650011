//! How an entrant stands: its rank and the gaps to its neighbours, or, alone on the road, the medal within reach.

use super::{BACKING, HudSubject, MARGIN, SPACE, draw_count, medal_look};
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::Right;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{HIGHLIGHT, Ink, SKULL_WIDTH, Style, Ui};
use crate::sim::race::{Entrant, Medals, Race};

const RANK_TOP: i32 = MARGIN + 41;
const MEDAL_TOP: i32 = MARGIN + 28;
/// Gaps mean nothing until the cars are under way.
const GAPS_FROM: Ticks = Ticks(240);
/// The points that a gap usually takes.
const GAP_COLUMN: i32 = 22;
/// Cars that are side by side still have an order, so no gap is shown as less than this many seconds.
const LEAST_GAP: Fixed = fx!(0.1);

/// Where and how a gap is written.
struct GapLine {
    y: i32,
    sign: char,
    ink: Ink,
}

const TO_THE_CAR_AHEAD: GapLine = GapLine { y: MARGIN + 28, sign: '-', ink: Ink::Red };
const TO_THE_CAR_BEHIND: GapLine = GapLine { y: MARGIN + 39, sign: '+', ink: Ink::Green };

pub fn draw(ui: &mut Ui<'_>, HudSubject { race, entrant, briefing }: HudSubject<'_>) {
    if race.entrants().len() > 1 {
        draw_count(ui, RANK_TOP, "PLACE", entrant.rank, race.entrants().len());
        if race.clock() > GAPS_FROM {
            draw_gaps(ui, race, entrant);
        }
    } else if let Some(medals) = briefing.medals {
        draw_next_medal(ui, medals, race.time_of(entrant.id));
    }
}

fn draw_gaps(ui: &mut Ui<'_>, race: &Race, entrant: &Entrant) {
    let ranked = |rank: usize| race.standings().nth(rank.checked_sub(1)?);
    if let Some(ahead) = ranked(entrant.rank - 1) {
        draw_gap(ui, TO_THE_CAR_AHEAD, ahead, race.gap(ahead, entrant));
    }
    if let Some(behind) = ranked(entrant.rank + 1) {
        draw_gap(ui, TO_THE_CAR_BEHIND, behind, race.gap(entrant, behind));
    }
}

fn draw_gap(ui: &mut Ui<'_>, GapLine { y, sign, ink }: GapLine, other: &Entrant, seconds: Fixed) {
    let right = ui.width - MARGIN;
    let seconds = seconds.max(LEAST_GAP);
    let width = ui.text(right, y, Style(Small, ink, Right), format_args!("{sign}{seconds:.1}"));
    let name_right = right - width.max(GAP_COLUMN) - SPACE;
    let name_left = name_right - ui.text(name_right, y, Style(Small, Ink::White, Right), other.profile.name);
    let backing = Rect { left: name_left - 3, top: y - 2, right: right + 2, bottom: y + Small.height() + 2 };
    ui.fill(backing, BACKING);
    if other.profile.is_nemesis {
        draw_nemesis_mark(ui, backing);
    }
}

/// A tab on the left of a gap's `line`.
fn draw_nemesis_mark(ui: &mut Ui<'_>, line: Rect) {
    let tab = Rect { left: line.left - SKULL_WIDTH - SPACE, right: line.left, ..line };
    ui.fill(tab, Paint::Solid(HIGHLIGHT));
    ui.skull(tab.left + SPACE / 2, tab.top + 2, Paint::Solid(Rgb::WHITE));
}

/// The best medal that can still be had at this time.
fn draw_next_medal(ui: &mut Ui<'_>, medals: Medals, time: Millis) {
    let Some(&(medal, limit)) = medals.0.iter().find(|(_, limit)| time <= *limit) else { return };
    let (name, ink) = medal_look(medal);
    let right = ui.width - MARGIN;
    let width = ui.text(right, MEDAL_TOP, Style(Small, Ink::White, Right), limit);
    ui.text(right - width - SPACE, MEDAL_TOP, Style(Small, ink, Right), name);
}
