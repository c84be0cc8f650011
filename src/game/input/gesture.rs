//! What the player has done, as a screen sees it.

use super::bindings::{Action, Bindings, Nav};
use crate::keys::Key;

/// Positions are in points.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press(Press),
    Point([i32; 2]),
    Click([i32; 2]),
    /// Notches away from the user.
    Wheel(i32),
    Typed(char),
}

impl Gesture {
    pub fn press(self) -> Option<Press> {
        if let Self::Press(press) = self { Some(press) } else { None }
    }

    pub fn key(self) -> Option<Key> {
        Some(self.press()?.key)
    }

    pub fn nav(self) -> Option<Nav> {
        self.press()?.nav
    }

    /// Whether it leaves a screen that is only to be looked at.
    pub fn moves_on(self) -> bool {
        matches!(self, Self::Click(_)) || matches!(self.nav(), Some(Nav::Confirm | Nav::Back))
    }

    pub fn action(self) -> Option<Action> {
        self.press()?.action
    }
}

/// A fresh press, or a held direction repeating, with what it means in a menu and in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub nav: Option<Nav>,
    pub action: Option<Action>,
}

impl Press {
    pub fn new(key: Key, bindings: &Bindings) -> Self {
        Self { key, nav: Nav::of(key), action: bindings.action(key) }
    }
}
