//! Choosing the keys. Each action has two; a key that is taken from another action is swapped with it.

use crate::audio::Cue;
use crate::game::destination::Destination;
use crate::game::input::{Action, Bindings, Devices, Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, rows_height};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, MenuRow, TableColumn, Ui, cycle};

/// One for each action, and one that brings back the usual keys.
const ROWS: usize = Action::ALL.len() + 1;

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    slot: usize,
    /// The action that the next key is for.
    listening_for: Option<Action>,
}

impl Keys {
    pub fn act(
        &mut self,
        gesture: Gesture,
        devices: &mut Devices,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        let Some(action) = self.listening_for else { return self.work_the_menu(gesture, save_data, outbox) };
        let press = gesture.press()?;
        if Bindings::may_bind(press.key) {
            save_data.change_settings(outbox, |settings| settings.keys.bind(action, self.slot, press.key));
            outbox.play(Cue::MenuChoose);
            devices.stop_repeating();
            self.listening_for = None;
        } else if press.nav == Some(Nav::Back) {
            self.listening_for = None;
        }
        None
    }

    fn work_the_menu(
        &mut self,
        gesture: Gesture,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        match self.menu.act(gesture, ROWS, outbox)? {
            Choice::Back => return Some(Destination::Settings),
            Choice::Changed(step) => self.slot = cycle(self.slot, step, Bindings::SLOTS),
            Choice::Chose | Choice::Clicked => match Action::ALL.get(self.menu.cursor()) {
                Some(&action) => self.listening_for = Some(action),
                None => save_data.change_settings(outbox, |settings| settings.keys = Bindings::default()),
            },
            Choice::Moved => {}
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, bindings: &Bindings) {
        ui.dim(DIMMING);
        let page = ui.page(None, [312, 34 + rows_height(ROWS, Small)], "KEYS");
        for (index, row) in self.menu.rows(ui, ROWS, page, Small) {
            match Action::ALL.get(index) {
                Some(&action) => self.draw_action(ui, row, action, bindings),
                None => ui.menu_button(row, "Back to the usual keys"),
            }
        }
        if self.listening_for.is_some() {
            hints.draw(ui, [Hint::back("Cancel")]);
        } else {
            hints.draw(ui, [Hint::keys("↑↓←→", "↑↓←→", "Move"), Hint::confirm("Change"), Hint::BACK]);
        }
    }

    fn draw_action(&self, ui: &mut Ui<'_>, row: MenuRow, action: Action, bindings: &Bindings) {
        ui.menu_bar(row);
        ui.table_cell(row, TableColumn::left(8, 124), Ink::Grey, action.name());
        for slot in 0..Bindings::SLOTS {
            let inset = 146 + 76 * slot as i32;
            let is_chosen = row.chosen && slot == self.slot;
            if is_chosen {
                ui.table_cell(row, TableColumn::left(inset - 9, 9), Ink::White, ">");
            }
            let bound = bindings.keys(action).get(slot).map_or("-", |key| key.label());
            let label = if is_chosen && self.listening_for.is_some() { "press a key" } else { bound };
            ui.table_cell(row, TableColumn::left(inset, 72), Ink::Yellow, label);
        }
    }
}
