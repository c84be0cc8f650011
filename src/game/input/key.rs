//! Keys, and what they are called in a settings file and on screen.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::world::did_you_mean;

/// Calls a macro with the window library's name for each key of the keyboard.
macro_rules! with_keyboard_names {
    ($call:ident) => {
        $call!(
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1
            F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Down Left Right Up Apostrophe Backquote Backslash Comma Equal
            LeftBracket Minus Period RightBracket Semicolon Slash Backspace Delete End Enter Escape Home Insert Menu
            PageDown PageUp Pause Space Tab LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt NumPad0 NumPad1
            NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9 NumPadDot NumPadSlash NumPadAsterisk
            NumPadMinus NumPadPlus NumPadEnter
        )
    };
}
pub(crate) use with_keyboard_names;

macro_rules! as_text {
    ($($name:ident)+) => { &[$(stringify!($name)),+] };
}

/// A key or a button, by name. A pad's start with `Pad` or `Stick`, and the mouse's with `Mouse`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Key(pub &'static str);

impl Key {
    pub const KEYBOARD: &[&str] = with_keyboard_names!(as_text);
    pub const CLICK: Self = Self("MouseLeft");

    pub fn is_on_pad(self) -> bool {
        self.0.starts_with("Pad") || self.0.starts_with("Stick")
    }

    pub fn is_face_button(self) -> bool {
        matches!(self.0, "PadA" | "PadB" | "PadX" | "PadY")
    }

    /// What is printed on it.
    pub fn label(self) -> &'static str {
        match self.0 {
            "Up" | "PadUp" => "↑",
            "Down" | "PadDown" => "↓",
            "Left" | "PadLeft" => "←",
            "Right" | "PadRight" => "→",
            "Escape" => "Esc",
            name => name.strip_prefix("Key").or(name.strip_prefix("Pad")).unwrap_or(name),
        }
    }
}

/// A key of the keyboard, in any letter case.
impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::KEYBOARD.iter().copied();
        let found = known.clone().find(|known| known.eq_ignore_ascii_case(name.trim()));
        found.map(Self).ok_or_else(|| format!("there is no key \"{name}\"; {}", did_you_mean(name, known)))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
