//! The title screen: choose a track, a car and the laps, with the autopilot showing the choice behind.

use std::sync::Arc;

use super::menu::{Choice, Cursor, cycle};
use super::{Context, Screen};
use crate::game::input::Action;
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, Style, TextSize, Ui};
use crate::world::{Kind, Problem};

/// The longer time trial that is offered beside the track's own.
const LONG_TRIAL: u32 = 10;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Track,
    Car,
    Laps,
    Quit,
}

const ITEMS: [Item; 5] = [Item::Start, Item::Track, Item::Car, Item::Laps, Item::Quit];

#[derive(Default)]
pub struct Title {
    cursor: Cursor,
    problem: Option<Problem>,
}

impl Title {
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Screen> {
        let choice = self.cursor.act(action, &ITEMS, &mut context.cues)?;
        choose(choice, context).unwrap_or_else(|problem| {
            self.problem = Some(problem);
            None
        })
    }

    pub fn draw(&self, ui: &mut Ui<'_>, context: &Context) {
        let (middle, top, setup) = (ui.width / 2, ui.height / 12, context.setup());
        let size = if ui.width < 340 { TextSize::Large } else { TextSize::Huge };
        ui.text(middle, top, Style(size, Ink::Gold, Align::Centre), "RASTERWAY");
        let top = top + size.height() + 18;
        ui.panel(Rect::new(middle - 140, top, 280, 122));
        for (item, row) in self.cursor.rows(&ITEMS, Rect::new(middle - 134, top + 6, 268, 110), TextSize::Medium) {
            match item {
                Item::Start => ui.menu_button(row, "TIME TRIAL"),
                Item::Track => ui.menu_choice(row, "TRACK", &setup.track.name),
                Item::Car => ui.menu_choice(row, "CAR", &setup.car.name),
                Item::Laps => ui.menu_choice(row, "LAPS", &setup.laps.to_string()),
                Item::Quit => ui.menu_button(row, "QUIT"),
            }
        }
        if let Some(problem) = &self.problem {
            ui.text(middle, top + 130, Style(TextSize::Small, Ink::Red, Align::Centre), problem);
        }
        ui.key_hints(&[("↑↓", "Move"), ("←→", "Change"), ("Enter", "Choose")]);
    }
}

fn choose(choice: Choice<Item>, context: &mut Context) -> Result<Option<Screen>, Problem> {
    let (mut setup, library) = (context.setup().clone(), &context.library);
    let next_id = |kind: Kind, id: &str, step: i32| {
        let ids = library.ids(kind);
        ids[cycle(ids.iter().position(|known| *known == id).unwrap_or(0), step, ids.len())]
    };
    match choice {
        Choice::Chose(Item::Quit) => context.quit = true,
        Choice::Chose(_) => return context.load(setup, false).map(|()| Some(Screen::Racing)),
        Choice::Changed(Item::Start | Item::Quit, _) | Choice::Back => {}
        Choice::Changed(item, step) => {
            match item {
                Item::Track => setup.track = Arc::new(library.track(next_id(Kind::Track, &setup.track.id, step))?),
                Item::Car => {
                    (setup.car, setup.paint) = (Arc::new(library.car(next_id(Kind::Car, &setup.car.id, step))?), 0)
                }
                _ => setup.laps = if setup.laps == LONG_TRIAL { setup.track.laps } else { LONG_TRIAL },
            }
            context.load(setup, true)?;
        }
    }
    Ok(None)
}
