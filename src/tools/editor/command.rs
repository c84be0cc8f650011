//! What the editor can be asked to do, and the keys that ask for it.

use super::gallery::Stride;
use super::mode::Mode;
use super::settings::Setting;
use crate::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    Race,
    Save,
    Undo,
    Redo,
    Sketch,
    Delete,
    Reverse,
    Smooth,
    SetMode(Mode),
    Fit,
    SwapPanes,
    /// Shows the other settings of the track.
    TurnPage,
    /// Gives up what is under way; with nothing under way, quits.
    Back,
    Quit,
    /// Quits without saving.
    Discard,
    /// The answers about a file that has changed on disk.
    Reload,
    Overwrite,
    /// The answers about a recovery copy.
    Recover,
    ForgetRecovery,
    /// Those of typing a name.
    RubOut,
    TakeTheName,
    OpenGallery,
    /// Moves the gallery's cursor.
    Browse {
        stride: Stride,
        step: i32,
    },
    /// The gallery's picture with this index.
    Choose(usize),
    /// By a `step` of 1 or -1.
    Change {
        setting: Setting,
        step: i32,
    },
    SelectPrevious,
    SelectNext,
    ZoomIn,
    ZoomOut,
}

impl EditorCommand {
    pub fn of_key(key: Key, ctrl: bool, shift: bool, mode: Mode) -> Option<Self> {
        if let Some(mode) = Mode::ALL.into_iter().find(|mode| mode.key() == key) {
            return Some(Self::SetMode(mode));
        }
        let of_arrows = match mode {
            Mode::Road => Setting::Height,
            Mode::Dress => Setting::PictureHeight,
            Mode::Trace => Setting::TracingWidth,
        };
        let command = match key {
            Key::Z if shift => Self::Redo,
            Key::Z => Self::Undo,
            Key::Y => Self::Redo,
            Key::S if ctrl => Self::Save,
            Key::Q | Key::W if ctrl => Self::Quit,
            Key::Enter | Key::NumPadEnter => Self::Race,
            Key::N => Self::Sketch,
            Key::Delete | Key::Backspace => Self::Delete,
            Key::F | Key::Home => Self::Fit,
            Key::Tab => Self::SwapPanes,
            Key::Escape => Self::Back,
            Key::Up => Self::Change { setting: of_arrows, step: 1 },
            Key::Down => Self::Change { setting: of_arrows, step: -1 },
            Key::Left => Self::SelectPrevious,
            Key::Right => Self::SelectNext,
            Key::Equal | Key::NumPadPlus => Self::ZoomIn,
            Key::Minus | Key::NumPadMinus => Self::ZoomOut,
            _ if ctrl => return None,
            Key::X if mode == Mode::Road => Self::TurnPage,
            Key::D if mode == Mode::Road => Self::Reverse,
            Key::Q if mode == Mode::Road => Self::Smooth,
            Key::G if mode != Mode::Road => Self::OpenGallery,
            _ => Self::Change { setting: Setting::of_key(key, mode)?, step: if shift { -1 } else { 1 } },
        };
        Some(command)
    }
}
