//! Choosing the keys. Each action has two; a key that another action has is swapped with it, if the player agrees.

use crate::audio::Cue;
use crate::game::destination::Destination;
use crate::game::input::{Action, Bindings, Devices, Gesture, Nav};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, rows_height};
use crate::keys::Key;
use crate::raster::Rect;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, MenuRow, Style, TableColumn, Ui, cycle};

/// One for each action, one that brings back the usual keys, and the way to the pads.
const ROWS: usize = Action::ALL.len() + 2;
const PADS_ROW: usize = ROWS - 1;
/// Of the two lines under the rows, in points.
const QUESTION_HEIGHT: i32 = 24;

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    slot: usize,
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Browsing,
    /// The next key is for this action.
    Listening(Action),
    /// The key that was pressed for `action` belongs to `owner`.
    Asking { action: Action, key: Key, owner: Action },
}

impl Keys {
    pub fn after_pads() -> Self {
        Self { menu: Menu::at(PADS_ROW), ..Self::default() }
    }

    pub fn act(
        &mut self,
        gesture: Gesture,
        devices: &mut Devices,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        match (self.state, gesture.press()) {
            (State::Browsing, _) => return self.work_the_menu(gesture, save_data, outbox),
            (State::Listening(action), Some(press)) if Bindings::may_bind(press.key) => {
                devices.stop_repeating();
                match press.action.filter(|&owner| owner != action) {
                    Some(owner) => self.state = State::Asking { action, key: press.key, owner },
                    None => self.bind(action, press.key, save_data, outbox),
                }
            }
            (State::Asking { action, key, .. }, _) if gesture.nav() == Some(Nav::Confirm) => {
                self.bind(action, key, save_data, outbox);
            }
            _ if gesture.nav() == Some(Nav::Back) => self.state = State::Browsing,
            _ => {}
        }
        None
    }

    fn bind(&mut self, action: Action, key: Key, save_data: &mut SaveData, outbox: &mut Outbox) {
        save_data.change_settings(outbox, |settings| settings.keys.bind(action, self.slot, key));
        outbox.play(Cue::MenuChoose);
        self.state = State::Browsing;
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
                Some(&action) => self.state = State::Listening(action),
                None if self.menu.cursor() == PADS_ROW => return Some(Destination::Pads),
                None => save_data.change_settings(outbox, |settings| settings.keys = Bindings::default()),
            },
            Choice::Moved => {}
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, bindings: &Bindings) {
        ui.dim(DIMMING);
        let page = ui.page(None, [312, 34 + QUESTION_HEIGHT + rows_height(ROWS, Small)], "KEYS");
        let rows_area = Rect { bottom: page.bottom - QUESTION_HEIGHT, ..page };
        for (index, row) in self.menu.rows(ui, ROWS, rows_area, Small) {
            match Action::ALL.get(index) {
                Some(&action) => self.draw_action(ui, row, action, bindings),
                None if index == PADS_ROW => ui.menu_button(row, "Pads and wheels"),
                None => ui.menu_button(row, "Back to the usual keys"),
            }
        }
        self.draw_question(ui, Rect { top: rows_area.bottom, ..page }, bindings);
        match self.state {
            State::Browsing => {
                hints.draw(ui, [Hint::keys("↑↓←→", "↑↓←→", "Move"), Hint::confirm("Change"), Hint::BACK])
            }
            State::Listening(_) => hints.draw(ui, [Hint::back("Cancel")]),
            State::Asking { .. } => hints.draw(ui, [Hint::confirm("Take it"), Hint::back("Cancel")]),
        }
    }

    /// Says whose the key is, and what that action would be left with.
    fn draw_question(&self, ui: &mut Ui<'_>, area: Rect, bindings: &Bindings) {
        let State::Asking { action, key, owner } = self.state else { return };
        let x = area.left.midpoint(area.right);
        let style = Style(Small, Ink::White, Align::Centre);
        ui.text(x, area.top + 3, style, format_args!("{} is in use: {}", key.label(), owner.name()));
        let y = area.top + 3 + QUESTION_HEIGHT / 2;
        match bindings.keys(action).get(self.slot) {
            Some(swapped) => ui.text(x, y, style, format_args!("{} would get {}", owner.name(), swapped.label())),
            None if bindings.keys(owner).len() > 1 => ui.text(x, y, style, "It would keep its other key"),
            None => ui.text(x, y, style, format_args!("{} would have no key", owner.name())),
        };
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
            let label = match self.state {
                State::Listening(_) if is_chosen => "press a key",
                _ => bound,
            };
            ui.table_cell(row, TableColumn::left(inset, 72), Ink::Yellow, label);
        }
    }
}
