//! Setting up a quick race or a time trial, with the autopilot showing the chosen track behind.

use std::fmt;
use std::sync::Arc;

use crate::game::context::Context;
use crate::game::destination::{Destination, Next, Outing, RaceMode, TitleItem, TracksFor};
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::save_data::chosen_setup;
use crate::game::stored::{Category, Record, Settings, Stored};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Choice, Menu, rows_height, step_through};
use crate::game::widgets::wording::{TimeOrDashes, difficulty_name};
use crate::math::Millis;
use crate::raster::Rect;
use crate::scene::race::medal_look;
use crate::scene::ui::Align::{Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, TextBox, Ui};
use crate::sim::race::{Medals, Setup};
use crate::world::track::Weather;
use crate::world::{Library, Problem, Stage, Track};

/// The numbers of laps that are offered beside the track's own.
const LAPS: [u32; 5] = [1, 2, 3, 5, 10];
/// Below this many rivals, the number changes by one at a press; from it, by four.
const SMALL_FIELD: u32 = 7;
/// In vehicles a kilometre.
const TRAFFIC: [u32; 5] = [0, 3, 6, 10, 15];

#[derive(Clone, Copy)]
enum Item {
    Start,
    Track,
    Laps,
    Rivals,
    Difficulty,
    Traffic,
}

pub struct Lobby {
    mode: RaceMode,
    menu: Menu,
    offer: Offer,
}

/// The race as it is set up now, and what follows from that.
struct Offer {
    setup: Setup,
    category: Category,
    /// Of a time trial.
    medals: Option<Medals>,
}

impl Offer {
    fn new(
        mode: RaceMode,
        track: Arc<Track>,
        laps: u32,
        settings: &Settings,
        library: &Library,
    ) -> Result<Self, Problem> {
        let laps = track.possible_laps(laps);
        let rivals = if mode == RaceMode::QuickRace { settings.rivals } else { 0 };
        let traffic = Some(settings.traffic).filter(|&count| count > 0);
        let chosen = chosen_setup(track, settings, library)?;
        let setup = Setup { laps, rivals, traffic, difficulty: settings.difficulty, ..chosen };
        let category = Category::new(&Stage::Track(setup.track.clone()), Some(&setup));
        let medals = (mode == RaceMode::TimeTrial).then(|| Medals::new(&setup));
        Ok(Self { setup, category, medals })
    }
}

impl Lobby {
    /// On the track of the demo that is showing.
    pub fn new(mode: RaceMode, demo: &InPlay, settings: &Settings, library: &Library) -> Result<Self, Problem> {
        let track = &demo.race().expect("a demo is a race").setup().track;
        let offer = Offer::new(mode, track.clone(), track.laps, settings, library)?;
        Ok(Self { mode, menu: Menu::default(), offer })
    }

    fn items(&self) -> &'static [Item] {
        match self.mode {
            RaceMode::QuickRace => {
                &[Item::Start, Item::Track, Item::Laps, Item::Rivals, Item::Difficulty, Item::Traffic]
            }
            RaceMode::TimeTrial => &[Item::Start, Item::Track, Item::Laps, Item::Traffic],
        }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let Some(choice) = self.menu.act(gesture, self.items().len(), &mut context.outbox) else { return Ok(None) };
        match (choice, self.items()[self.menu.cursor()]) {
            (Choice::Back, _) => return Ok(Some(self.way_back())),
            // Left and right on the first row lead to the tracks too: they are what most players came to change.
            (Choice::Changed(_), Item::Start) | (Choice::Chose | Choice::Clicked | Choice::Changed(_), Item::Track) => {
                return Ok(Some(Destination::Tracks(TracksFor::OnePlayer(self.mode))));
            }
            (Choice::Chose, _) | (Choice::Clicked, Item::Start) => {
                return Ok(Some(Destination::Garage(Outing::Race(Box::new(self.offer.setup.clone())))));
            }
            (Choice::Changed(step), item) => self.change(item, step, context)?,
            (Choice::Clicked, item) => self.change(item, 1, context)?,
            (Choice::Moved, _) => {}
        }
        Ok(None)
    }

    fn way_back(&self) -> Destination {
        Destination::Title(match self.mode {
            RaceMode::QuickRace => TitleItem::QuickRace,
            RaceMode::TimeTrial => TitleItem::TimeTrial,
        })
    }

    fn change(&mut self, item: Item, step: i32, context: &mut Context) -> Result<(), Problem> {
        let track = self.offer.setup.track.clone();
        let mut laps = self.offer.setup.laps;
        match item {
            Item::Start | Item::Track => {}
            Item::Laps => laps = step_through(&laps_on_offer(&track), laps, step),
            Item::Rivals => context.save_data.change_settings(&mut context.outbox, |settings| {
                settings.rivals = step_through(&rivals_on_offer(), settings.rivals, step);
            }),
            Item::Difficulty => context.save_data.step_difficulty(&mut context.outbox, step),
            Item::Traffic => context.save_data.change_settings(&mut context.outbox, |settings| {
                settings.traffic = step_through(&TRAFFIC, settings.traffic, step);
            }),
        }
        self.offer = Offer::new(self.mode, track, laps, context.save_data.settings(), &context.content.library)?;
        context.content.post_warnings(&mut context.outbox);
        Ok(())
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, demo: &InPlay, stored: &Stored) {
        let items = self.items();
        let setup = &self.offer.setup;
        let menu_height = rows_height(items.len(), Medium);
        let heading = if self.mode == RaceMode::QuickRace { "QUICK RACE" } else { "TIME TRIAL" };
        let card_height = if self.offer.medals.is_some() { 132 } else { 121 };
        let page = ui.page(ASIDE, [292, menu_height + card_height], heading);
        for (index, row) in self.menu.rows(ui, items.len(), page, Medium) {
            match items[index] {
                Item::Start => ui.menu_button(row, "START"),
                Item::Track => ui.menu_reading(row, "TRACK", &setup.track.name),
                Item::Laps if setup.track.is_open() => ui.menu_choice(row, "LAPS", "ONE WAY"),
                Item::Laps => ui.menu_choice(row, "LAPS", setup.laps),
                Item::Rivals => ui.menu_choice(row, "RIVALS", setup.rivals),
                Item::Difficulty => ui.menu_choice(row, "LEVEL", difficulty_name(setup.difficulty)),
                Item::Traffic => match setup.traffic_count() {
                    0 => ui.menu_choice(row, "TRAFFIC", "NONE"),
                    count => ui.menu_choice(row, "TRAFFIC", format_args!("{count} A KM")),
                },
            }
        }

        // A card about the track: a few words, its plan, and beside that the times to beat.
        let card = Rect { top: page.top + menu_height + 4, left: page.left + 6, right: page.right - 6, ..page };
        let about = TextBox { x: card.left, top: card.top, width: card.width(), most_lines: 2 };
        let plan_top = card.bottom - 66;
        let has_room_for_words = plan_top - card.top > LINE_HEIGHT * 3 / 2;
        if has_room_for_words {
            ui.wrapped_text(about, Style(Small, Ink::Grey, Left), &setup.track.about);
        }
        demo.draw_plan(ui, card.left, plan_top);
        self.draw_figures(ui, Rect { left: card.left + 104, ..card }, stored);
        let [sideways, confirm] = match items[self.menu.cursor()] {
            Item::Start => ["Track", "Start"],
            Item::Track => ["Track", "Track"],
            _ => ["Change", "Start"],
        };
        hints.draw(ui, [Hint::MOVE, Hint::left_right(sideways), Hint::confirm(confirm), Hint::BACK]);
    }

    fn draw_figures(&self, ui: &mut Ui<'_>, area: Rect, stored: &Stored) {
        let track = &self.offer.setup.track;
        let lines_up = if self.offer.medals.is_some() { 7 } else { 5 };
        let mut y = area.bottom - lines_up * LINE_HEIGHT + 3;
        let mut line = |name: &str, ink: Ink, figure: &dyn fmt::Display| {
            ui.text(area.left, y, Style(Small, ink, Left), name);
            ui.text(area.right, y, Style(Small, Ink::White, Right), figure);
            y += LINE_HEIGHT;
        };
        line(weather_name(track.weather), Ink::Yellow, &format_args!("{:.2} km", track.length() / 1000));
        let time = TimeToBeat::new(stored, &self.offer.category, Record::best_time);
        let lap = TimeToBeat::new(stored, &self.offer.category, Record::best_lap);
        line(if self.mode == RaceMode::QuickRace { "RACE RECORD" } else { "TRIAL RECORD" }, Ink::Yellow, &time);
        if track.is_open() {
            let rise = track.road_at(track.length()).height - track.section(0).height;
            line(if rise.round() < 0 { "DESCENT" } else { "CLIMB" }, Ink::Yellow, &format_args!("{:.0} m", rise.abs()));
        } else {
            line("BEST LAP", Ink::Yellow, &lap);
        }
        if let Some(medals) = self.offer.medals {
            for (medal, time) in medals.0 {
                let (name, ink) = medal_look(medal);
                line(name, ink, &TimeOrDashes(Some(time)));
            }
        }
        if time.is_under_earlier_rules || lap.is_under_earlier_rules {
            line("* under earlier rules", Ink::Grey, &"");
        }
    }
}

/// One of a record's times. Until there is one, the best under earlier rules stays on show, with a mark.
struct TimeToBeat {
    time: Option<Millis>,
    is_under_earlier_rules: bool,
}

impl TimeToBeat {
    fn new(stored: &Stored, category: &Category, time_of: fn(&Record) -> Option<Millis>) -> Self {
        let present = stored.record(category).and_then(time_of);
        let time = present.or_else(|| stored.earlier_records(category).filter_map(time_of).min());
        Self { time, is_under_earlier_rules: time != present }
    }
}

impl fmt::Display for TimeToBeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_under_earlier_rules { "* " } else { "" };
        write!(f, "{mark}{}", TimeOrDashes(self.time))
    }
}

fn laps_on_offer(track: &Track) -> Vec<u32> {
    let mut offered = LAPS.to_vec();
    offered.push(track.laps);
    offered.sort_unstable();
    offered.dedup();
    offered
}

fn rivals_on_offer() -> Vec<u32> {
    let large_fields = (SMALL_FIELD..=Setup::MOST_RIVALS).step_by(4);
    (1..SMALL_FIELD).chain(large_fields).collect()
}

fn weather_name(weather: Weather) -> &'static str {
    match weather {
        Weather::Clear => "CLEAR",
        Weather::Fog => "FOG",
        Weather::Rain => "RAIN",
        Weather::Snow => "SNOW",
    }
}
