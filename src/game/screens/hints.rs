//! The strip that shows a screen's keys, by the player's own bindings, or a pad's buttons if they are using one.

use crate::game::context::Context;
use crate::game::input::{Action, Key};
use crate::scene::ui::Ui;

#[derive(Clone, Copy)]
pub enum Hint {
    UpDown,
    LeftRight,
    Confirm,
    Back,
    /// The four keys that drive.
    Drive,
    Do(Action),
    /// What to show for a keyboard, and for a pad.
    Keys(&'static str, &'static str),
}

const DRIVING: [Action; 4] = [Action::Accelerate, Action::Brake, Action::Left, Action::Right];

pub fn draw<const COUNT: usize>(ui: &mut Ui<'_>, context: &Context, hints: [(Hint, &str); COUNT]) {
    let on_pad = context.devices.on_pad;
    let label = |action: Action| match on_pad {
        true => action.button().label(),
        false => context.settings().keys.keys(action).next().map_or("?", Key::label),
    };
    let [confirm, back] = if on_pad { ["A", "B"] } else { ["Enter", "Esc"] };
    let keys = |hint| match hint {
        Hint::Drive if on_pad => ["Stick", "", "", ""],
        Hint::Drive => DRIVING.map(label),
        Hint::UpDown => ["↑", "↓", "", ""],
        Hint::LeftRight => ["←", "→", "", ""],
        Hint::Confirm => [confirm, "", "", ""],
        Hint::Back => [back, "", "", ""],
        Hint::Do(action) => [label(action), "", "", ""],
        Hint::Keys(key, button) => [if on_pad { button } else { key }, "", "", ""],
    };
    ui.next_plane();
    ui.key_hints(&hints.map(|(hint, does)| (Labels(keys(hint)), does)));
}

/// Those of a plain menu.
pub fn draw_usual(ui: &mut Ui<'_>, context: &Context) {
    draw(ui, context, [(Hint::UpDown, "Move"), (Hint::Confirm, "Choose"), (Hint::Back, "Back")]);
}

struct Labels([&'static str; 4]);

impl std::fmt::Display for Labels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|label| f.write_str(label))
    }
}
