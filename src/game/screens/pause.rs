//! The pause menu. While it shows, nothing moves and nothing sounds.

use super::menu::{Choice, Cursor};
use super::{Context, Screen};
use crate::game::input::Action;
use crate::math::fx;
use crate::raster::Rect;
use crate::scene::ui::{Align, Ink, Style, TextSize, Ui};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Leave,
    Quit,
}

const ITEMS: [Item; 4] = [Item::Resume, Item::Restart, Item::Leave, Item::Quit];

#[derive(Default)]
pub struct Pause(Cursor);

impl Pause {
    pub fn act(&mut self, action: Action, context: &mut Context) -> Option<Screen> {
        if action == Action::Pause {
            return Some(Screen::Racing);
        }
        match self.0.act(action, &ITEMS, &mut context.cues)? {
            Choice::Chose(Item::Resume) | Choice::Back => return Some(Screen::Racing),
            Choice::Chose(Item::Restart) => return Some(context.restart()),
            Choice::Chose(Item::Leave) => return Some(context.leave_race()),
            Choice::Chose(Item::Quit) => context.quit = true,
            Choice::Changed(..) => {}
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui<'_>) {
        ui.next_plane();
        ui.dim(fx!(0.35));
        let (middle, top) = (ui.width / 2, ui.height / 2 - 75);
        ui.panel(Rect::new(middle - 110, top, 220, 144));
        ui.text(middle, top + 11, Style(TextSize::Large, Ink::Gold, Align::Centre), "PAUSED");
        for (item, row) in self.0.rows(&ITEMS, Rect::new(middle - 98, top + 44, 196, 92), TextSize::Medium) {
            ui.menu_button(row, ["RESUME", "RESTART", "MAIN MENU", "QUIT"][item as usize]);
        }
        ui.key_hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Resume"), ("R", "Restart")]);
    }
}
