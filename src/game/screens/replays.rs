//! The list of saved replays.

use std::path::PathBuf;

use crate::game::destination::{Destination, TitleItem};
use crate::game::disk::DiskRequest;
use crate::game::input::Gesture;
use crate::game::outbox::Outbox;
use crate::game::widgets::hints::{Hint, Hints};
use crate::game::widgets::menu::{Choice, DIMMING, Menu, rows_height};
use crate::scene::ui::TextSize::Small;
use crate::scene::ui::{Align, Ink, Style, TableColumn, TextBox, Ui};

/// The page has room for this many, even when it is empty.
const LEAST_ROWS: usize = 4;
const ADVICE: &str = "There are none yet. Choose SAVE REPLAY at the end of a race or a level.";

pub struct Replays {
    /// `None` until the disk has answered.
    files: Option<Vec<PathBuf>>,
    menu: Menu,
}

impl Replays {
    pub fn new(outbox: &mut Outbox) -> Self {
        outbox.ask(DiskRequest::ListReplays);
        Self { files: None, menu: Menu::default() }
    }

    pub fn list(&mut self, files: Vec<PathBuf>) {
        self.files = Some(files);
    }

    /// A replay that is chosen starts when the disk has read it.
    pub fn act(&mut self, gesture: Gesture, outbox: &mut Outbox) -> Option<Destination> {
        let files = self.files.as_deref().unwrap_or_default();
        match self.menu.act(gesture, files.len(), outbox)? {
            Choice::Back => return Some(Destination::Title(TitleItem::Replays)),
            Choice::Chose | Choice::Clicked => {
                let chosen = files.get(self.menu.cursor())?;
                outbox.ask(DiskRequest::OpenReplay(chosen.clone()));
            }
            Choice::Moved | Choice::Changed(_) => {}
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, hints: Hints<'_>) {
        ui.dim(DIMMING);
        let files = self.files.as_deref().unwrap_or_default();
        let page = ui.page(None, [360, 34 + rows_height(files.len().max(LEAST_ROWS), Small)], "REPLAYS");
        for (index, row) in self.menu.rows(ui, files.len(), page, Small) {
            let name = files[index].file_stem().unwrap_or_default();
            ui.menu_bar(row);
            ui.table_cell(row, TableColumn::left(8, page.width() - 16), Ink::White, name.display());
        }
        if self.files.as_ref().is_some_and(Vec::is_empty) {
            let middle = page.left.midpoint(page.right);
            let text_box = TextBox { x: middle, top: page.top + 10, width: page.width() - 40, most_lines: 3 };
            ui.wrapped_text(text_box, Style(Small, Ink::White, Align::Centre), ADVICE);
        }
        hints.draw(ui, [Hint::MOVE, Hint::confirm("Watch"), Hint::BACK]);
    }
}
