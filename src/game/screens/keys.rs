//! Choosing the keys. Each action has two; a key that is taken from another action is swapped with it.

use super::hints::{self, Hint};
use super::menu::{Choice, Menu, cycle, row_height};
use super::settings::Settings;
use super::{Gesture, Next, go};
use crate::audio::Cue;
use crate::game::context::Context;
use crate::game::input::{Action, Bindings, Key, Nav};
use crate::math::fx;
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Ink, Ui};

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    slot: usize,
    /// Whether the next key is the choice.
    listening: bool,
}

impl Keys {
    pub fn act(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let (actions, slot) = (Action::all(), self.slot);
        if self.listening {
            let Some(press) = gesture.press() else { return Ok(None) };
            if Bindings::may_bind(press.key) {
                context.change(|settings| settings.keys.bind(actions[self.menu.cursor], slot, press.key));
                context.cues.push(Cue::MenuChoose);
                context.devices.stop_repeating();
            }
            self.listening = !Bindings::may_bind(press.key) && press.nav != Some(Nav::Back);
            return Ok(None);
        }
        match self.menu.act(gesture, actions.len() + 1, &mut context.cues) {
            Some(Choice::Back) => return go(Settings::default()),
            Some(Choice::Changed(step)) => self.slot = cycle(slot, step, Bindings::SLOTS),
            Some(Choice::Chose | Choice::Clicked) if self.menu.cursor < actions.len() => self.listening = true,
            Some(Choice::Chose | Choice::Clicked) => context.change(|settings| settings.keys = Bindings::default()),
            Some(Choice::Moved) | None => {}
        }
        Ok(None)
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, context: &Context) {
        ui.dim(fx!(0.35));
        let count = Action::all().len() + 1;
        let page = ui.page(None, [312, 34 + row_height(Small) * count as i32], "KEYS");
        for (place, row) in self.menu.rows(ui, count, page, Small) {
            let Some(&action) = Action::all().get(place) else {
                ui.menu_button(row, "Back to the usual keys");
                continue;
            };
            ui.menu_bar(row);
            ui.table_cells(row, &[(8, 124, Ink::Grey, &action.name())]);
            for slot in 0..Bindings::SLOTS {
                let (x, is_chosen) = (146 + 76 * slot as i32, row.chosen && slot == self.slot);
                let key = context.settings().keys.keys(action).nth(slot).map_or("-", Key::label);
                let label = if is_chosen && self.listening { "press a key" } else { key };
                ui.table_cells(
                    row,
                    &[(x - 9, 9, Ink::White, &if is_chosen { ">" } else { "" }), (x, 72, Ink::Yellow, &label)],
                );
            }
        }
        match self.listening {
            true => hints::draw(ui, context, [(Hint::Back, "Cancel")]),
            false => hints::draw(
                ui,
                context,
                [(Hint::Keys("↑↓←→", "↑↓←→"), "Move"), (Hint::Confirm, "Change"), (Hint::Back, "Back")],
            ),
        }
    }
}
