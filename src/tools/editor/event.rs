//! What the editor is told, and what it asks for in return.

use std::sync::Arc;

use super::file::Save;
use crate::keys::Key;
use crate::world::Track;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// What the user does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorEvent {
    /// The pointer has moved to this pixel of the framebuffer, which may be outside it.
    Pointer([i32; 2]),
    /// A button of the mouse has gone down.
    Press {
        button: MouseButton,
        shift: bool,
    },
    /// Either button has come up.
    Release,
    /// Notches away from the user.
    Wheel(i32),
    /// A key has gone down or repeats.
    Key {
        key: Key,
        ctrl: bool,
        shift: bool,
    },
    Typed(char),
    /// The user wants the window closed.
    Close,
}

/// What the editor needs done.
#[derive(Debug)]
pub enum EditorRequest {
    /// Write this to the file, then call [`Editor::saved`](super::Editor::saved).
    Save(Save),
    Race(Arc<Track>),
    Quit,
}
