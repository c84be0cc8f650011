//! What the editor has to say about the last thing that was done.

use std::fmt::Display;

use crate::scene::ui::Ink;

/// It stays on show until the next press or command.
#[derive(Debug)]
pub struct StatusNote {
    pub ink: Ink,
    pub text: String,
}

impl StatusNote {
    pub fn success(text: impl Display) -> Self {
        Self { ink: Ink::Green, text: text.to_string() }
    }

    pub fn warning(text: impl Display) -> Self {
        Self { ink: Ink::Yellow, text: text.to_string() }
    }

    pub fn error(text: impl Display) -> Self {
        Self { ink: Ink::Red, text: text.to_string() }
    }
}
