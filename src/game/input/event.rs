//! What the window and the pads tell the game.

use crate::keys::Key;
use crate::math::Fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// It may come again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    /// The mouse has moved to this pixel of the picture, which may lie outside it.
    Pointer([i32; 2]),
    /// Notches away from the user.
    Wheel(i32),
    Axis(Axis, Fixed),
    /// The window will not be told of keys that are let go from now on, or the pad has been unplugged.
    ContactLost,
    CloseAsked,
}

impl Input {
    pub fn key(key: Key, is_down: bool) -> Self {
        if is_down { Self::KeyDown(key) } else { Self::KeyUp(key) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// From −1 at the left to 1.
    StickX,
    /// From −1 at the bottom to 1.
    StickY,
    /// From 0 to 1.
    Throttle,
    Brake,
}
