//! A page of the gallery, over the whole editor.

use super::shortcuts::Shortcut;
use super::{CHOSEN, RULE, text_top};
use crate::math::{Fixed, Vec2};
use crate::raster::{Paint, Rect};
use crate::scene::ui::{Align, Ink, NIGHT, Ui};
use crate::tools::editor::Editor;
use crate::tools::editor::command::EditorCommand;
use crate::tools::editor::gallery::Stride;
use crate::tools::editor::panes::TITLE_HEIGHT;
use crate::tools::editor::question::Question;
use crate::tools::editor::rects::middle_of;
use crate::tools::small;
use crate::world::track::PictureName;

/// The side of a picture's square with the gap round it, and that gap.
const CELL: i32 = 44;
const GAP: i32 = 2;
const MARGIN: i32 = 5;

const BUTTONS: [Shortcut; 3] = [
    Shortcut { key: "PgUp", does: "Earlier", command: EditorCommand::Browse { stride: Stride::Page, step: -1 } },
    Shortcut { key: "PgDn", does: "More", command: EditorCommand::Browse { stride: Stride::Page, step: 1 } },
    Shortcut { key: "Esc", does: "Back", command: EditorCommand::Back },
];

impl Editor {
    pub(super) fn draw_gallery(&mut self, ui: &mut Ui<'_>) {
        let Some(Question::Picture(gallery)) = &mut self.question else { return };
        let heading = Rect::new(0, 0, ui.width, TITLE_HEIGHT);
        let foot = Rect::new(0, ui.height - TITLE_HEIGHT, ui.width, TITLE_HEIGHT);
        gallery.columns = (ui.width / CELL).max(1) as usize;
        gallery.rows = ((foot.top - heading.bottom) / CELL).max(1) as usize;
        let first = gallery.page() * gallery.page_length();
        let shown: Vec<PictureName> = gallery.names.iter().skip(first).take(gallery.page_length()).cloned().collect();
        let columns = gallery.columns as i32;
        let cursor = gallery.cursor;

        ui.dim(Fixed::ONE);
        let y = text_top(heading);
        let page_count = gallery.names.len().div_ceil(gallery.page_length());
        let pages = format!("page {} of {page_count}", gallery.page() + 1);
        let taken = ui.text(ui.width - MARGIN, y, small(Ink::Grey, Align::Right), pages);
        let room = ui.width - 3 * MARGIN - taken;
        ui.fitted_text(MARGIN, y, room, small(Ink::Gold, Align::Left), &gallery.names[cursor]);

        let left = (ui.width - columns * CELL) / 2;
        for (slot, name) in (0..).zip(&shown) {
            let index = first + slot as usize;
            let (column, row) = (slot % columns, slot / columns);
            let cell = Rect::new(left + column * CELL, heading.bottom + row * CELL, CELL, CELL);
            self.add_hotspot(cell, EditorCommand::Choose(index));
            ui.fill(cell, Paint::Solid(if index == cursor { CHOSEN } else { NIGHT }));
            self.catalogue.order(name, &self.library);
            self.draw_thumbnail(ui, cell.widened(-GAP), name);
        }

        let choose = Shortcut { key: "Enter", does: "Choose", command: EditorCommand::Choose(cursor) };
        self.draw_bar_of(ui, foot, [choose].into_iter().chain(BUTTONS));
    }

    /// As large as it goes in `frame`, or dots until it is made, or a question mark if there is no such picture.
    pub(super) fn draw_thumbnail(&self, ui: &mut Ui<'_>, frame: Rect, name: &PictureName) {
        ui.fill(frame, Paint::Solid(RULE));
        let Some(thumbnail) = self.catalogue.thumbnail(name) else {
            let (ink, mark) = if self.catalogue.is_awaited(name) { (Ink::Grey, "...") } else { (Ink::Red, "?") };
            ui.text(frame.left.midpoint(frame.right), text_top(frame), small(ink, Align::Centre), mark);
            return;
        };
        let room = frame.widened(-1);
        let texels = Vec2::int(thumbnail.sprite.width(), thumbnail.sprite.height());
        let scale = (Fixed::int(room.width()) / texels.x).min(Fixed::int(room.height()) / texels.y);
        let corner = middle_of(room) - texels * (scale / 2);
        ui.scaled_sprite(corner, scale, &thumbnail.sprite, &thumbnail.palette);
    }
}
