//! What each key means. The keys of play can be changed; those of the menus cannot, so no choice of
//! keys can lock a player out of the screen that mends it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::control::Control;
use super::event::Axis;
use crate::keys::Key;

/// The actions that are newer than the first release. Stored settings may have given their usual keys to others.
const LATECOMERS: [Action; 2] = [Action::Nitro, Action::Rewind];
/// A latecomer whose letter is taken has the first of these that is free. There are as many as the others have slots.
const SPARE_LETTERS: [Key; 22] = {
    use Key::{A, B, C, E, F, G, H, I, J, K, L, M, N, O, Q, R, T, U, V, X, Y, Z};
    [N, X, M, E, Q, F, B, Z, G, H, J, K, L, T, Y, U, I, O, R, C, V, A]
};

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
    Nitro,
    Recover,
    /// Runs the race backward, while it is held.
    Rewind,
    Camera,
    /// The chase view, while it is held.
    Peek,
    Restart,
    Pause,
}

impl Action {
    pub const ALL: [Self; 11] = [
        Self::Accelerate,
        Self::Brake,
        Self::Left,
        Self::Right,
        Self::Nitro,
        Self::Recover,
        Self::Rewind,
        Self::Camera,
        Self::Peek,
        Self::Restart,
        Self::Pause,
    ];

    /// Whether it works the car, and so may be pressed at any moment of a race without a thought.
    pub fn is_driving(self) -> bool {
        !matches!(self, Self::Camera | Self::Restart | Self::Pause)
    }

    /// Whether it can be done by degrees.
    pub fn is_analogue(self) -> bool {
        matches!(self, Self::Accelerate | Self::Brake | Self::Left | Self::Right)
    }

    /// On screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accelerate => "Accelerate",
            Self::Brake => "Brake, reverse",
            Self::Left => "Steer left",
            Self::Right => "Steer right",
            Self::Nitro => "Nitro",
            Self::Recover => "Recover",
            Self::Rewind => "Hold to rewind",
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
            // Either hand reaches N. Shift is never the only key, as five taps of it turn on Windows' sticky keys.
            Self::Nitro => &[Key::N, Key::LeftShift],
            Self::Rewind => &[Key::B, Key::Backspace],
            Self::Recover => &[Key::Space],
            Self::Camera => &[Key::V],
            Self::Peek => &[Key::C],
            Self::Restart => &[Key::R],
            Self::Pause => &[Key::P],
        }
    }

    /// The other way, for an action that steers.
    pub fn opposite_steering(self) -> Option<Self> {
        match self {
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
            _ => None,
        }
    }

    /// All that does it on a pad with nothing bound, with the axis first.
    pub fn usual_controls(self) -> impl Iterator<Item = Control> {
        let axis = match self {
            Self::Accelerate => Some(Axis::Throttle),
            Self::Brake => Some(Axis::Brake),
            Self::Left | Self::Right => Some(Axis::StickX),
            _ => None,
        };
        axis.map(Control::Axis).into_iter().chain(self.buttons().iter().copied().map(Control::Button))
    }

    /// On a pad. The first is the one that hints show.
    fn buttons(self) -> &'static [Key] {
        match self {
            Self::Accelerate => &[Key::PadA, Key::PadUp],
            Self::Brake => &[Key::PadX, Key::PadDown],
            Self::Left => &[Key::PadLeft],
            Self::Right => &[Key::PadRight],
            Self::Nitro => &[Key::PadRB],
            Self::Rewind => &[Key::PadLS],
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
#[serde(from = "BTreeMap<Action, Vec<Key>>")]
pub struct Bindings(BTreeMap<Action, Vec<Key>>);

/// Settings that are older than an action may have given its usual keys to other actions, which keep them.
impl From<BTreeMap<Action, Vec<Key>>> for Bindings {
    fn from(changed: BTreeMap<Action, Vec<Key>>) -> Self {
        let mut bindings = Self(changed);
        for action in LATECOMERS {
            let free_keys = bindings.free_keys_for(action);
            if !bindings.0.contains_key(&action) && free_keys != action.usual_keys() {
                bindings.0.insert(action, free_keys);
            }
        }
        bindings
    }
}

impl Bindings {
    /// How many keys the settings screen offers for an action.
    pub const SLOTS: usize = 2;

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(action.usual_keys(), Vec::as_slice)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Action::ALL.into_iter().find(|&action| action.buttons().contains(&key) || self.keys(action).contains(&key))
    }

    /// What a hint calls the first key of an action, or its first button.
    pub fn label(&self, action: Action, is_on_pad: bool) -> &'static str {
        let keys = if is_on_pad { action.buttons() } else { self.keys(action) };
        keys.first().map_or("?", |key| key.label())
    }

    /// A letter, and its usual second key if that is free.
    fn free_keys_for(&self, latecomer: Action) -> Vec<Key> {
        let has = |action: Action, key: &Key| action != latecomer && self.keys(action).contains(key);
        let is_free = |key: &Key| !Action::ALL.into_iter().any(|action| has(action, key));
        let (usual_letter, second_key) = latecomer.usual_keys().split_at(1);
        let letter = usual_letter.iter().copied().chain(SPARE_LETTERS).find(is_free);
        letter.into_iter().chain(second_key.iter().copied().filter(is_free)).collect()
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

    #[test]
    fn nitro_takes_no_key_that_older_settings_have_bound() {
        let read = |text: &str| toml::from_str::<Bindings>(text).unwrap();
        assert_eq!(read("").keys(Action::Nitro), [Key::N, Key::LeftShift]);
        assert_eq!(read("brake = ['LeftShift']").keys(Action::Nitro), [Key::N]);
        assert_eq!(read("nitro = ['Tab']").keys(Action::Nitro), [Key::Tab]);

        let crowded = read("recover = ['N']\ncamera = ['X']");
        assert_eq!(crowded.action(Key::N), Some(Action::Recover));
        assert_eq!(crowded.action(Key::X), Some(Action::Camera));
        assert_eq!(crowded.label(Action::Nitro, false), "M");
    }

    #[test]
    fn rewind_takes_no_key_that_older_settings_have_bound_nor_one_that_nitro_has_moved_to() {
        let read = |text: &str| toml::from_str::<Bindings>(text).unwrap();
        assert_eq!(read("").keys(Action::Rewind), [Key::B, Key::Backspace]);
        let crowded = read("brake = ['B', 'Backspace']\nrecover = ['N']");
        assert_eq!(crowded.keys(Action::Brake), [Key::B, Key::Backspace]);
        assert_eq!(crowded.keys(Action::Nitro), [Key::X, Key::LeftShift]);
        assert_eq!(crowded.keys(Action::Rewind), [Key::M]);
    }
}
