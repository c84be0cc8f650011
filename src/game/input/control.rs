//! A pad's buttons and axes: what each is called, and what it means until it is bound.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::event::{Axis, Input};
use crate::keys::Key;
use crate::math::Fixed;

/// Positions are in thousandths. A button or a trigger goes from 0 to this, and any other axis as far each way.
pub const FULL_TRAVEL: i32 = 1000;

const AXES: [Axis; 4] = [Axis::StickX, Axis::StickY, Axis::Throttle, Axis::Brake];

/// One button or axis of a pad or a wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Control {
    /// One that every pad has, and that has a usual meaning.
    Button(Key),
    Axis(Axis),
    /// Any other, by the system's number for it.
    OtherButton(u16),
    OtherAxis(u16),
}

impl Control {
    /// Whether it may rest anywhere, and move either way.
    pub fn is_two_way(self) -> bool {
        matches!(self, Self::Axis(Axis::StickX | Axis::StickY) | Self::OtherAxis(_))
    }

    pub fn is_analogue(self) -> bool {
        matches!(self, Self::Axis(_) | Self::OtherAxis(_))
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Button(key) => f.write_str(key.name().trim_start_matches("Pad")),
            Self::Axis(Axis::StickX) => f.write_str("Stick X"),
            Self::Axis(Axis::StickY) => f.write_str("Stick Y"),
            Self::Axis(Axis::Throttle) => f.write_str("RT"),
            Self::Axis(Axis::Brake) => f.write_str("LT"),
            Self::OtherButton(number) => write!(f, "Button {number}"),
            Self::OtherAxis(number) => write!(f, "Axis {number}"),
        }
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let number = name.rsplit(' ').next().and_then(|digits| digits.parse().ok());
        let numbered = number.into_iter().flat_map(|number| [Self::OtherButton(number), Self::OtherAxis(number)]);
        let mut controls = Key::pad_buttons().map(Self::Button).chain(AXES.map(Self::Axis)).chain(numbered);
        let found = controls.find(|control| control.to_string().eq_ignore_ascii_case(&name));
        found.ok_or_else(|| format!("a pad has no \"{name}\"; write the likes of \"A\", \"Stick X\" or \"Axis 2\""))
    }
}

/// Where a control is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub control: Control,
    pub position: i32,
}

impl Reading {
    /// What it is to the game if its control is not bound.
    pub fn usual_input(self) -> Option<Input> {
        match self.control {
            Control::Button(key) => Some(Input::key(key, self.position > FULL_TRAVEL / 2)),
            Control::Axis(axis) => Some(Input::Axis(axis, Fixed::ratio(self.position.into(), FULL_TRAVEL.into()))),
            Control::OtherButton(_) | Control::OtherAxis(_) => None,
        }
    }
}
