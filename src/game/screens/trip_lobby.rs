//! Setting out on a trip: which one, its level and its music. The autopilot drives it behind, and the radio plays.
//!
//! The trip on offer is always that of the demo, so it follows its file as that is saved.

use std::sync::Arc;

use crate::audio::Cue;
use crate::game::context::{Context, load_trip};
use crate::game::destination::{Destination, Next, Outing, TitleItem};
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::stored::{Channel, Settings, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Choice, Menu, rows_height, step_through};
use crate::game::widgets::radio::{RADIO_HEIGHT, Radio};
use crate::game::widgets::route_map::{RouteMap, Trail};
use crate::game::widgets::wording::difficulty_name;
use crate::raster::Rect;
use crate::scene::ui::Align::{Centre, Left};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, TextBox, Ui, cycle};
use crate::sim::race::{Difficulty, Setup};
use crate::world::{Kind, Library, Problem, Trip};

/// In points.
const PAGE_WIDTH: i32 = 292;
const MAP_WIDTH: i32 = 316;
const MAP_HEIGHT: i32 = 112;
const MAP_MARGIN: i32 = 10;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Trip,
    Difficulty,
    Scores,
    Radio,
}

const ITEMS: [Item; 5] = [Item::Start, Item::Trip, Item::Difficulty, Item::Scores, Item::Radio];

pub struct TripLobby {
    menu: Menu,
    /// The index among the library's trips that was last tried. If that one is broken, the demo keeps its own.
    tried: usize,
    radio: Radio,
    map: RouteMap,
}

impl TripLobby {
    pub fn new(trip: &Arc<Trip>, settings: &Settings, library: &Library) -> Self {
        let tried = library.ids(Kind::Trip).iter().position(|id| *id == trip.id).unwrap_or(0);
        Self { menu: Menu::default(), tried, radio: Radio::tuned_to(settings.radio), map: RouteMap::of(trip) }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        if let Some(channel) = self.button_pressed_by(gesture) {
            tune_to(channel, context);
            return Ok(None);
        }
        let Some(choice) = self.menu.act(gesture, ITEMS.len(), &mut context.outbox) else { return Ok(None) };
        match (choice, ITEMS[self.menu.cursor()]) {
            (Choice::Back, _) => return Ok(Some(Destination::Title(TitleItem::RoadTrip))),
            (Choice::Chose | Choice::Clicked, Item::Scores) => return Ok(Some(Destination::Scores)),
            (Choice::Chose, _) | (Choice::Clicked, Item::Start) => {
                let difficulty = context.save_data.settings().difficulty;
                let setup = Setup { difficulty, ..context.trip_setup(self.map.trip.clone())? };
                return Ok(Some(Destination::Garage(Outing::Race(Box::new(setup)))));
            }
            (Choice::Changed(step), item) => self.change(item, step, context)?,
            (Choice::Clicked, item) => self.change(item, 1, context)?,
            (Choice::Moved, _) => {}
        }
        Ok(None)
    }

    fn button_pressed_by(&self, gesture: Gesture) -> Option<Channel> {
        match gesture {
            Gesture::Click(point) => self.radio.channel_at(point),
            Gesture::Typed(digit) => Channel::ALL.get((digit.to_digit(10)? as usize).checked_sub(1)?).copied(),
            _ => None,
        }
    }

    fn change(&mut self, item: Item, step: i32, context: &mut Context) -> Result<(), Problem> {
        match item {
            // Left and right on the first row tune the radio too: it is what most players came to change.
            Item::Start | Item::Radio => {
                tune_to(step_through(&Channel::ALL, context.save_data.settings().radio, step), context);
            }
            Item::Trip => self.show_another_trip(step, context)?,
            Item::Difficulty => context.save_data.step_difficulty(&mut context.outbox, step),
            Item::Scores => {}
        }
        Ok(())
    }

    fn show_another_trip(&mut self, step: i32, context: &mut Context) -> Result<(), Problem> {
        let ids = context.content.library.ids(Kind::Trip);
        self.tried = cycle(self.tried, step, ids.len());
        if ids[self.tried] == self.map.trip.id {
            return Ok(());
        }
        let trip = load_trip(ids[self.tried], &context.content.library)?;
        context.start_trip_demo(trip.clone())?;
        context.save_data.change_settings(&mut context.outbox, |settings| settings.trip = trip.id.clone());
        context.content.post_warnings(&mut context.outbox);
        self.follow(&context.in_play);
        Ok(())
    }

    pub fn tick(&mut self, context: &mut Context) {
        context.tick_demo();
        self.radio.tick(context.save_data.settings().radio);
        self.follow(&context.in_play);
    }

    fn follow(&mut self, demo: &InPlay) {
        if let Some(trip) = demo.trip().filter(|trip| !Arc::ptr_eq(trip, &self.map.trip)) {
            self.map = RouteMap::of(trip);
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, stored: &Stored) {
        let Settings { difficulty, radio: channel, .. } = stored.settings;
        let trip = &self.map.trip;
        let best = stored.score_table(&trip.id, difficulty).and_then(|table| table.scores.first());
        let menu_height = rows_height(ITEMS.len(), Medium);
        let page = ui.page(ASIDE, [PAGE_WIDTH, menu_height + RADIO_HEIGHT + 59], "ROAD TRIP");
        for (index, row) in self.menu.rows(ui, ITEMS.len(), page, Medium) {
            match (ITEMS[index], best) {
                (Item::Start, _) => ui.menu_button(row, "START"),
                (Item::Trip, _) => ui.menu_choice(row, "TRIP", &trip.name),
                (Item::Difficulty, _) => ui.menu_choice(row, "LEVEL", difficulty_name(difficulty)),
                (Item::Scores, None) => ui.menu_reading(row, "SCORES", "none yet"),
                (Item::Scores, Some(best)) => {
                    ui.menu_reading(row, "SCORES", format_args!("{} {}", best.initials, best.points));
                }
                (Item::Radio, _) => ui.menu_choice(row, "RADIO", channel as usize + 1),
            }
        }

        let radio = Rect::new(page.left + 4, page.top + menu_height + 2, page.width() - 8, RADIO_HEIGHT);
        self.radio.draw(ui, radio, channel);
        let words = match ITEMS[self.menu.cursor()] {
            Item::Difficulty => about_level(difficulty),
            _ if trip.about.is_empty() => "Beat the clock to each checkpoint, and choose your way at each fork.",
            _ => &trip.about,
        };
        let about = TextBox { x: radio.left, top: radio.bottom + 5, width: radio.width(), most_lines: 2 };
        ui.wrapped_text(about, Style(Small, Ink::Grey, Left), words);
        self.draw_map(ui, page);
        let radio_keys = Hint::keys("1-8", "←→", "Radio");
        hints.draw(ui, [Hint::MOVE, Hint::left_right("Change"), Hint::confirm("Start"), Hint::BACK, radio_keys]);
    }

    /// In the sky beside the page, where there is room.
    fn draw_map(&self, ui: &mut Ui<'_>, page: Rect) {
        let left = ui.width - MAP_WIDTH - MAP_MARGIN;
        if left < page.right + MAP_MARGIN {
            return;
        }
        let panel = Rect::new(left, MAP_MARGIN, MAP_WIDTH, MAP_HEIGHT);
        ui.panel(panel);
        let area = Rect { top: panel.top + 6, bottom: panel.bottom - LINE_HEIGHT, ..panel };
        self.map.draw(ui, area, Trail::default());
        ui.text(left + MAP_WIDTH / 2, area.bottom, Style(Small, Ink::Yellow, Centre), "START");
    }
}

fn tune_to(channel: Channel, context: &mut Context) {
    context.outbox.play(Cue::Tuning);
    context.save_data.change_settings(&mut context.outbox, |settings| settings.radio = channel);
}

fn about_level(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Plenty of time, and light traffic.",
        Difficulty::Normal => "Time for a few mistakes, and everyday traffic.",
        Difficulty::Hard => "No time to lose, and heavy traffic.",
        Difficulty::Expert => "The least time of all, in the rush hour.",
    }
}
