//! Setting up a quick race or a time trial, with the autopilot showing the chosen track behind.

use std::sync::Arc;

use super::garage::{Destination, Garage};
use super::hints::{self, Hint};
use super::menu::{Choice, Menu, cycle, row_height, step_through};
use super::title::{self, Title};
use super::{Gesture, Next, go};
use crate::game::context::{Context, chosen_setup};
use crate::game::stored::Event;
use crate::math::Millis;
use crate::raster::Rect;
use crate::scene::StageView;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui};
use crate::sim::race::{Difficulty, Medals, Setup};
use crate::world::{Kind, Problem, Stage, Track};

/// The numbers of laps that are offered beside the track's own.
const LAPS: [u32; 5] = [1, 2, 3, 5, 10];
/// Below this many rivals, the number changes by one at a press; from it, by four.
const SMALL_FIELD: u32 = 7;
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Race,
    Trial,
}

#[derive(Clone, Copy)]
enum Item {
    Start,
    Track,
    Laps,
    Rivals,
    Difficulty,
}

const ITEMS: [Item; 5] = [Item::Start, Item::Track, Item::Laps, Item::Rivals, Item::Difficulty];

pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    ["EASY", "NORMAL", "HARD"][difficulty as usize]
}

#[derive(Clone)]
pub struct Lobby {
    mode: Mode,
    menu: Menu,
    /// The place among the library's tracks that was last tried. If that one is broken, the set-up keeps its own.
    tried: usize,
    pub setup: Setup,
    event: Event,
    medals: Option<Medals>,
}

impl Lobby {
    /// On the track that is showing.
    pub fn open(mode: Mode, context: &mut Context) -> Next {
        context.stop_playing()?;
        let track = context.session.run.contest().race().expect("a demo is a race").setup().track.clone();
        let tried = context.library.ids(Kind::Track).iter().position(|id| *id == track.id).unwrap_or(0);
        go(Self::new(mode, Menu::default(), tried, track.laps, track, context)?)
    }

    fn new(
        mode: Mode,
        menu: Menu,
        tried: usize,
        laps: u32,
        track: Arc<Track>,
        context: &Context,
    ) -> Result<Self, Problem> {
        let settings = context.settings();
        let rivals = if mode == Mode::Race { settings.rivals } else { 0 };
        let setup =
            Setup { laps, rivals, difficulty: settings.difficulty, ..chosen_setup(track, settings, &context.library)? };
        let event = Event::new(&Stage::Track(setup.track.clone()), Some(&setup));
        Ok(Self { mode, menu, tried, event, medals: (mode == Mode::Trial).then(|| Medals::new(&setup)), setup })
    }

    fn items(&self) -> &'static [Item] {
        &ITEMS[..if self.mode == Mode::Race { 5 } else { 3 }]
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let choice = self.menu.act(gesture, self.items().len(), &mut context.cues);
        match (choice, ITEMS[self.menu.cursor]) {
            (Some(Choice::Back), _) if self.mode == Mode::Race => Title::back_from(title::Item::QuickRace, context),
            (Some(Choice::Back), _) => Title::back_from(title::Item::TimeTrial, context),
            (Some(Choice::Chose), _) | (Some(Choice::Clicked), Item::Start) => {
                Garage::open(Destination::Race(Box::new(self.clone())), context)
            }
            // Left and right on the first row change the track too: it is what most players came to change.
            (Some(Choice::Changed(step)), item) => self.change(item, step, context),
            (Some(Choice::Clicked), item) => self.change(item, 1, context),
            (Some(Choice::Moved) | None, _) => Ok(None),
        }
    }

    fn change(&mut self, item: Item, step: i32, context: &mut Context) -> Next {
        let (mut track, mut laps) = (self.setup.track.clone(), self.setup.laps);
        match item {
            Item::Start | Item::Track => {
                let ids = context.library.ids(Kind::Track);
                self.tried = cycle(self.tried, step, ids.len());
                track = Arc::new(context.library.track(ids[self.tried])?);
                context.show(track.clone())?;
                context.change(|settings| settings.track = track.id.clone());
                laps = if laps == self.setup.track.laps { track.laps } else { laps };
            }
            Item::Laps => {
                let mut offered = [&LAPS[..], &[track.laps]].concat();
                offered.sort_unstable();
                offered.dedup();
                laps = step_through(&offered, laps, step);
            }
            Item::Rivals => {
                let offered: Vec<u32> = (1..SMALL_FIELD).chain((SMALL_FIELD..=Setup::MOST_RIVALS).step_by(4)).collect();
                context.change(|settings| settings.rivals = step_through(&offered, settings.rivals, step));
            }
            Item::Difficulty => {
                context.change(|settings| settings.difficulty = step_through(&DIFFICULTIES, settings.difficulty, step));
            }
        }
        *self = Self::new(self.mode, self.menu, self.tried, laps, track, context)?;
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let (setup, rows) = (&self.setup, row_height(Medium) * self.items().len() as i32);
        let heading = if self.mode == Mode::Race { "QUICK RACE" } else { "TIME TRIAL" };
        let page = ui.page(Some(12), [292, rows + 121], heading);
        for (place, row) in self.menu.rows(ui, self.items().len(), page, Medium) {
            match ITEMS[place] {
                Item::Start => ui.menu_button(row, "START"),
                Item::Track => ui.menu_choice(row, "TRACK", &setup.track.name),
                Item::Laps => ui.menu_choice(row, "LAPS", setup.laps),
                Item::Rivals => ui.menu_choice(row, "RIVALS", setup.rivals),
                Item::Difficulty => ui.menu_choice(row, "LEVEL", difficulty_name(setup.difficulty)),
            }
        }
        self.draw_card(
            ui,
            Rect { top: page.top + rows + 4, left: page.left + 6, right: page.right - 6, ..page },
            context,
        );
        let keys =
            [(Hint::UpDown, "Move"), (Hint::LeftRight, "Change"), (Hint::Confirm, "Start"), (Hint::Back, "Back")];
        hints::draw(ui, context, keys);
    }

    /// The track's plan, and the times to beat on it.
    fn draw_card(&self, ui: &mut Ui<'_>, card: Rect, context: &Context) {
        let (track, record) = (&self.setup.track, context.stored.record(&self.event));
        ui.paragraph([card.left, card.top], card.width(), 2, Style(Small, Ink::Grey, Left), &track.about);
        if let StageView::Race(view) = &context.session.view {
            view.draw_plan(ui, card.left, card.bottom - 66);
        }

        let best = record.and_then(|record| record.run.as_ref());
        let times = [
            ("RECORD", Ink::Yellow, best.map(|run| run.time())),
            ("BEST LAP", Ink::Yellow, record.and_then(|record| record.best_lap())),
        ];
        let medals = self
            .medals
            .iter()
            .flat_map(|medals| medals.0)
            .map(|(medal, time)| (medal_look(medal).0, medal_look(medal).1, Some(time)));
        let mut y = card.bottom - 6 * LINE_HEIGHT + 3 + if self.medals.is_none() { LINE_HEIGHT } else { 0 };
        let (left, plain) = (card.left + 104, Style(Small, Ink::White, Right));
        ui.text(left, y, Style(Small, Ink::Yellow, Left), ["CLEAR", "FOG", "RAIN", "SNOW"][track.weather as usize]);
        ui.text(card.right, y, plain, format_args!("{:.2} km", track.length() / 1000));
        for (name, ink, time) in times.into_iter().chain(medals) {
            y += LINE_HEIGHT;
            ui.text(left, y, Style(Small, ink, Left), name);
            ui.text(card.right, y, plain, TimeOrDashes(time));
        }
    }
}

/// A time to the millisecond, or dashes where there is none.
pub struct TimeOrDashes(pub Option<Millis>);

impl std::fmt::Display for TimeOrDashes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Some(time) => write!(f, "{time:#}"),
            None => f.write_str("--.--.---"),
        }
    }
}
