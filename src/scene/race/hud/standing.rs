//! How an entrant stands: its rank and the gaps to its neighbours, or, alone on the road, the medal within reach.

use super::plates::{Plates, SPACE};
use super::{HudSubject, medal_look};
use crate::math::{Fixed, Millis, Ticks, fx};
use crate::raster::{Paint, Rect, Rgb};
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Clock, HIGHLIGHT, Ink, SKULL_WIDTH, Style};
use crate::sim::race::{Entrant, Medals, Race};

/// Gaps mean nothing until the cars are under way.
const GAPS_FROM: Ticks = Ticks(240);
/// Cars that are side by side still have an order, so no gap is shown as less than this many seconds.
const LEAST_GAP: Fixed = fx!(0.1);
/// Points from the rank to what follows it.
const AFTER_RANK: i32 = 1;

/// How a gap is written.
struct GapLook {
    sign: char,
    ink: Ink,
}

const TO_THE_CAR_AHEAD: GapLook = GapLook { sign: '-', ink: Ink::Red };
const TO_THE_CAR_BEHIND: GapLook = GapLook { sign: '+', ink: Ink::Green };

/// Unless it is alone on the road.
pub fn draw_rank(plates: &mut Plates<'_, '_>, HudSubject { race, entrant, .. }: HudSubject<'_>) {
    let field = race.entrants().len();
    if field == 1 {
        return;
    }
    let rank_size = plates.sized(Large);
    let field_size = plates.sized(Medium);
    let field_left = plates.ui.text_width(rank_size, entrant.rank) + AFTER_RANK;
    let width = field_left + plates.ui.text_width(field_size, format_args!("/{field}"));

    let room = plates.hang(Left, width, rank_size.height());
    plates.underline(room, Left);
    plates.ui.text(room.left, room.top, Style(rank_size, Ink::Gold, Left), entrant.rank);
    let field_top = room.top + rank_size.height() - field_size.height();
    plates.ui.text(room.left + field_left, field_top, Style(field_size, Ink::White, Left), format_args!("/{field}"));
}

/// What there is to race against.
pub fn draw_targets(plates: &mut Plates<'_, '_>, HudSubject { race, entrant, briefing }: HudSubject<'_>) {
    if race.entrants().len() > 1 {
        draw_gaps(plates, race, entrant);
    } else if let Some(medals) = briefing.medals {
        draw_next_medal(plates, medals, race.time_of(entrant.id));
    }
}

fn draw_gaps(plates: &mut Plates<'_, '_>, race: &Race, entrant: &Entrant) {
    if race.clock() <= GAPS_FROM {
        return;
    }
    let ranked = |rank: usize| race.standings().nth(rank.checked_sub(1)?);
    if let Some(ahead) = ranked(entrant.rank - 1) {
        draw_gap(plates, TO_THE_CAR_AHEAD, ahead, race.gap(ahead, entrant));
    }
    if let Some(behind) = ranked(entrant.rank + 1) {
        draw_gap(plates, TO_THE_CAR_BEHIND, behind, race.gap(entrant, behind));
    }
}

fn draw_gap(plates: &mut Plates<'_, '_>, GapLook { sign, ink }: GapLook, other: &Entrant, seconds: Fixed) {
    let seconds = seconds.max(LEAST_GAP);
    let gap = format_args!("{sign}{seconds:.1}");
    let name = other.profile.name;
    let name_left = if other.profile.is_nemesis { SKULL_WIDTH + SPACE } else { 0 };
    let width = name_left + plates.ui.text_width(Small, name) + SPACE + plates.ui.text_width(Small, gap);

    let room = plates.hang(Right, width, Small.height());
    plates.ui.text(room.left + name_left, room.top, Style(Small, Ink::White, Left), name);
    plates.ui.text(room.right, room.top, Style(Small, ink, Right), gap);
    if other.profile.is_nemesis {
        let tab = Rect::new(room.left - 1, room.top - 1, SKULL_WIDTH + 2, room.height() + 2);
        plates.ui.fill(tab, Paint::Solid(HIGHLIGHT));
        plates.ui.skull(room.left, room.top, Paint::Solid(Rgb::WHITE));
    }
}

/// The best medal that can still be had at this time.
fn draw_next_medal(plates: &mut Plates<'_, '_>, medals: Medals, time: Millis) {
    let Some(&(medal, limit)) = medals.0.iter().find(|(_, limit)| time <= *limit) else { return };
    let (name, ink) = medal_look(medal);
    plates.labelled_line(name, ink, Style(Small, Ink::White, Right), Clock(limit));
}
