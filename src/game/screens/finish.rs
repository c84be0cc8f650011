//! The finish banner. It slides in from the right with the times, and offers to play again.

use std::fmt::Display;

use crate::audio::Cue;
use crate::game::cup::{self, Noting};
use crate::game::destination::{Destination, Next, Start};
use crate::game::disk::DiskRequest;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture};
use crate::game::outbox::Outbox;
use crate::game::par::is_within_par;
use crate::game::save_data::SaveData;
use crate::game::stored::Category;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Labelled, Menu, rows_height};
use crate::game::widgets::ranking::draw_leaders;
use crate::game::widgets::wording::Ordinal;
use crate::keys::Key;
use crate::math::{Fixed, Millis, Ticks};
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, KEY_HINTS_HEIGHT, Style, Ui};
use crate::sim::Outcome;
use crate::sim::race::Medal;
use crate::world::{Kind, Library};

/// How long the banner takes to slide in. Until then the keys that drive do not work it, as they are still held.
const SLIDE: Ticks = Ticks(72);
/// When a record or a medal is announced, after the sound of the finish.
const PRIZE_CUE: Ticks = Ticks(170);
/// In points: the banner, and the table of leaders that stands beside it where there is room.
const BANNER_WIDTH: i32 = 290;
const TABLE_WIDTH: i32 = 196;
const TABLE_GAP: i32 = 8;
const LAP_HEIGHT: i32 = 10;
const CHEQUER: i32 = 4;
/// The latest laps are listed, and in two columns when they are too many for one.
const MOST_LAPS: usize = 10;
const MOST_LAPS_IN_ONE_COLUMN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Again,
    /// To what comes next in a cup.
    Onward,
    NextLevel,
    Results,
    SaveReplay,
    Leave,
}

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Again => "PLAY AGAIN",
            Self::Onward => "CONTINUE",
            Self::NextLevel => "NEXT LEVEL",
            Self::Results => "RESULTS",
            Self::SaveReplay => "SAVE REPLAY",
            Self::Leave => "LEAVE",
        }
    }
}

pub struct Finish {
    menu: Menu,
    items: Vec<Item>,
    age: Ticks,
    summary: Summary,
}

/// How the stage went, as it stood at the finish.
struct Summary {
    kind: Kind,
    outcome: Outcome,
    is_record: bool,
    /// Of a time trial.
    medal: Option<Medal>,
    /// Of a level.
    is_within_par: bool,
}

impl Finish {
    pub fn new(in_play: &InPlay, library: &Library) -> Self {
        let summary = Summary::of(in_play);
        let mut items = if in_play.purpose().cup().is_some() {
            vec![Item::Onward, Item::Results, Item::SaveReplay]
        } else if next_level(in_play.category(), library).is_some() {
            vec![Item::NextLevel, Item::Again, Item::SaveReplay, Item::Leave]
        } else {
            vec![Item::Again, Item::Results, Item::SaveReplay, Item::Leave]
        };
        if summary.outcome.rivals.is_empty() {
            items.retain(|&item| item != Item::Results);
        }
        Self { menu: Menu::default(), items, age: Ticks(0), summary }
    }

    pub fn tick(&mut self, outbox: &mut Outbox) {
        self.age = self.age + Ticks(1);
        if self.age != PRIZE_CUE {
            return;
        }
        if self.summary.is_record {
            outbox.play(Cue::Record);
        } else if self.summary.medal.is_some() {
            outbox.play(Cue::Medal);
        }
    }

    pub fn act(
        &mut self,
        gesture: Gesture,
        in_play: &InPlay,
        library: &Library,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Next {
        let Some(item) = self.chosen_by(gesture, outbox) else { return Ok(None) };
        Ok(Some(match item {
            Item::Again => Destination::Restart,
            Item::Onward => {
                cup::note_result(Noting::OnLeaving, in_play, save_data, outbox);
                match in_play.purpose().cup() {
                    Some(id) => Destination::Standings(library.cup(id)?),
                    None => Destination::Cups(None),
                }
            }
            Item::NextLevel => {
                let id = next_level(in_play.category(), library).unwrap_or_default();
                Start::Level(library.stage(in_play.category().kind, id)?).into()
            }
            Item::Results => Destination::Results,
            Item::Leave => Destination::Leave,
            Item::SaveReplay => {
                outbox.ask(DiskRequest::SaveReplay(Box::new(in_play.playthrough.clone())));
                self.items.retain(|&item| item != Item::SaveReplay);
                self.menu.move_to(0);
                return Ok(None);
            }
        }))
    }

    fn chosen_by(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Item> {
        if gesture.action() == Some(Action::Restart) && self.offers(Item::Again) {
            return Some(Item::Again);
        }
        if self.age < SLIDE && gesture.key() != Some(Key::Enter) {
            return None;
        }
        let on_back = if self.offers(Item::Onward) { Item::Onward } else { Item::Leave };
        self.menu.choose(gesture, &self.items, on_back, outbox)
    }

    fn offers(&self, item: Item) -> bool {
        self.items.contains(&item)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay) {
        let has_room_for_table = ui.width >= BANNER_WIDTH + TABLE_WIDTH + 3 * TABLE_GAP;
        let tabled_race = in_play.race().filter(|_| has_room_for_table && !in_play.is_time_trial());
        let width = if tabled_race.is_some() { BANNER_WIDTH + TABLE_GAP + TABLE_WIDTH } else { BANNER_WIDTH };
        let left = self.slid_left(width, ui.width);

        let size = if ui.height < 300 { Small } else { Medium };
        let menu_height = rows_height(self.items.len(), size);
        let height = 97 + LAP_HEIGHT * self.summary.lap_rows() + menu_height;
        let banner = Rect::new(left, (ui.height - KEY_HINTS_HEIGHT - height) / 2, BANNER_WIDTH, height);
        ui.panel(banner);
        self.summary.draw(ui, banner);
        let menu = Rect::new(left + 47, banner.bottom - menu_height - 5, BANNER_WIDTH - 94, menu_height);
        self.menu.draw_buttons(ui, menu, size, &self.items);
        if let Some(race) = tabled_race {
            let panel = Rect::new(banner.right + TABLE_GAP, banner.top, TABLE_WIDTH, height);
            draw_leaders(ui, panel, race, in_play.seat());
        }

        if self.offers(Item::Again) {
            hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::action(Action::Restart, "Play again")]);
        } else {
            hints.draw(ui, [Hint::MOVE, Hint::CHOOSE]);
        }
    }

    /// The left of something that slides from beyond the screen's right to its middle, with a cubic ease-out.
    fn slid_left(&self, width: i32, screen_width: i32) -> i32 {
        let to_go = Fixed::ONE - self.age.seconds().progress(Fixed::ZERO, SLIDE.seconds());
        let offset = to_go * to_go * to_go * (screen_width + width) / 2;
        (screen_width - width) / 2 + offset.round()
    }
}

/// The id of the level that follows one. Tracks have no order of play.
fn next_level<'a>(level: &Category, library: &'a Library) -> Option<&'a str> {
    if level.kind == Kind::Track {
        return None;
    }
    let ids = library.ids(level.kind);
    let index = ids.iter().position(|id| *id == level.stage)?;
    ids.get(index + 1).copied()
}

impl Summary {
    fn of(in_play: &InPlay) -> Self {
        let outcome = in_play.outcome();
        let medals = in_play.medals().filter(|_| in_play.is_time_trial());
        Self {
            kind: in_play.category().kind,
            is_record: in_play.has_set_record(),
            medal: medals.and_then(|medals| medals.earned_by(outcome.time)),
            is_within_par: is_within_par(&in_play.contest().stage(), outcome.time, outcome.ink),
            outcome,
        }
    }

    fn best_lap(&self) -> Option<Millis> {
        self.outcome.laps.iter().map(|lap| lap.exact).min()
    }

    fn listed_laps(&self) -> usize {
        self.outcome.laps.len().min(MOST_LAPS)
    }

    fn has_two_columns(&self) -> bool {
        self.listed_laps() > MOST_LAPS_IN_ONE_COLUMN
    }

    fn lap_rows(&self) -> i32 {
        let columns = if self.has_two_columns() { 2 } else { 1 };
        self.listed_laps().div_ceil(columns) as i32
    }

    fn draw(&self, ui: &mut Ui<'_>, banner: Rect) {
        self.draw_heading(ui, banner);
        draw_figure(ui, Rect { top: banner.top + 39, ..banner }, "TOTAL", format_args!("{:#}", self.outcome.time));
        let below = Rect { top: banner.top + 57, ..banner };
        match self.best_lap() {
            Some(lap) => draw_figure(ui, below, "BEST LAP", format_args!("{lap:#}")),
            None if self.kind == Kind::LineBall => draw_figure(ui, below, "INK", self.outcome.ink),
            None => draw_figure(ui, below, "FALLS", self.outcome.falls),
        }
        self.draw_laps(ui, Rect { top: banner.top + 78, ..banner });
        self.draw_prizes(ui, Rect { top: banner.top + 81 + LAP_HEIGHT * self.lap_rows(), ..banner });
    }

    /// Between two chequered flags.
    fn draw_heading(&self, ui: &mut Ui<'_>, banner: Rect) {
        let middle = banner.left.midpoint(banner.right);
        let style = Style(Large, Ink::Gold, Centre);
        let width = if self.outcome.rivals.is_empty() {
            ui.text(middle, banner.top + 9, style, "FINISH")
        } else {
            ui.text(middle, banner.top + 9, style, format_args!("{} PLACE", Ordinal(self.outcome.rank)))
        };
        let room = (BANNER_WIDTH - width) / 2 - 16;
        let flag_width = room / CHEQUER * CHEQUER;
        for left in [banner.left + 8, banner.right - 8 - flag_width] {
            ui.chequers(Rect::new(left, banner.top + 11, flag_width, 4 * CHEQUER), CHEQUER);
        }
    }

    /// Down the first column, and then down the second.
    fn draw_laps(&self, ui: &mut Ui<'_>, area: Rect) {
        let laps = &self.outcome.laps;
        let first = laps.len() - self.listed_laps();
        for (index, lap) in laps[first..].iter().enumerate() {
            let column = index as i32 / self.lap_rows();
            let row = index as i32 % self.lap_rows();
            let x = if self.has_two_columns() {
                area.left + 26 + column * 128
            } else {
                area.left.midpoint(area.right) - 55
            };
            let y = area.top + row * LAP_HEIGHT;
            let ink = if Some(lap.exact) == self.best_lap() { Ink::Green } else { Ink::Grey };
            ui.text(x, y, Style(Small, ink, Left), format_args!("LAP {}", first + index + 1));
            ui.text(x + 110, y, Style(Small, ink, Right), format_args!("{:#}", lap.exact));
        }
    }

    /// A record, and a medal or the par. Two stand side by side.
    fn draw_prizes(&self, ui: &mut Ui<'_>, area: Rect) {
        let middle = area.left.midpoint(area.right);
        let has_both = self.is_record && (self.medal.is_some() || self.is_within_par);
        let aside = if has_both { 60 } else { 0 };
        if self.is_record {
            ui.text(middle - aside, area.top, Style(Small, Ink::Green, Centre), "NEW RECORD!");
        }
        if let Some(medal) = self.medal {
            let (name, ink) = medal_look(medal);
            ui.text(middle + aside, area.top, Style(Small, ink, Centre), format_args!("{name} MEDAL"));
        } else if self.is_within_par {
            ui.text(middle + aside, area.top, Style(Small, Ink::Gold, Centre), "WITHIN PAR");
        }
    }
}

/// A name at the top left of an area, and its figure at the top right.
fn draw_figure(ui: &mut Ui<'_>, area: Rect, name: &str, figure: impl Display) {
    ui.text(area.left + 16, area.top, Style(Medium, Ink::Yellow, Left), name);
    ui.text(area.right - 16, area.top, Style(Medium, Ink::White, Right), figure);
}
