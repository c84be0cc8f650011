//! What each key means. The keys of play can be changed; those of the menus and the pad cannot, so no choice of
//! keys can lock a player out of the screen that mends it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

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
        Some(match key.0 {
            "Up" | "W" | "PadUp" | "StickUp" => Self::Up,
            "Down" | "S" | "PadDown" | "StickDown" => Self::Down,
            "Left" | "A" | "PadLeft" | "StickLeft" => Self::Left,
            "Right" | "D" | "PadRight" | "StickRight" => Self::Right,
            "Enter" | "NumPadEnter" | "PadA" => Self::Confirm,
            "Escape" | "PadB" | "MouseRight" => Self::Back,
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

/// Each action's name on screen, its usual keys, and its buttons on a pad.
const ACTIONS: [(Action, &str, &[&str], &[&str]); 9] = [
    (Action::Accelerate, "Accelerate", &["Up", "W"], &["PadA", "PadUp"]),
    (Action::Brake, "Brake, reverse", &["Down", "S"], &["PadX", "PadDown"]),
    (Action::Left, "Steer left", &["Left", "A"], &["PadLeft"]),
    (Action::Right, "Steer right", &["Right", "D"], &["PadRight"]),
    (Action::Recover, "Recover", &["Space"], &["PadB"]),
    (Action::Camera, "Next camera", &["V"], &["PadY"]),
    (Action::Peek, "Hold for chase view", &["C"], &["PadLB"]),
    (Action::Restart, "Restart", &["R"], &["PadSelect"]),
    (Action::Pause, "Pause", &["P"], &["PadStart"]),
];

impl Action {
    pub fn all() -> [Self; ACTIONS.len()] {
        ACTIONS.map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn button(self) -> Key {
        Key(ACTIONS[self as usize].3[0])
    }
}

/// The keys of each action that the player has changed. The others have their usual ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Vec<Key>>);

impl Bindings {
    /// How many keys the settings screen offers for an action.
    pub const SLOTS: usize = 2;

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let (chosen, usual) = self.0.get(&action).map_or((&[][..], ACTIONS[action as usize].2), |keys| (keys, &[]));
        chosen.iter().copied().chain(usual.iter().copied().map(Key))
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        let row = ACTIONS.iter().find(|row| row.3.contains(&key.0) || self.keys(row.0).any(|bound| bound == key));
        row.map(|row| row.0)
    }

    /// Whether a key is free to be given an action. The function keys and Escape work everywhere.
    pub fn may_bind(key: Key) -> bool {
        let is_function_key = key.0.len() > 1 && key.0.starts_with('F');
        Key::KEYBOARD.contains(&key.0) && key.0 != "Escape" && !is_function_key
    }

    /// Puts `key` in one of an action's slots. An action that had it gets the key that it replaces.
    pub fn bind(&mut self, action: Action, slot: usize, key: Key) {
        let replaced = self.keys(action).nth(slot);
        let swap = |bound: Key| if bound == key { replaced } else { Some(bound) };
        let mut table: BTreeMap<Action, Vec<Key>> =
            Action::all().into_iter().map(|other| (other, self.keys(other).filter_map(swap).collect())).collect();
        let keys = table.entry(action).or_default();
        match keys.get_mut(slot) {
            Some(bound) => *bound = key,
            None => keys.push(key),
        }
        self.0 = table;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_never_has_two_actions() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Accelerate, 1, Key("Space"));
        let keys = |action| bindings.keys(action).map(|key| key.0).collect::<Vec<_>>();
        assert_eq!((keys(Action::Accelerate), keys(Action::Recover)), (vec!["Up", "Space"], vec!["W"]));
        assert_eq!(bindings.action(Key("W")), Some(Action::Recover));
    }
}
