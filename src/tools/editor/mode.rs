//! The three kinds of work. Each has its own settings, and its own meaning for the mouse on the plan.

use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Shaping the road, and all that a car can feel.
    Road,
    /// Placing pictures and zones.
    Dress,
    /// Laying a picture under the plan.
    Trace,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Road, Self::Dress, Self::Trace];

    pub fn key(self) -> Key {
        match self {
            Self::Road => Key::Key1,
            Self::Dress => Key::Key2,
            Self::Trace => Key::Key3,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Road => "Road",
            Self::Dress => "Dress",
            Self::Trace => "Trace",
        }
    }
}
