//! The top of the finish banner: the times, what they have won, and how far off the next thing to win was.

use std::fmt::Display;

use super::challenge;
use super::wording::{Ordinal, Seconds};
use crate::audio::Cue;
use crate::game::in_play::InPlay;
use crate::game::par::is_within_par;
use crate::game::placing::Placing;
use crate::math::{Fixed, Millis};
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Clock, Ink, LINE_HEIGHT, Style, Ui};
use crate::sim::Outcome;
use crate::sim::race::{Medal, Medals};
use crate::world::Kind;

/// In points.
const LAP_HEIGHT: i32 = 10;
const CHEQUER: i32 = 4;
const LAPS_TOP: i32 = 78;
/// The latest laps are listed, and in two columns when they are too many for one.
const MOST_LAPS: usize = 10;
const MOST_LAPS_IN_ONE_COLUMN: usize = 3;

/// How the stage went, as it stood when the banner came.
pub struct Summary {
    kind: Kind,
    outcome: Outcome,
    /// The time of each lap, or on an open road from each checkpoint to the next.
    parts: Vec<Millis>,
    /// Of an open road, in metres.
    distance: Option<Fixed>,
    /// Of a race.
    placing: Option<Placing>,
    best: Best,
    /// Of a time trial.
    medal: Option<Medal>,
    /// Of a level.
    is_within_par: bool,
    /// The lines under the prizes.
    notes: Vec<String>,
}

/// Whether the result is the player's best.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Best {
    No,
    /// It is, but it is nothing to cheer: a poor place, or a first time trial that has won no medal.
    SoFar,
    Record,
}

impl Summary {
    pub fn of(in_play: &InPlay) -> Self {
        let outcome = in_play.outcome();
        let medal = in_play.medal();
        let placing = (!outcome.rivals.is_empty()).then(|| Placing::of(outcome.rank, outcome.rivals.len() + 1));
        let is_worth_a_cheer = match placing {
            Some(placing) => placing.is_good(),
            None => !in_play.is_time_trial() || medal.is_some() || in_play.had_record(),
        };
        let best = match in_play.has_set_record() {
            true if is_worth_a_cheer => Best::Record,
            true => Best::SoFar,
            false => Best::No,
        };
        let medal_note = in_play.medals().map(|medals| note_on_medals(medals, outcome.time));
        let rewind_note = in_play.playthrough.is_rewound().then(|| "Rewound, so no record, medal or star".to_owned());
        let ghost_note = in_play.challenge().map(|challenge| challenge::verdict(challenge, &outcome));
        let notes = [rewind_note, ghost_note, medal_note, note_on_gap(in_play), note_on_nemesis(in_play)];
        let notes = notes.into_iter().flatten().collect();
        let is_within_par = is_within_par(&in_play.contest().stage(), outcome.time, outcome.ink);
        let open_race = in_play.race().filter(|race| race.track().is_open());
        let distance = open_race.map(|race| race.track().length());
        let parts = match open_race {
            Some(race) => race.entrant(in_play.seat()).progress.sectors().collect(),
            None => outcome.laps.iter().map(|lap| lap.exact).collect(),
        };
        Self { kind: in_play.category().kind, outcome, parts, distance, placing, best, medal, is_within_par, notes }
    }

    pub fn fanfare(&self) -> Option<Cue> {
        if self.best == Best::Record { Some(Cue::Record) } else { self.medal.map(|_| Cue::Medal) }
    }

    /// In points.
    pub fn height(&self) -> i32 {
        self.prizes_top() + LINE_HEIGHT * (1 + self.notes.len() as i32)
    }

    fn prizes_top(&self) -> i32 {
        LAPS_TOP + LAP_HEIGHT * self.lap_rows() + 3
    }

    fn best_lap(&self) -> Option<Millis> {
        self.parts.iter().copied().min().filter(|_| self.distance.is_none())
    }

    fn listed_laps(&self) -> usize {
        self.parts.len().min(MOST_LAPS)
    }

    fn has_two_columns(&self) -> bool {
        self.listed_laps() > MOST_LAPS_IN_ONE_COLUMN
    }

    fn lap_rows(&self) -> i32 {
        let columns = if self.has_two_columns() { 2 } else { 1 };
        self.listed_laps().div_ceil(columns) as i32
    }

    pub fn draw(&self, ui: &mut Ui<'_>, banner: Rect) {
        self.draw_heading(ui, banner);
        let total = Clock(self.outcome.time);
        draw_figure(ui, Rect { top: banner.top + 39, ..banner }, "TOTAL", format_args!("{total:#}"));
        let below = Rect { top: banner.top + 57, ..banner };
        match (self.distance, self.best_lap()) {
            (Some(metres), _) => draw_figure(ui, below, "DISTANCE", format_args!("{:.2} km", metres / 1000)),
            (None, Some(lap)) => draw_figure(ui, below, "BEST LAP", format_args!("{:#}", Clock(lap))),
            (None, None) if self.kind == Kind::LineBall => draw_figure(ui, below, "INK", self.outcome.ink),
            (None, None) => draw_figure(ui, below, "FALLS", self.outcome.falls),
        }
        self.draw_laps(ui, Rect { top: banner.top + LAPS_TOP, ..banner });
        let prizes = Rect { top: banner.top + self.prizes_top(), ..banner };
        self.draw_prizes(ui, prizes);
        for (line, note) in (1..).zip(&self.notes) {
            let middle = banner.left.midpoint(banner.right);
            ui.text(middle, prizes.top + LINE_HEIGHT * line, Style(Small, Ink::White, Centre), note);
        }
    }

    /// Between two chequered flags.
    fn draw_heading(&self, ui: &mut Ui<'_>, banner: Rect) {
        let middle = banner.left.midpoint(banner.right);
        let ink = if self.placing.is_none_or(Placing::is_good) { Ink::Gold } else { Ink::White };
        let style = Style(Large, ink, Centre);
        let width = if self.outcome.rivals.is_empty() {
            ui.text(middle, banner.top + 9, style, "FINISH")
        } else {
            ui.text(middle, banner.top + 9, style, format_args!("{} PLACE", Ordinal(self.outcome.rank)))
        };
        let room = (banner.width() - width) / 2 - 16;
        let flag_width = room / CHEQUER * CHEQUER;
        for left in [banner.left + 8, banner.right - 8 - flag_width] {
            ui.chequers(Rect::new(left, banner.top + 11, flag_width, 4 * CHEQUER), CHEQUER);
        }
    }

    /// Down the first column, and then down the second.
    fn draw_laps(&self, ui: &mut Ui<'_>, area: Rect) {
        let name = if self.distance.is_some() { "SECTOR" } else { "LAP" };
        let first = self.parts.len() - self.listed_laps();
        for (index, &time) in self.parts[first..].iter().enumerate() {
            let column = index as i32 / self.lap_rows();
            let row = index as i32 % self.lap_rows();
            let x = if self.has_two_columns() {
                area.left + 26 + column * 128
            } else {
                area.left.midpoint(area.right) - 55
            };
            let y = area.top + row * LAP_HEIGHT;
            let ink = if Some(time) == self.best_lap() { Ink::Green } else { Ink::Grey };
            ui.text(x, y, Style(Small, ink, Left), format_args!("{name} {}", first + index + 1));
            ui.text(x + 110, y, Style(Small, ink, Right), format_args!("{:#}", Clock(time)));
        }
    }

    /// A record, and a medal, the par or a word on the place. Two stand side by side.
    fn draw_prizes(&self, ui: &mut Ui<'_>, area: Rect) {
        let middle = area.left.midpoint(area.right);
        let has_second = self.medal.is_some() || self.is_within_par || self.placing.is_some();
        let aside = if self.best != Best::No && has_second { 60 } else { 0 };
        let mut write = |x: i32, ink: Ink, words: &dyn Display| {
            ui.text(x, area.top, Style(Small, ink, Centre), words);
        };
        match self.best {
            Best::Record => write(middle - aside, Ink::Green, &"NEW RECORD!"),
            Best::SoFar => write(middle - aside, Ink::Grey, &"Your time to beat"),
            Best::No => {}
        }
        if let Some(medal) = self.medal {
            let (name, ink) = medal_look(medal);
            write(middle + aside, ink, &format_args!("{name} MEDAL"));
        } else if self.is_within_par {
            write(middle + aside, Ink::Gold, &"WITHIN PAR");
        } else if let Some(placing) = self.placing {
            write(middle + aside, if placing.is_good() { Ink::Gold } else { Ink::Grey }, &placing.remark());
        }
    }
}

/// How far off the next medal a time was, or how far inside the best.
fn note_on_medals(medals: Medals, time: Millis) -> String {
    let [(_, gold), ..] = medals.0;
    match medals.0.into_iter().rfind(|&(_, limit)| time > limit) {
        Some((next, limit)) => format!("{} off {}", Seconds(time - limit), medal_look(next).0),
        None => format!("{} inside the time for GOLD", Seconds(gold - time)),
    }
}

/// How far off the next place the player was, or how far ahead of the second.
fn note_on_gap(in_play: &InPlay) -> Option<String> {
    let race = in_play.race()?;
    let player = race.entrant(in_play.seat());
    let ranked = |rank: usize| race.standings().find(|entrant| entrant.rank == rank);
    if let Some(ahead) = ranked(player.rank - 1) {
        let gap = race.time_of(player.id) - race.time_of(ahead.id);
        return Some(format!("{} behind {}", Seconds(gap), ahead.profile.name));
    }
    let second = ranked(2)?;
    if second.finished() {
        let gap = race.time_of(second.id) - race.time_of(player.id);
        Some(format!("{} ahead of {}", Seconds(gap), second.profile.name))
    } else {
        Some(format!("Ahead of {}", second.profile.name))
    }
}

fn note_on_nemesis(in_play: &InPlay) -> Option<String> {
    let race = in_play.race()?;
    let nemesis = race.rivals().iter().find(|rival| rival.profile.is_nemesis)?;
    let name = nemesis.profile.name;
    if race.entrant(in_play.seat()).rank < nemesis.rank {
        Some(format!("You beat your nemesis, {name}!"))
    } else {
        Some(format!("Your nemesis, {name}, came {}", Ordinal(nemesis.rank)))
    }
}

/// A name at the top left of an area, and its figure at the top right.
fn draw_figure(ui: &mut Ui<'_>, area: Rect, name: &str, figure: impl Display) {
    ui.text(area.left + 16, area.top, Style(Medium, Ink::Yellow, Left), name);
    ui.text(area.right - 16, area.top, Style(Medium, Ink::White, Right), figure);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_note_names_the_next_medal_up_and_how_far_off_it_was() {
        let medals =
            Medals([(Medal::Gold, Millis(60_000)), (Medal::Silver, Millis(66_000)), (Medal::Bronze, Millis(75_000))]);
        let note = |time: u32| note_on_medals(medals, Millis(time));
        assert_eq!(note(87_040), "12.040 s off BRONZE");
        assert_eq!(note(75_000), "9.000 s off SILVER");
        assert_eq!(note(60_001), "0.001 s off GOLD");
        assert_eq!(note(59_500), "0.500 s inside the time for GOLD");
    }
}
