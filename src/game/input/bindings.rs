//! What each key means. The keys of play can be changed; those of the menus and the pad cannot, so no choice of
//! keys can lock a player out of the screen that mends it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::keys::Key;

/// What a key means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Nav {
    pub fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::Up | Key::W | Key::PadUp | Key::StickUp => Self::Up,
            Key::Down | Key::S | Key::PadDown | Key::StickDown => Self::Down,
            Key::Left | Key::A | Key::PadLeft | Key::StickLeft => Self::Left,
            Key::Right | Key::D | Key::PadRight | Key::StickRight => Self::Right,
            Key::Enter | Key::NumPadEnter | Key::PadA => Self::Confirm,
            Key::Escape | Key::PadB | Key::MouseRight => Self::Back,
            _ => return None,
        })
    }

    pub fn is_direction(self) -> bool {
        !matches!(self, Self::Confirm | Self::Back)
    }
}

/// What a key means in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Accelerate,
    Brake,
    Left,
    Right,
    Recover,
    Camera,
    /// The chase view, while it is held.
    Peek,
    Restart,
    Pause,
}

impl Action {
    pub const ALL: [Self; 9] = [
        Self::Accelerate,
        Self::Brake,
        Self::Left,
        Self::Right,
        Self::Recover,
        Self::Camera,
        Self::Peek,
        Self::Restart,
        Self::Pause,
    ];

    /// On screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accelerate => "Accelerate",
            Self::Brake => "Brake, reverse",
            Self::Left => "Steer left",
            Self::Right => "Steer right",
            Self::Recover => "Recover",
            Self::Camera => "Next camera",
            Self::Peek => "Hold for chase view",
            Self::Restart => "Restart",
            Self::Pause => "Pause",
        }
    }

    fn usual_keys(self) -> &'static [Key] {
        match self {
            Self::Accelerate => &[Key::Up, Key::W],
            Self::Brake => &[Key::Down, Key::S],
            Self::Left => &[Key::Left, Key::A],
            Self::Right => &[Key::Right, Key::D],
            Self::Recover => &[Key::Space],
            Self::Camera => &[Key::V],
            Self::Peek => &[Key::C],
            Self::Restart => &[Key::R],
            Self::Pause => &[Key::P],
        }
    }

    /// On a pad. The first is the one that hints show.
    pub fn buttons(self) -> &'static [Key] {
        match self {
            Self::Accelerate => &[Key::PadA, Key::PadUp],
            Self::Brake => &[Key::PadX, Key::PadDown],
            Self::Left => &[Key::PadLeft],
            Self::Right => &[Key::PadRight],
            Self::Recover => &[Key::PadB],
            Self::Camera => &[Key::PadY],
            Self::Peek => &[Key::PadLB],
            Self::Restart => &[Key::PadSelect],
            Self::Pause => &[Key::PadStart],
        }
    }
}

/// The keys of each action that the player has changed. The others have their usual ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Vec<Key>>);

impl Bindings {
    /// How many keys the settings screen offers for an action.
    pub const SLOTS: usize = 2;

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(action.usual_keys(), Vec::as_slice)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Action::ALL.into_iter().find(|&action| action.buttons().contains(&key) || self.keys(action).contains(&key))
    }

    /// Whether a key is free to be given an action. The function keys and Escape work everywhere.
    pub fn may_bind(key: Key) -> bool {
        key.is_on_keyboard() && key != Key::Escape && !key.is_function_key()
    }

    /// Puts `key` in one of an action's slots. An action that had it gets the key that it replaces.
    pub fn bind(&mut self, action: Action, slot: usize, key: Key) {
        let replaced = self.keys(action).get(slot).copied();
        let swap = |&bound: &Key| if bound == key { replaced } else { Some(bound) };
        for other in Action::ALL {
            let swapped = self.keys(other).iter().filter_map(swap).collect();
            self.0.insert(other, swapped);
        }
        let keys = self.0.entry(action).or_default();
        match keys.get_mut(slot) {
            Some(bound) => *bound = key,
            None => keys.push(key),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_never_has_two_actions() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Accelerate, 1, Key::Space);
        assert_eq!(bindings.keys(Action::Accelerate), [Key::Up, Key::Space]);
        assert_eq!(bindings.keys(Action::Recover), [Key::W]);
        assert_eq!(bindings.action(Key::W), Some(Action::Recover));
    }
}
