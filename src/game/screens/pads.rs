//! Binding the buttons and axes of a pad or a wheel, by moving them. Each model has bindings of its own.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::audio::Cue;
use crate::game::destination::Destination;
use crate::game::input::{Action, Devices, Gesture, Input, Nav};
use crate::game::input::{
    BindingsByModel, Learned, Learning, PadBinding, PadBindings, Pads, RESERVED_CONTROL, Reading,
};
use crate::game::outbox::Outbox;
use crate::game::save_data::SaveData;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, rows_height, step_through};
use crate::math::Fixed;
use crate::raster::Rect;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, MenuRow, Style, TableColumn, Ui};

/// The device, each action, and one that brings back the usual controls.
const ROWS: usize = Action::ALL.len() + 2;
const DEVICE_ROW: usize = 0;
/// A player with nothing but a wheel may have no button that cancels.
const LONGEST_LISTENING: Duration = Duration::from_secs(10);
/// In percent.
const DEAD_ZONE_STEP: i32 = 2;

const ACTION_COLUMN: TableColumn = TableColumn::left(8, 124);
const CONTROL_COLUMN: TableColumn = TableColumn::left(136, 78);
const DEAD_ZONE_COLUMN: TableColumn = TableColumn::right(58, 26);

pub struct PadsMenu {
    menu: Menu,
    /// The one on show.
    model: Option<String>,
    state: State,
}

enum State {
    Browsing,
    Listening {
        action: Action,
        learning: Learning,
        waited: Duration,
    },
    /// What was moved does something else so far.
    Asking {
        action: Action,
        binding: PadBinding,
        displaced: Action,
    },
}

impl PadsMenu {
    pub fn new(pads: &Pads, bindings: &BindingsByModel) -> Self {
        let model = pads.last_model().map(str::to_owned).or_else(|| bindings.keys().next().cloned());
        Self { menu: Menu::at(DEVICE_ROW + 1), model, state: State::Browsing }
    }

    pub fn act(
        &mut self,
        gesture: Gesture,
        devices: &mut Devices,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        match (&self.state, gesture.nav()) {
            (State::Browsing, _) => return self.work_the_menu(gesture, devices, save_data, outbox),
            (&State::Asking { action, binding, .. }, Some(Nav::Confirm)) => {
                self.bind(action, binding, save_data, outbox)
            }
            (_, Some(Nav::Back)) => self.state = State::Browsing,
            _ => {}
        }
        None
    }

    fn work_the_menu(
        &mut self,
        gesture: Gesture,
        devices: &mut Devices,
        save_data: &mut SaveData,
        outbox: &mut Outbox,
    ) -> Option<Destination> {
        let choice = self.menu.act(gesture, ROWS, outbox)?;
        match (choice, action_of(self.menu.cursor())) {
            (Choice::Back, _) => return Some(Destination::KeysAfterPads),
            (Choice::Moved, _) => {}
            (Choice::Changed(step), Some(action)) => save_data.change_settings(outbox, |settings| {
                if let Some(bindings) = self.model.as_ref().and_then(|model| settings.pads.get_mut(model)) {
                    bindings.change_dead_zone(action, step * DEAD_ZONE_STEP);
                }
            }),
            (Choice::Chose | Choice::Clicked, Some(action)) => {
                // What is held now is let go unheard, and may mean something else by then.
                devices.input(Input::ContactLost);
                self.state = State::Listening { action, learning: Learning::default(), waited: Duration::ZERO };
            }
            (_, None) if self.menu.cursor() == DEVICE_ROW => {
                let step = if let Choice::Changed(step) = choice { step } else { 1 };
                self.show_next_model(step, &devices.pads, &save_data.settings().pads);
            }
            (Choice::Changed(_), None) => {}
            (Choice::Chose | Choice::Clicked, None) => {
                devices.input(Input::ContactLost);
                let model = self.model.as_ref()?;
                save_data.change_settings(outbox, |settings| _ = settings.pads.remove(model));
            }
        }
        None
    }

    fn show_next_model(&mut self, step: i32, pads: &Pads, bindings: &BindingsByModel) {
        let known: BTreeSet<&str> = pads.models().chain(bindings.keys().map(String::as_str)).collect();
        let models = Vec::from_iter(known);
        if !models.is_empty() {
            self.model = Some(step_through(&models, self.model.as_deref().unwrap_or_default(), step).to_owned());
        }
    }

    /// Returns whether it keeps the reading from the rest of the game, as it does while it listens.
    pub fn keeps(&mut self, model: &str, reading: Reading, before: Option<i32>) -> bool {
        self.model.get_or_insert_with(|| model.to_owned());
        let State::Listening { learning, .. } = &mut self.state else { return false };
        if reading.control == RESERVED_CONTROL {
            self.state = State::Browsing;
        } else {
            learning.note(model, reading, before);
        }
        true
    }

    /// Returns whether it has stopped listening.
    pub fn advance(&mut self, elapsed: Duration, save_data: &mut SaveData, outbox: &mut Outbox) -> bool {
        let State::Listening { action, ref mut learning, ref mut waited } = self.state else { return false };
        *waited += elapsed;
        match learning.advance(elapsed) {
            Some(learned) => self.offer(action, learned, save_data, outbox),
            None if *waited > LONGEST_LISTENING => self.state = State::Browsing,
            None => return false,
        }
        true
    }

    /// Binds what was moved, or asks first if it is in use.
    fn offer(&mut self, action: Action, learned: Learned, save_data: &mut SaveData, outbox: &mut Outbox) {
        let Learned { model, binding } = learned;
        let bindings = save_data.settings().pads.get(&model).cloned().unwrap_or_default();
        self.model = Some(model);
        match bindings.displaced_by(action, binding) {
            Some(displaced) => self.state = State::Asking { action, binding, displaced },
            None => self.bind(action, binding, save_data, outbox),
        }
    }

    fn bind(&mut self, action: Action, binding: PadBinding, save_data: &mut SaveData, outbox: &mut Outbox) {
        self.state = State::Browsing;
        let Some(model) = self.model.clone() else { return };
        save_data.change_settings(outbox, |settings| settings.pads.entry(model).or_default().bind(action, binding));
        outbox.play(Cue::MenuChoose);
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>, pads: &Pads, all_bindings: &BindingsByModel) {
        ui.dim(DIMMING);
        let page = ui.page(None, [312, 50 + rows_height(ROWS, Small)], "PADS AND WHEELS");
        let usual = PadBindings::default();
        let bindings = self.model.as_ref().and_then(|model| all_bindings.get(model)).unwrap_or(&usual);
        for (index, row) in self.menu.rows(ui, ROWS, Rect { bottom: page.bottom - 16, ..page }, Small) {
            match action_of(index) {
                Some(action) => self.draw_action(ui, row, action, bindings, pads),
                None if index == DEVICE_ROW => ui.menu_choice(row, "Device", self.model.as_deref().unwrap_or("none")),
                None => ui.menu_button(row, "Back to the usual controls"),
            }
        }
        self.draw_advice(ui, page, bindings);
        match self.state {
            State::Browsing => hints.draw(ui, [Hint::MOVE, Hint::confirm("Change"), Hint::BACK]),
            State::Listening { .. } => hints.draw(ui, [Hint::keys("Esc", "Start", "Cancel")]),
            State::Asking { .. } => hints.draw(ui, [Hint::confirm("Take it"), Hint::back("Cancel")]),
        }
    }

    fn draw_action(&self, ui: &mut Ui<'_>, row: MenuRow, action: Action, bindings: &PadBindings, pads: &Pads) {
        ui.menu_bar(row);
        ui.table_cell(row, ACTION_COLUMN, Ink::Grey, action.name());
        if row.chosen && !matches!(self.state, State::Browsing) {
            return ui.table_cell(row, CONTROL_COLUMN, Ink::White, "?");
        }
        let Some(binding) = bindings.get(action) else {
            return match bindings.usual_control(action) {
                Some(control) => ui.table_cell(row, CONTROL_COLUMN, Ink::Grey, control),
                None => ui.table_cell(row, CONTROL_COLUMN, Ink::Red, "none"),
            };
        };
        ui.table_cell(row, CONTROL_COLUMN, Ink::Yellow, binding.control);
        if binding.control.is_analogue() {
            ui.table_cell(row, DEAD_ZONE_COLUMN, Ink::Yellow, format_args!("{}%", binding.dead_zone));
        }
        let position = self.model.as_ref().and_then(|model| pads.position(model, binding.control));
        let gauge = Rect::new(row.rect.right - 52, row.text_top() + 1, 44, 5);
        ui.gauge(gauge, position.map_or(Fixed::ZERO, |position| binding.share(position)));
    }

    /// The line under the rows.
    fn draw_advice(&self, ui: &mut Ui<'_>, page: Rect, bindings: &PadBindings) {
        let x = page.left.midpoint(page.right);
        let y = page.bottom - 10;
        let style = |ink| Style(Small, ink, Align::Centre);
        let chosen = action_of(self.menu.cursor()).and_then(|action| bindings.get(action));
        match self.state {
            State::Asking { binding, displaced, .. } => {
                ui.text(x, y, style(Ink::White), format_args!("{} is in use: {}", binding.control, displaced.name()))
            }
            State::Listening { .. } => ui.text(x, y, style(Ink::White), "Press or turn it all the way, then let go"),
            State::Browsing if chosen.is_some_and(|binding| binding.control.is_analogue()) => {
                ui.text(x, y, style(Ink::Grey), "Left and right change the dead zone")
            }
            State::Browsing => ui.text(x, y, style(Ink::Grey), "Choose an action, then move what is to do it"),
        };
    }
}

fn action_of(row: usize) -> Option<Action> {
    Action::ALL.get(row.checked_sub(DEVICE_ROW + 1)?).copied()
}
