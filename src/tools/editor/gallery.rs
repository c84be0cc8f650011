//! Choosing a picture from pages of them.

use super::Editor;
use super::catalogue::own_names;
use super::command::EditorCommand;
use super::mode::Mode;
use super::notice::StatusNote;
use super::question::Question;
use crate::keys::Key;
use crate::world::track::PictureName;

pub const NO_OWN_PICTURES: &str = "Put a PNG in pictures/ in your folder first. It will show here at once.";

pub struct Gallery {
    /// There is at least one.
    pub names: Vec<PictureName>,
    pub cursor: usize,
    /// Of a page, as it was last drawn.
    pub columns: usize,
    pub rows: usize,
}

/// How far a key moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Picture,
    Row,
    Page,
}

impl Gallery {
    pub fn command_of(&self, key: Key) -> Option<EditorCommand> {
        let (stride, step) = match key {
            Key::Left => (Stride::Picture, -1),
            Key::Right => (Stride::Picture, 1),
            Key::Up => (Stride::Row, -1),
            Key::Down => (Stride::Row, 1),
            Key::PageUp => (Stride::Page, -1),
            Key::PageDown => (Stride::Page, 1),
            Key::Enter | Key::NumPadEnter => return Some(EditorCommand::Choose(self.cursor)),
            Key::Escape | Key::G => return Some(EditorCommand::Back),
            _ => return None,
        };
        Some(EditorCommand::Browse { stride, step })
    }

    pub fn page_length(&self) -> usize {
        self.columns * self.rows
    }

    /// Counting from 0.
    pub fn page(&self) -> usize {
        self.cursor / self.page_length()
    }
}

impl Editor {
    /// Of the pictures to place, or to trace.
    pub(super) fn open_gallery(&mut self) {
        let (names, chosen) = match self.mode {
            Mode::Trace => (own_names(&self.library), self.draft.tracing.as_ref().map(|tracing| &tracing.name)),
            Mode::Road | Mode::Dress => (self.catalogue.names(&self.library), self.picture_in_hand()),
        };
        if names.is_empty() {
            self.notice = Some(StatusNote::warning(NO_OWN_PICTURES));
            return;
        }
        let cursor = names.iter().position(|name| Some(name) == chosen).unwrap_or(0);
        self.question = Some(Question::Picture(Gallery { names, cursor, columns: 1, rows: 1 }));
    }

    pub(super) fn browse(&mut self, stride: Stride, step: i32) {
        let Some(Question::Picture(gallery)) = &mut self.question else { return };
        let pictures = match stride {
            Stride::Picture => 1,
            Stride::Row => gallery.columns,
            Stride::Page => gallery.page_length(),
        };
        let cursor = gallery.cursor.saturating_add_signed(pictures as isize * step as isize);
        gallery.cursor = cursor.min(gallery.names.len() - 1);
    }

    /// Its cursor follows the pointer.
    pub(super) fn point_in_gallery(&mut self) {
        let Some(EditorCommand::Choose(index)) = self.command_at_pointer() else { return };
        let Some(Question::Picture(gallery)) = &mut self.question else { return };
        gallery.cursor = index.min(gallery.names.len() - 1);
    }

    pub(super) fn choose_from_gallery(&mut self, index: usize) {
        let Some(Question::Picture(gallery)) = self.question.take() else { return };
        let Some(name) = gallery.names.into_iter().nth(index) else { return };
        if self.mode == Mode::Trace {
            self.trace(name);
        } else {
            self.take_in_hand(name);
            self.notice = Some(StatusNote::success("Click beside the road to stand it there"));
        }
    }
}
