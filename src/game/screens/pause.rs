//! The pause menu. While it shows, nothing moves, and only the music is heard.

use crate::game::appearance::Appearance;
use crate::game::destination::Destination;
use crate::game::in_play::InPlay;
use crate::game::input::{Action, Gesture};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{DIMMING, Labelled, Menu, rows_height};
use crate::game::widgets::wording::retry_label;
use crate::scene::ui::{TextSize, Ui};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Settings,
    Leave,
    Quit,
}

/// In the order in which they are declared.
const ITEMS: [Item; 5] = [Item::Resume, Item::Restart, Item::Settings, Item::Leave, Item::Quit];

impl Labelled for Item {
    fn label(&self) -> &'static str {
        match self {
            Self::Resume => "RESUME",
            Self::Restart => "RESTART",
            Self::Settings => "SETTINGS",
            Self::Leave => "LEAVE",
            Self::Quit => "QUIT GAME",
        }
    }
}

#[derive(Default)]
pub struct Pause {
    menu: Menu,
}

impl Pause {
    pub fn after_settings() -> Self {
        Self { menu: Menu::at(Item::Settings as usize) }
    }

    pub fn act(
        &mut self,
        gesture: Gesture,
        appearance: &mut Appearance,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        // A key that works the menu does only that, whatever it is bound to.
        let shortcut = if gesture.nav().is_none() { gesture.action() } else { None };
        let item = match shortcut {
            Some(Action::Pause) => Item::Resume,
            Some(Action::Restart) => Item::Restart,
            Some(Action::Camera) => {
                appearance.next_camera(save_data, outbox);
                return None;
            }
            _ => self.menu.choose(gesture, &ITEMS, Item::Resume, outbox)?,
        };
        Some(match item {
            Item::Resume => Destination::Resume,
            Item::Restart => Destination::Restart,
            Item::Settings => Destination::Settings,
            Item::Leave => Destination::Leave,
            Item::Quit => Destination::Quit,
        })
    }

    /// `retries` are those left, in a race of a cup.
    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, in_play: &InPlay, retries: Option<u32>) {
        in_play.draw_hud(ui);
        ui.next_plane();
        ui.dim(DIMMING);
        let page = ui.page(
            None,
            [if retries.is_some() { 220 } else { 190 }, 34 + rows_height(ITEMS.len(), TextSize::Medium)],
            "PAUSED",
        );
        for (index, row) in self.menu.rows(ui, ITEMS.len(), page, TextSize::Medium) {
            match (ITEMS[index], retries) {
                (Item::Restart, Some(left)) => ui.menu_button(row, retry_label(left)),
                (item, _) => ui.menu_button(row, item.label()),
            }
        }
        let restart = Hint::action(Action::Restart, "Restart");
        hints.draw(ui, [Hint::MOVE, Hint::CHOOSE, Hint::back("Resume"), restart, Hint::LAB]);
    }
}
