//! The results of a race as a table. It fills in as the rivals come home.

use std::fmt;

use super::finish::Finish;
use super::hints::{self, Hint};
use super::lobby::TimeOrDashes;
use super::menu::{Choice, Menu, row_height};
use super::{Gesture, Next, go};
use crate::game::context::Context;
use crate::raster::{Paint, Rect};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, MenuRow, Ui};
use crate::sim::race::{Race, Racer};
use crate::world::Colour;

pub struct Results {
    banner: Finish,
    menu: Menu,
}

impl Results {
    pub fn new(banner: Finish, context: &Context) -> Self {
        Self { banner, menu: Menu::at(context.session.run.outcome().rank - 1) }
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let count = context.session.run.contest().race().map_or(0, |race| race.racers().len());
        match self.menu.act(gesture, count, &mut context.cues) {
            Some(Choice::Chose | Choice::Clicked | Choice::Back) => go(self.banner.clone()),
            _ => Ok(None),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let Some(race) = context.session.run.contest().race() else { return };
        let line = row_height(Small);
        let page = ui.page(None, [430, 33 + line * (race.racers().len() as i32 + 1)], &race.track().name);
        let has_room = page.width() > 380;
        let cells = |ui: &mut Ui<'_>, row: MenuRow, [car, style, best]: [&dyn fmt::Display; 3], ink: Ink| {
            let all: [(i32, i32, Ink, &dyn fmt::Display); 3] =
                [(110, 50, ink, car), (-76, 66, ink, best), (176, 80, ink, style)];
            ui.table_cells(row, &all[..2 + usize::from(has_room)]);
        };
        let heading = MenuRow { rect: Rect { bottom: page.top + line, ..page }, size: Small, chosen: false };
        ui.table_cells(heading, &[(38, 70, Ink::Yellow, &"DRIVER"), (-8, 66, Ink::Yellow, &"TIME")]);
        cells(ui, heading, [&"CAR", &"STYLE", &"BEST LAP"], Ink::Yellow);
        for (place, row) in self.menu.rows(ui, race.racers().len(), Rect { top: page.top + line, ..page }, Small) {
            let Some(racer) = race.standings().nth(place) else { continue };
            draw_line(ui, race, racer, row);
            let style = if std::ptr::eq(racer, race.player()) { "" } else { racer.entrant().temperament.name };
            cells(ui, row, [&racer.spec.name, &style, &TimeOrDashes(racer.progress.best_lap())], Ink::Grey);
        }
        hints::draw(ui, context, [(Hint::UpDown, "Scroll"), (Hint::Back, "Back")]);
    }
}

/// The leaders, and the player wherever they are, in a panel.
pub fn draw_brief(ui: &mut Ui<'_>, race: &Race, panel: Rect) {
    ui.panel(panel);
    let line = row_height(Small);
    let (shown, own) = (((panel.height() - 6) / line) as usize, race.player().rank);
    let leaders = race.standings().filter(|racer| racer.rank < shown || racer.rank == own.max(shown));
    for (y, racer) in (panel.top + 4..).step_by(line as usize).zip(leaders) {
        let rect = Rect::new(panel.left + 4, y, panel.width() - 8, line);
        draw_line(ui, race, racer, MenuRow { rect, size: Small, chosen: racer.rank == own });
    }
}

/// A driver's place, paint and name, at the left of a row.
pub fn draw_driver(ui: &mut Ui<'_>, row: MenuRow, place: usize, (name, tones): (&str, &[Colour; 6]), is_player: bool) {
    ui.menu_bar(row);
    let swatch = Rect::new(row.rect.left + 24, row.text_top(), 9, 7);
    ui.slab(swatch, 2, Paint::Gradient(tones[4].into(), tones[2].into()));
    let ink = if is_player { Ink::Green } else { Ink::White };
    ui.table_cells(row, &[(20 - row.rect.width(), 20, Ink::Yellow, &place), (38, 70, ink, &name)]);
}

fn draw_line(ui: &mut Ui<'_>, race: &Race, racer: &Racer, row: MenuRow) {
    let entrant = racer.entrant();
    draw_driver(ui, row, racer.rank, (entrant.name, &entrant.tones), std::ptr::eq(racer, race.player()));
    let winner = race.standings().next().unwrap_or(racer);
    let mut cell = |ink: Ink, text: fmt::Arguments<'_>| ui.table_cells(row, &[(-8, 66, ink, &text)]);
    match racer.progress.finish() {
        Some(finish) if racer.rank == 1 => cell(Ink::White, format_args!("{:#}", finish.exact)),
        Some(_) => cell(Ink::White, format_args!("+{:.3}", race.gap(winner, racer))),
        None => cell(Ink::Grey, format_args!("racing")),
    }
}

/// 1ST, 2ND, and so on.
pub struct Ordinal(pub usize);

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match (self.0 / 10 % 10, self.0 % 10) {
            (1, _) | (_, 0 | 4..) => "TH",
            (_, unit) => ["ST", "ND", "RD"][unit - 1],
        };
        write!(f, "{}{ending}", self.0)
    }
}
