//! The line that shows a screen's keys, by the player's own bindings, or a pad's buttons if they are using one.

use std::fmt;

use crate::game::input::{Action, Bindings, Controller, PadBindings};
use crate::game::stored::Settings;
use crate::scene::ui::Ui;

const DRIVING: [Action; 4] = [Action::Accelerate, Action::Brake, Action::Left, Action::Right];

/// Some keys, and what they do.
#[derive(Clone, Copy)]
pub struct Hint {
    keys: HintedKeys,
    does: &'static str,
}

#[derive(Clone, Copy)]
enum HintedKeys {
    Fixed {
        on_keyboard: &'static str,
        on_pad: &'static str,
    },
    /// Whatever is bound to an action.
    Bound(Action),
    /// The four keys that drive, or the stick.
    Driving,
}

impl Hint {
    pub const MOVE: Self = Self::up_down("Move");
    pub const CHOOSE: Self = Self::confirm("Choose");
    pub const BACK: Self = Self::back("Back");
    pub const PAUSE: Self = Self::keys("Esc", "Start", "Pause");
    pub const LAB: Self = Self::keys("F1", "RB", "Lab");

    pub const fn keys(on_keyboard: &'static str, on_pad: &'static str, does: &'static str) -> Self {
        Self { keys: HintedKeys::Fixed { on_keyboard, on_pad }, does }
    }

    pub const fn up_down(does: &'static str) -> Self {
        Self::keys("↑↓", "↑↓", does)
    }

    pub const fn left_right(does: &'static str) -> Self {
        Self::keys("←→", "←→", does)
    }

    pub const fn confirm(does: &'static str) -> Self {
        Self::keys("Enter", "A", does)
    }

    pub const fn back(does: &'static str) -> Self {
        Self::keys("Esc", "B", does)
    }

    pub const fn action(action: Action, does: &'static str) -> Self {
        Self { keys: HintedKeys::Bound(action), does }
    }

    pub const fn driving(does: &'static str) -> Self {
        Self { keys: HintedKeys::Driving, does }
    }
}

/// What it takes to name the player's keys.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub bindings: &'a Bindings,
    /// Those of the pad that was last used, if it has any.
    pub pad_bindings: Option<&'a PadBindings>,
    pub is_on_pad: bool,
}

impl<'a> Hints<'a> {
    /// For one player of a split screen.
    pub fn for_controller(controller: &'a Controller, settings: &'a Settings) -> Self {
        let model = controller.device.model();
        let pad_bindings = model.and_then(|model| settings.pads.get(model));
        Self { bindings: &controller.bindings, pad_bindings, is_on_pad: model.is_some() }
    }

    pub fn draw<const COUNT: usize>(self, ui: &mut Ui<'_>, hints: [Hint; COUNT]) {
        ui.next_plane();
        ui.key_hints(&hints.map(|hint| (Labels { keys: hint.keys, hints: self }, hint.does)));
    }

    fn write_label(self, f: &mut fmt::Formatter<'_>, action: Action) -> fmt::Result {
        let Some(bindings) = self.pad_bindings.filter(|_| self.is_on_pad) else {
            return f.write_str(self.bindings.label(action, self.is_on_pad));
        };
        match bindings.get(action).map(|binding| binding.control).or_else(|| bindings.usual_control(action)) {
            Some(control) => write!(f, "{control}"),
            None => f.write_str("?"),
        }
    }
}

/// The labels of a hint's keys, as text that needs no memory.
struct Labels<'a> {
    keys: HintedKeys,
    hints: Hints<'a>,
}

impl fmt::Display for Labels<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.keys {
            HintedKeys::Fixed { on_pad, .. } if self.hints.is_on_pad => f.write_str(on_pad),
            HintedKeys::Fixed { on_keyboard, .. } => f.write_str(on_keyboard),
            HintedKeys::Bound(action) => self.hints.write_label(f, action),
            HintedKeys::Driving if self.hints.is_on_pad => f.write_str("Stick"),
            HintedKeys::Driving => DRIVING.into_iter().try_for_each(|action| self.hints.write_label(f, action)),
        }
    }
}
