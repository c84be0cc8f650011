//! The finish banner. It slides in from the right with the times, and offers to play again.

use super::hints::{self, Hint};
use super::menu::{Menu, row_height};
use super::results::{self, Results};
use super::standings::{self, Standings};
use super::{Gesture, Next, Screen, go, levels, pause, playing};
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::disk::DiskRequest;
use crate::game::input::{Action, Key};
use crate::game::session::Purpose;
use crate::math::{Fixed, Ticks};
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Large, Medium, Small};
use crate::scene::ui::{Ink, Style, Ui};
use crate::sim::Outcome;
use crate::sim::race::Medal;
use crate::world::Kind;

/// How long the banner takes to slide in. Until then the keys that drive do not work it, as they are still held.
const SLIDE: Ticks = Ticks(72);
/// When a record or a medal is announced, after the sound of the finish.
const PRIZE_CUE: Ticks = Ticks(170);
/// In points: the banner, and the table that stands beside it where there is room.
const WIDTHS: [i32; 2] = [290, 196];
/// The latest laps that are listed, in two columns when they are many.
const LISTED_LAPS: usize = 10;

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

#[derive(Clone)]
pub struct Finish {
    menu: Menu,
    items: Vec<Item>,
    age: Ticks,
    kind: Kind,
    outcome: Outcome,
    /// Whether a level's par was met.
    is_par: bool,
    is_record: bool,
    medal: Option<Medal>,
}

impl Finish {
    pub fn new(context: &Context) -> Self {
        let (session, outcome) = (&context.session, context.session.run.outcome());
        let mut items = match session.purpose {
            Purpose::Cup(_) | Purpose::Bonus(_) => vec![Item::Onward, Item::Results, Item::SaveReplay],
            _ if levels::next_level(context).is_some() => {
                vec![Item::NextLevel, Item::Again, Item::SaveReplay, Item::Leave]
            }
            _ => vec![Item::Again, Item::Results, Item::SaveReplay, Item::Leave],
        };
        items.retain(|&item| item != Item::Results || !outcome.rivals.is_empty());
        let medal =
            session.medals.filter(|_| outcome.rivals.is_empty()).and_then(|medals| medals.earned_by(outcome.time));
        let percent = levels::percent_of_par(&session.run.contest().stage(), outcome.time, outcome.ink);
        let (kind, is_par) = (session.event.kind, percent.is_some_and(|percent| percent <= 100));
        Self {
            kind,
            is_par,
            menu: Menu::default(),
            items,
            age: Ticks(0),
            is_record: session.has_set_record(),
            medal,
            outcome,
        }
    }

    pub fn tick(&mut self, context: &mut Context) {
        context.tick_session();
        self.age = self.age + Ticks(1);
        if self.age == PRIZE_CUE {
            context.cues.extend(self.is_record.then_some(Cue::Record).or(self.medal.map(|_| Cue::Medal)));
        }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let press = gesture.press();
        let item = match press.and_then(|press| press.action) {
            Some(Action::Restart) if self.items.contains(&Item::Again) => Some(Item::Again),
            _ if self.age < SLIDE && press.is_none_or(|press| press.key != Key::Enter) => None,
            _ => self.menu.choose(
                gesture,
                &self.items,
                if self.items[0] == Item::Onward { Item::Onward } else { Item::Leave },
                &mut context.cues,
            ),
        };
        match item {
            Some(Item::Again) => return playing::restart(context),
            Some(Item::Onward) => {
                standings::note_result(context, true);
                return Standings::after_stage(context);
            }
            Some(Item::NextLevel) => {
                let next = context
                    .library
                    .stage(context.session.event.kind, &levels::next_level(context).unwrap_or_default())?;
                context.start_stage(&next, Purpose::Single)?;
                return Ok(Some(Screen::playing()));
            }
            Some(Item::Results) => return go(Results::new(self.clone(), context)),
            Some(Item::SaveReplay) => {
                context.errands.push(DiskRequest::SaveReplay(Box::new(context.session.run.clone())));
                self.items.retain(|&item| item != Item::SaveReplay);
                self.menu.cursor = 0;
            }
            Some(Item::Leave) => return pause::leave(context),
            None => {}
        }
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let race = context.session.run.contest().race().filter(|race| race.racers().len() > 1);
        let table = race.filter(|_| ui.width >= WIDTHS[0] + WIDTHS[1] + 24);
        let whole = WIDTHS[0] + table.map_or(0, |_| WIDTHS[1] + 8);
        let rest = Fixed::ONE - self.age.seconds().progress(Fixed::ZERO, SLIDE.seconds());
        let left = (ui.width - whole) / 2 + (rest * rest * rest * (ui.width + whole) / 2).round();

        let size = if ui.height < 300 { Small } else { Medium };
        let menu = row_height(size) * self.items.len() as i32;
        let height = 97 + 10 * self.lap_rows() + menu;
        let banner = Rect::new(left, (ui.height - 15 - height) / 2, WIDTHS[0], height);
        ui.panel(banner);
        self.draw_times(ui, banner);
        let labels = self
            .items
            .iter()
            .map(|&item| ["PLAY AGAIN", "CONTINUE", "NEXT LEVEL", "RESULTS", "SAVE REPLAY", "LEAVE"][item as usize]);
        self.menu.buttons(ui, Rect::new(left + 47, banner.bottom - menu - 5, WIDTHS[0] - 94, menu), size, labels);
        if let Some(race) = table {
            results::draw_brief(ui, race, Rect::new(banner.right + 8, banner.top, WIDTHS[1], height));
        }
        match self.items.contains(&Item::Again) {
            true => hints::draw(
                ui,
                context,
                [(Hint::UpDown, "Move"), (Hint::Confirm, "Choose"), (Hint::Do(Action::Restart), "Play again")],
            ),
            false => hints::draw(ui, context, [(Hint::UpDown, "Move"), (Hint::Confirm, "Choose")]),
        }
    }

    fn lap_rows(&self) -> i32 {
        let listed = self.outcome.laps.len().min(LISTED_LAPS);
        (if listed > 3 { listed.div_ceil(2) } else { listed }) as i32
    }

    fn draw_times(&self, ui: &mut Ui<'_>, Rect { left, top, right, .. }: Rect) {
        let (outcome, middle) = (&self.outcome, left.midpoint(right));
        let heading = Style(Large, Ink::Gold, Centre);
        let width = match outcome.rank {
            _ if outcome.rivals.is_empty() => ui.text(middle, top + 9, heading, "FINISH"),
            place => ui.text(middle, top + 9, heading, format_args!("{} PLACE", results::Ordinal(place))),
        };
        let flag = ((WIDTHS[0] - width) / 2 - 16) / 4 * 4;
        for x in [left + 8, right - 8 - flag] {
            ui.chequers(Rect::new(x, top + 11, flag, 16), 4);
        }

        let best_lap = outcome.laps.iter().map(|lap| lap.exact).min();
        let mut line = |y: i32, name: &str, value: std::fmt::Arguments<'_>| {
            ui.text(left + 16, y, Style(Medium, Ink::Yellow, Left), name);
            ui.text(right - 16, y, Style(Medium, Ink::White, Right), value);
        };
        line(top + 39, "TOTAL", format_args!("{:#}", outcome.time));
        match (best_lap, self.kind) {
            (Some(lap), _) => line(top + 57, "BEST LAP", format_args!("{lap:#}")),
            (None, Kind::LineBall) => line(top + 57, "INK", format_args!("{}", outcome.ink)),
            (None, _) => line(top + 57, "FALLS", format_args!("{}", outcome.falls)),
        }

        let (rows, listed) = (self.lap_rows(), outcome.laps.len().min(LISTED_LAPS));
        for (place, (number, lap)) in (0..).zip((1..).zip(&outcome.laps).skip(outcome.laps.len() - listed)) {
            let x = if listed > 3 { left + 26 + place / rows * 128 } else { middle - 55 };
            let (y, ink) =
                (top + 78 + place % rows * 10, if Some(lap.exact) == best_lap { Ink::Green } else { Ink::Grey });
            ui.text(x, y, Style(Small, ink, Left), format_args!("LAP {number}"));
            ui.text(x + 110, y, Style(Small, ink, Right), format_args!("{:#}", lap.exact));
        }

        let prize = self.medal.map(medal_look).map(|(name, ink)| (name, "MEDAL", ink));
        let prize = prize.or(self.is_par.then_some(("WITHIN", "PAR", Ink::Gold)));
        let (y, apart) = (top + 81 + 10 * rows, if self.is_record && prize.is_some() { 60 } else { 0 });
        if self.is_record {
            ui.text(middle - apart, y, Style(Small, Ink::Green, Centre), "NEW RECORD!");
        }
        if let Some((name, noun, ink)) = prize {
            ui.text(middle + apart, y, Style(Small, ink, Centre), format_args!("{name} {noun}"));
        }
    }
}
