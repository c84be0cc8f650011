//! The two halves of the keyboard, each of which can be one player's on a split screen.
//!
//! A half drives by the player's own keys: the right has each action's first, and the left its second.

use std::collections::BTreeMap;

use super::bindings::{Action, Bindings};
use crate::keys::Key;

const DRIVING: [Action; 4] = [Action::Accelerate, Action::Brake, Action::Left, Action::Right];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Left,
    Right,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "LEFT KEYS",
            Self::Right => "RIGHT KEYS",
        }
    }

    /// No key is in both halves, and none is one that pauses.
    pub fn bindings(self, settings: &Bindings) -> Bindings {
        let usual = Bindings::default();
        let has_two_of_each = DRIVING.into_iter().all(|action| settings.keys(action).len() >= Bindings::SLOTS);
        let source = if has_two_of_each { settings } else { &usual };
        let drives = |key: &Key| DRIVING.into_iter().any(|action| source.keys(action).contains(key));
        let is_free = |key: &Key| !drives(key) && !settings.keys(Action::Pause).contains(key);
        let keys_for = |action: Action| match DRIVING.contains(&action) {
            true => vec![source.keys(action)[self.slot()]],
            false => self.other_keys(action).iter().copied().filter(is_free).collect(),
        };
        Bindings::from(BTreeMap::from(Action::ALL.map(|action| (action, keys_for(action)))))
    }

    fn slot(self) -> usize {
        match self {
            Self::Left => 1,
            Self::Right => 0,
        }
    }

    /// Each has two, in case the settings drive by one.
    fn other_keys(self, action: Action) -> &'static [Key] {
        match (self, action) {
            (Self::Left, Action::Nitro) => &[Key::Space, Key::LeftShift],
            (Self::Left, Action::Recover) => &[Key::Q, Key::X],
            (Self::Left, Action::Camera) => &[Key::E, Key::F],
            (Self::Right, Action::Nitro) => &[Key::M, Key::RightShift],
            (Self::Right, Action::Recover) => &[Key::N, Key::RightCtrl],
            (Self::Right, Action::Camera) => &[Key::K, Key::L],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn halves_of(settings: &str) -> [Bindings; 2] {
        Half::BOTH.map(|half| half.bindings(&toml::from_str(settings).unwrap()))
    }

    #[test]
    fn a_half_follows_the_keys_that_drive_and_gives_way_to_them() {
        let [left, right] = halves_of("accelerate = ['Up', 'Z']\nleft = ['Left', 'Q']\npause = ['M']");
        assert_eq!([Key::Z, Key::Q].map(|key| left.action(key)), [Some(Action::Accelerate), Some(Action::Left)]);
        assert_eq!(left.keys(Action::Recover), [Key::X]);
        assert_eq!(right.keys(Action::Nitro), [Key::RightShift]);
        assert_eq!([Key::Z, Key::Q].map(|key| right.action(key)), [None, None]);
    }

    #[test]
    fn settings_with_one_key_for_an_action_leave_the_halves_as_they_usually_are() {
        let [left, right] = halves_of("accelerate = ['I']");
        assert_eq!(left.keys(Action::Accelerate), [Key::W]);
        assert_eq!(right.keys(Action::Accelerate), [Key::Up]);
    }
}
