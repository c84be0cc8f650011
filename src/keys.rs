//! The keys and buttons of the keyboard, the mouse and a pad, and what they are called in a file and on screen.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::world::did_you_mean;

/// Calls a macro with the name of each key of the keyboard. They are the window library's names too.
macro_rules! with_keyboard_names {
    ($call:ident) => {
        $call! {
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Down Left Right Up
            Apostrophe Backquote Backslash Comma Equal LeftBracket Minus Period RightBracket Semicolon Slash
            Backspace Delete End Enter Escape Home Insert Menu PageDown PageUp Pause Space Tab
            LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt
            NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
            NumPadDot NumPadSlash NumPadAsterisk NumPadMinus NumPadPlus NumPadEnter
        }
    };
}
pub(crate) use with_keyboard_names;

/// Declares [`Key`] from the keyboard's names, with those of the mouse and a pad added.
macro_rules! declare_keys {
    ($($keyboard:ident)+) => {
        declare_keys! {
            [$($keyboard)+]
            [MouseLeft MouseRight]
            [PadA PadB PadX PadY PadLB PadRB PadLS PadRS PadSelect PadStart PadUp PadDown PadLeft PadRight
                StickUp StickDown StickLeft StickRight PadOther]
        }
    };
    ([$($keyboard:ident)+] [$($mouse:ident)+] [$($pad:ident)+]) => {
        /// A key or a button. A pad's stick, pushed well over, counts as one of four more. `PadOther` stands for
        /// any control that has no meaning but what it is bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        pub enum Key {
            $($keyboard,)+
            $($mouse,)+
            $($pad,)+
        }

        impl Key {
            const KEYBOARD: &[Self] = &[$(Self::$keyboard),+];
            const MOUSE: &[Self] = &[$(Self::$mouse),+];
            const PAD: &[Self] = &[$(Self::$pad),+];

            /// What it is called in a settings file and on the command line.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$keyboard => stringify!($keyboard),)+
                    $(Self::$mouse => stringify!($mouse),)+
                    $(Self::$pad => stringify!($pad),)+
                }
            }
        }
    };
}

with_keyboard_names!(declare_keys);

impl Key {
    pub fn is_on_keyboard(self) -> bool {
        Self::KEYBOARD.contains(&self)
    }

    pub fn is_on_mouse(self) -> bool {
        Self::MOUSE.contains(&self)
    }

    pub fn is_on_pad(self) -> bool {
        Self::PAD.contains(&self)
    }

    /// Those that every pad has.
    pub fn pad_buttons() -> impl Iterator<Item = Self> {
        Self::PAD.iter().copied().filter(|key| key.is_between(Self::PadA, Self::PadRight))
    }

    pub fn is_letter(self) -> bool {
        self.is_between(Self::A, Self::Z)
    }

    pub fn is_function_key(self) -> bool {
        self.is_between(Self::F1, Self::F12)
    }

    /// Of the keyboard or of a pad's cross.
    pub fn is_arrow(self) -> bool {
        self.is_between(Self::Down, Self::Up) || self.is_between(Self::PadUp, Self::PadRight)
    }

    /// Whether it is one of the four under a pad's right thumb.
    pub fn is_face_button(self) -> bool {
        matches!(self, Self::PadA | Self::PadB | Self::PadX | Self::PadY)
    }

    /// In the order in which the keys are declared.
    fn is_between(self, first: Self, last: Self) -> bool {
        (first as u8..=last as u8).contains(&(self as u8))
    }

    /// What is printed on it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Up | Self::PadUp => "↑",
            Self::Down | Self::PadDown => "↓",
            Self::Left | Self::PadLeft => "←",
            Self::Right | Self::PadRight => "→",
            Self::Escape => "Esc",
            _ => self.name().trim_start_matches("Key").trim_start_matches("Pad"),
        }
    }

    /// The key of any device that has exactly this name, so that a test can list its presses in a string.
    #[cfg(test)]
    pub fn named(name: &str) -> Self {
        let mut all = Self::KEYBOARD.iter().chain(Self::MOUSE).chain(Self::PAD);
        *all.find(|key| key.name() == name).unwrap_or_else(|| panic!("there is no key {name:?}"))
    }
}

/// A key of the keyboard, in any letter case.
impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let keyboard = || Self::KEYBOARD.iter().copied();
        let found = keyboard().find(|key| key.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| format!("there is no key \"{name}\"; {}", did_you_mean(name, keyboard().map(Self::name))))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_key_of_the_keyboard_can_be_named_by_a_user() {
        assert_eq!(" pageUP ".parse(), Ok(Key::PageUp));
        assert_eq!("Entr".parse::<Key>().unwrap_err(), "there is no key \"Entr\"; did you mean \"Enter\"?");
        assert!("PadA".parse::<Key>().is_err());
    }

    #[test]
    fn a_label_is_what_is_printed_on_the_key() {
        let keys = [Key::Key7, Key::PadLB, Key::PadUp, Key::Escape, Key::NumPad7, Key::Pause];
        assert_eq!(keys.map(Key::label), ["7", "LB", "↑", "Esc", "NumPad7", "Pause"]);
    }

    #[test]
    fn f_is_a_letter_and_not_a_function_key() {
        assert!(Key::F.is_letter() && !Key::F.is_function_key());
        assert!(Key::F10.is_function_key() && !Key::F10.is_letter());
    }
}
