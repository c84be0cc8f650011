//! Today's race: what the date has picked, and the best that the player has done in it. It is shown behind.

use std::fmt::Display;

use time::Date;

use crate::game::career::today::TodaysRace;
use crate::game::context::Context;
use crate::game::destination::{Destination, Start, TitleItem};
use crate::game::in_play::InPlay;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::stored::{Category, Record};
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{ASIDE, Choice, Menu, rows_height};
use crate::game::widgets::wording::{Counted, Ordinal, TimeOrDashes, UpperCase, difficulty_name};
use crate::math::Millis;
use crate::raster::Rect;
use crate::scene::ui::Align::{Centre, Left, Right};
use crate::scene::ui::TextSize::{Medium, Small};
use crate::scene::ui::{Ink, LINE_HEIGHT, Style, Ui};
use crate::sim::Seat;
use crate::sim::race::Setup;
use crate::world::{Kind, Problem, Stage};

pub struct Today {
    date: Date,
    word: String,
    setup: Box<Setup>,
    best_time: Option<Millis>,
    /// If it is on the podium.
    best_rank: Option<u32>,
    menu: Menu,
}

impl Today {
    pub fn new(context: &mut Context) -> Result<Self, Problem> {
        let race = TodaysRace::on(context.date);
        let setup = race.setup(context.save_data.settings().assist)?;
        context.start_demo_of(setup.clone())?;
        let stored = context.save_data.stored();
        let category = Category::new(&Stage::Track(setup.track.clone()), Some(&setup));
        Ok(Self {
            date: context.date,
            word: race.word,
            best_time: stored.record(&category).and_then(Record::best_time),
            best_rank: stored.career.wins(Kind::Track, &setup.track.id).podiums.get(&setup.difficulty).copied(),
            setup: Box::new(setup),
            menu: Menu::default(),
        })
    }

    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        match self.menu.act(gesture, 1, outbox)? {
            Choice::Back => Some(Destination::Title(TitleItem::Today)),
            Choice::Chose | Choice::Clicked => Some(Start::Today(Setup::clone(&self.setup)).into()),
            Choice::Moved | Choice::Changed(_) => None,
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, demo: &InPlay) {
        let page = ui.page(ASIDE, [292, 190], "TODAY'S RACE");
        let middle = page.left.midpoint(page.right);
        let Self { date, setup, .. } = &*self;
        let in_words = format_args!("{} {} {} {}", date.weekday(), date.day(), date.month(), date.year());
        ui.text(middle, page.top, Style(Small, Ink::Yellow, Centre), in_words);
        ui.fitted_text(middle, page.top + 16, page.width(), Style(Medium, Ink::White, Centre), UpperCase(&self.word));
        demo.draw_plan(ui, page.left + 6, page.top + 42);

        let mut y = page.top + 42;
        let mut line = |name: &str, figure: &dyn Display| {
            ui.text(page.left + 110, y, Style(Small, Ink::Yellow, Left), name);
            ui.text(page.right - 6, y, Style(Small, Ink::White, Right), figure);
            y += LINE_HEIGHT;
        };
        line("CAR", &setup.player(Seat::FIRST).car.name);
        line("WEATHER", &setup.track.weather.name());
        line("RACE", &format_args!("{} of {:.2} km", Counted(setup.laps, "lap"), setup.track.length() / 1000));
        line("RIVALS", &format_args!("{} on {}", setup.rivals, difficulty_name(setup.difficulty)));
        line("YOUR BEST", &TimeOrDashes(self.best_time));
        match self.best_rank {
            Some(rank) => line("PODIUM", &Ordinal(rank as usize)),
            None => line("PODIUM", &"not yet"),
        }

        let button = Rect { top: page.bottom - rows_height(1, Medium), ..page };
        ui.text(middle, button.top - 18, Style(Small, Ink::Grey, Centre), "The same for everyone, until midnight UTC.");
        for (_, row) in self.menu.rows(ui, 1, button, Medium) {
            ui.menu_button(row, "START");
        }
        hints.draw(ui, [Hint::confirm("Start"), Hint::BACK]);
    }
}
