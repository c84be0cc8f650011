//! What the editor may ask before it goes on, and the answers to each question.

use super::command::EditorCommand;
use super::gallery::Gallery;
use crate::keys::Key;
use crate::world::Source;
use crate::world::track::Draft;

pub enum Question {
    /// The user is leaving. It stays open while the save that they chose is done.
    Unsaved {
        is_saving: bool,
    },
    /// A save found that another program has written to the file, which now holds `source`.
    ChangedOnDisk {
        source: Source,
        is_leaving: bool,
    },
    /// An earlier editor ended with this work unsaved.
    Recovery(Box<Draft>),
    /// With what has been typed so far.
    Name(String),
    Picture(Gallery),
}

pub struct Answer {
    /// As it is shown.
    pub key_name: &'static str,
    keys: &'static [Key],
    pub does: &'static str,
    pub command: EditorCommand,
}

const KEEP_EDITING: Answer =
    Answer { key_name: "Esc", keys: &[Key::Escape], does: "Keep editing", command: EditorCommand::Back };

const ABOUT_UNSAVED: [Answer; 3] = [
    Answer {
        key_name: "Enter",
        keys: &[Key::Enter, Key::NumPadEnter, Key::S],
        does: "Save and quit",
        command: EditorCommand::Save,
    },
    Answer { key_name: "D", keys: &[Key::D], does: "Discard and quit", command: EditorCommand::Discard },
    KEEP_EDITING,
];

/// Neither Enter nor S is among these, as the key that asked for the save may still be repeating.
const ABOUT_A_CHANGED_FILE: [Answer; 3] = [
    Answer { key_name: "R", keys: &[Key::R], does: "Reload the file", command: EditorCommand::Reload },
    Answer { key_name: "O", keys: &[Key::O], does: "Overwrite it", command: EditorCommand::Overwrite },
    KEEP_EDITING,
];

const ABOUT_RECOVERY: [Answer; 3] = [
    Answer {
        key_name: "Enter",
        keys: &[Key::Enter, Key::NumPadEnter],
        does: "Restore it",
        command: EditorCommand::Recover,
    },
    Answer { key_name: "D", keys: &[Key::D], does: "Discard it", command: EditorCommand::ForgetRecovery },
    Answer { key_name: "Esc", keys: &[Key::Escape], does: "Keep it and quit", command: EditorCommand::Quit },
];

const ABOUT_A_NAME: [Answer; 3] = [
    Answer {
        key_name: "Enter",
        keys: &[Key::Enter, Key::NumPadEnter],
        does: "Call it this",
        command: EditorCommand::TakeTheName,
    },
    Answer { key_name: "Backspace", keys: &[Key::Backspace], does: "Rub out", command: EditorCommand::RubOut },
    Answer { key_name: "Esc", keys: &[Key::Escape], does: "Leave it as it was", command: EditorCommand::Back },
];

impl Question {
    pub fn title(&self) -> &str {
        match self {
            Self::Unsaved { .. } => "Unsaved changes",
            Self::ChangedOnDisk { .. } => "Changed on disk",
            Self::Recovery(_) => "Recovered work",
            Self::Name(name) => name,
            Self::Picture(gallery) => gallery.names[gallery.cursor].as_str(),
        }
    }

    pub fn answers(&self) -> &'static [Answer] {
        match self {
            Self::Unsaved { .. } => &ABOUT_UNSAVED,
            Self::ChangedOnDisk { .. } => &ABOUT_A_CHANGED_FILE,
            Self::Recovery(_) => &ABOUT_RECOVERY,
            Self::Name(_) => &ABOUT_A_NAME,
            Self::Picture(_) => &[],
        }
    }

    pub fn command_of(&self, key: Key) -> Option<EditorCommand> {
        if let Self::Picture(gallery) = self {
            return gallery.command_of(key);
        }
        self.answers().iter().find(|answer| answer.keys.contains(&key)).map(|answer| answer.command)
    }
}
