//! The title screen, with a race behind it.

use super::cups::Cups;
use super::hints::{self, Hint};
use super::levels::Levels;
use super::lobby::{Lobby, Mode};
use super::menu::{Menu, row_height};
use super::records::Records;
use super::replays::Replays;
use super::settings::Settings;
use super::word::Word;
use super::{Gesture, Next, go};
use crate::game::context::Context;
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, Style, TextSize, Ui};
use crate::world::Kind;

/// Of the menu, in points.
const WIDTH: i32 = 176;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    QuickRace,
    Cups,
    TimeTrial,
    Word,
    Roll,
    LineBall,
    Records,
    Replays,
    Settings,
    Quit,
}

const ITEMS: [(Item, &str); 10] = [
    (Item::QuickRace, "QUICK RACE"),
    (Item::Cups, "CUPS"),
    (Item::TimeTrial, "TIME TRIAL"),
    (Item::Word, "RACE A WORD"),
    (Item::Roll, "ROLL"),
    (Item::LineBall, "DRAW"),
    (Item::Records, "RECORDS"),
    (Item::Replays, "REPLAYS"),
    (Item::Settings, "SETTINGS"),
    (Item::Quit, "QUIT"),
];

#[derive(Default)]
pub struct Title(Menu);

impl Title {
    /// Comes back to the title, with the cursor where the player left it.
    pub fn back_from(item: Item, context: &mut Context) -> Next {
        context.stop_playing()?;
        go(Self(Menu::at(item as usize)))
    }

    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let Some(choice) = self.0.choose(gesture, &ITEMS.map(|item| Some(item.0)), None, &mut context.cues) else {
            return Ok(None);
        };
        match choice {
            Some(Item::QuickRace) => return Lobby::open(Mode::Race, context),
            Some(Item::TimeTrial) => return Lobby::open(Mode::Trial, context),
            Some(Item::Cups) => return Cups::open(None, context),
            Some(Item::Word) => return go(Word::new(context)),
            Some(Item::Roll) => return Levels::open(Kind::Roll, None, context),
            Some(Item::LineBall) => return Levels::open(Kind::LineBall, None, context),
            Some(Item::Records) => return go(Records::new(context)),
            Some(Item::Replays) => return go(Replays::new(context)),
            Some(Item::Settings) => return go(Settings::default()),
            Some(Item::Quit) => context.quit = true,
            None => self.0.cursor = Item::Quit as usize,
        }
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        let is_roomy = ui.width >= 400 && ui.height >= 300;
        let (size, top) = if is_roomy { (TextSize::Huge, 22) } else { (TextSize::Large, 8) };
        let width = ui.text(ui.width / 2, top, Style(size, Ink::Gold, Align::Centre), "RASTERWAY");
        if is_roomy {
            ui.chequers(Rect::new((ui.width - width) / 2, top + size.height() + 5, width / 4 * 4, 8), 4);
        }

        // To one side, so that the race shows.
        let height = (row_height(TextSize::Medium) * ITEMS.len() as i32).min(ui.height - 68);
        let left = if ui.width >= 480 { (ui.width / 2 - 296).max(12) } else { (ui.width - WIDTH) / 2 };
        let top = (ui.height - height + top + size.height() - 15) / 2;
        ui.panel(Rect::new(left, top - 5, WIDTH, height + 10));
        self.0.buttons(
            ui,
            Rect::new(left + 6, top, WIDTH - 12, height),
            TextSize::Medium,
            ITEMS.iter().map(|item| item.1),
        );
        hints::draw(
            ui,
            context,
            [
                (Hint::UpDown, "Move"),
                (Hint::Confirm, "Choose"),
                (Hint::Keys("F1", "RB"), "Lab"),
                (Hint::Keys("F11", "F11"), "Full screen"),
            ],
        );
    }
}
