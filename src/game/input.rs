//! From key events to what the player means: actions for the menus, and controls for the car.
//!
//! A key that goes down and up between two ticks still counts for one frame, so no tap is lost.

use crate::sim::Controls;

/// A key, by the window library's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// It comes again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    /// The window will not be told of keys that are let go from now on.
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Recover,
    Restart,
    Pause,
    Confirm,
    Back,
}

const BINDINGS: [(&str, Action); 14] = [
    ("Up", Action::Up),
    ("W", Action::Up),
    ("Down", Action::Down),
    ("S", Action::Down),
    ("Left", Action::Left),
    ("A", Action::Left),
    ("Right", Action::Right),
    ("D", Action::Right),
    ("Space", Action::Recover),
    ("R", Action::Restart),
    ("P", Action::Pause),
    ("Enter", Action::Confirm),
    ("NumPadEnter", Action::Confirm),
    ("Escape", Action::Back),
];

#[derive(Debug, Default)]
pub struct Keyboard {
    /// For each binding.
    held: [bool; BINDINGS.len()],
    /// Pressed since the last frame that made a tick.
    tapped: [bool; BINDINGS.len()],
}

impl Keyboard {
    /// Returns the action of a fresh press.
    pub fn input(&mut self, input: Input) -> Option<Action> {
        let binding = |Key(name)| BINDINGS.iter().position(|binding| binding.0 == name);
        match input {
            Input::KeyDown(key) => {
                let binding = binding(key).filter(|&binding| !self.held[binding])?;
                (self.held[binding], self.tapped[binding]) = (true, true);
                return Some(BINDINGS[binding].1);
            }
            Input::KeyUp(key) => self.held[binding(key)?] = false,
            Input::FocusLost => *self = Self::default(),
        }
        None
    }

    pub fn forget_taps(&mut self) {
        self.tapped = Default::default();
    }

    pub fn controls(&self) -> Controls {
        let down = |action| {
            (0..BINDINGS.len()).any(|place| BINDINGS[place].1 == action && (self.held[place] || self.tapped[place]))
        };
        let driving =
            Controls::from_keys(down(Action::Up), down(Action::Down), down(Action::Left), down(Action::Right));
        Controls { recover: down(Action::Recover), ..driving }
    }
}
