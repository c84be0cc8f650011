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

/// Each action's name on screen, its usual keys, and its buttons on a pad.
const ACTIONS: [(Action, &str, &[Key], &[Key]); 9] = [
    (Action::Accelerate, "Accelerate", &[Key::Up, Key::W], &[Key::PadA, Key::PadUp]),
    (Action::Brake, "Brake, reverse", &[Key::Down, Key::S], &[Key::PadX, Key::PadDown]),
    (Action::Left, "Steer left", &[Key::Left, Key::A], &[Key::PadLeft]),
    (Action::Right, "Steer right", &[Key::Right, Key::D], &[Key::PadRight]),
    (Action::Recover, "Recover", &[Key::Space], &[Key::PadB]),
    (Action::Camera, "Next camera", &[Key::V], &[Key::PadY]),
    (Action::Peek, "Hold for chase view", &[Key::C], &[Key::PadLB]),
    (Action::Restart, "Restart", &[Key::R], &[Key::PadSelect]),
    (Action::Pause, "Pause", &[Key::P], &[Key::PadStart]),
];

impl Action {
    pub fn all() -> [Self; ACTIONS.len()] {
        ACTIONS.map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn button(self) -> Key {
        ACTIONS[self as usize].3[0]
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
        chosen.iter().copied().chain(usual.iter().copied())
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        let row = ACTIONS.iter().find(|row| row.3.contains(&key) || self.keys(row.0).any(|bound| bound == key));
        row.map(|row| row.0)
    }

    /// Whether a key is free to be given an action. The function keys and Escape work everywhere.
    pub fn may_bind(key: Key) -> bool {
        key.is_on_keyboard() && key != Key::Escape && !key.is_function_key()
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
        bindings.bind(Action::Accelerate, 1, Key::Space);
        let keys = |action| bindings.keys(action).collect::<Vec<_>>();
        assert_eq!((keys(Action::Accelerate), keys(Action::Recover)), (vec![Key::Up, Key::Space], vec![Key::W]));
        assert_eq!(bindings.action(Key::W), Some(Action::Recover));
    }
}
